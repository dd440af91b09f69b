//! What the player is doing. Each mode is a file, with its state, its `Command` and its `Status`.
//!
//! A mode knows no other, and a command of one mode enters it. To add a mode, write its file,
//! implement `Activity`, and give it a line in each of the lists here.

mod activity;
mod board;
pub mod editor;
pub mod play;
pub mod puzzle;
pub mod rescue;
pub mod review;
pub mod stage;
mod state;
pub mod study;

use noughts_game::Cell;

use crate::text::Text;
use activity::Activity;
pub(crate) use activity::Reply;
pub use board::Board;
use editor::Editor;
use play::Play;
use puzzle::Puzzles;
use rescue::Rescue;
use review::Review;
use stage::Learning;
pub(crate) use state::State;
use study::Study;

pub(crate) enum Mode {
    Play(Play),
    Review(Review),
    Puzzle(Box<Puzzles>),
    Rescue(Rescue),
    Stage(Learning),
    Study(Study),
    Editor(Editor),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// For whichever mode is on.
    Move(Cell),
    Hint,
    Play(play::Command),
    Review(review::Command),
    Puzzle(puzzle::Command),
    Rescue(rescue::Command),
    Stage(stage::Command),
    Study(study::Command),
    Editor(editor::Command),
}

/// What a mode shows besides its board.
pub enum Status<'a> {
    Play(play::Status),
    Review(review::Status<'a>),
    Puzzle(puzzle::Status<'a>),
    Rescue(rescue::Status<'a>),
    Stage(stage::Status),
    Study(study::Status<'a>),
    Editor(editor::Status),
}

impl Mode {
    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        match (&mut *self, command) {
            (mode, Command::Move(cell)) => mode.activity_mut().make_move(cell, state),
            (mode, Command::Hint) => mode.activity_mut().hint(state),
            (Self::Play(play), Command::Play(command)) => play.obey(command, state),
            (Self::Review(review), Command::Review(command)) => review.obey(command, state),
            (Self::Puzzle(puzzles), Command::Puzzle(command)) => puzzles.obey(command, state),
            (Self::Rescue(rescue), Command::Rescue(command)) => rescue.obey(&command, state),
            (Self::Stage(stage), Command::Stage(command)) => stage.obey(command, state),
            (Self::Study(study), Command::Study(command)) => study.obey(command, state),
            (Self::Editor(editor), Command::Editor(command)) => editor.obey(command, state),

            (_, command @ Command::Play(_)) => {
                self.enter(Self::Play(Play::default()), command, state)
            }
            (_, command @ Command::Review(_)) => {
                self.enter(Self::Review(Review::default()), command, state)
            }
            (_, Command::Rescue(command)) => self.enter(
                Self::Rescue(Rescue::new(&command, state)),
                Command::Rescue(command),
                state,
            ),
            (_, Command::Stage(command)) => {
                self.enter(Self::Stage(Learning::new(&command)?), Command::Stage(command), state)
            }
            (_, command @ Command::Study(_)) => {
                self.enter(Self::Study(Study::new(state)), command, state)
            }
            (_, command @ Command::Editor(_)) => {
                self.enter(Self::Editor(Editor::new(state.game().start().rules())), command, state)
            }
            (_, command @ Command::Puzzle(_)) => self.enter(
                Self::Puzzle(Puzzles::new(state.game().start().rules()).into()),
                command,
                state,
            ),
        }
    }

    /// A mode that refuses its first command is not entered.
    fn enter(&mut self, mut mode: Self, command: Command, state: &mut State) -> Reply {
        state.remark = None;
        let remark = mode.obey(command, state)?;
        *self = mode;
        Ok(remark)
    }

    pub fn status<'a>(&'a self, state: &'a State) -> Status<'a> {
        match self {
            Self::Play(_) => Status::Play(play::Status::of(state)),
            Self::Review(review) => Status::Review(review.status(state)),
            Self::Puzzle(puzzles) => Status::Puzzle(puzzles.status(state)),
            Self::Rescue(rescue) => Status::Rescue(rescue.status()),
            Self::Stage(stage) => Status::Stage(stage.status()),
            Self::Study(study) => Status::Study(study.status(state)),
            Self::Editor(editor) => Status::Editor(editor.status()),
        }
    }

    /// Whether it has to end when another game takes the place of the current one.
    pub fn is_about_the_game(&self) -> bool {
        match self {
            Self::Play(_) | Self::Review(_) | Self::Study(_) => true,
            Self::Rescue(rescue) => !rescue.is_of_an_old_loss(),
            Self::Puzzle(_) | Self::Stage(_) | Self::Editor(_) => false,
        }
    }

    pub fn activity(&self) -> &dyn Activity {
        match self {
            Self::Play(play) => play,
            Self::Review(review) => review,
            Self::Rescue(rescue) => rescue,
            Self::Stage(stage) => stage,
            Self::Study(study) => study,
            Self::Editor(editor) => editor,
            Self::Puzzle(puzzles) => &**puzzles,
        }
    }

    pub fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Play(play) => play,
            Self::Review(review) => review,
            Self::Rescue(rescue) => rescue,
            Self::Stage(stage) => stage,
            Self::Study(study) => study,
            Self::Editor(editor) => editor,
            Self::Puzzle(puzzles) => &mut **puzzles,
        }
    }
}

impl Status<'_> {
    /// In play there is none: each front end says in its own way whose turn it is.
    pub fn heading(&self, text: Text) -> Option<String> {
        match self {
            Self::Play(_) => None,
            Self::Review(review) => Some(review.heading(text)),
            Self::Puzzle(puzzles) => Some(puzzles.heading(text)),
            Self::Rescue(rescue) => Some(rescue.heading(text)),
            Self::Stage(stage) => Some(stage.heading(text)),
            Self::Study(study) => Some(study.heading(text)),
            Self::Editor(editor) => Some(editor.heading(text)),
        }
    }
}
