//! What a session says, as data. `text` has the words.

use noughts_game::coach::maxim::Maxim;
use noughts_game::coach::puzzle::Goal;
use noughts_game::coach::{Hint, MoveReview, Reason};
use noughts_game::{Cell, PlayError, Player};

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
    /// The move that lost the game, unless it was lost from its start, and the maxim that it broke.
    Lesson(Option<Box<MoveReview>>, Option<Maxim>),
    Reviewed(Box<MoveReview>),
    Stepped(Step),
    /// A puzzle is on the board, for this player.
    Posed(Player, Goal),
    Solved(Player, Hint),
    /// A wrong try at a puzzle, and the answer to it unless it ends the game.
    Refuted(Move, Option<Hint>),
    /// The command has changed nothing.
    Refused(Refusal),
}

/// One move of a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// Its number, from 1, and how many there are.
    pub place: [usize; 2],
    pub made: Move,
    pub tactic: Option<Reason>,
    /// Whether the line is best play, and not just what is expected.
    pub is_proved: bool,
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
    NoLine,
    /// The position that was given is none.
    NoPuzzle,
    NoPuzzleFound,
    NoOpenPuzzle,
}

impl Remark {
    /// Whether it only tells of moves, which the board shows too.
    pub fn is_about_moves(&self) -> bool {
        matches!(self, Self::Played(_) | Self::Undone(_) | Self::Redone(_))
    }

    /// Whether the game has changed, or another has taken its place.
    pub fn is_of_a_change(&self) -> bool {
        self.is_about_moves()
            || matches!(
                self,
                Self::Started { .. } | Self::Opened(_) | Self::BroughtBack | Self::TryAgain(_)
            )
    }
}
