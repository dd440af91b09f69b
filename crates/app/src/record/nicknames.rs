//! What the player calls the people in a game. These names are in no link and no saved game.

use noughts_formats::info::sanitize_text;
use serde::{Deserialize, Serialize};

/// A longer name would not fit in the score on a small phone.
pub const MAX_NICKNAME_CHARS: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Nicknames {
    /// The name of player 1, where two people share a device.
    pub player: Option<String>,
    /// The name of player 2, or of the friend.
    pub opponent: Option<String>,
}

impl Nicknames {
    /// Returns the name to keep for what was typed, or `None` if that is blank.
    pub fn parse(typed: &str) -> Option<String> {
        sanitize_text(&String::from_iter(typed.trim_start().chars().take(MAX_NICKNAME_CHARS)))
    }
}
