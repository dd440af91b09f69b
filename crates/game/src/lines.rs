//! The lines on a board, cell by cell, for whoever draws or names them.

use crate::bits::{self, CellSet};
use crate::{Cell, Position, Rules};

/// The lines that ended the game, each in reading order.
pub fn winning(position: &Position) -> Vec<Vec<Cell>> {
    position.winning_lines().map(cells_of).collect()
}

/// `cells` if they are one straight run, and else the first line among them.
pub fn first_among(cells: &[Cell], rules: Rules) -> Vec<Cell> {
    let is_straight = matches!(*cells, [first, .., last]
        if first.is_in_line(last, cells.len()) && first.distance(last) + 1 == cells.len());
    let first = bits::windows(cells.iter().map(|cell| cell.index()).collect(), rules).next();
    first.filter(|_| !is_straight).map_or_else(|| cells.to_vec(), cells_of)
}

/// Whether the mark on `cell` is in a line that did not end the game, since it is too long.
pub fn is_in_an_overline(position: &Position, cell: Cell) -> bool {
    let is_full = |line| cells_of(line).into_iter().all(|cell| position.mark(cell).is_some());
    position.mark(cell).filter(|_| position.outcome().is_none()).is_some_and(|player| {
        position.live_lines(player).any(|line| line.contains(cell.index()) && is_full(line))
    })
}

fn cells_of(line: CellSet) -> Vec<Cell> {
    line.iter().map(Cell::from_index).collect()
}
