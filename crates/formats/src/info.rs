//! What a record says about a game besides its moves: the players, the date and the result.

use noughts_game::{Outcome, Player};
use noughts_i18n::{Lang, is_unprintable, say};
use serde::{Deserialize, Serialize};

/// A longer name or date is cut to this many characters.
pub const MAX_TEXT_CHARS: usize = 64;

/// The longest tag of a game by link, and the longest id of a live game.
const MAX_ID_CHARS: usize = 32;

/// The players, date and result of a game. Whatever a record does not establish is `None`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameInfo {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub x_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub o_name: Option<String>,
    /// The players' names, if the record does not establish which of them has X.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names_without_sides: Vec<String>,
    /// When the game was played, as `2026-10-09` wherever the record allows that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
    /// The result, if the last position does not show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<RecordedResult>,
}

/// A result that was not reached on the board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordedResult {
    WinByResignation(Player),
    WinOnTime(Player),
    /// The record does not say how this player won.
    Win(Player),
    Draw,
    /// Somebody won, but the players could swap colours, so the record does not establish who.
    UnknownWinner,
    /// Somebody resigned, but the record does not say who.
    UnknownWinnerByResignation,
}

/// Identifies a game that is played with a friend, so that a copy of it is known as the same game.
#[derive(Clone, Debug, PartialEq)]
pub enum SharedId {
    /// The tag in the game's links, and the side of the player who saved it.
    ByLink { tag: String, side: Player },
    /// The game's id on the server.
    Live(String),
}

impl GameInfo {
    /// Returns a copy in which each name and the date is one short line of printable text.
    /// Every reader and writer applies this.
    pub fn sanitized(&self) -> Self {
        let names = self.names_without_sides.iter().filter_map(|name| sanitize_text(name));
        Self {
            x_name: self.x_name.as_deref().and_then(sanitize_text),
            o_name: self.o_name.as_deref().and_then(sanitize_text),
            names_without_sides: names.take(2).collect(),
            date: self.date.as_deref().and_then(sanitize_date),
            result: self.result,
        }
    }
}

impl RecordedResult {
    pub(crate) const ALL: [Self; 9] = [
        Self::WinByResignation(Player::X),
        Self::WinByResignation(Player::O),
        Self::WinOnTime(Player::X),
        Self::WinOnTime(Player::O),
        Self::Win(Player::X),
        Self::Win(Player::O),
        Self::Draw,
        Self::UnknownWinner,
        Self::UnknownWinnerByResignation,
    ];

    /// Returns who won, or `None` if the record does not establish that.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::WinByResignation(winner) | Self::WinOnTime(winner) | Self::Win(winner) => {
                Some(Outcome::Win(winner))
            }
            Self::Draw => Some(Outcome::Draw),
            Self::UnknownWinner | Self::UnknownWinnerByResignation => None,
        }
    }

    /// Returns the sentence that says that a game was won without a line. A draw has none.
    pub(crate) fn note(self, lang: Lang) -> Option<String> {
        match self {
            Self::WinByResignation(winner) | Self::WinOnTime(winner) | Self::Win(winner) => {
                Some(say!(lang, "won-without-a-line", winner))
            }
            Self::UnknownWinner => Some(say!(lang, "winner-unknown")),
            Self::UnknownWinnerByResignation => Some(say!(lang, "unknown-who-resigned")),
            Self::Draw => None,
        }
    }

    /// Returns the result as files store it. These names must never change.
    pub(crate) fn name(self) -> String {
        match self {
            Self::WinByResignation(winner) => format!("{winner} wins by resignation"),
            Self::WinOnTime(winner) => format!("{winner} wins on time"),
            Self::Win(winner) => format!("{winner} wins"),
            Self::Draw => "draw".into(),
            Self::UnknownWinner => "unknown winner".into(),
            Self::UnknownWinnerByResignation => "unknown winner by resignation".into(),
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|result| result.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl SharedId {
    /// Returns the id as its links hold it, or `None` if no link could hold it.
    pub(crate) fn sanitized(&self) -> Option<Self> {
        Some(match self {
            Self::ByLink { tag, side } => Self::ByLink { tag: leading_id(tag)?, side: *side },
            Self::Live(id) => Self::Live(leading_id(id)?),
        })
    }
}

/// Returns the tag or id that `text` starts with. Those consist of ASCII letters and digits.
pub(crate) fn leading_id(text: &str) -> Option<String> {
    let id: String =
        text.chars().take_while(char::is_ascii_alphanumeric).take(MAX_ID_CHARS).collect();
    (!id.is_empty()).then_some(id)
}

/// Returns `text` if all of it is a valid tag or id.
pub(crate) fn parse_id(text: &str) -> Option<String> {
    leading_id(text).filter(|id| id == text)
}

/// Reads `X` or `O`, in either letter case.
pub(crate) fn parse_side(text: &str) -> Option<Player> {
    [Player::X, Player::O].into_iter().find(|side| side.to_string().eq_ignore_ascii_case(text))
}

/// Returns the text as one short printable line, or `None` if it is blank or `?`, for "unknown".
pub fn sanitize_text(text: &str) -> Option<String> {
    let replace = |character: char| match character {
        // Emoji and Persian names need the zero-width joiner and non-joiner.
        '\u{200c}' | '\u{200d}' => character,
        // This would make the file that we write look as if it had been decoded wrongly.
        char::REPLACEMENT_CHARACTER => '?',
        _ if is_unprintable(character) => ' ',
        _ => character,
    };
    let printable: String = text.chars().map(replace).collect();
    let line = printable.split_whitespace().collect::<Vec<_>>().join(" ");
    let shortened: String = line.chars().take(MAX_TEXT_CHARS).collect();
    match shortened.trim_end() {
        "" | "?" => None,
        text => Some(text.into()),
    }
}

/// Writes a date such as `2026.10.9` or `2026年10月09日` as `2026-10-09`. Any other date is kept as
/// it is written, since `01/02/2026` could be in either order.
fn sanitize_date(written: &str) -> Option<String> {
    let written = sanitize_text(written)?;
    let parts: Vec<&str> =
        written.trim_end_matches('日').split(['-', '.', '/', '年', '月']).collect();
    if parts.iter().all(|part| part.chars().all(|character| character == '?')) {
        return None;
    }
    if let [year, month, day] = parts[..]
        && let Ok(year @ 1000..=9999) = year.parse::<u16>()
        && let Ok(month @ 1..=12) = month.parse::<u8>()
        && let Ok(day @ 1..=31) = day.parse::<u8>()
    {
        return Some(format!("{year}-{month:02}-{day:02}"));
    }
    Some(written)
}
