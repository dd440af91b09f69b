//! The rules of play: start at `Position::play`.

use crate::ages::MarkAges;
use crate::bits::{self, CellSet};
use crate::board::Board;
use crate::grid::Grid;
use crate::moves::Moves;
use crate::ultimate::UltimateBoard;
use crate::{Cell, PlayError, Player, Rules};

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
    outcome: Option<Outcome>,
    turn: Player,
}

impl Position {
    /// The empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self { rules, board: Board::empty(rules), outcome: None, turn: Player::X }
    }

    /// Marks `cell` for the player whose turn it is, and passes the turn on.
    ///
    /// # Errors
    /// If the cell is not free, or the game is over. Nothing changes then.
    #[inline]
    pub fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        let player = self.turn;

        // A move needs a game that is going on, and a free cell.
        if self.outcome.is_some() {
            return Err(PlayError::GameOver);
        }
        self.board.check_free(cell)?;

        self.board.put(player, cell);

        // A line ends the game. Without one, a full board is a draw.
        if self.board.has_line(player, self.rules) {
            self.outcome = Some(Outcome::Win(self.rules.rule().winner(player)));
        } else if self.board.is_full() {
            self.outcome = Some(Outcome::Draw);
        }

        self.turn = player.other();
        Ok(())
    }

    /// The cells that may be marked now, in reading order. There are none once the game is over.
    /// Does not allocate.
    #[inline]
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let count = if self.outcome.is_some() { 0 } else { self.board.free_count() };
        Moves::new(self.board.free_cells(), count)
    }

    /// Whether [`play`](Self::play) would accept a move on `cell`.
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.outcome.is_none() && self.board.check_free(cell).is_ok()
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
        let ages = self.ages();
        ages.oldest_of_three(self.turn).or(ages.oldest_of_three(self.turn.other()))
    }

    /// The cells of the line or lines that ended the game, in reading order. Empty if nobody has
    /// won. In Ultimate tic-tac-toe they are the lines within the small boards that form a line.
    pub fn winning_cells(&self) -> Vec<Cell> {
        let cells = self.winning_line_sets().fold(CellSet::EMPTY, |all, line| all | line);
        cells.iter().map(Cell::from_index).collect()
    }

    pub(crate) fn winning_line_sets(&self) -> impl Iterator<Item = CellSet> + use<> {
        self.board.winning_lines(self.turn.other(), self.rules).into_iter()
    }

    /// The lines across the whole board that `player` could still complete, because they hold no
    /// mark of the other player.
    pub(crate) fn live_lines(&self, player: Player) -> impl Iterator<Item = CellSet> + use<> {
        let usable = self.board.as_grid().map_or(CellSet::EMPTY, |grid| grid.usable_by(player));
        bits::windows(usable, self.rules())
    }

    /// How many empty cells could be marked now or later. It is 0 once the game is over.
    pub(crate) fn open_cell_count(&self) -> usize {
        if self.outcome.is_some() { 0 } else { self.board.open_count() }
    }

    /// The order of the marks if they vanish, and otherwise that of an empty board.
    pub(crate) fn ages(&self) -> MarkAges {
        self.board.as_grid().and_then(Grid::ages).unwrap_or_default()
    }

    /// The nine small boards, in Ultimate tic-tac-toe.
    pub(crate) fn ultimate(&self) -> Option<&UltimateBoard> {
        self.board.as_ultimate()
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

    /// The cells on which the other player wins next, unless the mover takes them or wins first.
    pub(crate) fn cells_to_block(&self) -> Vec<Cell> {
        if self.rules.rule().restricts_replies() {
            return Vec::new();
        }
        self.after_pass().winning_moves().collect()
    }

    /// A move that wins at once, or else one that stops the other player from doing so.
    pub(crate) fn win_or_block(&self) -> Option<Cell> {
        self.winning_moves().next().or_else(|| self.cells_to_block().first().copied())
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
