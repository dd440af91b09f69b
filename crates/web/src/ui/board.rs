//! Taps and buttons on a board become the session's commands.

use noughts_app::modes::{Command, Status, challenge, editor, play, study};
use noughts_app::session::GameCommand;
use noughts_app::text::sentences;
use noughts_app::view::LineStatus;
use noughts_formats::files::GameFile;
use noughts_formats::notation::cell_of_digit;
use noughts_formats::seat::SeatedGame;
use noughts_formats::variations::Node;
use noughts_game::{Cell, Game, PlayError};
use noughts_i18n::say;

use super::state::Ui;
use crate::action::{BoardAction, Screen, Step};

impl Ui {
    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        let rules = self.view().board.rules();
        let play = |ui: &mut Self, command| ui.handle(Command::Play(command));
        let study = |ui: &mut Self, command| ui.handle(Command::Study(command));
        match action {
            BoardAction::Play(index) => self.tap(index.on(rules), false),
            BoardAction::Aim(index) => self.tap(index.on(rules), true),
            BoardAction::Digit(_) if self.list_screen.is_some() || self.sheet.is_some() => {}
            BoardAction::Digit(digit) => self.tap(cell_of_digit(digit, rules), false),
            BoardAction::Undo => play(self, play::Command::Undo),
            BoardAction::Redo => play(self, play::Command::Redo),
            BoardAction::Rematch => self.handle_game(GameCommand::Rematch),
            BoardAction::Hint => self.handle(Command::Hint),
            BoardAction::ShowValues(is_on) => {
                play(self, play::Command::ShowValues(is_on));
                self.announcement = is_on.then(|| say!(self.lang(), "values-are-shown"));
            }
            BoardAction::ShowMove(moves) => study(self, study::Command::Show(moves)),
            BoardAction::Step(step) => {
                if let Some(action) = self.action_for_step(step) {
                    self.act_on_board(action);
                }
            }
            BoardAction::EditPosition => {
                let position = self.view().board.position().clone();
                self.handle(Command::Editor(editor::Command::Edit(position.into())));
            }
            BoardAction::ShowNode(node) => {
                study(self, study::Command::Go(node));
                self.announce_comment();
            }
            BoardAction::Candidate(index) => {
                study(self, study::Command::ShowCandidate(index));
                self.act_on_board(BoardAction::ShowLine(1));
            }
            // A comment is stored as it is typed, and its sheet stays open.
            BoardAction::Comment(comment) => {
                self.session.handle(Command::Study(study::Command::Comment(comment)));
            }
            BoardAction::DeleteVariation => study(self, study::Command::DeleteVariation),
            BoardAction::UndoDeletion => study(self, study::Command::UndoDeletion),
            BoardAction::PlayFromHere(side) => {
                self.handle_game(GameCommand::PlayFromHere(side, self.setup.opponent));
            }
            BoardAction::NextChallenge if self.screen() == Screen::Mistakes => {
                self.enter_or(Screen::Learn, Command::Challenge(challenge::Command::Next));
            }
            BoardAction::NextChallenge => self.handle(Command::Challenge(challenge::Command::Next)),
            BoardAction::FixMark(mark) => {
                self.handle(Command::Editor(editor::Command::FixMark(mark)));
                self.announcement = Some(self.heading());
            }
            BoardAction::ClearBoard => self.handle(Command::Editor(editor::Command::Open(rules))),
            BoardAction::StudyPosition => {
                if let Status::Editor(editor::Status { position: Ok(position), .. }) =
                    self.view().status
                {
                    self.open_game(SeatedGame::from(Game::new(position)).into());
                }
            }
            BoardAction::AnalyseAsPlain => {
                self.open_game(GameFile {
                    unsupported_rule: None,
                    ..self.session.record().to_file()
                });
            }
            BoardAction::Retry => play(self, play::Command::Retry),
            BoardAction::ShowLine(step) => {
                let message = self.session.show_line(step);
                self.show_result(message);
            }
            BoardAction::ShowMistake => {
                self.handle(Command::Challenge(challenge::Command::MistakeInCurrentGame));
            }
            BoardAction::RetryFrom(move_index, cell) => {
                play(self, play::Command::RetryFrom(move_index));
                self.tap(cell.on(rules), false);
            }
        }
    }

    /// Returns `None` if the board is there already, or shows nothing to step through.
    pub fn action_for_step(&self, step: Step) -> Option<BoardAction> {
        let view = self.view();
        if let LineStatus::Shown { step: shown, count } = view.line {
            let target = match step {
                Step::First => 1,
                Step::Previous => shown - 1,
                Step::Next => shown + 1,
                Step::Last => count,
            };
            let is_valid = target != shown && (1..=count).contains(&target);
            return is_valid.then_some(BoardAction::ShowLine(target));
        }
        let Status::Study(study) = view.status else { return None };
        let target = match step {
            Step::First => Node::START,
            Step::Previous => study.previous()?,
            Step::Next => study.next()?,
            Step::Last => study.variations.main_line_from(study.node).last()?,
        };
        (target != study.node).then_some(BoardAction::ShowNode(target))
    }

    fn announce_comment(&mut self) {
        let Status::Study(status) = self.view().status else { return };
        let comment = status.variations.comment(status.node).to_owned();
        let said = self.announcement.take().or_else(|| Some(self.heading()));
        self.announcement = Some(sentences([said, (!comment.is_empty()).then_some(comment)]));
    }

    /// Says how to play the cell that is aimed at, and where that would send the other player.
    pub fn aim_sentence(&self) -> Option<String> {
        let (aim, text) = (self.aim?, self.text());
        Some(sentences([
            Some(say!(text, "aiming-at", cell = text.cell(aim))),
            text.destination(self.view().board.position(), aim),
        ]))
    }

    /// A stray tap leaves what is said, drawn and aimed at as it is.
    fn tap(&mut self, cell: Option<Cell>, aims_first: bool) {
        let (Some(cell), true) = (cell, self.view().board.awaits_a_move) else { return };
        let text = self.text();
        let position = self.view().board.position();
        if position.mark(cell).is_some() {
            self.announcement = Some(text.errors().play_error(PlayError::Taken, cell));
        } else if aims_first && self.aim != Some(cell) && position.is_legal(cell) {
            self.aim = Some(cell);
            self.notice = None;
            self.announcement = self.aim_sentence();
        } else {
            self.handle(Command::Move(cell));
        }
    }
}
