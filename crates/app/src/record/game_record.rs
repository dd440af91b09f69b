//! One game, with all that is known of it.

use noughts_formats::files::{GameFile, UnsupportedRule, link};
use noughts_formats::info::{GameInfo, SharedId};
use noughts_formats::notation::Notation;
use noughts_formats::seat::{Seat, SeatedGame, Seats};
use noughts_formats::variations::Variations;
use noughts_game::{Game, Level, Outcome, Player, Position, Rules};
use serde::{Deserialize, Serialize};

use super::kind::{ByLink, GameKind, NextStep, Opponent};
use super::live::LiveGame;
use super::nicknames::Nicknames;
use crate::score::Score;

#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub id: String,
    /// When its moves, result or variations last changed, in milliseconds since 1970.
    pub changed: u64,
    /// The moves, with those that can be redone. A live game has only those that the server has.
    pub game: Game,
    pub kind: GameKind,
    pub info: GameInfo,
    pub nicknames: Nicknames,
    pub variations: Variations,
    pub scoring: Scoring,
    /// How many of the first moves were taken from another game, and so are not the player's.
    pub given_moves: usize,
    /// How the moves were written when they were pasted, which is also how they are shown.
    pub notation: Option<Notation>,
    /// The score that storage format 1 kept with this game. Its `x` counts the player's wins.
    pub(crate) carried_score: Option<Score>,
}

/// Whether a game's result adds to the score.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    /// Nobody has made a move in it here. The first move decides whether it counts.
    Unplayed,
    Counted,
    Uncounted,
}

impl GameRecord {
    pub fn new(id: String, game: Game, kind: GameKind) -> Self {
        Self {
            id,
            changed: 0,
            game,
            kind,
            info: GameInfo::default(),
            nicknames: Nicknames::default(),
            variations: Variations::default(),
            scoring: Scoring::Unplayed,
            given_moves: 0,
            notation: None,
            carried_score: None,
        }
    }

    /// A copy that is another game. If its links had its id as their tag, they get the new one.
    pub(crate) fn with_new_id(mut self, id: String) -> Self {
        if let GameKind::ByLink(ByLink { tag: Some(tag), .. }) = &mut self.kind
            && *tag == self.id
        {
            tag.clone_from(&id);
        }
        Self { id, ..self }
    }

    pub fn rules(&self) -> Rules {
        self.game.start().rules()
    }

    pub fn seats(&self) -> Seats {
        match self.kind {
            GameKind::Computer(seats) => seats,
            _ => Seats::default(),
        }
    }

    pub fn seated(&self) -> SeatedGame {
        SeatedGame { game: self.game.clone(), seats: self.seats() }
    }

    /// The mark of the player, or of player 1 where two share a device.
    pub fn side(&self) -> Player {
        match &self.kind {
            GameKind::Local { first_player } => *first_player,
            GameKind::Computer(seats) => {
                seats.person_against_computer().map_or(Player::X, |(side, _)| side)
            }
            GameKind::ByLink(by_link) => by_link.side,
            GameKind::Live(live) => live.side,
            GameKind::Imported { .. } => Player::X,
        }
    }

    pub fn opponent(&self) -> Opponent {
        match &self.kind {
            GameKind::Computer(seats) => Opponent::in_seats(*seats),
            GameKind::ByLink(_) => Opponent::Friend,
            GameKind::Live(live) if live.token.is_some() => Opponent::Friend,
            GameKind::Local { .. } | GameKind::Live(_) | GameKind::Imported { .. } => {
                Opponent::Local
            }
        }
    }

    pub fn live(&self) -> Option<&LiveGame> {
        if let GameKind::Live(live) = &self.kind { Some(live) } else { None }
    }

    pub fn unsupported_rule(&self) -> Option<&UnsupportedRule> {
        match &self.kind {
            GameKind::Imported { unsupported_rule } => unsupported_rule.as_ref(),
            _ => None,
        }
    }

    /// The result, whether it is on the board or only recorded. Under a rule that we do not play,
    /// the board proves nothing.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.info.result {
            Some(result) => result.outcome(),
            None if self.unsupported_rule().is_some() => None,
            None => self.game.position().outcome(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.info.result.is_some() || self.outcome().is_some()
    }

    /// Who the game is waiting for, or `None` if it is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        (!self.is_over()).then(|| self.seats().of(self.game.position().turn()))
    }

    /// The game with all of its undone moves made again.
    pub fn whole_game(&self) -> Game {
        let mut game = self.game.clone();
        while game.redo().is_some() {}
        game
    }

    /// Whether the player lost on the board to the computer or a friend, even if that was undone.
    pub fn is_a_loss(&self) -> bool {
        let has_opponent = matches!(self.opponent(), Opponent::Computer(_) | Opponent::Friend);
        let lost = Some(Outcome::Win(self.side().other()));
        has_opponent && self.whole_game().position().outcome() == lost
    }

    /// The result that counts for the score. An undone result does not, unless it was a loss, or
    /// nobody would ever have to lose.
    pub fn scored_outcome(&self) -> Option<Outcome> {
        match self.scoring {
            Scoring::Unplayed | Scoring::Uncounted => None,
            Scoring::Counted if self.is_over() => self.outcome(),
            Scoring::Counted => self.is_a_loss().then(|| Outcome::Win(self.side().other())),
        }
    }

    /// The level that the player has beaten in this game, if that counts.
    pub fn beaten_level(&self) -> Option<Level> {
        let Opponent::Computer(level) = self.opponent() else { return None };
        (self.scored_outcome() == Some(Outcome::Win(self.side()))).then_some(level)
    }

    /// Whether it starts from the empty board, without any move taken from another game.
    pub(crate) fn is_from_the_empty_board(&self) -> bool {
        self.given_moves == 0 && *self.game.start() == Position::new(self.rules())
    }

    /// The id that the friend's copy of this game has too.
    pub fn shared_id(&self) -> Option<SharedId> {
        match &self.kind {
            GameKind::ByLink(ByLink { tag: Some(tag), side, .. }) => {
                Some(SharedId::ByLink { tag: tag.clone(), side: *side })
            }
            GameKind::Live(live) => Some(SharedId::Live(live.id.clone())),
            _ => None,
        }
    }

    /// Only an id makes two records the same game. Equal moves prove nothing.
    pub fn is_same_game(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            _ if self.id == other.id => true,
            (GameKind::ByLink(own), GameKind::ByLink(other)) => {
                own.tag.is_some() && own.tag == other.tag
            }
            (GameKind::Live(own), GameKind::Live(other)) => own.id == other.id,
            _ => false,
        }
    }

    /// The fragment of a link to this game, with its `#`.
    pub fn link(&self) -> String {
        match (self.live(), self.link_tag()) {
            (Some(live), _) => link::write_live(&live.id),
            (None, Some(tag)) => link::write_tagged(&self.seated(), tag),
            (None, None) => link::write(&self.seated()),
        }
    }

    /// The tag for its links. A game that came without one gets it with the first move that is sent
    /// back, so that the friend's reply can continue it.
    pub(crate) fn link_tag(&self) -> Option<&str> {
        let GameKind::ByLink(by_link) = &self.kind else { return None };
        let has_move_to_send = self.next_step() == Some(NextStep::Send);
        by_link.tag.as_deref().or(has_move_to_send.then_some(&self.id))
    }

    /// Whether the player has invited the friend or made a move here. Whoever has only looked at a
    /// link may well be the player who sent it, in another browser.
    pub(crate) fn has_known_side(&self) -> bool {
        let has_invited = self.link_tag() == Some(&self.id);
        has_invited || self.scoring != Scoring::Unplayed
    }

    pub fn to_file(&self) -> GameFile {
        GameFile {
            info: self.info.clone(),
            variations: self.variations.clone(),
            unsupported_rule: self.unsupported_rule().cloned(),
            shared_id: self.shared_id(),
            notation: self.notation,
            ..self.seated().into()
        }
    }
}
