//! The running score.

use noughts::{Outcome, Player};

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

impl Score {
    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(Outcome::Win(Player::X)) => self.x += 1,
            Some(Outcome::Win(Player::O)) => self.o += 1,
            Some(Outcome::Draw) => self.draws += 1,
            None => {}
        }
        self
    }

    /// Players who change sides take their wins along.
    pub fn swapped(self) -> Self {
        Self { x: self.o, o: self.x, ..self }
    }
}
