//! Live games: opening one, and what a player and the server do in it.

use noughts_app::live::{Asking, Deed, Heard, LiveStatus};
use noughts_app::text::sentences;
use noughts_words::say;

use super::state::App;
use crate::action::{LiveAction, Screen, SheetName};

impl App {
    pub(super) fn act_live(&mut self, action: LiveAction) {
        let deed = match action {
            LiveAction::Resign => Deed::Resign,
            LiveAction::Ask(favour) => Deed::Ask(favour),
            LiveAction::Answer(favour, yes) => Deed::Answer(favour, yes),
            LiveAction::Pushed(news) => return self.hear(Heard::Pushed(news)),
            LiveAction::Polled(news) => return self.hear(Heard::Polled(news)),
            LiveAction::Replied(reply) => return self.hear(Heard::Replied(reply)),
            LiveAction::Elsewhere(path, reply) => return self.hear(Heard::Elsewhere(path, reply)),
        };
        self.sitting.intend(deed);
        self.follow(None);
        self.announcement = self.live_news();
    }

    pub(super) fn create_live(&mut self) {
        self.sitting.create_live(self.setup);
        self.sheet = Some(SheetName::Connecting);
    }

    pub(super) fn open_live(&mut self, id: &str) {
        match self.sitting.open_live(id) {
            Ok(()) if self.sitting.opening().is_some() => self.sheet = Some(SheetName::Connecting),
            Ok(()) => self.go(Screen::Play),
            Err(_) => self.tell(say!(self.lang(), "link-needs-its-server"), true),
        }
    }

    /// After every action, since many of them close a sheet or leave Study.
    pub(super) fn keep_up_with_live(&mut self) {
        if self.sheet != Some(SheetName::Connecting) {
            self.sitting.stop_opening();
        }
        let before = self.sitting.entry().id.clone();
        self.sitting.follow_rematch();
        if self.sitting.entry().id != before && self.screen() == Screen::Play {
            self.follow(None);
            self.announcement = Some(self.standing());
        }
        self.sheet.take_if(|it| *it == SheetName::Invitation && self.sitting.live().is_none());
    }

    pub fn live_news(&self) -> Option<String> {
        self.text().live_news(&self.sitting.live()?, self.sitting.entry())
    }

    /// The friend's question is shown whatever else is going on at the board.
    pub fn is_asked(&self) -> bool {
        let is_asked = |live: LiveStatus| matches!(live.asked, Some(Asking::Friend(_)));
        matches!(self.screen(), Screen::Play | Screen::Review)
            && self.sitting.live().is_some_and(is_asked)
    }

    fn hear(&mut self, heard: Heard) {
        let state = |app: &Self| {
            let is_full = app.sitting.entry().live().is_some_and(|live| live.is_full);
            (app.sitting.session().own_game().game.moves().to_vec(), is_full, app.standing())
        };
        let (moves_before, was_full, said_before) = state(self);
        let was_creating = self.sitting.opening().map(|(id, _)| id.is_none());
        if self.sitting.hear(heard).is_err() {
            return self.tell(say!(self.lang(), "no-such-live-game"), true);
        }
        let (moves, is_full, said) = state(self);
        if let Some(was_creating) = was_creating.filter(|_| self.sitting.opening().is_none()) {
            self.go(Screen::Play);
            self.sheet = was_creating.then_some(SheetName::Invitation);
            self.announcement = Some(said);
            return;
        }
        let has_joined = is_full && !was_full;
        self.sheet.take_if(|sheet| *sheet == SheetName::Invitation && has_joined);
        let is_heard = self.screen() == Screen::Play || self.is_asked();
        if !is_heard || (said == said_before && moves == moves_before) {
            return;
        }
        let text = self.text();
        self.notice = None;
        if moves != moves_before || self.sitting.entry().is_over() {
            self.aim = None;
        }
        let change = match self.view().board.last_move() {
            _ if moves.len() < moves_before.len() => Some(say!(text, "live-taken-back")),
            Some(made) if moves != moves_before => Some(text.move_by(made, self.sitting.entry())),
            _ => has_joined.then(|| say!(text, "friend-is-here")),
        };
        self.announcement = Some(sentences([change, Some(said)]));
    }
}
