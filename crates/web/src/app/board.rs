//! Taps and buttons on a board become the session's commands.

use noughts_app::modes::{Command, Status, editor, play, puzzle, rescue, stage, study};
use noughts_app::naming::cell_of_digit;
use noughts_app::seat::SeatedGame;
use noughts_app::sitting::Sitting;
use noughts_app::text::sentences;
use noughts_game::{Cell, Game, PlayError};
use noughts_words::say;

use super::state::App;
use crate::action::{BoardAction, Screen};

impl App {
    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        let rules = self.view().board.rules();
        let play = |app: &mut Self, command| app.obey(Command::Play(command));
        let study = |app: &mut Self, command| app.obey(Command::Study(command));
        match action {
            BoardAction::Play(place) => self.tap(place.on(rules), false),
            BoardAction::Aim(place) => self.tap(place.on(rules), true),
            BoardAction::Digit(_) if self.listing.is_some() || self.sheet.is_some() => {}
            BoardAction::Digit(digit) => self.tap(cell_of_digit(digit, rules), false),
            BoardAction::Undo => play(self, play::Command::Undo),
            BoardAction::Redo => play(self, play::Command::Redo),
            BoardAction::Rematch => play(self, play::Command::Rematch),
            BoardAction::Hint => self.obey(Command::Hint),
            BoardAction::ShowValues(is_on) => {
                play(self, play::Command::ShowValues(is_on));
                self.announcement = is_on.then(|| say!(self.lang(), "values-are-shown"));
            }
            BoardAction::Review(moves) => study(self, study::Command::Show(moves)),
            BoardAction::Reach(node) => {
                study(self, study::Command::Go(node));
                self.announce_the_move();
            }
            BoardAction::Candidate(place) => {
                study(self, study::Command::Foresee(place));
                self.act_on_board(BoardAction::ShowLine(1));
            }
            // It is kept as it is typed, and its sheet stays open.
            BoardAction::Comment(comment) => {
                drop(self.sitting.obey(Command::Study(study::Command::Comment(comment))))
            }
            BoardAction::RemoveVariation => study(self, study::Command::Remove),
            BoardAction::PlayFromHere(side) => {
                let remark = self.sitting.play_from_here(side.into(), self.setup.opponent);
                self.follow(remark);
            }
            BoardAction::NextTask => self.obey(Command::Stage(stage::Command::Next)),
            BoardAction::NextOldMistake => self.enter(Screen::Learn, Sitting::pose_a_mistake),
            BoardAction::Pen(pen) => {
                self.obey(Command::Editor(editor::Command::Pen(pen.map(Into::into))));
                self.announcement = Some(self.heading());
            }
            BoardAction::ClearBoard => self.obey(Command::Editor(editor::Command::Open(rules))),
            BoardAction::StudyPosition => self.study_position(),
            BoardAction::AnalyseAsPlain => self.open_game(self.sitting.as_plain_game()),
            BoardAction::Retry => play(self, play::Command::Retry),
            BoardAction::ShowLine(step) => {
                let remark = self.sitting.show_line(step);
                self.follow(remark);
            }
            BoardAction::NextPuzzle => self.obey(Command::Puzzle(puzzle::Command::Next)),
            BoardAction::Rescue => self.obey(Command::Rescue(rescue::Command::Open)),
            BoardAction::RetryFrom(index, place) => {
                play(self, play::Command::RetryFrom(index));
                self.tap(place.on(rules), false);
            }
        }
    }

    /// Whether a tap on a free cell would make a move.
    pub fn awaits_a_move(&self) -> bool {
        let board = self.view().board;
        board.awaits_a_move
            && self.sitting.objection(&Command::Move(board.rules().centre())).is_none()
    }

    fn announce_the_move(&mut self) {
        let Status::Study(status) = self.view().status else { return };
        let comment =
            Some(status.variations.comment(status.at).to_owned()).filter(|it| !it.is_empty());
        let said = self.announcement.take().or_else(|| Some(self.heading()));
        self.announcement = Some(sentences([said, comment]));
    }

    fn study_position(&mut self) {
        let Status::Editor(editor::Status { position: Ok(position), .. }) = self.view().status
        else {
            return;
        };
        self.open_game(SeatedGame::from(Game::new(position)).into());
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
