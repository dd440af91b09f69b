//! The state of the full-screen game. It turns the player's actions into commands for the session.

use std::mem;
use std::path::PathBuf;

use noughts::{Cell, Place, Rules};
use noughts_app::message::{ChallengeEvent, Message};
use noughts_app::modes::{Command, Status, challenge, play, study};
use noughts_app::search::SearchResponse;
use noughts_app::session::{GameCommand, Session};
use noughts_app::setup::Setup;
use noughts_app::text::Formatter;
use noughts_app::view::LineStatus;
use noughts_formats::files::link;
use noughts_formats::notation::cell_of_digit;
use noughts_i18n::say;

use super::action::{Action, SHORTCUTS};
use super::menu::Menu;
use crate::display::DisplayOptions;
use crate::files::{Autosave, SaveOutcome, Saver};

const MAX_FILE_NAME_BYTES: usize = 4096;

/// A window that is shown on top of the game.
pub enum Dialog {
    /// The help page, scrolled down by this many lines.
    Help(usize),
    Menu(Menu),
    /// Asks for a file name, and holds what has been typed so far.
    Save(String),
    /// Asks whether to save over the other game that this file holds.
    Replace(PathBuf),
}

/// A session, with the cursor and dialogs that the full-screen game adds to it.
pub struct App {
    session: Session,
    pub display: DisplayOptions,
    pub dialog: Option<Dialog>,
    pub cursor: Cell,
    /// A message about saving or a link. It is shown instead of the session's message until the
    /// session reports something other than a move.
    pub notice: Option<String>,
    pub autosave: Autosave,
    saver: Saver,
}

impl App {
    pub fn new(session: Session, saver: Saver, display: DisplayOptions) -> Self {
        let cursor = session.view().board.rules().centre();
        let autosave = Autosave::new(&session);
        let mut app =
            Self { session, display, dialog: None, cursor, notice: None, autosave, saver };
        app.follow_due_board();
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn text(&self) -> Formatter {
        self.display.locale.on(self.session.view().board.rules())
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Save(_)))
    }

    pub fn receive(&mut self, response: SearchResponse) {
        let message = self.session.receive(response);
        self.update_after(message);
    }

    /// Types pasted text into the file name, if one is being asked for. Otherwise the text is
    /// ignored, so that it cannot trigger actions.
    pub fn paste(&mut self, text: &str) {
        if self.is_typing() {
            let first_line = text.trim().chars().take_while(|&letter| !"\r\n".contains(letter));
            for letter in first_line {
                self.handle(Action::Type(letter));
            }
        }
    }

    pub fn handle(&mut self, action: Action) {
        if self.dialog.is_some() {
            return self.handle_in_dialog(action);
        }
        let view = self.session.view();
        if let LineStatus::Shown { step, .. } = view.line {
            return self.handle_in_variation(step, action);
        }
        match view.status {
            Status::Play(play::Status { shows_values, .. }) if action == Action::Values => {
                self.execute(Command::Play(play::Command::ShowValues(!shows_values)))
            }
            Status::Study(study::Status { depth, move_count, .. }) => {
                self.handle_in_review(depth, move_count, action)
            }
            Status::Challenge(puzzle) => self.handle_in_puzzle(puzzle.is_solved(), action),
            _ => self.handle_in_game(action),
        }
    }

    fn handle_in_dialog(&mut self, action: Action) {
        let Some(dialog) = &mut self.dialog else { return };
        match (dialog, action) {
            (Dialog::Help(scroll), Action::Navigate { down, .. }) => {
                *scroll = scroll.saturating_add_signed(down).min(SHORTCUTS.len() + 1)
            }
            (Dialog::Help(_), _) | (Dialog::Menu(_), Action::Menu) | (_, Action::Back) => {
                self.dialog = None
            }

            (Dialog::Menu(menu), Action::Navigate { down, right: 0 }) => menu.select(down),
            (Dialog::Menu(menu), Action::Navigate { right, .. }) => {
                menu.adjust(menu.selected, right)
            }
            (Dialog::Menu(menu), Action::AdjustSetting(index, step)) => menu.adjust(index, step),

            (Dialog::Save(name), Action::Type(letter)) if name.len() < MAX_FILE_NAME_BYTES => {
                name.push(letter)
            }
            (Dialog::Save(name), Action::Erase) => {
                name.pop();
            }

            // Enter may still be held down from the file name, so confirming takes another key.
            (Dialog::Replace(_), Action::Confirm) => {}
            (Dialog::Replace(_), Action::Save) | (_, Action::Confirm) => self.confirm_dialog(),
            (Dialog::Menu(_) | Dialog::Save(_) | Dialog::Replace(_), _) => {}
        }
    }

    fn handle_in_game(&mut self, action: Action) {
        let rules = self.session.view().board.rules();
        match action {
            Action::Navigate { down, right } => {
                let row = self.cursor.row().saturating_add_signed(down);
                let column = self.cursor.column().saturating_add_signed(right);
                self.cursor = rules.cell(row, column).unwrap_or(self.cursor);
            }
            // These are ignored when no move is possible, because an error would replace the lesson
            // on screen.
            Action::Confirm | Action::Play(_) | Action::Hint
                if !self.session.view().board.awaits_a_move => {}
            Action::Confirm => self.execute(Command::Move(self.cursor)),
            Action::Play(cell) => {
                self.cursor = cell;
                self.execute(Command::Move(cell));
            }
            Action::Digit(digit) => {
                if let Some(cell) = cell_of_digit(digit, rules) {
                    self.handle_in_game(Action::Play(cell));
                }
            }
            Action::Undo => self.execute(Command::Play(play::Command::Undo)),
            Action::Redo => self.execute(Command::Play(play::Command::Redo)),
            Action::Hint => self.execute(Command::Hint),
            Action::ShowVariation => self.show_line(1),
            Action::Puzzles => self.open_puzzles(rules),
            Action::Review => self.execute(Command::Study(study::Command::OpenReview)),
            Action::Retry => self.execute(Command::Play(play::Command::Retry)),
            Action::NewGame => self.start_game(GameCommand::Rematch),
            Action::Save => self.dialog = Some(Dialog::Save(String::new())),
            Action::Menu => {
                let menu = Menu::new(self.shown_setup(), self.display.locale);
                self.dialog = Some(Dialog::Menu(menu));
            }
            Action::Help => self.dialog = Some(Dialog::Help(0)),
            Action::Back | Action::AdjustSetting(..) | Action::Type(_) | Action::Erase => {}
            Action::Values | Action::Suspend | Action::Quit => {}
        }
    }

    fn handle_in_variation(&mut self, step: usize, action: Action) {
        match action {
            Action::Navigate { down, right } => {
                self.show_line(step.saturating_add_signed(down + right))
            }
            Action::Confirm | Action::ShowVariation => self.show_line(step + 1),
            Action::Play(_) | Action::Digit(_) => {}
            Action::Back => self.close_line(),
            _ => {
                self.close_line();
                self.handle(action);
            }
        }
    }

    fn handle_in_puzzle(&mut self, is_solved: bool, action: Action) {
        match action {
            Action::Confirm if is_solved => {
                self.execute(Command::Challenge(challenge::Command::Next))
            }
            Action::NewGame => self.execute(Command::Challenge(challenge::Command::Next)),
            Action::Puzzles | Action::Back => self.execute(Command::Play(play::Command::Resume)),
            Action::Save => {
                let link = self.session.view().link();
                self.notice = link::is_puzzle(&link)
                    .then(|| say!(self.display.locale.lang, "puzzle-link", link));
            }
            // These are ignored, because they would change the game that the puzzle interrupted.
            Action::Undo | Action::Redo | Action::Values | Action::Review | Action::Retry => {}
            _ => self.handle_in_game(action),
        }
    }

    /// `shown` is the number of moves on the board. A review always shows at least one.
    fn handle_in_review(&mut self, shown: usize, move_count: usize, action: Action) {
        match action {
            Action::Navigate { down, right } => {
                let moves = shown.saturating_add_signed(down + right).clamp(1, move_count);
                self.execute(Command::Study(study::Command::Show(moves)));
            }
            Action::Confirm | Action::Retry => {
                self.execute(Command::Play(play::Command::RetryFrom(shown - 1)))
            }
            Action::Play(_) | Action::Digit(_) => {}
            Action::ShowVariation => self.show_line(1),
            Action::Review | Action::Back => self.execute(Command::Play(play::Command::Resume)),
            _ => {
                self.execute(Command::Play(play::Command::Resume));
                self.handle(action);
            }
        }
    }

    fn confirm_dialog(&mut self) {
        let game = self.session.view().game_to_save();
        let lang = self.display.locale.lang;
        match mem::take(&mut self.dialog) {
            Some(Dialog::Menu(menu)) => self.apply(menu),
            Some(Dialog::Save(name)) => match self.saver.save(&name, &game, lang) {
                SaveOutcome::Finished(message) => self.notice = Some(message),
                SaveOutcome::NeedsConfirmation(path) => self.dialog = Some(Dialog::Replace(path)),
            },
            Some(Dialog::Replace(path)) => {
                self.notice = Some(self.saver.replace(&path, &game, lang));
            }
            Some(Dialog::Help(_)) | None => {}
        }
    }

    /// The present players, on the board that is shown, which may be a puzzle's.
    fn shown_setup(&self) -> Setup {
        let Setup { interface, opponent, side, .. } = self.session.setup();
        Setup::new(interface, self.session.view().board.rules(), opponent, side)
    }

    /// Starts a new game only if the menu has changed the board or the players.
    fn apply(&mut self, Menu { setup, locale, .. }: Menu) {
        self.display.locale = locale;
        self.notice = None;
        let view = self.session.view();
        let has_same_players = setup.opponent.seats(setup.side) == view.record.seats();
        if has_same_players && setup.rules == view.board.rules() {
            return;
        }
        if has_same_players && view.shows_puzzles() {
            self.open_puzzles(setup.rules);
        } else {
            self.start_game(GameCommand::Start(setup));
        }
    }

    fn open_puzzles(&mut self, rules: Rules) {
        self.execute(Command::Challenge(challenge::Command::Puzzles(Some(rules))));
    }

    fn start_game(&mut self, command: GameCommand) {
        self.notice = None;
        let message = self.session.handle_game(command);
        self.update_after(message);
    }

    fn show_line(&mut self, step: usize) {
        self.notice = None;
        self.session.show_line(step);
    }

    fn close_line(&mut self) {
        self.notice = None;
        self.session.close_line();
    }

    fn execute(&mut self, command: Command) {
        self.notice = None;
        let message = self.session.handle(command);
        self.update_after(message);
    }

    /// Moves the cursor to a free cell of the small board that is due, if there is one.
    fn follow_due_board(&mut self) {
        let position = self.session.view().board.position();
        if let Some(due) = position.due_board()
            && !position.is_legal(self.cursor)
        {
            let mut cells = [due.cell(Place::Centre)].into_iter().chain(position.legal_moves());
            self.cursor = cells.find(|&cell| position.is_legal(cell)).unwrap_or(self.cursor);
        }
    }

    /// Moves the cursor, clears the notice and autosaves after the session has changed.
    fn update_after(&mut self, message: Option<Message>) {
        let rules = self.session.view().board.rules();
        self.cursor = rules.cell(self.cursor.row(), self.cursor.column()).unwrap_or(rules.centre());
        let Some(message) = message else { return };
        if !message.is_about_moves() {
            self.notice = None;
        }
        match message {
            Message::Hint(_, hint) => self.cursor = hint.cell,
            Message::Started { .. } | Message::SwitchedGame => self.cursor = rules.centre(),
            Message::Challenge(puzzle) if puzzle.event == ChallengeEvent::Posed => {
                self.cursor = rules.centre();
            }
            _ => {}
        }
        self.follow_due_board();
        if let Some(message) = self.autosave.update(&self.session, self.display.locale.lang) {
            self.notice = Some(message);
        }
    }
}
