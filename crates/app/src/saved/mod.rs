//! A game as text and back. docs/saved-games.md describes the formats.
//! Every error is a sentence for the player.

mod fields;
pub mod link;
mod own;
mod psq;
mod record;
mod sgf;

use super::seat::{SeatedGame, Seats};
use noughts_game::{Game, Rule};
use noughts_words::{Lang, say};

/// A front end refuses a larger file, without reading it all.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Toml,
    Psq,
    Sgf,
}

/// A game that has been read.
#[derive(Debug, PartialEq)]
pub struct Opened {
    pub seated: SeatedGame,
    /// Sentences about what was left out or assumed.
    pub notes: Vec<String>,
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

    pub fn write(self, seated: &SeatedGame, lang: Lang) -> Result<String, String> {
        match self {
            Self::Toml => Ok(own::write(seated)),
            Self::Psq => psq::write(&seated.game, lang),
            Self::Sgf => Ok(sgf::write(&seated.game)),
        }
    }
}

/// Reads a file of any [`Format`]. A record that names none of our rules is played under `rule`.
pub fn read(source: &str, rule: Rule, lang: Lang) -> Result<Opened, String> {
    if source.len() > MOST_BYTES {
        return Err(say!(lang, "file-too-large"));
    }
    if source.trim().is_empty() {
        return Err(say!(lang, "file-is-empty"));
    }
    let source = source.replace("\r\n", "\n").replace('\r', "\n");
    match Format::of_contents(&source) {
        Format::Toml => own::read(&source, lang).map(Opened::from),
        Format::Psq => psq::read(&source, rule, lang),
        Format::Sgf => sgf::read(&source, rule, lang),
    }
}

/// Whether a file may be saved over: it is a game, and holds nothing that we would not write.
pub fn is_replaceable(source: &str) -> bool {
    let format = Format::of_contents(source);
    let is_all_ours =
        |opened: Opened| format.write(&opened.seated, Lang::ENGLISH).as_deref() == Ok(source);
    read(source, Rule::Normal, Lang::ENGLISH)
        .is_ok_and(|opened| format == Format::Toml || is_all_ours(opened))
}

impl Opened {
    /// A record names no level, so it opens for two people.
    fn record(game: Game, notes: impl IntoIterator<Item = String>) -> Self {
        Self {
            seated: SeatedGame { game, seats: Seats::default() },
            notes: notes.into_iter().collect(),
        }
    }
}

impl From<SeatedGame> for Opened {
    fn from(seated: SeatedGame) -> Self {
        Self { seated, notes: Vec::new() }
    }
}

/// The number of the line that has the byte at `place`.
fn line_of(source: &str, place: usize) -> usize {
    1 + source.bytes().take(place).filter(|&byte| byte == b'\n').count()
}
