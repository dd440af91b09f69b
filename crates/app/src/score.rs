//! The score against one opponent.

use noughts_game::{Outcome, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl Score {
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(Player::X)) => self.x = self.x.saturating_add(1),
            Some(Outcome::Win(Player::O)) => self.o = self.o.saturating_add(1),
            Some(Outcome::Draw) => self.draws = self.draws.saturating_add(1),
            None => {}
        }
        self
    }

    pub fn games(self) -> u64 {
        [self.x, self.o, self.draws].into_iter().map(u64::from).sum()
    }

    pub fn of(self, player: Player) -> u32 {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    /// The same score after the players have changed marks.
    pub fn swapped(self) -> Self {
        Self { x: self.o, o: self.x, ..self }
    }
}
