//! What the player is doing. Each mode has its state, its `Command` and its `Status`.
//!
//! A mode knows no other, and one of its commands enters it.

mod board;
pub mod challenge;
pub mod editor;
mod handler;
pub mod play;
pub mod study;

use noughts_game::Cell;

use crate::context::Context;
use crate::record::Action;
pub use board::Board;
use challenge::ChallengeMode;
use editor::Editor;
use handler::ModeHandler;
pub(crate) use handler::Reply;
use play::Play;
use study::Study;

pub(crate) enum Mode {
    Play(Play),
    Challenge(Box<ChallengeMode>),
    Study(Study),
    Editor(Editor),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A cell has been typed or tapped, in whichever mode is on.
    Move(Cell),
    Hint,
    Play(play::Command),
    Challenge(challenge::Command),
    Study(study::Command),
    Editor(editor::Command),
}

/// What a mode shows besides its board.
pub enum Status<'a> {
    Play(play::Status),
    Challenge(challenge::Status<'a>),
    Study(study::Status<'a>),
    Editor(editor::Status),
}

impl Mode {
    /// The mode in which the current game is shown by default.
    pub fn for_current_game(context: &Context) -> Self {
        match context.record.unsupported_rule() {
            Some(_) => Self::Study(Study::new(context)),
            None => Self::Play(Play::default()),
        }
    }

    pub fn handle(&mut self, command: Command, context: &mut Context) -> Reply {
        match (&mut *self, command) {
            (mode, Command::Move(cell)) => mode.handler_mut().make_move(cell, context),
            (mode, Command::Hint) => mode.handler_mut().hint(context),
            (Self::Play(play), Command::Play(command)) => play.handle(command, context),
            (Self::Study(study), Command::Study(command)) => study.handle(command, context),
            (Self::Editor(editor), Command::Editor(command)) => editor.handle(command, context),
            (Self::Challenge(mode), Command::Challenge(challenge::Command::Next)) => {
                mode.next(context)
            }

            (_, command @ Command::Play(_)) => {
                self.enter(Self::Play(Play::default()), command, context)
            }
            (_, command @ Command::Study(_)) => {
                context.record.check(Action::Study)?;
                self.enter(Self::Study(Study::new(context)), command, context)
            }
            (_, command @ Command::Editor(_)) => {
                self.enter(Self::Editor(Editor::new(context.record.rules())), command, context)
            }
            (_, Command::Challenge(command)) => {
                let (mode, message) = ChallengeMode::open(command, context)?;
                *self = Self::Challenge(mode.into());
                context.message = None;
                Ok(message)
            }
        }
    }

    /// A mode that refuses its first command is not entered.
    fn enter(&mut self, mut mode: Self, command: Command, context: &mut Context) -> Reply {
        context.message = None;
        let message = mode.handle(command, context)?;
        *self = mode;
        Ok(message)
    }

    pub fn status<'a>(&'a self, context: &'a Context) -> Status<'a> {
        match self {
            Self::Play(_) => Status::Play(play::Status::new(context)),
            Self::Challenge(challenge) => Status::Challenge(challenge.status(context)),
            Self::Study(study) => Status::Study(study.status(context)),
            Self::Editor(editor) => Status::Editor(editor.status()),
        }
    }

    /// Whether it has to end when the current game changes under it.
    pub fn is_about_the_current_game(&self) -> bool {
        match self {
            Self::Play(_) | Self::Study(_) => true,
            Self::Challenge(challenge) => challenge.is_about_the_current_game(),
            Self::Editor(_) => false,
        }
    }

    pub fn handler(&self) -> &dyn ModeHandler {
        match self {
            Self::Play(play) => play,
            Self::Challenge(challenge) => &**challenge,
            Self::Study(study) => study,
            Self::Editor(editor) => editor,
        }
    }

    pub fn handler_mut(&mut self) -> &mut dyn ModeHandler {
        match self {
            Self::Play(play) => play,
            Self::Challenge(challenge) => &mut **challenge,
            Self::Study(study) => study,
            Self::Editor(editor) => editor,
        }
    }
}
