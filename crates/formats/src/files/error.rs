//! Why a file, a record or a link was refused.

use noughts_game::Player;
use noughts_i18n::{Lang, excerpt, say};

use super::UnsupportedRule;
use crate::error_text::FrontEnd;
use crate::parse::ParseError;

#[derive(Debug, PartialEq)]
pub enum FormatError {
    /// The text is longer than this many bytes.
    TooLarge(usize),
    NotAGame,
    UnsupportedFormat(UnsupportedFormat),
    Empty,
    /// The size, the start position or a move could not be parsed.
    Unreadable(ParseError),
    /// The inner error is on this line of a file, counted from 1.
    OnLine(usize, Box<Self>),
    /// The inner error is in a link.
    InLink(Box<Self>),
    LinkTooLong,
    LinkWithoutGame,
    /// A friend's link does not match its checksum, or ends before its game.
    LinkDamaged,
    /// The link is to a live game, which only its server can supply.
    LinkToLiveGame,
    /// What the browser has stored, or a backup of that, cannot be read.
    Damaged,
    NotToml,
    MissingKey(&'static str),
    RepeatedKey(String),
    UnknownKey {
        key: String,
        known: Vec<&'static str>,
    },
    BadValue {
        key: String,
        example: String,
    },
    /// The file has a key that was only added in this later format.
    KeyNeedsFormat {
        key: &'static str,
        format: usize,
    },
    /// The file has both a live game's id and the tag of a game by link.
    LiveAndByLink,
    /// The file is in `format`, but the newest that this release reads is `known`.
    NewerFormat {
        format: usize,
        known: usize,
    },
    NotSgf,
    /// The file is not in the character set with this name, and that makes its moves uncertain.
    WrongCharset(&'static str),
    /// The game cannot be written as TOML, which can only name the rules that we play.
    NotForToml(UnsupportedRule),
    /// The SGF file is of another game than five in a row. This holds the value of its `GM`.
    AnotherGame(String),
    /// An SGF file has opening stones in the private property with this name.
    PrivateOpening(String),
    /// After this number of `moves`, an SGF file's `PL` names the player whose turn it is not.
    OtherTurn {
        named: Player,
        moves: usize,
    },
    BadPsqHeading,
    BadPsqLine(String),
    /// The game cannot be written as a `.psq`.
    NotForPsq,
    /// The move with this number, from 1, of another program's record cannot be replayed.
    RecordedMove {
        number: usize,
        written: String,
        cause: RecordedMoveError,
    },
}

/// What is wrong with one move of another program's record.
#[derive(Debug, PartialEq)]
pub enum RecordedMoveError {
    /// An SGF move is not two small letters.
    NotAPoint,
    /// A PlayOK move is not a letter and a number.
    NotInLetters,
    OffBoard,
    Taken,
    /// In Ultimate tic-tac-toe, the move is in a small board that may not be played.
    WrongBoard,
    Pass,
    /// Stones are added or removed after the first move.
    StonesChanged,
    /// The wrong player moves; it is this player's turn.
    OutOfTurn(Player),
    AfterDraw,
    /// By our rules the game has already been won. `named` is the rule that the record names, if we
    /// do not play it.
    AfterWin {
        winner: Player,
        likely: LikelyRule,
        named: Option<UnsupportedRule>,
    },
}

/// The rule that probably explains why a record goes on after a line that wins by our rules.
#[derive(Debug, PartialEq)]
pub enum LikelyRule {
    /// A line that is too long does not win.
    Exact,
    /// A line that is blocked at both ends does not win.
    Caro,
    /// Play simply continues after a line.
    Continuous,
}

/// Formats for collections of renju games. They are recognised only to give a helpful message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnsupportedFormat {
    Rif,
    Renlib,
}

impl<E: Into<ParseError>> From<E> for FormatError {
    fn from(error: E) -> Self {
        Self::Unreadable(error.into())
    }
}

impl FormatError {
    pub fn bad_value(key: &str, example: &str) -> Self {
        Self::BadValue { key: key.into(), example: example.into() }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self::OnLine(line, Box::new(self))
    }

    /// Adds the number of the line of `source` that has the byte at `offset`.
    pub(super) fn at_offset(self, offset: usize, source: &str) -> Self {
        self.on_line(1 + source.bytes().take(offset).filter(|&byte| byte == b'\n').count())
    }

    /// Returns the message for the terminal, which may suggest a command-line option.
    pub fn localize(&self, lang: Lang) -> String {
        self.message(lang, FrontEnd::Terminal)
    }

    /// Returns the message for the page, which never names a command-line option.
    pub fn localize_for_page(&self, lang: Lang) -> String {
        self.message(lang, FrontEnd::Page)
    }

    fn message(&self, lang: Lang, front_end: FrontEnd) -> String {
        match self {
            Self::TooLarge(bytes) => say!(lang, "file-too-large", most = bytes >> 20),
            Self::NotAGame => say!(lang, "not-a-game"),
            Self::UnsupportedFormat(UnsupportedFormat::Rif) => match front_end {
                FrontEnd::Terminal => say!(lang, "is-rif"),
                FrontEnd::Page => say!(lang, "is-rif-on-page"),
            },
            Self::UnsupportedFormat(UnsupportedFormat::Renlib) => say!(lang, "is-renlib"),
            Self::Empty => say!(lang, "file-is-empty"),
            Self::Unreadable(error) => error.message(lang, front_end),
            Self::OnLine(line, error) => {
                say!(lang, "on-line", line, cause = error.message(lang, front_end))
            }
            Self::InLink(error) => {
                say!(lang, "cannot-open-link", cause = error.message(lang, front_end))
            }
            Self::LinkTooLong => say!(lang, "link-too-long"),
            Self::LinkToLiveGame => say!(lang, "link-needs-its-server"),
            Self::LinkWithoutGame => say!(lang, "link-without-game"),
            Self::LinkDamaged => say!(lang, "link-cut-or-changed"),
            Self::Damaged => say!(lang, "damaged"),
            Self::NotToml => say!(lang, "not-toml"),
            Self::MissingKey(key) => say!(lang, "missing-key", key),
            Self::RepeatedKey(key) => say!(lang, "repeated-key", key = excerpt(key)),
            Self::UnknownKey { key, known } => {
                say!(lang, "unknown-key", key = excerpt(key), known = known.join(", "))
            }
            Self::BadValue { key, example } => say!(lang, "bad-value", key, example),
            Self::KeyNeedsFormat { key, format } => say!(lang, "key-needs-format", key, format),
            Self::LiveAndByLink => say!(lang, "live-and-by-link"),
            Self::NewerFormat { format, known } => say!(lang, "newer-format", format, known),
            Self::NotSgf => say!(lang, "not-sgf"),
            Self::WrongCharset(charset) => say!(lang, "wrong-charset", charset),
            Self::NotForToml(rule) => say!(lang, "not-for-toml", rule = rule.printable()),
            Self::AnotherGame(number) => say!(lang, "another-game", number = excerpt(number)),
            Self::PrivateOpening(property) => say!(lang, "private-opening", property),
            Self::OtherTurn { named, moves } => {
                say!(lang, "other-turn", named, number = moves + 1, player = named.other())
            }
            Self::BadPsqHeading => say!(lang, "bad-psq-heading"),
            Self::BadPsqLine(line) => say!(lang, "bad-psq-line", line = excerpt(line)),
            Self::NotForPsq => say!(lang, "not-for-psq"),
            Self::RecordedMove { number, written, cause } => {
                let cause = cause.message(lang, front_end);
                say!(lang, "bad-move", number, written = excerpt(written), cause)
            }
        }
    }
}

impl RecordedMoveError {
    fn message(&self, lang: Lang, front_end: FrontEnd) -> String {
        match self {
            Self::NotAPoint => say!(lang, "not-a-point"),
            Self::NotInLetters => say!(lang, "not-in-letters"),
            Self::OffBoard => say!(lang, "off-board") + ".",
            Self::Taken => say!(lang, "taken-in-record"),
            Self::WrongBoard => say!(lang, "wrong-board-in-record"),
            Self::Pass => say!(lang, "a-pass"),
            Self::StonesChanged => say!(lang, "stones-changed"),
            Self::OutOfTurn(player) => say!(lang, "out-of-turn", player),
            Self::AfterDraw => say!(lang, "game-over"),
            Self::AfterWin { winner, likely, named } => {
                let rule = match likely {
                    LikelyRule::Exact => match front_end {
                        FrontEnd::Terminal => say!(lang, "likely-exact"),
                        FrontEnd::Page => say!(lang, "likely-exact-on-page"),
                    },
                    LikelyRule::Caro => say!(lang, "likely-caro"),
                    LikelyRule::Continuous => say!(lang, "likely-continuous"),
                };
                let message = say!(lang, "played-on", winner, rule);
                match named {
                    Some(named) => {
                        format!("{message} {}", say!(lang, "named-rule", rule = named.printable()))
                    }
                    None => message,
                }
            }
        }
    }
}
