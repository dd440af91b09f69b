//! What the solver answers, and the interface of the searches that find it.

use crate::limit::{Budget, LimitReached};
use crate::{Cell, Limit, Outcome, Player, Position};

/// How a game ends with best play, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Value {
    outcome: Outcome,
    plies: Option<usize>,
}

impl Value {
    pub(crate) const DRAW: Self = Self { outcome: Outcome::Draw, plies: None };

    /// How the game ends.
    pub fn outcome(self) -> Outcome {
        self.outcome
    }

    /// Both sides' moves until the win, with the winner hurrying and the loser resisting.
    ///
    /// `None` for a draw, and on a board of over 16 cells if the number was not proved.
    pub fn plies(self) -> Option<usize> {
        self.plies
    }

    /// How many of the [`plies`](Self::plies) are moves of the player who makes the line: the
    /// winner, or in misère the loser.
    pub fn winner_moves(self) -> Option<usize> {
        self.plies.map(|plies| plies.div_ceil(2))
    }

    pub(crate) fn new(outcome: Outcome, plies: Option<usize>) -> Self {
        match outcome {
            Outcome::Draw => Self::DRAW,
            Outcome::Win(_) => Self { outcome, plies },
        }
    }

    /// The value of the move that leads to a position with this value.
    pub(crate) fn one_ply_earlier(self) -> Self {
        Self::new(self.outcome, self.plies.map(|plies| plies + 1))
    }

    /// A key for sorting values, which is greater the better they are for `player`: a quick win, a
    /// slow win, a draw, a slow loss, a quick loss. An unknown number of plies counts as very slow.
    pub(crate) fn preference(self, player: Player) -> i64 {
        const IMMEDIATE_WIN: i64 = 1 << 20;
        let speed = IMMEDIATE_WIN - self.plies.unwrap_or(u16::MAX.into()) as i64;
        match self.outcome {
            Outcome::Win(winner) if winner == player => speed,
            Outcome::Win(_) => -speed,
            Outcome::Draw => 0,
        }
    }
}

/// The value of a position, and a move that keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Solution {
    /// How the game ends with best play.
    pub value: Value,
    /// A move that keeps the outcome, and the plies if those are known.
    /// `None` if the game is over.
    pub best_move: Option<Cell>,
}

/// A search that solves unfinished positions on one size of board, under one rule.
pub(super) trait ExactSearch {
    /// Returns the outcome with best play, and a move that keeps it.
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), LimitReached>;

    /// Given that `winner` wins, returns in how many plies, and the move that wins soonest or
    /// loses latest.
    fn plies(
        &self,
        position: &Position,
        winner: Player,
        budget: Budget,
    ) -> Result<(usize, Cell), LimitReached>;
}
