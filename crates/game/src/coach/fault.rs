//! Finds the fault of a move that can be seen on the board without a search.

use super::{Flag, Reason, tactic, ultimate};
use crate::{Cell, Position};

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
    if position.ultimate().is_some() {
        return ultimate::allowed_win(position, cell);
    }
    let blocks = position.cells_to_block();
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
