//! A game with everything else that a file can hold about it.

use noughts_game::{Game, Outcome, Player, Rule, Rules};
use noughts_i18n::{Lang, say};

use super::UnsupportedRule;
use crate::info::{GameInfo, SharedId};
use crate::notation::{Notation, size_name};
use crate::seat::SeatedGame;
use crate::variations::{MAX_MOVES, Variations};

/// What every reader returns, and what every writer takes.
#[derive(Debug, PartialEq)]
pub struct GameFile {
    pub seated: SeatedGame,
    /// If this is set, the game may be replayed but not played or analysed.
    pub unsupported_rule: Option<UnsupportedRule>,
    pub info: GameInfo,
    pub shared_id: Option<SharedId>,
    /// How pasted moves were written, so that they can be shown under the same names.
    pub notation: Option<Notation>,
    pub notes: Vec<Note>,
    pub variations: Variations,
}

/// Something that the reader assumed or left out, which the player should be told.
#[derive(Debug, PartialEq)]
pub enum Note {
    /// The text gives no size, so this board was used.
    SizeAssumed(Rules),
    /// The text does not say how many marks in a row win, so this number was used.
    LineAssumed(usize),
    /// The record names no rule, so this one was used.
    RuleAssumed(Rule),
    /// Some bytes were not valid in the character set with this name.
    UnreadableText(&'static str),
    /// The record has `count` variations besides its main line, of which `cut_short` could not be
    /// read to their end.
    Variations { count: usize, cut_short: usize },
    /// The file has this many more games after the one that was read.
    GamesLeftOut(usize),
}

impl GameFile {
    /// Returns who won by resignation or on time, if the record establishes that.
    pub fn winner_without_a_line(&self) -> Option<Player> {
        match self.info.result?.outcome()? {
            Outcome::Win(winner) => Some(winner),
            Outcome::Draw => None,
        }
    }

    /// Returns what the terminal prints on loading this file: a sentence if the game was won
    /// without a line, and then each note.
    pub fn terminal_notes(&self, lang: Lang) -> Vec<String> {
        let is_unfinished = self.seated.game.position().outcome().is_none();
        let result =
            self.info.result.filter(|_| is_unfinished).and_then(|result| result.note(lang));
        result.into_iter().chain(self.notes.iter().map(|note| note.localize(lang))).collect()
    }

    /// Creates the file for another program's record. That names no level, so both seats are human.
    pub(super) fn from_record(game: Game, unsupported_rule: Option<UnsupportedRule>) -> Self {
        Self { unsupported_rule, ..SeatedGame::from(game).into() }
    }

    /// Sets the info, after sanitizing it and dropping a result that the board already decides.
    pub(super) fn with_info(self, info: &GameInfo) -> Self {
        Self { info: self.checked_info(info), ..self }
    }

    /// Returns the info as it is to be written.
    pub(super) fn info_to_write(&self) -> GameInfo {
        self.checked_info(&self.info)
    }

    fn checked_info(&self, info: &GameInfo) -> GameInfo {
        let mut info = info.sanitized();
        if let (Some(outcome), Some(result)) = (self.seated.game.position().outcome(), info.result)
        {
            // Under a rule such as renju, a line that wins by our rules can lose the game.
            let overrules_the_board =
                self.unsupported_rule.is_some() && result.outcome() != Some(outcome);
            if !overrules_the_board {
                info.result = None;
            }
        }
        info
    }
}

impl From<SeatedGame> for GameFile {
    fn from(seated: SeatedGame) -> Self {
        Self {
            seated,
            unsupported_rule: None,
            info: GameInfo::default(),
            shared_id: None,
            notation: None,
            notes: Vec::new(),
            variations: Variations::default(),
        }
    }
}

impl Note {
    /// Returns the note as the page shows it. The page keeps variations, so it mentions them only
    /// if some were cut short.
    pub fn localize_for_page(&self, lang: Lang) -> Option<String> {
        match *self {
            Self::Variations { cut_short: 0, .. } => None,
            Self::Variations { cut_short, .. } => {
                Some(say!(lang, "variations-cut-short", count = cut_short, most = MAX_MOVES))
            }
            _ => Some(self.localize(lang)),
        }
    }

    /// Returns the note as the terminal prints it.
    pub fn localize(&self, lang: Lang) -> String {
        match self {
            Self::SizeAssumed(rules) => say!(lang, "no-size-given", size = size_name(*rules)),
            Self::LineAssumed(length) => say!(lang, "no-line-given", length),
            Self::RuleAssumed(rule) => say!(lang, "no-rule-given", rule),
            Self::UnreadableText(charset) => say!(lang, "unreadable-text", charset),
            Self::Variations { count, .. } => say!(lang, "variations-left-out", count),
            Self::GamesLeftOut(count) => say!(lang, "games-left-out", count),
        }
    }
}
