//! Why a file, a record or a link was refused.

use noughts_game::Player;
use noughts_words::{Lang, excerpt, say};

use super::UnsupportedRule;
use crate::reading::ReadError;

#[derive(Debug, PartialEq)]
pub enum SavedError {
    /// The most bytes that are read.
    TooLarge(usize),
    NotAGame,
    Foreign(Foreign),
    Empty,
    /// The size, the start or a move, as anywhere else.
    Unreadable(ReadError),
    OnLine(usize, Box<Self>),
    InLink(Box<Self>),
    LinkTooLong,
    LinkWithoutGame,
    LinkToLiveGame,
    /// Of what the browser has stored, or a backup.
    Damaged,
    NotToml,
    MissingKey(&'static str),
    RepeatedKey(String),
    UnknownKey {
        key: String,
        known: &'static [&'static str],
    },
    BadValue {
        key: String,
        example: String,
    },
    RuleNeedsFormat,
    NewerFormat {
        format: usize,
        known: usize,
    },
    NotSgf,
    /// The file is not in the character set with this name, and that makes its moves uncertain.
    WrongCharset(&'static str),
    /// Our own format can only name the rules that we play.
    NotForToml(UnsupportedRule),
    /// The number that SGF has for that game.
    AnotherGame(String),
    /// After so many moves, the record gives the turn to the player who does not have it.
    OtherTurn {
        named: Player,
        moves: usize,
    },
    BadPsqHeading,
    BadPsqLine(String),
    /// The game cannot be written as a `.psq`.
    NotForPsq,
    RecordedMove {
        number: usize,
        written: String,
        fault: RecordFault,
    },
}

/// What is wrong with one move of a record.
#[derive(Debug, PartialEq)]
pub enum RecordFault {
    NotAPoint,
    NotInLetters,
    OffBoard,
    Taken,
    Pass,
    StonesChanged,
    /// It is this player's turn.
    OutOfTurn(Player),
    AfterDraw,
    /// `named` is the rule that the record names, if that is not ours.
    AfterWin {
        winner: Player,
        likely: LikelyRule,
        named: Option<UnsupportedRule>,
    },
}

/// Why the line that ended a game for us may not have counted.
#[derive(Debug, PartialEq)]
pub enum LikelyRule {
    Exact,
    Caro,
    Continuous,
}

/// Collections of renju games, which we know only to name them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foreign {
    Rif,
    Renlib,
}

impl<E: Into<ReadError>> From<E> for SavedError {
    fn from(error: E) -> Self {
        Self::Unreadable(error.into())
    }
}

impl SavedError {
    pub(crate) fn bad_value(key: &str, example: &str) -> Self {
        Self::BadValue { key: key.into(), example: example.into() }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self::OnLine(line, Box::new(self))
    }

    /// On the line of `source` that has the byte at `place`.
    pub(super) fn at(self, place: usize, source: &str) -> Self {
        self.on_line(1 + source.bytes().take(place).filter(|&byte| byte == b'\n').count())
    }

    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge(bytes) => say!(lang, "file-too-large", most = bytes >> 20),
            Self::NotAGame => say!(lang, "not-a-game"),
            Self::Foreign(Foreign::Rif) => say!(lang, "is-rif"),
            Self::Foreign(Foreign::Renlib) => say!(lang, "is-renlib"),
            Self::Empty => say!(lang, "file-is-empty"),
            Self::Unreadable(error) => error.in_words(lang),
            Self::OnLine(line, error) => say!(lang, "on-line", line, cause = error.in_words(lang)),
            Self::InLink(error) => say!(lang, "cannot-open-link", cause = error.in_words(lang)),
            Self::LinkTooLong => say!(lang, "link-too-long"),
            Self::LinkToLiveGame => say!(lang, "link-needs-its-server"),
            Self::LinkWithoutGame => say!(lang, "link-without-game"),
            Self::Damaged => say!(lang, "damaged"),
            Self::NotToml => say!(lang, "not-toml"),
            Self::MissingKey(key) => say!(lang, "missing-key", key),
            Self::RepeatedKey(key) => say!(lang, "repeated-key", key = excerpt(key)),
            Self::UnknownKey { key, known } => {
                say!(lang, "unknown-key", key = excerpt(key), known = known.join(", "))
            }
            Self::BadValue { key, example } => say!(lang, "bad-value", key, example),
            Self::RuleNeedsFormat => say!(lang, "rule-needs-format"),
            Self::NewerFormat { format, known } => say!(lang, "newer-format", format, known),
            Self::NotSgf => say!(lang, "not-sgf"),
            Self::WrongCharset(charset) => say!(lang, "wrong-charset", charset),
            Self::NotForToml(rule) => say!(lang, "not-for-toml", rule = rule.printable()),
            Self::AnotherGame(number) => say!(lang, "another-game", number = excerpt(number)),
            Self::OtherTurn { named, moves } => {
                say!(lang, "other-turn", named, number = moves + 1, player = named.other())
            }
            Self::BadPsqHeading => say!(lang, "bad-psq-heading"),
            Self::BadPsqLine(line) => say!(lang, "bad-psq-line", line = excerpt(line)),
            Self::NotForPsq => say!(lang, "not-for-psq"),
            Self::RecordedMove { number, written, fault } => {
                let (written, cause) = (excerpt(written), fault.in_words(lang));
                say!(lang, "bad-move", number, written, cause)
            }
        }
    }
}

impl RecordFault {
    fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::NotAPoint => say!(lang, "not-a-point"),
            Self::NotInLetters => say!(lang, "not-in-letters"),
            Self::OffBoard => say!(lang, "off-board") + ".",
            Self::Taken => say!(lang, "taken-in-record"),
            Self::Pass => say!(lang, "a-pass"),
            Self::StonesChanged => say!(lang, "stones-changed"),
            Self::OutOfTurn(player) => say!(lang, "out-of-turn", player),
            Self::AfterDraw => say!(lang, "game-over"),
            Self::AfterWin { winner, likely, named } => {
                let rule = match likely {
                    LikelyRule::Exact => say!(lang, "likely-exact"),
                    LikelyRule::Caro => say!(lang, "likely-caro"),
                    LikelyRule::Continuous => say!(lang, "likely-continuous"),
                };
                let named =
                    named.iter().map(|name| say!(lang, "named-rule", rule = name.printable()));
                named.fold(say!(lang, "played-on", winner, rule), |all, more| all + " " + &more)
            }
        }
    }
}
