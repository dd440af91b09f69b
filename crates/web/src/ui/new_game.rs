//! Starts what a sheet has set up, and keeps the names that were typed for it.

use noughts_app::modes::{Command, challenge, editor};
use noughts_app::record::{GameKind, Nicknames, Opponent};
use noughts_app::session::GameCommand;
use noughts_app::setup::Setup;

use super::state::Ui;
use crate::action::{NameField, SheetName};

impl Ui {
    pub(super) fn start(&mut self) {
        let rules = self.setup.rules;
        match self.sheet {
            Some(SheetName::Puzzles) => {
                let puzzles = challenge::Command::PuzzlesWithTheme(rules, self.chosen_theme());
                self.handle(Command::Challenge(puzzles));
            }
            Some(SheetName::Board) => self.handle(Command::Editor(editor::Command::Open(rules))),
            _ if self.setup.is_live() => self.create_live(),
            _ => {
                let message = self.session.handle_game(GameCommand::Start(self.setup));
                self.apply_nicknames();
                self.list_screen = None;
                self.show_result(message);
            }
        }
    }

    /// The choices that would start the current game again on this device.
    pub fn default_setup(&self) -> Setup {
        self.session.setup().on_phone(self.device.is_phone)
    }

    /// The names to offer for a new game. Two people on one device get those that they last used.
    pub(super) fn last_nicknames(&self) -> Nicknames {
        let current = self.session.record();
        if current.opponent() == self.setup.opponent {
            return current.nicknames.clone();
        }
        let records =
            self.session.store().records().filter(|it| matches!(it.kind, GameKind::Local { .. }));
        let last = records
            .max_by_key(|record| record.changed)
            .filter(|_| self.setup.opponent == Opponent::Local);
        last.map(|record| record.nicknames.clone()).unwrap_or_default()
    }

    pub(super) fn set_name(&mut self, field: NameField, typed: &str) {
        match field {
            NameField::Player => self.nicknames.player = Nicknames::parse(typed),
            NameField::Opponent => self.nicknames.opponent = Nicknames::parse(typed),
        }
        if self.sheet == Some(SheetName::Names) {
            self.apply_nicknames();
        }
    }

    pub(super) fn apply_nicknames(&mut self) {
        if matches!(self.setup.opponent, Opponent::Local | Opponent::Friend) {
            self.session.handle_game(GameCommand::SetNicknames(self.nicknames.clone()));
        }
    }
}
