//! The faults that a person sees in a move, whether or not they change the result.

use crate::{Cell, Place};

/// A fault in a move. All but [`LikelyMistake`](Self::LikelyMistake) can be seen on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Flag {
    /// The mover could have won at once on this cell, and did not win.
    MissedWin(Cell),
    /// The other player threatened to win at once on this cell, and no such cell was taken.
    MissedBlock(Cell),
    /// The move neither threatens to win, nor blocks the open three on these cells.
    MissedThree(Vec<Cell>),
    /// In misère: the move makes a line, and this one would not have.
    NeedlessLine(Cell),
    /// The mover's estimated chance fell a long way.
    LikelyMistake,
    /// In Ultimate tic-tac-toe: the move lets the other player win at once on this cell, and another
    /// would not have.
    AllowsWin(Cell),
    /// A bad move sends the other player to this small board, which they can win.
    SendsToWinnableBoard(Place),
    /// A bad move lets the other player choose their small board.
    GivesFreeMove,
    /// A bad move wins no small board, and the best move, on this cell, would have.
    MissedBoard(Cell),
}

impl Flag {
    /// The flag's name in JSON, such as `missed-win`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::MissedWin(_) => "missed-win",
            Self::MissedBlock(_) => "missed-block",
            Self::MissedThree(_) => "missed-three",
            Self::NeedlessLine(_) => "needless-line",
            Self::LikelyMistake => "likely-mistake",
            Self::AllowsWin(_) => "allows-win",
            Self::SendsToWinnableBoard(_) => "sends-to-winnable-board",
            Self::GivesFreeMove => "gives-free-move",
            Self::MissedBoard(_) => "missed-board",
        }
    }
}
