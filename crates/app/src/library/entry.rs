//! One game of the list. Sorting, scoring and matching go by what is written here, so that a
//! thousand games need no replay.

use std::iter;

use noughts_game::{Game, Outcome, Player, Position};
use serde::{Deserialize, Deserializer, Serialize};

use super::live::Live;
use super::opponent::Opponent;
use crate::saved::{Format, SavedError, UnsupportedRule, link, sgf};
use crate::score::Score;
use crate::seat::{SeatedGame, Side};
use crate::variations::Variations;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    /// In milliseconds since 1970.
    pub changed: u64,
    /// With the moves that can be redone.
    #[serde(deserialize_with = "stored_link")]
    link: String,
    undone: usize,
    /// Who is to move, or `None` once it is over.
    turn: Option<Side>,
    pub opponent: Opponent,
    side: Side,
    pub(crate) tally: Tally,
    /// In the links of a game that was started with a friend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) tag: Option<String>,
    /// How many moves the friend knows of, once invited; in a live game, the server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) sent: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) live: Option<Live>,
    /// The score that format 1 had with this game; `x` is the player's own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) carried: Option<Score>,
    /// The game as SGF, if it has variations or comments.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) study: Option<String>,
    /// The rule of an imported record, if we do not play it.
    #[serde(default, rename = "rule", skip_serializing_if = "Option::is_none")]
    pub unsupported_rule: Option<UnsupportedRule>,
}

/// What a game adds to the score. It only moves down this list, so a result counts once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tally {
    /// Nobody has made a move in it here.
    Unplayed,
    Open,
    Won,
    Lost,
    Drawn,
    /// It was played elsewhere, or is another try at a game that has counted.
    Uncounted,
}

/// The one thing to do in a game with a friend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    Move,
    Invite,
    Send,
    Wait,
}

/// What an arriving game is to one in the list, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinship {
    Same,
    /// It has some of the moves that were undone.
    Redone,
    Later,
    Earlier,
}

impl Entry {
    /// A game that nobody has played here. Against the computer, its seats say whose it is.
    pub(crate) fn new(id: String, seated: &SeatedGame, opponent: Opponent, side: Player) -> Self {
        let (side, opponent) = (seated.seats.lone_person())
            .map_or((side, opponent), |(side, level)| (side, Opponent::Computer(level)));
        let mut entry = Self {
            id,
            changed: 0,
            link: String::new(),
            undone: 0,
            turn: None,
            opponent,
            side: side.into(),
            tally: Tally::Unplayed,
            tag: None,
            sent: None,
            live: None,
            carried: None,
            study: None,
            unsupported_rule: None,
        };
        entry.set_game(seated);
        entry
    }

    pub fn game(&self) -> Result<SeatedGame, SavedError> {
        replay(&self.link, self.undone)
    }

    /// The contents of a file with this game.
    pub fn export(&self, format: Format) -> Result<String, SavedError> {
        let seated = self.game()?;
        format.export(&seated, self.variations(&seated.game), self.unsupported_rule.as_ref())
    }

    /// `game` is its own.
    pub fn variations(&self, game: &Game) -> Variations {
        self.study.as_ref().map(|study| sgf::variations(study, game.start())).unwrap_or_default()
    }

    pub(crate) fn set_variations(&mut self, game: &Game, mut variations: Variations) {
        variations.lead_with(game.moves());
        self.study =
            (!variations.is_bare(game.moves().len())).then(|| sgf::write(game, variations, None));
    }

    /// Keeps its own as well.
    pub(crate) fn add_variations(&mut self, game: &Game, more: &Variations) {
        let mut variations = self.variations(game);
        variations.merge(more);
        self.set_variations(game, variations);
    }

    pub(crate) fn link(&self) -> &str {
        &self.link
    }

    /// Whether it has been brought here to be looked at, and not to be played.
    pub fn is_a_study(&self) -> bool {
        self.opponent == Opponent::Device && self.tally == Tally::Unplayed
    }

    /// On the board, to the computer or a friend, whether or not it has counted.
    pub(crate) fn is_a_loss(&self) -> bool {
        let lost = Some(Outcome::Win(self.side().other()));
        match self.tally {
            _ if self.opponent == Opponent::Device || !self.is_over() => false,
            _ if self.live.as_ref().is_some_and(Live::has_ended_early) => false,
            Tally::Uncounted => self.game().is_ok_and(|it| it.game.position().outcome() == lost),
            tally => tally == Tally::Lost,
        }
    }

    /// Of the player, or of the first of two on one device.
    pub fn side(&self) -> Player {
        self.side.into()
    }

    pub fn is_over(&self) -> bool {
        self.turn.is_none()
    }

    /// Whether the player has one side only, and gets no help. A link without a tag leaves both
    /// sides free, since it may as well be a position to look at.
    pub fn is_strict(&self) -> bool {
        self.tag.is_some() || self.live.is_some()
    }

    pub fn live(&self) -> Option<&Live> {
        self.live.as_ref()
    }

    /// `position` is its own. A live game can end before its board does.
    pub fn outcome(&self, position: &Position) -> Option<Outcome> {
        if self.unsupported_rule.is_some() {
            return None;
        }
        self.live.as_ref().and_then(Live::outcome).or(position.outcome())
    }

    /// `None` unless a game with a friend needs anything more.
    pub fn next_step(&self) -> Option<NextStep> {
        match self.sent {
            _ if self.opponent != Opponent::Friend => None,
            _ if self.turn == Some(self.side) => Some(NextStep::Move),
            _ if let Some(live) = &self.live => {
                self.turn.map(|_| if live.is_full { NextStep::Wait } else { NextStep::Invite })
            }
            None => Some(NextStep::Invite),
            Some(sent) if sent < self.moves_made() => Some(NextStep::Send),
            Some(_) => self.turn.map(|_| NextStep::Wait),
        }
    }

    pub fn waits_for_player(&self) -> bool {
        self.next_step().is_some_and(|step| step != NextStep::Wait)
    }

    pub fn moves_made(&self) -> usize {
        self.line().1.count().saturating_sub(self.undone)
    }

    pub(crate) fn set_game(&mut self, seated: &SeatedGame) {
        let (position, mut whole) = (seated.game.position(), seated.clone());
        self.undone = iter::from_fn(|| whole.game.redo()).count();
        self.link = link::write(&whole);
        self.turn = self.outcome(position).is_none().then(|| position.turn().into());
        self.tally = match (self.tally, self.outcome(position)) {
            (Tally::Open, Some(Outcome::Draw)) => Tally::Drawn,
            (Tally::Open, Some(Outcome::Win(winner))) if winner == self.side() => Tally::Won,
            (Tally::Open, Some(Outcome::Win(_))) => Tally::Lost,
            (Tally::Unplayed, Some(_)) => Tally::Uncounted,
            (tally, _) => tally,
        };
    }

    pub(crate) fn has_the_moves_of(&self, other: &Self) -> bool {
        (&self.link, self.undone) == (&other.link, other.undone)
    }

    /// Whether showing this game instead of `arrival`, which has no id, can do no harm: it has just
    /// the same moves, and nobody is playing it here.
    pub(crate) fn can_stand_in_for(&self, arrival: &Self) -> bool {
        let is_being_played = self.tally != Tally::Unplayed && !self.is_over();
        self.has_the_moves_of(arrival)
            && !is_being_played
            && !self.is_strict()
            && self.unsupported_rule == arrival.unsupported_rule
            && (self.is_over() || self.opponent == arrival.opponent)
    }

    /// How `other`, which has this game's id or tag, relates to it. `None` if their moves differ.
    pub(crate) fn kinship(&self, other: &Self) -> Option<Kinship> {
        let ((start, own), (other_start, others)) = (self.line(), other.line());
        let names = |entry: &Self| (entry.tag.clone(), entry.live().map(|live| live.id.clone()));
        if (start, names(self)) != (other_start, names(other))
            || own.zip(others).any(|(a, b)| a != b)
        {
            return None;
        }
        let (made, others) = (self.moves_made(), other.line().1.count());
        Some(match others {
            _ if others < made => Kinship::Earlier,
            _ if others == made => Kinship::Same,
            _ if others - made <= self.undone => Kinship::Redone,
            _ => Kinship::Later,
        })
    }

    /// All that comes before the moves, and the moves.
    fn line(&self) -> (&str, impl Iterator<Item = &str>) {
        let (start, moves) = self.link.split_once("moves=").unwrap_or((&self.link, ""));
        (start, moves.split_terminator('+'))
    }
}

pub(super) fn replay(link: &str, undone: usize) -> Result<SeatedGame, SavedError> {
    let mut seated = link::game_in(link)?;
    for _ in 0..undone {
        seated.game.undo().ok_or_else(|| SavedError::bad_value("undone", "0"))?;
    }
    Ok(seated)
}

fn stored_link<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(link::with_level_names(&String::deserialize(deserializer)?))
}
