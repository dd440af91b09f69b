//! Joins the session to the client of live games.

use super::state::Session;
use crate::live::{LiveClient, LiveError, LiveUpdate, NetworkEvent, NetworkPlan};
use crate::modes::Mode;
use crate::record::{GameRecord, LiveAction, LiveGame};

/// What a browser does in a live game in which it has never asked for a seat.
#[derive(Clone, Copy, PartialEq)]
pub enum NewVisitor {
    Watches,
    Joins,
}

impl Session {
    pub fn live_client(&self) -> &LiveClient {
        &self.live
    }

    /// For creating a game, or giving up on that.
    pub fn live_client_mut(&mut self) -> &mut LiveClient {
        &mut self.live
    }

    /// Shows the live game with this id if the list has it. Otherwise it starts to watch or to join it.
    /// If an earlier request for a seat got no reply, it always repeats that.
    pub fn open_live(&mut self, live_id: &str, visitor: NewVisitor) -> Result<(), LiveError> {
        let id = LiveGame::record_id(live_id);
        self.context.store.refresh(&id);
        let has_asked_for_seat = self.store().seat_token(live_id).is_some();
        let has_seat = |record: &GameRecord| record.live().is_some_and(|live| live.token.is_some());
        match self.store().get(&id).cloned() {
            Some(record) if !has_asked_for_seat || has_seat(&record) => {
                self.show(record);
                self.commit(Ok(None));
                Ok(())
            }
            None if !has_asked_for_seat && visitor == NewVisitor::Watches => {
                self.live.watch(live_id)
            }
            _ => self.live.join(live_id, &mut self.context.store),
        }
    }

    /// Asks for the free seat in the live game that the player is watching.
    pub fn join_current_game(&mut self) -> Result<(), LiveError> {
        let live = self.context.record.live().ok_or(LiveError::Gone)?;
        self.live.join(&live.id, &mut self.context.store)
    }

    /// Does nothing unless the current game allows the action.
    pub fn send_live(&mut self, action: LiveAction) {
        if !self.sync_with_store() {
            self.context.send_live(action);
        }
        self.commit(Ok(None));
    }

    pub fn network_plan(&self) -> NetworkPlan {
        self.live.plan(self.record(), self.store())
    }

    pub fn receive_network(&mut self, event: NetworkEvent) -> Option<LiveUpdate> {
        let had_pending_offer = self.record().live().is_some_and(|live| {
            live.token.is_some() && live.rematch_id.is_none() && live.offer.is_some()
        });
        let update = self.live.receive(event, &self.context.record.id, &mut self.context.store);
        self.sync_with_store();
        if let Some(LiveUpdate::Opened(id)) = &update
            && let Some(record) = self.store().get(id).cloned()
        {
            self.show(record);
        }
        // From another screen, only a player who has just agreed to the rematch is taken there.
        let is_playing = matches!(self.mode, Mode::Play(_));
        if is_playing || had_pending_offer && self.mode.is_about_the_current_game() {
            self.follow_rematch();
        }
        self.commit(Ok(None));
        update
    }

    fn follow_rematch(&mut self) {
        let Some(rematch) = self.record().live_rematch() else { return };
        if self.live.has_server_state_for(self.record()) {
            self.context.store.refresh(&rematch.id);
            self.show(self.store().get(&rematch.id).cloned().unwrap_or(rematch));
            self.context.save();
        }
    }
}
