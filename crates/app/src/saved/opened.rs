//! A game that has been read, and what was left out or assumed.

use noughts_game::{Game, Player, Rules};
use noughts_words::{Lang, say};

use super::UnsupportedRule;
use crate::naming::size_name;
use crate::seat::SeatedGame;
use crate::variations::{MOST_MOVES, Variations};

#[derive(Debug, PartialEq)]
pub struct Opened {
    pub seated: SeatedGame,
    /// If this is set, the game may be replayed but not played or analysed.
    pub unsupported_rule: Option<UnsupportedRule>,
    pub notes: Vec<Note>,
    pub variations: Variations,
}

#[derive(Debug, PartialEq)]
pub enum Note {
    SizeAssumed(Rules),
    LineAssumed(usize),
    /// Some bytes were no characters in the character set with this name.
    UnreadableText(&'static str),
    /// Besides the main line, and how many of those could not be read to their end.
    Variations {
        count: usize,
        cut_short: usize,
    },
    GamesLeftOut(usize),
    /// By resignation, or on time.
    WonWithoutALine(Player),
    /// The game was won without a line, but the record does not establish by which colour.
    WinnerUnknown,
}

impl Opened {
    /// Who has won by resignation or on time, if the record establishes that.
    pub fn winner_without_a_line(&self) -> Option<Player> {
        self.notes.iter().find_map(|note| match note {
            Note::WonWithoutALine(winner) => Some(*winner),
            _ => None,
        })
    }

    /// A record names no level, so it opens for two people.
    pub(super) fn record(
        game: Game,
        unsupported_rule: Option<UnsupportedRule>,
        notes: impl IntoIterator<Item = Note>,
    ) -> Self {
        Self { unsupported_rule, notes: Vec::from_iter(notes), ..SeatedGame::from(game).into() }
    }
}

impl From<SeatedGame> for Opened {
    fn from(seated: SeatedGame) -> Self {
        Self {
            seated,
            unsupported_rule: None,
            notes: Vec::new(),
            variations: Variations::default(),
        }
    }
}

impl Note {
    /// For the `winner` that a record names.
    pub(super) fn of_result(winner: Option<Player>, game: &Game) -> Option<Self> {
        winner.filter(|_| game.position().outcome().is_none()).map(Self::WonWithoutALine)
    }

    /// For a front end that keeps variations.
    pub fn in_study(&self, lang: Lang) -> Option<String> {
        match *self {
            Self::Variations { cut_short, .. } => (cut_short > 0)
                .then(|| say!(lang, "variations-cut-short", count = cut_short, most = MOST_MOVES)),
            _ => Some(self.in_words(lang)),
        }
    }

    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::SizeAssumed(rules) => say!(lang, "no-size-given", size = size_name(*rules)),
            Self::LineAssumed(length) => say!(lang, "no-line-given", length),
            Self::UnreadableText(charset) => say!(lang, "unreadable-text", charset),
            Self::Variations { count, .. } => say!(lang, "variations-left-out", count),
            Self::GamesLeftOut(count) => say!(lang, "games-left-out", count),
            Self::WonWithoutALine(winner) => say!(lang, "won-without-a-line", winner),
            Self::WinnerUnknown => say!(lang, "winner-unknown"),
        }
    }
}
