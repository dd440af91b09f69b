//! From a set of marks to the position that has them, if legal play can reach one.

use crate::bits::{self, CellSet};
use crate::{Cell, PlayError, Player, Position, Rules};

/// The search for an order of moves gives up after backtracking this often. It backtracks only
/// under the rule `Exact`, on a board that is crowded with overlines.
const MAX_DEAD_ENDS: u32 = 1_000;

impl Position {
    /// The position with just these marks, given in any order.
    ///
    /// ```
    /// # use noughts_game as noughts;
    /// use noughts::{Player, Position, Rules};
    ///
    /// let centre = Rules::CLASSIC.centre();
    /// let position = Position::from_marks(Rules::CLASSIC, [(centre, Player::X)])?;
    /// assert_eq!(position.to_string(), ".../.X./...");
    /// # Ok::<(), noughts::UnreachableError>(())
    /// ```
    ///
    /// # Errors
    /// If no game leads to these marks.
    pub fn from_marks(
        rules: Rules,
        marks: impl IntoIterator<Item = (Cell, Player)>,
    ) -> Result<Self, UnreachableError> {
        let mut sets = [CellSet::EMPTY; 2];
        for (cell, player) in marks {
            if rules.cell(cell.row(), cell.column()).is_none() {
                return Err(UnreachableError::OffBoard(cell));
            }
            if sets.iter().any(|set| set.contains(cell.index())) {
                return Err(UnreachableError::MarkedTwice(cell));
            }
            sets[player as usize].insert(cell.index());
        }
        let [crosses, noughts] = sets;
        if !(crosses | noughts).is_empty() && rules.rule().restricts_replies() {
            return Err(UnreachableError::NeedsMoves);
        }
        if crosses.len() > noughts.len() + 1 {
            return Err(UnreachableError::TooManyMarks(Player::X));
        }
        if noughts.len() > crosses.len() {
            return Err(UnreachableError::TooManyMarks(Player::O));
        }
        if bits::has_line(crosses, rules) && bits::has_line(noughts, rules) {
            return Err(UnreachableError::TwoWinners);
        }

        if !crosses.is_empty() && rules.rule().has_vanishing_marks() {
            return Err(UnreachableError::NeedsAges);
        }

        let order = |player: Player| {
            order_of_play(sets[player as usize], rules)
                .ok_or(UnreachableError::PlayAfterWin(player))
        };
        let mut queues = [order(Player::X)?.into_iter(), order(Player::O)?.into_iter()];
        let mut position = Self::new(rules);
        while let Some(cell) = queues[position.turn() as usize].next() {
            let last_mover = position.turn().other();
            position.play(cell).map_err(|_| UnreachableError::PlayAfterWin(last_mover))?;
        }
        Ok(position)
    }

    /// The position with these marks and X to move, however many marks each player has. The Gomocup
    /// protocol allows such boards. No game need lead there, so use it only to choose a move.
    ///
    /// # Errors
    /// If a mark cannot be placed, or comes after a complete line.
    pub fn from_unbalanced_marks(
        rules: Rules,
        marks: &[(Cell, Player)],
    ) -> Result<Self, PlayError> {
        let mut position = Self::new(rules);
        for player in [Player::X, Player::O] {
            let own =
                marks.iter().filter(|(_, owner)| *owner == player).map(|(cell, _)| cell.index());
            for cell in order_of_play(own.collect(), rules).ok_or(PlayError::GameOver)? {
                position = position.with_turn(player);
                position.play(cell)?;
            }
        }
        Ok(position.with_turn(Player::X))
    }
}

/// Finds an order in which one player can make `marks` without completing a line before the last.
fn order_of_play(marks: CellSet, rules: Rules) -> Option<Vec<Cell>> {
    let mut dead_ends_left = MAX_DEAD_ENDS;
    find_order(marks, rules, &mut dead_ends_left)
}

/// Takes back one mark at a time, always leaving no line, and backtracks where it cannot go on.
fn find_order(marks: CellSet, rules: Rules, dead_ends_left: &mut u32) -> Option<Vec<Cell>> {
    if marks.is_empty() {
        return Some(Vec::new());
    }
    for last in marks.iter() {
        let earlier = marks.without(last);
        if bits::has_line(earlier, rules) {
            continue;
        }
        if let Some(mut order) = find_order(earlier, rules, dead_ends_left) {
            order.push(Cell::from_index(last));
            return Some(order);
        }
        *dead_ends_left = dead_ends_left.checked_sub(1)?;
    }
    None
}

/// Why no game can lead to a set of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnreachableError {
    /// This player has more marks than taking turns allows.
    #[error("too many marks of {0}: X moves first, then the players alternate")]
    TooManyMarks(Player),
    /// Both players have a line.
    #[error("two winners: X and O both have a line")]
    TwoWinners,
    /// A move was made after this player had won.
    #[error("play went on after {0} had won")]
    PlayAfterWin(Player),
    /// This cell belongs to a larger board.
    #[error("{0} is off the board")]
    OffBoard(Cell),
    /// This cell is given more than one mark.
    #[error("{0} is marked twice")]
    MarkedTwice(Cell),
    /// With vanishing marks a position needs their ages, which only its moves can give.
    #[error("vanishing marks need their ages: make the moves instead")]
    NeedsAges,
    /// In Ultimate tic-tac-toe the marks do not say which small board is next.
    #[error("the marks do not say which board is next: make the moves instead")]
    NeedsMoves,
}
