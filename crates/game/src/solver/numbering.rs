//! The solver's own numbers for cells.

use crate::cell::INDEX_COUNT;
use crate::{Cell, Rules};

/// Numbers cells without gaps, so that 8×8 fits in one word, and from the centre
/// outwards, so that every tie goes to the more central cell.
pub(super) struct Numbering {
    cells: Vec<Cell>,
    numbers: [u16; INDEX_COUNT],
}

impl Numbering {
    pub fn new(rules: Rules) -> Self {
        let off_centre =
            |coordinate: usize, side: usize| (2 * coordinate + 1).abs_diff(side).pow(2);
        let mut cells: Vec<Cell> = rules.cells().collect();
        cells.sort_by_cached_key(|cell| {
            (off_centre(cell.row(), rules.rows()) + off_centre(cell.column(), rules.columns()))
                as i64
        });
        let mut numbers = [0; INDEX_COUNT];
        for (number, cell) in (0..).zip(&cells) {
            numbers[cell.index()] = number;
        }
        Self { cells, numbers }
    }

    pub fn number(&self, cell: Cell) -> usize {
        self.numbers[cell.index()].into()
    }

    pub fn cell(&self, number: usize) -> Cell {
        self.cells[number]
    }
}
