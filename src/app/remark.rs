//! What a session says, as data. `text` has the words.

use crate::coach::{Hint, MoveReview};
use crate::{Cell, PlayError, Player};

/// A move, and who made it.
pub type Move = (Player, Cell);

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    Played(Move),
    Undone(Vec<Move>),
    Redone(Vec<Move>),
    /// A new game has begun. Undo brings back the one before; if that was unfinished, this says so.
    Started {
        leaves_unfinished: bool,
    },
    /// A game from a file or a link is on the board, and this was its last move.
    Opened(Option<Move>),
    /// Undo or redo has brought back another game.
    BroughtBack,
    /// The game has gone back, for the move at this index to be made anew.
    TryAgain(usize),
    Hint(Player, Hint),
    /// The move that lost the game, unless it was lost from its start.
    Lesson(Option<Box<MoveReview>>),
    Reviewed(Box<MoveReview>),
    /// The command has changed nothing.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Move(Cell, PlayError),
    GameOver,
    GameNotOver,
    ComputersTurn,
    NothingToUndo,
    NothingToRedo,
    NothingToRetry,
    /// The game has only this many moves.
    NoSuchMove(usize),
}

impl Remark {
    /// Whether it only tells of moves, which the board shows too.
    pub fn is_about_moves(&self) -> bool {
        matches!(self, Self::Played(_) | Self::Undone(_) | Self::Redone(_))
    }
}
