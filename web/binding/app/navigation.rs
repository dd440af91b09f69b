//! Where every action comes in, and those that lead from screen to screen.

use noughts_app::modes::{Command, Status, play, puzzle, review};
use noughts_app::saved::link;
use noughts_app::text::sentences;
use noughts_app::view::LineStatus;
use noughts_game::coach::puzzle::Theme;
use noughts_words::say;

use super::state::App;
use crate::action::{Action, Effect, Screen, SheetName};
use crate::address;

impl App {
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        let place = |app: &Self| (app.screen(), app.sheet.clone());
        let (before, was_saved) = (place(self), self.sitting.library().is_all_saved());
        self.announcement = None;
        let effect = self.perform(action);
        if self.notice.is_none() && self.sheet.is_none() {
            let has_failed = was_saved && !self.sitting.library().is_all_saved();
            let failure = has_failed.then(|| say!(self.lang(), "not-stored"));
            if let Some(fault) = self.fault.take().or(failure) {
                let said = self.announcement.take();
                self.tell(fault, true);
                self.announcement = Some(sentences([said, self.announcement.take()]));
            }
        }
        if place(self) != before {
            let shows_board = self.sheet.is_none() && !self.is_listing;
            let said = self.announcement.take().or_else(|| shows_board.then(|| self.heading()));
            self.announcement = Some(sentences([Some(self.title() + "."), said]));
        }
        effect
    }

    /// The fragment for the address bar. It holds a puzzle, and a game that could not be stored.
    pub fn address(&self) -> String {
        let of_sheet = self.sheet.as_ref().and_then(address::of_sheet);
        match (of_sheet, self.screen(), self.view().status) {
            (Some(fragment), ..) => fragment.into(),
            (_, Screen::Puzzle, Status::Puzzle(status))
                if let Some(puzzle) = status.puzzle.filter(|_| !status.is_solved) =>
            {
                link::write_puzzle(puzzle)
            }
            (_, Screen::Play, _) if self.sitting.is_unsaved() => self.sitting.link(),
            (_, screen, _) => address::of_screen(screen).into(),
        }
    }

    fn perform(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Board(action) => self.act_on_board(action),
            Action::Transfer(transfer) => return self.transfer(transfer),
            Action::Go(screen) => self.go(screen),
            Action::Visit(fragment) => match address::action_of(&fragment) {
                Some(action) => return self.perform(action),
                None => self.open_link(&fragment),
            },
            Action::Return(fragment) => {
                self.sheet = None;
                match address::action_of(&fragment) {
                    _ if fragment == self.address() => {}
                    Some(action) => return self.perform(action),
                    None if link::is_puzzle(&fragment) => self.open_link(&fragment),
                    // The game may have gone on since the address held it.
                    None => self.go(Screen::Play),
                }
            }
            Action::Open(sheet) => {
                self.setup = self.sitting.setup();
                if sheet == SheetName::Puzzles {
                    self.setup.rules = self.view().board.rules();
                    self.theme = None;
                }
                self.sheet = Some(sheet);
            }
            Action::Close => self.close(),
            Action::Choose(choice, value) => {
                self.setup = self.setup.with(choice, &value).unwrap_or(self.setup);
            }
            Action::ChooseTheme(name) => self.theme = Some(Theme::named(&name)),
            Action::Prefer(preference, value) => {
                self.preferences.choose(preference, &value, self.sitting.library().storage());
                self.notice = None;
            }
            Action::Start if self.sheet == Some(SheetName::Puzzles) => {
                self.obey(Command::Puzzle(puzzle::Command::Choose(
                    self.setup.rules,
                    self.chosen_theme(),
                )));
            }
            Action::Start => {
                let remark = self.sitting.start(self.setup);
                self.is_listing = false;
                self.follow(remark);
            }
            Action::Resume(id) => self.resume(&id),
            Action::Delete(id) => {
                self.sitting.delete(&id);
                self.tell(say!(self.lang(), "game-deleted"), false);
            }
            Action::Undelete => {
                self.sitting.undelete();
                self.tell(say!(self.lang(), "game-undeleted"), false);
            }
            Action::Reload => {
                if self.sitting.reload() && self.screen() == Screen::Play {
                    (self.aim, self.notice) = (None, None);
                    self.announcement = Some(self.standing());
                }
            }
            Action::Lasting(is_lasting) => self.is_lasting = Some(is_lasting),
            Action::WorkerFailed => self.tell(say!(self.lang(), "cannot-think"), true),
        }
        None
    }

    fn go(&mut self, screen: Screen) {
        let is_puzzling = matches!(self.view().status, Status::Puzzle(_));
        let can_review = self.sitting.entry().is_over() && self.sitting.entry().moves_made() > 0;
        self.is_listing = screen == Screen::Games;
        self.follow(None);
        match screen {
            Screen::Games => {}
            Screen::Puzzle if is_puzzling => {}
            Screen::Puzzle => drop(self.sitting.obey(Command::Puzzle(puzzle::Command::Resume))),
            Screen::Review if can_review => self.obey(Command::Review(review::Command::Open)),
            Screen::Play | Screen::Review => {
                drop(self.sitting.obey(Command::Play(play::Command::Resume)))
            }
        }
    }

    fn close(&mut self) {
        if self.sheet.take().is_some() || self.notice.take().is_some() || self.is_listing {
            return;
        }
        let view = self.view();
        let is_in_line = matches!(view.line, LineStatus::Shown { .. });
        let covers_the_game = matches!(view.status, Status::Review(_) | Status::Rescue(_));
        if self.aim.take().is_some() {
            self.announcement = Some(say!(self.lang(), "aim-cancelled"));
            return;
        } else if is_in_line {
            self.sitting.close_line();
        } else if covers_the_game {
            self.go(Screen::Play);
        }
        self.announcement = Some(self.heading());
    }

    /// A finished game opens in its review, unless the friend has yet to be told.
    fn resume(&mut self, id: &str) {
        let lang = self.lang();
        match self.sitting.resume(id) {
            Ok(()) if self.sitting.entry().next_step().is_some() => self.go(Screen::Play),
            Ok(()) => self.go(Screen::Review),
            Err(error) => {
                self.tell(say!(lang, "cannot-restore", cause = error.in_words(lang)), true)
            }
        }
    }
}
