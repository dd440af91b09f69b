//! What a move does, or why it is best.

use crate::{Cell, Place};

/// Why a move is best. Every reason but [`Unproved`](Self::Unproved) is a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It completes a line on these cells.
    Wins(Vec<Cell>),
    /// It blocks the other player's line on these cells.
    Blocks(Vec<Cell>),
    /// It threatens to win on each of these cells, and only one can be blocked.
    Forks(Vec<Cell>),
    /// It keeps the other player from making two threats at once on this cell.
    StopsFork(Cell),
    /// It makes a threat, which leaves the other player no time to fork on this cell.
    OutrunsFork(Cell),
    /// It forces a win; [`Hint::value`](super::Hint::value) says how soon.
    ForcesWin,
    /// It keeps the draw.
    Draws {
        /// Another move, which would lose, if one is known.
        unlike: Option<Cell>,
    },
    /// Every move draws.
    AllDraw,
    /// Every move loses.
    AllLose,
    /// The engine likes it best, and nothing is proved.
    Unproved,
    /// It threatens to win on this cell. In five in a row, it makes a four.
    Threatens(Cell),
    /// It wins by threats on these cells, each of which has to be blocked, up to a fork.
    ChainOfFours(Vec<Cell>),
    /// It makes an open three on each of these sets of marks: a line that one more mark would
    /// turn into a threat at both ends. Where a line is not five long, that is two marks short of
    /// it.
    OpenThrees(Vec<Vec<Cell>>),
    /// It blocks the other player's open three on these marks.
    BlocksThree(Vec<Cell>),
    /// In Ultimate tic-tac-toe: it wins this small board.
    WinsBoard(Place),
    /// It takes the only cell on which the other player could win this small board.
    BlocksBoard(Place),
    /// It makes the mover's first threat to win this small board.
    ThreatensBoard(Place),
    /// It sends the other player to this small board, which they cannot win yet. Some other move would
    /// let them win one, or choose one.
    SendsToSafeBoard(Place),
}
