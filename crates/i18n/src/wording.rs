//! The choices that decide how a message is worded.

use noughts_game::Player;

use crate::lang::Lang;

/// A language, and what the players are called in it.
#[derive(Clone, Copy)]
pub struct Wording {
    pub lang: Lang,
    /// Whether the players are Black and White, as on a board with stones, and not X and O.
    pub has_stones: bool,
}

impl Wording {
    pub fn player(self, player: Player) -> String {
        match player {
            Player::X if self.has_stones => phrase!("black")(self.lang),
            Player::O if self.has_stones => phrase!("white")(self.lang),
            _ => player.to_string(),
        }
    }
}

impl From<Lang> for Wording {
    fn from(lang: Lang) -> Self {
        Self { lang, has_stones: false }
    }
}
