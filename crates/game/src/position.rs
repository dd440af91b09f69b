//! The rules of play: start at `Position::play`.

use crate::ages::MarkAges;
use crate::bits::{self, CellSet};
use crate::board::Board;
use crate::{Cell, Player, Rules};

/// A board that legal play can reach. X moves first, then the players alternate.
///
/// As text it is written row by row:
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Player, Position};
///
/// let position: Position = "XO./.X./..O".parse()?;
/// assert_eq!(position.turn(), Player::X);
/// assert_eq!(position.legal_moves().count(), 5);
/// # Ok::<(), noughts::ParsePositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    board: Board,
    empty_cells: u16,
    outcome: Option<Outcome>,
    turn: Player,
    /// The order of the marks, which is recorded only if they vanish.
    ages: MarkAges,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            board: Board::empty(rules),
            empty_cells: rules.cell_count() as u16,
            outcome: None,
            turn: Player::X,
            ages: MarkAges::default(),
        }
    }

    /// Marks `cell` for the player whose turn it is, and passes the turn on.
    ///
    /// # Errors
    /// If the cell is taken or off the board, or the game is over. Nothing changes then.
    #[inline]
    pub fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        let player = self.turn;
        let rule = self.rules.rule();

        // A move needs a game that is going on, and a free cell.
        if self.outcome.is_some() {
            return Err(PlayError::GameOver);
        }
        if !self.board.is_free(cell) {
            let is_taken = self.mark(cell).is_some();
            return Err(if is_taken { PlayError::Taken } else { PlayError::OffBoard });
        }

        self.board.put(player, cell);
        self.empty_cells -= 1;
        if rule.has_vanishing_marks() {
            self.keep_three_marks(player, cell);
        }

        // A line ends the game. Without one, a full board is a draw.
        if self.board.has_line(player, self.rules) {
            self.outcome = Some(Outcome::Win(rule.winner(player)));
        } else if self.empty_cells == 0 {
            self.outcome = Some(Outcome::Draw);
        }

        self.turn = player.other();
        Ok(())
    }

    /// Removes `player`'s oldest mark if `newest` is their fourth.
    #[inline]
    fn keep_three_marks(&mut self, player: Player, newest: Cell) {
        if let Some(oldest) = self.ages.oldest_of_three(player) {
            self.board.remove(player, oldest);
            self.empty_cells += 1;
        }
        self.ages.add(player, newest);
    }

    /// The empty cells in reading order, or none once the game is over. Does not allocate.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let count = if self.outcome().is_some() { 0 } else { self.empty_cells.into() };
        self.board.empty_cells().take(count)
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whose turn it is; once the game is over, who would have been next.
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The size of the board, the length of a line and the rule.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark on `cell`, or `None` if it is empty or off the board.
    pub fn mark(&self, cell: Cell) -> Option<Player> {
        self.board.mark(cell)
    }

    /// With vanishing marks, the mark that vanishes next, once a player has three. It is removed by
    /// that player's next move.
    pub fn next_to_vanish(&self) -> Option<Cell> {
        if self.outcome.is_some() {
            return None;
        }
        self.ages.oldest_of_three(self.turn).or(self.ages.oldest_of_three(self.turn.other()))
    }

    /// The cells of the line or lines that ended the game, in reading order. Empty if nobody has
    /// won.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let cells = self.winning_line_sets().fold(CellSet::EMPTY, |all, line| all | line);
        cells.iter().map(Cell::from_index).collect()
    }

    pub(crate) fn winning_line_sets(&self) -> impl Iterator<Item = CellSet> + use<> {
        bits::lines(self.board.marks_of(self.turn.other()), self.rules())
    }

    /// The lines that `player` could still complete, because they hold no mark of the other player.
    pub(crate) fn live_lines(&self, player: Player) -> impl Iterator<Item = CellSet> + use<> {
        bits::windows(self.board.usable_by(player), self.rules())
    }

    pub(crate) fn ages(&self) -> MarkAges {
        self.ages
    }

    /// Whether this is a draw by repetition, because it is twice among the `earlier` positions.
    pub(crate) fn is_repeated_too_often(&self, earlier: &[Self]) -> bool {
        self.rules.rule().has_vanishing_marks()
            && earlier.iter().filter(|seen| *seen == self).count() >= 2
    }

    pub(crate) fn end_in_a_draw(&mut self) {
        self.outcome = Some(Outcome::Draw);
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn after(&self, cell: Cell) -> Self {
        let mut next = self.clone();
        let played = next.play(cell);
        debug_assert_eq!(played, Ok(()));
        next
    }

    /// The same board with the other player to move, for asking what they threaten.
    pub(crate) fn after_pass(&self) -> Self {
        self.with_turn(self.turn.other())
    }

    pub(crate) fn with_turn(&self, turn: Player) -> Self {
        Self { turn, ..self.clone() }
    }

    /// The moves that win at once.
    pub(crate) fn winning_moves(&self) -> impl Iterator<Item = Cell> {
        let win = Some(Outcome::Win(self.turn));
        self.legal_moves().filter(move |&cell| self.after(cell).outcome() == win)
    }

    /// Whether the move loses on the spot, which it does by completing a line in misère.
    pub(crate) fn loses_at_once(&self, cell: Cell) -> bool {
        self.after(cell).outcome() == Some(Outcome::Win(self.turn.other()))
    }

    /// A move that wins at once, or else one that stops the other player from doing so.
    pub(crate) fn win_or_block(&self) -> Option<Cell> {
        self.winning_moves().next().or_else(|| self.after_pass().winning_moves().next())
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This player made a line; in misère, the other player did.
    Win(Player),
    /// The board is full and holds no line; with vanishing marks, a position arose a third time.
    Draw,
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell belongs to a larger board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}
