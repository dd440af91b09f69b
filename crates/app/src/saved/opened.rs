//! A game that has been read, and what was left out or assumed.

use noughts_game::{Game, Player, Rules};
use noughts_words::{Lang, excerpt, say};

use crate::naming::size_name;
use crate::seat::SeatedGame;
use crate::text::Voice;

#[derive(Debug, PartialEq)]
pub struct Opened {
    pub seated: SeatedGame,
    pub notes: Vec<Note>,
}

#[derive(Debug, PartialEq)]
pub enum Note {
    SizeAssumed(Rules),
    LineAssumed(usize),
    /// The record's name for its rule, and how it is played here.
    OtherRule(String, Rules),
    VariationsLeftOut(usize),
    GamesLeftOut(usize),
    /// By resignation, or on time.
    WonWithoutALine(Player),
}

impl Opened {
    /// A record names no level, so it opens for two people.
    pub(super) fn record(game: Game, notes: impl IntoIterator<Item = Note>) -> Self {
        Self { seated: game.into(), notes: Vec::from_iter(notes) }
    }
}

impl From<SeatedGame> for Opened {
    fn from(seated: SeatedGame) -> Self {
        Self { seated, notes: Vec::new() }
    }
}

impl Note {
    /// For the `winner` that a record names.
    pub(super) fn of_result(winner: Option<Player>, game: &Game) -> Option<Self> {
        winner.filter(|_| game.position().outcome().is_none()).map(Self::WonWithoutALine)
    }

    pub fn in_words(&self, lang: Lang) -> String {
        match self {
            Self::SizeAssumed(rules) => say!(lang, "no-size-given", size = size_name(*rules)),
            Self::LineAssumed(length) => say!(lang, "no-line-given", length),
            Self::OtherRule(name, rules) => {
                let goal = Voice::usual(lang).on(*rules).goal();
                say!(lang, "other-rule", rule = excerpt(name), goal)
            }
            Self::VariationsLeftOut(count) => say!(lang, "variations-left-out", count),
            Self::GamesLeftOut(count) => say!(lang, "games-left-out", count),
            Self::WonWithoutALine(winner) => say!(lang, "won-without-a-line", winner),
        }
    }
}
