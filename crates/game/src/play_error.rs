//! Why a move is illegal.

use crate::Place;

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The cell belongs to a larger board.
    #[error("the cell is off the board")]
    OffBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// In Ultimate tic-tac-toe: the move has to be made in this small board, and was not.
    #[error("the move has to be in the {0} board")]
    WrongBoard(Place),
    /// In Ultimate tic-tac-toe: the move may be made in any open small board, and this one is won or
    /// full.
    #[error("the {0} board is closed")]
    ClosedBoard(Place),
}
