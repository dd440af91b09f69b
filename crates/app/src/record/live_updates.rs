//! How the record of a live game follows its server.

use noughts_formats::info::RecordedResult;
use noughts_game::{Game, Outcome, Player, Position, Rules};
use noughts_protocol::{Ending, GameResult, GameState, OfferKind};

use super::game_record::{GameRecord, Scoring};
use super::kind::GameKind;
use super::live::{LiveAction, LiveGame};
use crate::score::Score;

impl GameRecord {
    pub(crate) fn new_live(live: LiveGame, rules: Rules) -> Self {
        let scoring = if live.token.is_some() { Scoring::Counted } else { Scoring::Uncounted };
        let (id, game) = (LiveGame::record_id(&live.id), Game::new(Position::new(rules)));
        Self { scoring, ..Self::new(id, game, GameKind::Live(live)) }
    }

    /// The record of the rematch, as it begins, once one has been agreed.
    pub(crate) fn live_rematch(&self) -> Option<Self> {
        let live = self.live()?;
        let rematch =
            LiveGame::new(live.rematch_id.as_ref()?, live.side.other(), live.token.clone());
        let rematch =
            LiveGame { score: live.score.swapped(), time_control: live.time_control, ..rematch };
        Some(Self { nicknames: self.nicknames.clone(), ..Self::new_live(rematch, self.rules()) })
    }

    pub(crate) fn live_mut(&mut self) -> Option<&mut LiveGame> {
        if let GameKind::Live(live) = &mut self.kind { Some(live) } else { None }
    }

    /// Whether the player can do this now. For a move, the cell is not checked.
    pub fn allows_live(&self, action: LiveAction) -> bool {
        let Some(live) = self.live().filter(|live| live.can_act()) else { return false };
        let is_offering = live.own_offer().is_some_and(|offer| !offer.declined);
        let has_moved = self.game.moves().len() > usize::from(live.side == Player::O);
        match action {
            LiveAction::Move { .. } => !self.is_over() && self.game.position().turn() == live.side,
            LiveAction::Resign => live.is_full && !self.is_over(),
            LiveAction::Offer(_) if is_offering => false,
            LiveAction::Offer(OfferKind::Rematch) => self.is_over() && live.rematch_id.is_none(),
            LiveAction::Offer(OfferKind::Takeback) => {
                !self.is_over() && has_moved && live.friends_offer().is_none()
            }
            LiveAction::Answer { to, .. } => live.friends_offer() == Some(to),
        }
    }

    /// Takes over the server's state. Returns the unsent move or resignation that this has made
    /// impossible, if there is one, since the player has to be told.
    pub(crate) fn apply_server_state(&mut self, state: &GameState) -> Option<LiveAction> {
        let (old, game) = (self.live()?.clone(), state.game()?);
        let has_same_moves = game.moves() == self.game.moves();
        // After two or more changes, the action may have been carried out and undone again. A
        // record that has version 0 has not heard from the server yet, so nothing can be counted.
        let has_missed_a_version = old.version > 0 && state.version != old.version + 1;
        let still_applies = |action: &LiveAction| match *action {
            _ if state.version == old.version && has_same_moves => true,
            _ if has_missed_a_version => false,
            LiveAction::Move { .. } => has_same_moves && state.result.is_none(),
            LiveAction::Offer(OfferKind::Takeback) => {
                has_same_moves && state.result.is_none() && state.asked.is_none()
            }
            LiveAction::Offer(OfferKind::Rematch) => {
                let has_arrived = state.asked.is_some_and(|offer| offer.by == old.side);
                state.result.is_some() && state.next.is_none() && !has_arrived
            }
            LiveAction::Resign | LiveAction::Answer { .. } => false,
        };
        let has_failed = |action: &LiveAction| match *action {
            LiveAction::Move { .. } => {
                game.moves().get(self.game.moves().len()).copied() != action.cell(self.rules())
            }
            LiveAction::Resign => state.result.is_none(),
            LiveAction::Offer(_) | LiveAction::Answer { .. } => false,
        };
        let unsent = old.unsent.filter(still_applies);
        let failed = old.unsent.filter(|action| unsent.is_none() && has_failed(action));

        self.kind = GameKind::Live(LiveGame {
            version: state.version,
            time_control: state.clock,
            is_full: state.seated.x && state.seated.o,
            score: Score { x: state.wins.x, o: state.wins.o, draws: state.draws },
            offer: state.asked,
            rematch_id: state.next.clone(),
            is_gone: false,
            unsent,
            ..old
        });
        self.info.result = state.result.zip(state.ending).and_then(recorded_result);
        self.game = game;
        failed
    }
}

/// The server's result as a record has it, or `None` if the board shows it.
pub(crate) fn recorded_result((result, ending): (GameResult, Ending)) -> Option<RecordedResult> {
    match (ending, result.into()) {
        (Ending::Board, _) => None,
        (_, Outcome::Draw) => Some(RecordedResult::Draw),
        (Ending::Resignation, Outcome::Win(winner)) => {
            Some(RecordedResult::WinByResignation(winner))
        }
        (Ending::Time, Outcome::Win(winner)) => Some(RecordedResult::WinOnTime(winner)),
        (Ending::Length, Outcome::Win(winner)) => Some(RecordedResult::Win(winner)),
    }
}
