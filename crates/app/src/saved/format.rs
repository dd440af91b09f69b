//! The kinds of file, and which one a name or a text means.

use noughts_game::Rule;

use super::{Opened, SavedError, own, psq, sgf};
use crate::seat::SeatedGame;

/// A front end refuses a larger file, without reading it all.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Toml,
    Psq,
    Sgf,
}

impl Format {
    pub const ALL: [Self; 3] = [Self::Toml, Self::Psq, Self::Sgf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Toml => "toml",
            Self::Psq => "psq",
            Self::Sgf => "sgf",
        }
    }

    /// The format to write a file of this name in.
    pub fn of_name(name: &str) -> Self {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        Self::ALL
            .into_iter()
            .find(|format| extension.eq_ignore_ascii_case(format.extension()))
            .unwrap_or(Self::Toml)
    }

    /// Reading goes by how a file begins, since releases have saved TOML under any name.
    pub fn of_contents(source: &str) -> Self {
        match source.trim_start() {
            source if source.starts_with(psq::HEADING) => Self::Psq,
            source if source.starts_with('(') => Self::Sgf,
            _ => Self::Toml,
        }
    }

    pub fn write(self, seated: &SeatedGame) -> Result<String, SavedError> {
        match self {
            Self::Toml => Ok(own::write(seated)),
            Self::Psq => psq::write(&seated.game),
            Self::Sgf => Ok(sgf::write(&seated.game)),
        }
    }
}

/// Reads a file of any [`Format`]. A record that names none of our rules is played under `rule`.
pub fn read(source: &str, rule: Rule) -> Result<Opened, SavedError> {
    if source.len() > MOST_BYTES {
        return Err(SavedError::TooLarge);
    }
    if source.trim().is_empty() {
        return Err(SavedError::Empty);
    }
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    match Format::of_contents(&source) {
        Format::Toml => own::read(&source).map(Opened::from),
        Format::Psq => psq::read(&source, rule),
        Format::Sgf => sgf::read(&source, rule),
    }
}

/// Whether a file may be saved over: it is a game, and holds nothing that we would not write.
pub fn is_replaceable(source: &str) -> bool {
    let format = Format::of_contents(source);
    let is_all_ours = |opened: Opened| format.write(&opened.seated).as_deref() == Ok(source);
    read(source, Rule::Normal).is_ok_and(|opened| format == Format::Toml || is_all_ours(opened))
}
