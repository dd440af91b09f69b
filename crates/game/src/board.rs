//! The rules of the board: where a mark may go, and when that ends the game.
//! A board knows no turns; `position` adds those. What other rules change is in `rule`.

use crate::bits::Marks;
use crate::{Cell, Player, Rules};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    rules: Rules,
    marks: Marks,
    empty_count: u16,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            marks: Marks::none(rules),
            empty_count: rules.cell_count() as u16,
            outcome: None,
        }
    }

    /// Marks a cell. A line ends the game at once; a full board without one is a draw.
    #[inline]
    pub fn place(&mut self, player: Player, cell: Cell) -> Result<(), PlayError> {
        if self.outcome.is_some() {
            return Err(PlayError::GameOver);
        }
        if !self.marks.is_free(cell) {
            let is_taken = self.mark(cell).is_some();
            return Err(if is_taken { PlayError::Taken } else { PlayError::OffBoard });
        }
        self.marks.put(player, cell);
        self.empty_count -= 1;
        if self.marks.has_line(player, self.rules) {
            self.outcome = Some(Outcome::Win(self.rules.rule().winner(player)));
        } else if self.empty_count == 0 {
            self.outcome = Some(Outcome::Draw);
        }
        Ok(())
    }

    /// Only vanishing marks are ever removed. `cell` has to hold a mark of `player`.
    pub fn remove(&mut self, player: Player, cell: Cell) {
        self.marks.take(player, cell);
        self.empty_count += 1;
    }

    pub fn end_in_a_draw(&mut self) {
        self.outcome = Some(Outcome::Draw);
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        self.marks.on(cell)
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count.into()
    }

    pub fn marks(&self) -> &Marks {
        &self.marks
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
