//! The faults that a person sees in a move, whether or not they change the result.

use super::{Reason, tactic};
use crate::{Cell, Position};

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
        }
    }
}

/// The worst fault that can be seen in the move on `cell`, which does what `tactic` says.
/// Where it has a choice of cells to name, it names one of the `best`.
pub(super) fn visible_fault(
    position: &Position,
    cell: Cell,
    tactic: Option<&Reason>,
    best: &[Cell],
) -> Option<Flag> {
    let missed = |cells: &[Cell]| if cells.contains(&cell) { None } else { cells.first().copied() };
    let wins: Vec<Cell> = position.winning_moves().collect();
    if !wins.is_empty() {
        return missed(&wins).map(Flag::MissedWin);
    }
    let blocks: Vec<Cell> = position.after_pass().winning_moves().collect();
    if !blocks.is_empty() {
        return missed(&blocks).map(Flag::MissedBlock);
    }
    if position.loses_at_once(cell) {
        let safe = best
            .iter()
            .copied()
            .chain(position.legal_moves())
            .find(|&other| !position.loses_at_once(other));
        return safe.map(Flag::NeedlessLine);
    }
    let is_an_answer = matches!(tactic, Some(Reason::BlocksThree(_)))
        || !tactic::threatened_cells(position, cell).is_empty();
    if is_an_answer {
        return None;
    }
    tactic::open_threes(&position.after_pass()).pop().map(Flag::MissedThree)
}
