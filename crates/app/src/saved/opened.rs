//! A game that has been read, and what was left out or assumed.

use noughts_game::{Game, Player, Rules};
use noughts_words::{Lang, excerpt, say};

use crate::naming::size_name;
use crate::seat::SeatedGame;
use crate::text::Voice;
use crate::variations::{MOST_MOVES, Variations};

#[derive(Debug, PartialEq)]
pub struct Opened {
    pub seated: SeatedGame,
    pub notes: Vec<Note>,
    pub variations: Variations,
}

#[derive(Debug, PartialEq)]
pub enum Note {
    SizeAssumed(Rules),
    LineAssumed(usize),
    /// The record's name for its rule, and how it is played here.
    OtherRule(String, Rules),
    /// Besides the main line, and how many of those could not be read to their end.
    Variations {
        count: usize,
        cut_short: usize,
    },
    GamesLeftOut(usize),
    /// By resignation, or on time.
    WonWithoutALine(Player),
}

impl Opened {
    /// A record names no level, so it opens for two people.
    pub(super) fn record(game: Game, notes: impl IntoIterator<Item = Note>) -> Self {
        Self { notes: Vec::from_iter(notes), ..SeatedGame::from(game).into() }
    }
}

impl From<SeatedGame> for Opened {
    fn from(seated: SeatedGame) -> Self {
        Self { seated, notes: Vec::new(), variations: Variations::default() }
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
            Self::OtherRule(name, rules) => {
                let goal = Voice::usual(lang).on(*rules).goal();
                say!(lang, "other-rule", rule = excerpt(name), goal)
            }
            Self::Variations { count, .. } => say!(lang, "variations-left-out", count),
            Self::GamesLeftOut(count) => say!(lang, "games-left-out", count),
            Self::WonWithoutALine(winner) => say!(lang, "won-without-a-line", winner),
        }
    }
}
