//! Live games: the sheets for opening one, and announcing what the server says.

use noughts_app::live::{LiveError, LiveUpdate, NetworkEvent};
use noughts_app::record::{GameRecord, LiveAction, LiveGame};
use noughts_app::session::NewVisitor;
use noughts_app::text::sentences;
use noughts_i18n::say;

use super::state::Ui;
use crate::action::{Screen, SheetName};

impl Ui {
    pub(super) fn send_live(&mut self, action: LiveAction) {
        self.session.send_live(action);
        self.show_result(None);
        self.announcement = self.live_status_message().or_else(|| Some(self.heading()));
    }

    pub(super) fn create_live(&mut self) {
        self.session.live_client_mut().create(
            self.setup.rules,
            self.setup.side,
            self.setup.time_control,
        );
        self.sheet = Some(SheetName::Connecting);
    }

    /// A new visitor only watches at first, and is asked before a seat is taken.
    pub(super) fn open_live(&mut self, live_id: &str) {
        let opened = self.session.open_live(live_id, NewVisitor::Watches);
        self.show_opening(opened);
    }

    pub(super) fn join_live(&mut self) {
        let joined = self.session.join_current_game();
        self.show_opening(joined);
    }

    fn show_live_game(&mut self) {
        self.go(Screen::Play);
        self.sheet = self.has_seat_to_take().then_some(SheetName::PlayOrWatch);
    }

    fn has_seat_to_take(&self) -> bool {
        self.session.record().live().is_some_and(LiveGame::has_seat_to_take)
    }

    fn show_opening(&mut self, result: Result<(), LiveError>) {
        match result {
            Ok(()) if self.session.live_client().is_opening() => {
                self.sheet = Some(SheetName::Connecting)
            }
            Ok(()) => self.show_live_game(),
            Err(_) => self.notify(say!(self.lang(), "link-needs-its-server"), true),
        }
    }

    /// Called after every action, since many of them close a sheet or change the game.
    pub(super) fn close_outdated_live_sheets(&mut self) {
        let record = self.session.record();
        let is_outdated = match self.sheet {
            Some(SheetName::Invitation) => record.live().is_none(),
            Some(SheetName::PlayOrWatch) => !self.has_seat_to_take(),
            Some(SheetName::Resign) => !record.allows_live(LiveAction::Resign),
            _ => false,
        };
        if is_outdated {
            self.sheet = None;
        }
        if self.sheet != Some(SheetName::Connecting) {
            self.session.live_client_mut().cancel_opening();
        }
    }

    /// The friend's question is shown whatever else is going on at the board.
    pub fn has_friends_question(&self) -> bool {
        matches!(self.screen(), Screen::Play | Screen::Study)
            && self.session.record().live().is_some_and(|live| live.friends_offer().is_some())
    }

    pub(super) fn receive_network(&mut self, event: NetworkEvent) {
        let (before, summary_before) = (self.session.record().clone(), self.game_summary());
        let is_creating = self.session.live_client().joining().is_none();
        let update = self.session.receive_network(event);
        let (record, summary) = (self.session.record().clone(), self.game_summary());
        match update {
            Some(LiveUpdate::NoSuchGame) => {
                return self.notify(say!(self.lang(), "no-such-live-game"), true);
            }
            Some(LiveUpdate::ActionFailed(action)) => {
                return self.notify(self.text().failed_action(action), true);
            }
            Some(LiveUpdate::Opened(_)) => {
                if is_creating {
                    self.apply_nicknames();
                }
                self.show_live_game();
                if is_creating {
                    self.sheet = Some(SheetName::Invitation);
                }
                self.announcement = Some(summary);
                return;
            }
            None => {}
        }
        let is_full = |record: &GameRecord| record.live().is_some_and(|live| live.is_full);
        let has_joined = is_full(&record) && !is_full(&before);
        self.sheet.take_if(|sheet| *sheet == SheetName::Invitation && has_joined);

        let (moves, moves_before) = (record.game.moves(), before.game.moves());
        let is_in_sight = self.screen() == Screen::Play || self.has_friends_question();
        if !is_in_sight || (summary == summary_before && moves == moves_before) {
            return;
        }
        self.notice = None;
        if moves != moves_before || record.is_over() {
            self.aim = None;
        }
        let text = self.text();
        let change = match self.view().board.last_move() {
            _ if record.id != before.id => None,
            _ if moves.len() < moves_before.len() => Some(say!(text, "live-taken-back")),
            // The player's own move was announced when it was made.
            Some(made @ (player, _)) if moves != moves_before => {
                let is_own =
                    record.live().is_some_and(|live| live.token.is_some() && live.side == player);
                (!is_own).then(|| text.move_by(made, &record))
            }
            _ => has_joined.then(|| say!(text, "friend-is-here")),
        };
        self.announcement = Some(sentences([change, Some(summary)]));
    }
}
