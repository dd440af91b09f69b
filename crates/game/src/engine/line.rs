//! The play that the search expects, read back from its table.

use super::search;
use super::table::Table;
use crate::Cell;
use crate::threats::{self, Grid, Threat};

/// Adds `cell` to `line`, and then the moves that are known to follow it.
pub(super) fn follow(table: &Table, grid: &mut Grid, cell: Cell, line: &mut Vec<Cell>) {
    line.push(cell);
    if grid.threat(grid.turn(), cell) != Threat::Win {
        grid.trying(cell, |grid| {
            if let Some(next) = expected(table, grid) {
                follow(table, grid, next, line);
            }
        });
    }
}

fn expected(table: &Table, grid: &mut Grid) -> Option<Cell> {
    let (mover, other) = (grid.turn(), grid.turn().other());
    let first =
        |grid: &Grid, player, threat| grid.making(player, threat).first().map(Cell::from_index);
    let stored = table.get(grid.hash()).and_then(|entry| entry.best);
    first(grid, mover, Threat::Win)
        .or(first(grid, other, Threat::Win))
        .or(first(grid, mover, Threat::Fork))
        .or(stored.filter(|cell| grid.empty().contains(cell.index())))
        .or_else(|| threats::win_by_fours(grid).map(|(four, _)| four))
        .or_else(|| first(grid, other, Threat::Fork).filter(|_| search::choices(grid).is_empty()))
}
