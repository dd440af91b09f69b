//! Taps and buttons on a board become the session's commands.

use noughts_app::modes::{Command, play, puzzle, rescue, review};
use noughts_app::naming::cell_of_digit;
use noughts_game::{Cell, PlayError};
use noughts_words::say;

use super::state::App;
use crate::action::BoardAction;

impl App {
    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        let rules = self.view().board.rules();
        let play = |app: &mut Self, command| app.obey(Command::Play(command));
        match action {
            BoardAction::Play(place) => self.tap(place.on(rules), false),
            BoardAction::Aim(place) => self.tap(place.on(rules), true),
            BoardAction::Digit(_) if self.is_listing || self.sheet.is_some() => {}
            BoardAction::Digit(digit) => self.tap(cell_of_digit(digit, rules), false),
            BoardAction::Undo => play(self, play::Command::Undo),
            BoardAction::Redo => play(self, play::Command::Redo),
            BoardAction::Rematch => play(self, play::Command::Rematch),
            BoardAction::Hint => self.obey(Command::Hint),
            BoardAction::ShowValues(is_on) => {
                play(self, play::Command::ShowValues(is_on));
                self.announcement = is_on.then(|| say!(self.lang(), "values-are-shown"));
            }
            BoardAction::Review(index) => self.obey(Command::Review(review::Command::Show(index))),
            BoardAction::ShowLine(step) => {
                let remark = self.sitting.show_line(step);
                self.follow(remark);
            }
            BoardAction::NextPuzzle => self.obey(Command::Puzzle(puzzle::Command::Next)),
            BoardAction::Rescue => self.obey(Command::Rescue(rescue::Command::Open)),
            BoardAction::RetryFrom(index, place) => {
                play(self, play::Command::RetryFrom(index));
                self.tap(place.and_then(|place| place.on(rules)), false);
            }
        }
    }

    /// Whether a tap on a free cell would make a move.
    pub fn awaits_a_move(&self) -> bool {
        let board = self.view().board;
        board.awaits_a_move
            && self.sitting.objection(&Command::Move(board.rules().centre())).is_none()
    }

    /// A stray tap leaves what is said, drawn and aimed at as it is.
    fn tap(&mut self, cell: Option<Cell>, aims_first: bool) {
        let Some(cell) = cell.filter(|_| self.awaits_a_move()) else { return };
        let text = self.text();
        if self.view().board.position().mark(cell).is_some() {
            self.announcement = Some(text.play_error(PlayError::Taken, cell));
        } else if aims_first && self.aim != Some(cell) {
            (self.aim, self.notice) = (Some(cell), None);
            self.announcement = Some(say!(text, "aiming-at", cell = text.cell(cell)));
        } else {
            self.obey(Command::Move(cell));
        }
    }
}
