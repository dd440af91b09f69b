//! What the full screen adds to a session: a cursor and dialogs. Actions become its commands.

use std::mem;
use std::path::PathBuf;

use noughts::Cell;
use noughts_app::modes::{Command, Status, play, puzzle, review};
use noughts_app::naming::cell_of_digit;
use noughts_app::remark::Remark;
use noughts_app::saved::link;
use noughts_app::session::Session;
use noughts_app::settings::Settings;
use noughts_app::text::Text;
use noughts_app::thinking::Finding;
use noughts_app::view::LineStatus;
use noughts_words::say;

use super::action::{Action, SHORTCUTS};
use super::menu::Menu;
use crate::files::{Autosave, SaveOutcome, Saver};
use crate::look::Look;

const LONGEST_FILE_NAME: usize = 4096;

pub enum Dialog {
    /// Scrolled down by this many lines.
    Help(usize),
    Menu(Menu),
    /// The file name so far.
    Save(String),
    /// Asks whether to save over the other game that this file holds.
    Replace(PathBuf),
}

pub struct App {
    session: Session,
    pub look: Look,
    pub dialog: Option<Dialog>,
    pub cursor: Cell,
    /// What became of a file. It stands in for the session's remark until there is more to say than a move.
    pub notice: Option<String>,
    pub autosave: Autosave,
    saver: Saver,
}

impl App {
    pub fn new(session: Session, saver: Saver, look: Look) -> Self {
        let (cursor, autosave) = (session.view().board.rules().centre(), Autosave::new(&session));
        Self { session, look, dialog: None, cursor, notice: None, autosave, saver }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn text(&self) -> Text {
        self.look.voice.on(self.session.view().board.rules())
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Save(_)))
    }

    pub fn receive(&mut self, finding: Finding) {
        let remark = self.session.receive(finding);
        self.follow(remark);
    }

    /// Pasted text is never keys: it is a file name, or nothing.
    pub fn paste(&mut self, text: &str) {
        if self.is_typing() {
            let first_line = text.trim().chars().take_while(|&letter| !"\r\n".contains(letter));
            first_line.for_each(|letter| self.act(Action::Type(letter)));
        }
    }

    pub fn act(&mut self, action: Action) {
        let Some(dialog) = &mut self.dialog else {
            let view = self.session.view();
            return match (view.line, view.status) {
                (LineStatus::Shown { step, .. }, _) => self.act_in_line(step, action),
                (_, Status::Play(play::Status { shows_values, .. }))
                    if action == Action::Values =>
                {
                    self.obey(Command::Play(play::Command::ShowValues(!shows_values)))
                }
                (_, Status::Review(review::Status { index, move_count, .. })) => {
                    self.act_in_review(index, move_count, action)
                }
                (_, Status::Puzzle(puzzle::Status { is_solved, .. })) => {
                    self.act_in_puzzle(is_solved, action)
                }
                _ => self.act_in_game(action),
            };
        };
        match (dialog, action) {
            (Dialog::Help(scroll), Action::Step { down, .. }) => {
                *scroll = scroll.saturating_add_signed(down).min(SHORTCUTS.len() + 1)
            }
            (Dialog::Help(_), _) | (Dialog::Menu(_), Action::Menu) | (_, Action::Back) => {
                self.dialog = None
            }

            (Dialog::Menu(menu), Action::Step { down, right: 0 }) => menu.select(down),
            (Dialog::Menu(menu), Action::Step { right, .. }) => menu.adjust(menu.selected, right),
            (Dialog::Menu(menu), Action::Adjust(setting, step)) => menu.adjust(setting, step),

            (Dialog::Save(name), Action::Type(letter)) if name.len() < LONGEST_FILE_NAME => {
                name.push(letter)
            }
            (Dialog::Save(name), Action::Erase) => drop(name.pop()),

            // Enter may still be held down from the file name, so consent takes another key.
            (Dialog::Replace(_), Action::Confirm) => {}
            (Dialog::Replace(_), Action::Save) | (_, Action::Confirm) => self.confirm_dialog(),
            (Dialog::Menu(_) | Dialog::Save(_) | Dialog::Replace(_), _) => {}
        }
    }

    fn act_in_game(&mut self, action: Action) {
        let rules = self.session.view().board.rules();
        match action {
            Action::Step { down, right } => {
                let row = self.cursor.row().saturating_add_signed(down);
                let column = self.cursor.column().saturating_add_signed(right);
                self.cursor = rules.cell(row, column).unwrap_or(self.cursor);
            }
            // A refusal of a stray key would only take the place of the lesson.
            Action::Confirm | Action::Play(_) | Action::Hint
                if !self.session.view().board.awaits_a_move => {}
            Action::Confirm => self.obey(Command::Move(self.cursor)),
            Action::Play(cell) => {
                self.cursor = cell;
                self.obey(Command::Move(cell));
            }
            Action::Digit(digit) => cell_of_digit(digit, rules)
                .into_iter()
                .for_each(|cell| self.act_in_game(Action::Play(cell))),
            Action::Undo => self.obey(Command::Play(play::Command::Undo)),
            Action::Redo => self.obey(Command::Play(play::Command::Redo)),
            Action::Hint => self.obey(Command::Hint),
            Action::Line => self.show_line(1),
            Action::Puzzles => self.obey(Command::Puzzle(puzzle::Command::ResumeOn(
                self.session.view().board.rules(),
            ))),
            Action::Review => self.obey(Command::Review(review::Command::Open)),
            Action::Retry => self.obey(Command::Play(play::Command::Retry)),
            Action::NewGame => self.obey(Command::Play(play::Command::Rematch)),
            Action::Save => self.dialog = Some(Dialog::Save(String::new())),
            Action::Menu => {
                let settings = Settings::new(rules, self.session.view().seats, self.look.voice);
                self.dialog = Some(Dialog::Menu(Menu { selected: 0, settings }))
            }
            Action::Help => self.dialog = Some(Dialog::Help(0)),
            Action::Back | Action::Adjust(..) | Action::Type(_) | Action::Erase => {}
            Action::Values | Action::Suspend | Action::Quit => {}
        }
    }

    fn act_in_line(&mut self, step: usize, action: Action) {
        match action {
            Action::Step { down, right } => {
                self.show_line(step.saturating_add_signed(down + right))
            }
            Action::Confirm | Action::Line => self.show_line(step + 1),
            Action::Play(_) | Action::Digit(_) => {}
            Action::Back => self.close_line(),
            _ => {
                self.close_line();
                self.act(action);
            }
        }
    }

    fn act_in_puzzle(&mut self, is_solved: bool, action: Action) {
        match action {
            Action::Confirm if is_solved => self.obey(Command::Puzzle(puzzle::Command::Next)),
            Action::NewGame => self.obey(Command::Puzzle(puzzle::Command::Next)),
            Action::Puzzles | Action::Back => self.obey(Command::Play(play::Command::Resume)),
            Action::Save => {
                let link = self.session.view().link();
                self.notice =
                    link::is_puzzle(&link).then(|| say!(self.look.voice.lang, "puzzle-link", link));
            }
            // These would act on the game that waits behind the puzzle.
            Action::Undo | Action::Redo | Action::Values | Action::Review | Action::Retry => {}
            _ => self.act_in_game(action),
        }
    }

    fn act_in_review(&mut self, index: usize, move_count: usize, action: Action) {
        match action {
            Action::Step { down, right } => {
                self.obey(Command::Review(review::Command::Show(
                    index.saturating_add_signed(down + right).min(move_count - 1),
                )));
            }
            Action::Confirm | Action::Retry => {
                self.obey(Command::Play(play::Command::RetryFrom(index)))
            }
            Action::Play(_) | Action::Digit(_) => {}
            Action::Line => self.show_line(1),
            Action::Review | Action::Back => self.obey(Command::Play(play::Command::Resume)),
            _ => {
                self.obey(Command::Play(play::Command::Resume));
                self.act(action);
            }
        }
    }

    fn confirm_dialog(&mut self) {
        let (game, lang) = (self.session.view().saved(), self.look.voice.lang);
        match mem::take(&mut self.dialog) {
            Some(Dialog::Menu(menu)) => self.apply(menu.settings),
            Some(Dialog::Save(name)) => match self.saver.save(&name, &game, lang) {
                SaveOutcome::Finished(message) => self.notice = Some(message),
                SaveOutcome::NeedsConsent(path) => self.dialog = Some(Dialog::Replace(path)),
            },
            Some(Dialog::Replace(path)) => {
                self.notice = Some(self.saver.replace(&path, &game, lang));
            }
            Some(Dialog::Help(_)) | None => {}
        }
    }

    fn apply(&mut self, settings: Settings) {
        (self.look.voice, self.notice) = (settings.voice, None);
        if let Some(command) = self.session.view().command_for(settings) {
            self.obey(command);
        }
    }

    fn show_line(&mut self, step: usize) {
        self.notice = None;
        self.session.show_line(step);
    }

    fn close_line(&mut self) {
        self.notice = None;
        self.session.close_line();
    }

    fn obey(&mut self, command: Command) {
        self.notice = None;
        let remark = self.session.obey(command);
        self.follow(remark);
    }

    fn follow(&mut self, remark: Option<Remark>) {
        let rules = self.session.view().board.rules();
        self.cursor = rules.cell(self.cursor.row(), self.cursor.column()).unwrap_or(rules.centre());
        let Some(remark) = remark else { return };
        if !remark.is_about_moves() {
            self.notice = None;
        }
        match remark {
            Remark::Hint(_, hint) => self.cursor = hint.cell,
            Remark::Started { .. } | Remark::BroughtBack | Remark::Posed(..) => {
                self.cursor = self.session.view().board.rules().centre();
            }
            _ => {}
        }
        if let Some(message) = self.autosave.update(&self.session, self.look.voice.lang) {
            self.notice = Some(message);
        }
    }
}
