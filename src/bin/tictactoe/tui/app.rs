//! What the full screen adds to a session: a cursor and dialogs. Actions become its commands.

use std::mem;

use noughts::Cell;
use noughts_app::naming::cell_of_digit;
use noughts_app::remark::Remark;
use noughts_app::saved::link;
use noughts_app::session::{Command, Session};
use noughts_app::text::Text;
use noughts_app::thinking::Finding;
use noughts_words::say;

use super::action::{Action, SHORTCUTS};
use super::menu::Menu;
use crate::files::{self, Autosave};
use crate::look::Look;

const LONGEST_FILE_NAME: usize = 4096;

pub enum Dialog {
    /// Scrolled down by this many lines.
    Help(usize),
    Menu(Menu),
    /// The file name so far.
    Save(String),
}

pub struct App {
    session: Session,
    pub look: Look,
    pub dialog: Option<Dialog>,
    pub cursor: Cell,
    /// What became of a file. It stands in for the session's remark until there is a new one.
    pub notice: Option<String>,
    autosave: Autosave,
}

impl App {
    pub fn new(session: Session, look: Look) -> Self {
        let (cursor, autosave) = (session.rules().centre(), Autosave::new(&session));
        Self { session, look, dialog: None, cursor, notice: None, autosave }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn text(&self) -> Text {
        self.look.voice.on(self.session.rules())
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
            return match (self.session.walking(), self.session.reviewing()) {
                (Some([step, _]), _) => self.act_in_line(step, action),
                (_, Some(index)) => self.act_in_review(index, action),
                _ if self.session.course().is_some() => self.act_in_puzzle(action),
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

            (_, Action::Confirm) => self.confirm_dialog(),
            (Dialog::Menu(_) | Dialog::Save(_), _) => {}
        }
    }

    fn act_in_game(&mut self, action: Action) {
        let rules = self.session.rules();
        match action {
            Action::Step { down, right } => {
                let row = self.cursor.row().saturating_add_signed(down);
                let column = self.cursor.column().saturating_add_signed(right);
                self.cursor = rules.cell(row, column).unwrap_or(self.cursor);
            }
            // A refusal of a stray key would only take the place of the lesson.
            Action::Confirm | Action::Play(_) | Action::Hint if !self.session.awaits_a_person() => {
            }
            Action::Confirm => self.obey(Command::Play(self.cursor)),
            Action::Play(cell) => {
                self.cursor = cell;
                self.obey(Command::Play(cell));
            }
            Action::Digit(digit) => cell_of_digit(digit, rules)
                .into_iter()
                .for_each(|cell| self.act_in_game(Action::Play(cell))),
            Action::Undo => self.obey(Command::Undo),
            Action::Redo => self.obey(Command::Redo),
            Action::Hint => self.obey(Command::Hint),
            Action::Line => self.obey(Command::ShowLine(1)),
            Action::Puzzles => self.obey(Command::NextPuzzle),
            Action::Values => self.obey(Command::ShowValues(!self.session.shows_values())),
            Action::Review => self.obey(Command::OpenReview),
            Action::Retry => self.obey(Command::Retry),
            Action::NewGame => self.obey(Command::Rematch),
            Action::Save => self.dialog = Some(Dialog::Save(String::new())),
            Action::Menu => {
                self.dialog =
                    Some(Dialog::Menu(Menu::new(self.session.seats(), rules, self.look.voice.lang)))
            }
            Action::Help => self.dialog = Some(Dialog::Help(0)),
            Action::Back | Action::Adjust(..) | Action::Type(_) | Action::Erase => {}
            Action::Suspend | Action::Quit => {}
        }
    }

    fn act_in_line(&mut self, step: usize, action: Action) {
        match action {
            Action::Step { down, right } => {
                self.obey(Command::ShowLine(step.saturating_add_signed(down + right)))
            }
            Action::Confirm | Action::Line => self.obey(Command::ShowLine(step + 1)),
            Action::Play(_) | Action::Digit(_) => {}
            Action::Back => self.obey(Command::CloseLine),
            _ => {
                self.obey(Command::CloseLine);
                self.act(action);
            }
        }
    }

    fn act_in_puzzle(&mut self, action: Action) {
        match action {
            Action::Confirm if self.session.is_solved() => self.obey(Command::NextPuzzle),
            Action::NewGame => self.obey(Command::NextPuzzle),
            Action::Puzzles | Action::Back => self.obey(Command::ClosePuzzles),
            Action::Save => {
                let link = self.session.puzzle().map(link::write_puzzle);
                self.notice = link.map(|link| say!(self.look.voice.lang, "puzzle-link", link));
            }
            // These would act on the game that waits behind the puzzle.
            Action::Undo | Action::Redo | Action::Values | Action::Review | Action::Retry => {}
            _ => self.act_in_game(action),
        }
    }

    fn act_in_review(&mut self, index: usize, action: Action) {
        match action {
            Action::Step { down, right } => {
                let last = self.session.game().moves().len() - 1;
                self.obey(Command::Review(index.saturating_add_signed(down + right).min(last)));
            }
            Action::Confirm | Action::Retry => self.obey(Command::Retry),
            Action::Play(_) | Action::Digit(_) => {}
            Action::Line => self.obey(Command::ShowLine(1)),
            Action::Review | Action::Back => self.obey(Command::CloseReview),
            _ => {
                self.obey(Command::CloseReview);
                self.act_in_game(action);
            }
        }
    }

    fn confirm_dialog(&mut self) {
        match mem::take(&mut self.dialog) {
            Some(Dialog::Menu(menu)) => self.apply(&menu),
            Some(Dialog::Save(name)) => {
                self.notice =
                    Some(files::save_as_typed(&name, self.session.seated(), self.look.voice.lang));
            }
            Some(Dialog::Help(_)) | None => {}
        }
    }

    /// Other players or another board mean a new game; another language does not.
    fn apply(&mut self, menu: &Menu) {
        (self.look.voice.lang, self.notice) = (menu.lang, None);
        if menu.seats != self.session.seats() || menu.rules != self.session.rules() {
            self.obey(Command::Start(menu.rules, menu.seats));
        }
    }

    fn obey(&mut self, command: Command) {
        self.notice = None;
        let remark = self.session.obey(command);
        self.follow(remark);
    }

    fn follow(&mut self, remark: Option<Remark>) {
        let rules = self.session.rules();
        self.cursor = rules.cell(self.cursor.row(), self.cursor.column()).unwrap_or(rules.centre());
        let Some(remark) = remark else { return };
        match remark {
            Remark::Hint(_, hint) => self.cursor = hint.cell,
            Remark::Started { .. } | Remark::BroughtBack | Remark::Posed(..) => {
                self.cursor = self.session.rules().centre();
            }
            _ => {}
        }
        self.notice = self
            .autosave
            .keep(&self.session)
            .err()
            .map(|error| error.in_words(self.look.voice.lang));
    }
}
