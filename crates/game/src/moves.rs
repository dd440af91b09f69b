//! The iterator over a position's legal moves.

use crate::Cell;
use crate::bits::{CellSet, CellSetIter};

/// The cells of a set, whose number is known beforehand.
#[derive(Clone)]
pub(crate) struct Moves {
    cells: CellSetIter,
    left: usize,
}

impl Moves {
    /// The first `count` of `cells`, in reading order.
    #[inline]
    pub fn new(cells: CellSet, count: usize) -> Self {
        Self { cells: cells.iter(), left: count }
    }
}

impl Iterator for Moves {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        self.cells.next().map(Cell::from_index)
    }

    #[inline]
    fn count(self) -> usize {
        self.left
    }
}
