//! The part of a large board that is worth showing.

use std::ops::Range;

use noughts_game::{Cell, Rules};

/// A board that is no larger than this is always shown whole, and no crop is smaller.
const MIN_SIDE: usize = 9;

/// A rectangle of cells.
pub struct Crop {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Crop {
    pub fn whole(rules: Rules) -> Self {
        Self { rows: 0..rules.rows(), columns: 0..rules.columns() }
    }

    /// The smallest square that has `margin` free cells round `cells`, as far as the board goes.
    pub fn around(cells: &[Cell], margin: usize, rules: Rules) -> Self {
        let span = |coordinate: fn(Cell) -> usize, count: usize| {
            let coordinates = cells.iter().copied().map(coordinate);
            let first = coordinates.clone().min().unwrap_or(count / 2);
            let last = coordinates.max().unwrap_or(first);
            first.saturating_sub(margin)..count.min(last + margin + 1)
        };
        let (rows, columns) = (span(Cell::row, rules.rows()), span(Cell::column, rules.columns()));
        let side = rows.len().max(columns.len()).max(MIN_SIDE);
        Self {
            rows: widen(rows, side, rules.rows()),
            columns: widen(columns, side, rules.columns()),
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.columns.contains(&cell.column())
    }
}

/// Grows `range` evenly to `length`, within `0..count`.
fn widen(range: Range<usize>, length: usize, count: usize) -> Range<usize> {
    let length = length.min(count);
    let start = range.start.saturating_sub((length - range.len()) / 2).min(count - length);
    start..start + length
}
