//! Where every action comes in, and those that lead from screen to screen.

use noughts_app::library::Opponent;
use noughts_app::modes::{Command, Status, editor, play, puzzle, stage, study};
use noughts_app::remark::Remark;
use noughts_app::saved::link;
use noughts_app::sitting::Sitting;
use noughts_app::text::sentences;
use noughts_app::view::LineStatus;
use noughts_game::coach::puzzle::Theme;
use noughts_words::say;

use super::state::App;
use crate::action::{Action, Effect, Screen, SheetName};
use crate::address;

impl App {
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        self.update(|app| app.perform(action))
    }

    /// Makes a change that the player has asked for, and announces what came of it.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let place = |app: &Self| (app.screen(), app.sheet.clone());
        let before = place(self);
        self.announcement = None;
        let result = change(self);
        self.keep_up_with_live();
        self.report_storage_faults();
        if place(self) != before {
            let shows_board = self.sheet.is_none() && self.listing.is_none();
            let said = self.announcement.take().or_else(|| shows_board.then(|| self.heading()));
            self.announcement = Some(sentences([Some(self.title() + "."), said]));
        }
        result
    }

    /// The fragment for the address bar. It holds a puzzle, a live game, and a game that could not be stored.
    pub fn address(&self) -> String {
        if let Some((Some(id), _)) = self.sitting.opening() {
            return link::write_live(id);
        }
        let of_sheet = self.sheet.as_ref().and_then(address::of_sheet);
        match (of_sheet, self.screen(), self.view().status) {
            (Some(fragment), ..) => fragment.into(),
            (_, Screen::Puzzle, Status::Puzzle(status))
                if let Some(puzzle) = status.puzzle.filter(|_| !status.is_solved) =>
            {
                link::write_puzzle(puzzle)
            }
            (_, Screen::Stage, Status::Stage(status)) => {
                format!("{}{}", address::STAGE, status.stage.id)
            }
            (_, Screen::Play, _) if self.sitting.is_unsaved() || self.sitting.live().is_some() => {
                self.sitting.link()
            }
            (_, screen, _) => address::of_screen(screen).into(),
        }
    }

    fn perform(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Board(action) => self.act_on_board(action),
            Action::Transfer(transfer) => return self.transfer(transfer),
            Action::Live(action) => self.act_live(action),
            Action::Go(screen) => self.go(screen),
            Action::Learn(id) => self.enter(Screen::Learn, |sitting| {
                sitting.obey(Command::Stage(stage::Command::Open(id)))
            }),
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
                    None if link::live_id_of(&fragment)
                        .is_some_and(|id| !self.sitting.has_live(&id)) =>
                    {
                        self.open_link(&fragment)
                    }
                    // The game may have gone on since the address held it.
                    None => self.go(Screen::Play),
                }
            }
            Action::Open(sheet) => self.open(sheet),
            Action::Close => self.close(),
            Action::Choose(choice, value) => {
                self.setup = self.setup.with(choice, &value).unwrap_or(self.setup);
            }
            Action::ChooseTheme(name) => self.theme = Some(Theme::from_name(&name)),
            Action::Prefer(preference, value) => {
                self.preferences.choose(preference, &value, self.sitting.store_mut());
                self.notice = None;
            }
            Action::Start if self.sheet == Some(SheetName::Puzzles) => {
                self.obey(Command::Puzzle(puzzle::Command::Choose(
                    self.setup.rules,
                    self.chosen_theme(),
                )));
            }
            Action::Start if self.sheet == Some(SheetName::Board) => {
                self.obey(Command::Editor(editor::Command::Open(self.setup.rules)));
            }
            Action::Start if self.setup.is_live() => self.create_live(),
            Action::Start => {
                let remark = self.sitting.start(self.setup);
                self.listing = None;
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

    fn open(&mut self, sheet: SheetName) {
        (self.setup, self.theme) = (self.sitting.setup(), None);
        match sheet {
            SheetName::Puzzles | SheetName::Board => self.setup.rules = self.view().board.rules(),
            SheetName::PlayFromHere => self.setup = self.setup.against_the_computer(),
            SheetName::OtherLevel if let Some(suggestion) = self.suggestion() => {
                self.setup.opponent = Opponent::Computer(suggestion.level);
            }
            _ => {}
        }
        // The board must not move on under a sheet that is about it.
        if let (Status::Study(status), SheetName::PlayFromHere | SheetName::Comment) =
            (self.view().status, &sheet)
        {
            self.sitting.obey(Command::Study(study::Command::Go(status.at)));
        }
        self.sheet = Some(sheet);
    }

    pub(super) fn go(&mut self, screen: Screen) {
        self.listing = None;
        self.follow(None);
        let rules = self.view().board.rules();
        let command = match screen {
            Screen::Games | Screen::Learn => return self.show_listing(screen),
            Screen::Puzzle | Screen::Editor | Screen::Stage if self.screen() == screen => return,
            Screen::Stage => return self.go(Screen::Learn),
            Screen::Mistakes => return self.enter(Screen::Learn, Sitting::pose_a_mistake),
            Screen::Review => {
                return self.enter(Screen::Play, |sitting| {
                    sitting.obey(Command::Study(study::Command::Open))
                });
            }
            Screen::Puzzle => Command::Puzzle(puzzle::Command::Resume),
            Screen::Editor => Command::Editor(editor::Command::Open(rules)),
            Screen::Play => Command::Play(play::Command::Resume),
        };
        self.sitting.obey(command);
    }

    fn show_listing(&mut self, screen: Screen) {
        self.listing = Some(screen);
        // Or else the stars that seem to have gone would go unexplained.
        if screen == Screen::Learn && self.sitting.library().has_unreadable_progress() {
            self.tell(say!(self.lang(), "progress-unreadable"), true);
        }
    }

    /// A screen that may refuse. Then the other one is shown, with the cause.
    pub(super) fn enter(
        &mut self,
        other: Screen,
        open: impl FnOnce(&mut Sitting) -> Option<Remark>,
    ) {
        self.listing = None;
        match open(&mut self.sitting) {
            Some(refusal @ Remark::Refused(_)) => {
                self.go(other);
                self.tell(refusal.in_words(self.text()), false);
            }
            remark => self.follow(remark),
        }
    }

    fn close(&mut self) {
        if self.sheet.take().is_some() || self.notice.take().is_some() || self.listing.is_some() {
            return;
        }
        let view = self.view();
        let is_in_line = matches!(view.line, LineStatus::Shown { .. });
        let beneath = match self.screen() {
            Screen::Play if matches!(view.status, Status::Play(_)) => None,
            Screen::Play | Screen::Review => Some(Screen::Play),
            Screen::Stage | Screen::Puzzle | Screen::Mistakes => Some(Screen::Learn),
            Screen::Editor => Some(Screen::Games),
            Screen::Learn | Screen::Games => None,
        };
        if self.aim.take().is_some() {
            self.announcement = Some(say!(self.lang(), "aim-cancelled"));
            return;
        } else if is_in_line {
            self.sitting.close_line();
        } else if let Some(screen) = beneath {
            self.go(screen);
        }
        self.announcement = self.listing.is_none().then(|| self.heading());
    }

    /// A finished game opens in Study, unless the friend has yet to be told.
    fn resume(&mut self, id: &str) {
        let lang = self.lang();
        match self.sitting.resume(id) {
            Ok(()) if self.sitting.entry().next_step().is_some() => self.go(Screen::Play),
            Ok(()) if self.sitting.entry().is_over() || self.sitting.entry().is_a_study() => {
                self.go(Screen::Review)
            }
            Ok(()) => self.go(Screen::Play),
            Err(error) => {
                self.tell(say!(lang, "cannot-restore", cause = error.in_words(lang)), true)
            }
        }
    }
}
