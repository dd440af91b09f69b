//! Messages about live games. An action is reported as done only once the server confirms it.

use noughts_i18n::say;
use noughts_protocol::OfferKind;

use super::{Formatter, sentences};
use crate::live::{LiveError, LiveStatus};
use crate::record::{GameRecord, LiveAction};

impl Formatter {
    /// The status that is shown instead of whose turn it is, while a move or a resignation is
    /// unconfirmed or the game is gone from the server.
    pub(super) fn unconfirmed_state(self, record: &GameRecord) -> Option<String> {
        let live = record.live().filter(|_| !record.is_over())?;
        match live.unsent {
            _ if live.is_gone => Some(say!(self, "no-longer-on-server")),
            Some(LiveAction::Move { .. }) => Some(say!(self, "sending-move")),
            Some(LiveAction::Resign) => Some(say!(self, "sending-resignation")),
            Some(LiveAction::Offer(_) | LiveAction::Answer { .. }) | None => None,
        }
    }

    /// The most urgent message: a connection error, an offer, an absent friend or the ending.
    pub fn live_status_message(self, status: &LiveStatus, record: &GameRecord) -> Option<String> {
        let live = record.live()?;
        match status.error {
            Some(LiveError::Gone) if record.is_over() => return self.recorded_ending(record),
            Some(LiveError::Gone) => return Some(self.live_error(LiveError::Gone)),
            Some(error) => {
                // The friend may have moved meanwhile, so it does not matter whose turn it was.
                let is_under_way = !record.game.moves().is_empty() && !record.is_over();
                let has_clock = live.token.is_some() && live.time_control.is_some();
                let warns = has_clock && is_under_way && error != LiveError::CannotStore;
                let unsent = live.unsent.map(|_| say!(self, "not-sent-yet"));
                let clock = warns.then(|| say!(self, "clock-may-run"));
                return Some(sentences([Some(self.live_error(error)), unsent, clock]));
            }
            None => {}
        }
        let is_offering = matches!(live.unsent, Some(LiveAction::Offer(_)));
        let own_offer = live.own_offer().filter(|_| live.unsent.is_none());
        let is_waiting = own_offer.is_some() || !record.is_over();
        Some(match live.friends_offer() {
            Some(OfferKind::Takeback) => say!(self, "friend-asks-back"),
            Some(OfferKind::Rematch) => say!(self, "friend-asks-again"),
            None if is_offering => say!(self, "sending-question"),
            None if own_offer.is_some_and(|offer| offer.declined) => say!(self, "friend-says-no"),
            None if live.token.is_some() && status.away[live.side.other()] && is_waiting => {
                say!(self, "friend-is-away")
            }
            None if own_offer.is_some() => say!(self, "you-have-asked"),
            None => return self.recorded_ending(record),
        })
    }

    pub fn live_error(self, error: LiveError) -> String {
        match error {
            LiveError::Offline => say!(self, "no-connection"),
            LiveError::Busy => say!(self, "server-is-busy"),
            LiveError::CannotStore => say!(self, "server-cannot-store"),
            LiveError::Gone => say!(self, "game-is-gone"),
        }
    }

    pub fn failed_action(self, action: LiveAction) -> String {
        match action {
            LiveAction::Move { .. } => say!(self, "move-came-too-late"),
            LiveAction::Resign => say!(self, "resignation-came-too-late"),
            LiveAction::Offer(_) | LiveAction::Answer { .. } => {
                say!(self, "question-came-too-late")
            }
        }
    }
}
