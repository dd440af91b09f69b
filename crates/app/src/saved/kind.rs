//! What a text is. That goes by its contents, since releases have saved TOML under any name.

use super::error::Foreign;
use super::{fields, playok, psq};

/// The kinds that we write.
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
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Written(Format),
    PlayOk,
    Foreign(Foreign),
}

impl Kind {
    /// `None` if it is no game. The start of a long text is enough.
    pub fn of(source: &str) -> Option<Self> {
        let start = source.trim_start();
        let has_any = |parts: &[&str]| parts.iter().any(|part| source.contains(part));
        Some(match start {
            _ if start.starts_with(psq::HEADING) => Self::Written(Format::Psq),
            _ if start.strip_prefix('(').is_some_and(is_sgf_node) => Self::Written(Format::Sgf),
            _ if start.starts_with('[') && source.contains(playok::GAME_TYPE) => Self::PlayOk,
            _ if start.starts_with('<') && has_any(&["<countries>", "<games>"]) => {
                Self::Foreign(Foreign::Rif)
            }
            _ if start.trim_start_matches(char::REPLACEMENT_CHARACTER).starts_with("RenLib") => {
                Self::Foreign(Foreign::Renlib)
            }
            _ if source.split(['\r', '\n']).any(sets_a_key) => Self::Written(Format::Toml),
            // The format allows any text before a game.
            _ if has_any(&["(;FF[", "(;GM["]) => Self::Written(Format::Sgf),
            _ => return None,
        })
    }
}

/// Real files leave out the semicolon.
fn is_sgf_node(text: &str) -> bool {
    let text = text.trim_start_matches(|sign: char| sign == '(' || sign.is_whitespace());
    let after_name = text.trim_start_matches(|letter: char| letter.is_ascii_alphabetic());
    text.starts_with(';') || after_name != text && after_name.starts_with('[')
}

/// A program may well set an `x` or a `size`, but hardly these.
fn sets_a_key(line: &str) -> bool {
    let key = line.split_once('=').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
    key.is_some_and(|key| fields::REQUIRED.contains(&key))
}
