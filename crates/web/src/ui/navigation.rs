//! Where every action comes in, and the actions that lead from screen to screen.

use noughts_app::message::Message;
use noughts_app::modes::challenge::{self, LessonPlace, SourceStatus};
use noughts_app::modes::{Command, Status, editor, play, study};
use noughts_app::record::{GameKind, LiveGame, Opponent};
use noughts_app::session::GameCommand;
use noughts_app::setup::Choice;
use noughts_app::text::{as_sentence, sentences};
use noughts_app::view::LineStatus;
use noughts_formats::files::link;
use noughts_game::Player;
use noughts_game::coach::puzzle::Theme;
use noughts_i18n::say;

use super::state::Ui;
use crate::action::{Action, Effect, Screen, SheetName};
use crate::address;

/// A game of level 8 against level 6, to try Study with.
const SAMPLE_GAME: &str = "#size=15&moves=8,8+7,7+8,9+8,7+9,7+7,9+9,8+10,8+7,10+10,7+9,10+9,9+\
    8,10+10,10+8,11+8,12+10,9+7,12+7,8+6,7+5,8+6,8+6,9+4,7+9,12";

impl Ui {
    pub fn act(&mut self, action: Action) -> Option<Effect> {
        // A write makes the other tabs reload, so a reload itself must write nothing.
        let is_reload = matches!(action, Action::Reload);
        self.update(!is_reload, |ui| ui.perform(action))
    }

    /// Makes a change, and announces the screen or the sheet that it has led to. With `may_write`,
    /// a game that has changed or come on the board becomes the one that a new visit opens.
    pub(super) fn update<T>(&mut self, may_write: bool, change: impl FnOnce(&mut Self) -> T) -> T {
        let game = |ui: &Self| (ui.session.record().id.clone(), ui.session.record().changed);
        let game_before = game(self);
        let place = |ui: &Self| (ui.screen(), ui.sheet.clone());
        let before = place(self);
        let board_before = self.board_state();
        self.announcement = None;
        let result = change(self);
        self.sound = self.sound_since(&board_before);
        self.close_outdated_live_sheets();
        if may_write && game(self) != game_before {
            self.session.remember_current_game();
        }
        self.report_storage_errors();
        if place(self) != before {
            let shows_board = self.sheet.is_none() && self.list_screen.is_none();
            let said = self.announcement.take().or_else(|| shows_board.then(|| self.heading()));
            self.announcement = Some(sentences([Some(as_sentence(self.title())), said]));
        }
        result
    }

    /// The fragment for the address bar. It holds a puzzle, a live game, and a game that could not
    /// be stored.
    pub fn address(&self) -> String {
        if let Some(live_id) = self.session.live_client().joining() {
            return link::write_live(live_id);
        }
        if let Some(fragment) = self.sheet.as_ref().and_then(address::of_sheet) {
            return fragment.into();
        }
        let (view, record) = (self.view(), self.session.record());
        let is_unsaved = self.session.is_listed() && !self.session.store().is_saved(&record.id);
        let is_solved = view.challenge().is_some_and(|challenge| challenge.is_solved());
        match (self.screen(), view.source()) {
            (Screen::Puzzle, _) if view.puzzle().is_some() && !is_solved => view.link(),
            (Screen::Lesson, Some(SourceStatus::Lesson { lesson, .. })) => {
                format!("{}{}", address::LESSON, lesson.id)
            }
            (Screen::Play, _) if is_unsaved || record.live().is_some() => record.link(),
            (screen, _) => address::of_screen(screen).into(),
        }
    }

    fn perform(&mut self, action: Action) -> Option<Effect> {
        let lang = self.lang();
        match action {
            Action::Board(action) => self.act_on_board(action),
            Action::Transfer(transfer) => return self.transfer(transfer),
            Action::Live(action) => self.send_live(action),
            Action::Network(event) => self.receive_network(event),
            Action::Go(screen) => self.go(screen),
            Action::Learn(id) => {
                let lesson = challenge::Command::Lesson(LessonPlace::start_of(&id));
                self.enter_or(Screen::Learn, Command::Challenge(lesson));
            }
            Action::Visit(fragment) => match address::action_of(&fragment) {
                Some(action) => return self.perform(action),
                None => self.open_link(&fragment),
            },
            Action::Return(fragment) => return self.return_to(&fragment),
            Action::Open(sheet) => self.open(sheet),
            Action::Close => self.close(),
            Action::Choose(choice, value) => {
                self.setup = self.setup.with(choice, &value).unwrap_or(self.setup);
                if choice == Choice::Opponent {
                    self.nicknames = self.last_nicknames();
                }
            }
            Action::ChooseTheme(name) => self.theme = Some(Theme::from_name(&name)),
            Action::Prefer(preference, value) => {
                self.preferences.choose(preference, &value, self.session.storage_mut());
                self.notice = None;
            }
            Action::Start => self.start(),
            Action::StartGame(name) => {
                let setup =
                    self.default_setup().against_default_level().with(Choice::Game, &name)?;
                self.handle_game(GameCommand::Start(setup));
            }
            Action::StartSuggestedLevel => {
                let level = self.session.level_suggestion()?.level;
                let setup = self.default_setup().with(Choice::Level, level.name())?;
                self.handle_game(GameCommand::Start(setup));
            }
            Action::SetName(field, typed) => self.set_name(field, &typed),
            Action::JoinLive => self.join_live(),
            Action::OpenSampleGame => self.open_game(link::read(SAMPLE_GAME).ok()?.into()),
            Action::Resume(id) => self.resume(id),
            Action::Delete(id) => {
                self.session.handle_game(GameCommand::Delete(id));
                self.notify(say!(lang, "game-deleted"), false);
            }
            Action::Undelete => {
                self.session.handle_game(GameCommand::Undelete);
                self.notify(say!(lang, "game-undeleted"), false);
            }
            Action::ResetScore => {
                self.session.handle_game(GameCommand::ResetScore);
                self.notify(say!(lang, "score-is-reset"), false);
            }
            Action::Reload => {
                if self.session.reload() && self.screen() == Screen::Play {
                    self.aim = None;
                    self.notice = None;
                    self.announcement = Some(self.game_summary());
                }
            }
            Action::StoragePersisted(is_persisted) => {
                self.is_storage_persisted = Some(is_persisted)
            }
            Action::WorkerFailed => self.notify(say!(lang, "cannot-think"), true),
        }
        None
    }

    fn return_to(&mut self, fragment: &str) -> Option<Effect> {
        self.sheet = None;
        // A request for a seat may have been cut off by the reload.
        let needs_joining = link::live_id_of(fragment).is_some_and(|live_id| {
            let has_seat = |live: &LiveGame| live.id == live_id && live.token.is_some();
            !self.session.store().records().any(|record| record.live().is_some_and(has_seat))
        });
        if fragment == self.address() && !needs_joining {
            return None;
        }
        match address::action_of(fragment) {
            Some(action) => return self.perform(action),
            None if link::is_puzzle(fragment) || needs_joining => self.open_link(fragment),
            // The game may have gone on since the address held it.
            None => self.go(Screen::Play),
        }
        None
    }

    fn open(&mut self, sheet: SheetName) {
        self.setup = self.default_setup();
        self.nicknames = self.last_nicknames();
        self.theme = None;
        self.paste_board = None;
        self.paste_error = None;
        match sheet {
            SheetName::Puzzles | SheetName::Board => self.setup.rules = self.view().board.rules(),
            // Two people change marks with every game, which is no choice to carry over.
            SheetName::NewGame if !matches!(self.setup.opponent, Opponent::Computer(_)) => {
                self.setup.side = Player::X;
            }
            SheetName::PlayFromHere => self.setup = self.setup.against_the_computer(),
            _ => {}
        }
        // The board must not move on under a sheet that is about it.
        if let (
            Status::Study(status),
            SheetName::PlayFromHere | SheetName::Comment | SheetName::Export,
        ) = (self.view().status, &sheet)
        {
            self.session.handle(Command::Study(study::Command::Go(status.node)));
        }
        self.sheet = Some(sheet);
    }

    pub(super) fn go(&mut self, screen: Screen) {
        self.list_screen = None;
        self.show_result(None);
        let rules = self.view().board.rules();
        let command = match screen {
            Screen::Games | Screen::Learn => return self.show_list(screen),
            Screen::Puzzle | Screen::Editor | Screen::Lesson if self.screen() == screen => return,
            Screen::Lesson => return self.go(Screen::Learn),
            Screen::Mistakes => {
                return self
                    .enter_or(Screen::Learn, Command::Challenge(challenge::Command::PastMistakes));
            }
            Screen::Study => {
                return self.enter_or(Screen::Play, Command::Study(study::Command::Open));
            }
            Screen::Puzzle => Command::Challenge(challenge::Command::Puzzles(None)),
            Screen::Daily => {
                Command::Challenge(challenge::Command::DailyPuzzle((self.device.today)()))
            }
            Screen::Editor => Command::Editor(editor::Command::Open(rules)),
            Screen::Play => Command::Play(play::Command::Resume),
        };
        self.session.handle(command);
    }

    fn show_list(&mut self, screen: Screen) {
        self.list_screen = Some(screen);
        // Or else the stars that seem to have gone would go unexplained.
        if screen == Screen::Learn && self.session.store().has_unreadable_progress() {
            self.notify(say!(self.lang(), "progress-unreadable"), true);
        }
    }

    /// Enters a mode that may refuse. Then `fallback` is shown, with the reason.
    pub(super) fn enter_or(&mut self, fallback: Screen, command: Command) {
        self.list_screen = None;
        match self.session.handle(command) {
            Some(refusal @ Message::Refused(_)) => {
                self.go(fallback);
                self.notify(self.text().message(&refusal), false);
            }
            message => self.show_result(message),
        }
    }

    fn close(&mut self) {
        if self.sheet.take().is_some() || self.notice.take().is_some() || self.list_screen.is_some()
        {
            return;
        }
        let view = self.view();
        let is_in_line = matches!(view.line, LineStatus::Shown { .. });
        let beneath = match self.screen() {
            Screen::Play if matches!(view.status, Status::Play(_)) => None,
            Screen::Play | Screen::Study => Some(Screen::Play),
            Screen::Lesson | Screen::Puzzle | Screen::Daily | Screen::Mistakes => {
                Some(Screen::Learn)
            }
            Screen::Editor => Some(Screen::Games),
            Screen::Learn | Screen::Games => None,
        };
        if self.aim.take().is_some() {
            self.announcement = Some(say!(self.lang(), "aim-cancelled"));
            return;
        } else if is_in_line {
            self.session.close_line();
        } else if let Some(screen) = beneath {
            self.go(screen);
        }
        self.announcement = self.list_screen.is_none().then(|| self.heading());
    }

    /// A finished game and a record open in Study, unless something is left to do for the friend.
    fn resume(&mut self, id: String) {
        self.session.handle_game(GameCommand::Load(id));
        let record = self.session.record();
        let is_to_study = record.is_over() || matches!(record.kind, GameKind::Imported { .. });
        self.go(if is_to_study && record.next_step().is_none() {
            Screen::Study
        } else {
            Screen::Play
        });
    }
}
