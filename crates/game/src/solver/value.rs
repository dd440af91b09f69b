//! What the solver answers.

use crate::{Cell, Outcome, Player};

/// How a game ends with best play, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Value {
    outcome: Outcome,
    plies: Option<usize>,
}

impl Value {
    const MOST_MERIT: i64 = 1 << 20;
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

    /// The winner's own moves among the [`plies`](Self::plies). In misère it is the loser who
    /// makes the line, and these are the loser's.
    pub fn winner_moves(self) -> Option<usize> {
        self.plies.map(|plies| plies.div_ceil(2))
    }

    pub(crate) fn new(outcome: Outcome, plies: Option<usize>) -> Self {
        Self { outcome, plies: plies.filter(|_| outcome != Outcome::Draw) }
    }

    pub(crate) fn one_ply_earlier(self) -> Self {
        Self::new(self.outcome, self.plies.map(|plies| plies + 1))
    }

    /// Greater is better for `player`: a quicker win, then a draw, then a slower loss.
    pub(crate) fn merit(self, player: Player) -> i64 {
        let speed = Self::MOST_MERIT - self.plies.unwrap_or(u16::MAX.into()) as i64;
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
