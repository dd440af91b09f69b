//! What the player is doing. Each mode is a file, with its state, its `Command` and its `Status`.
//!
//! A mode knows no other, and a command of one mode enters it. To add a mode, write its file,
//! implement `Activity`, and give it a line in each of the lists here.

mod activity;
mod board;
pub mod play;
pub mod puzzle;
pub mod rescue;
pub mod review;
mod state;

use noughts_game::Cell;

use crate::text::Text;
use activity::Activity;
pub(crate) use activity::Reply;
pub use board::Board;
use play::Play;
use puzzle::Puzzles;
use rescue::Rescue;
use review::Review;
pub(crate) use state::State;

pub(crate) enum Mode {
    Play(Play),
    Review(Review),
    Puzzle(Box<Puzzles>),
    Rescue(Rescue),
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
}

/// What a mode shows besides its board.
pub enum Status<'a> {
    Play(play::Status),
    Review(review::Status<'a>),
    Puzzle(puzzle::Status<'a>),
    Rescue(rescue::Status),
}

impl Mode {
    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        match (&mut *self, command) {
            (mode, Command::Move(cell)) => mode.activity_mut().make_move(cell, state),
            (mode, Command::Hint) => mode.activity_mut().hint(state),
            (Self::Play(play), Command::Play(command)) => play.obey(command, state),
            (Self::Review(review), Command::Review(command)) => review.obey(command, state),
            (Self::Puzzle(puzzles), Command::Puzzle(command)) => puzzles.obey(command, state),
            (Self::Rescue(rescue), Command::Rescue(command)) => rescue.obey(command),

            (_, command @ Command::Play(_)) => {
                self.enter(Self::Play(Play::default()), command, state)
            }
            (_, command @ Command::Review(_)) => {
                self.enter(Self::Review(Review::default()), command, state)
            }
            (_, command @ Command::Rescue(_)) => {
                let rescue = Rescue::new(state)?;
                self.enter(Self::Rescue(rescue), command, state)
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
        }
    }

    pub fn activity(&self) -> &dyn Activity {
        match self {
            Self::Play(play) => play,
            Self::Review(review) => review,
            Self::Rescue(rescue) => rescue,
            Self::Puzzle(puzzles) => &**puzzles,
        }
    }

    pub fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Play(play) => play,
            Self::Review(review) => review,
            Self::Rescue(rescue) => rescue,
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
        }
    }
}
