//! How a game stands, as one number.

use crate::{Outcome, Player};

/// Each player's expected share of the point, where a draw is half a point.
///
/// Only a proved win is 100%: an estimate goes no further than 99%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Chance {
    percent_for_x: u8,
}

impl Chance {
    /// The share of `player`, from 0 to 100.
    pub fn percent(self, player: Player) -> u8 {
        match player {
            Player::X => self.percent_for_x,
            Player::O => 100u8.saturating_sub(self.percent_for_x),
        }
    }

    pub(crate) fn proved(outcome: Outcome) -> Self {
        let percent_for_x = match outcome {
            Outcome::Win(Player::X) => 100,
            Outcome::Draw => 50,
            Outcome::Win(Player::O) => 0,
        };
        Self { percent_for_x }
    }

    /// The chance in which `player` is estimated to take `share` of the point, from 0 to 1.
    pub(crate) fn estimated(player: Player, share: f64) -> Self {
        let percent = ((100.0 * share).round() as u8).clamp(1, 99);
        Self { percent_for_x: if player == Player::X { percent } else { 100 - percent } }
    }
}
