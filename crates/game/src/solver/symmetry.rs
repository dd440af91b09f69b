//! The ways to flip and turn a board onto itself.

use super::numbering::Numbering;
use crate::bits::Bits;
use crate::{Cell, Rules};

/// Where each cell goes, and where it came from.
pub(super) struct Symmetry {
    forth: Vec<usize>,
    back: Vec<usize>,
}

impl Symmetry {
    /// All but the one that changes nothing: seven for a square board, else three.
    pub fn all(rules: Rules, numbering: &Numbering) -> Vec<Self> {
        let count = if rules.rows() == rules.columns() { 8 } else { 4 };
        let symmetry = |kind: u8| {
            let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| kind & bit != 0);
            let flip =
                |place: usize, side: usize, on: bool| if on { side - 1 - place } else { place };
            let (mut forth, mut back) = (vec![0; rules.cell_count()], vec![0; rules.cell_count()]);
            for cell in rules.cells() {
                let row = flip(cell.row(), rules.rows(), flip_rows);
                let column = flip(cell.column(), rules.columns(), flip_columns);
                let image = if transpose { Cell::at(column, row) } else { Cell::at(row, column) };
                let (from, to) = (numbering.number(cell), numbering.number(image));
                (forth[from], back[to]) = (to, from);
            }
            Self { forth, back }
        };
        (1..count).map(symmetry).collect()
    }

    pub fn apply<const WORDS: usize>(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        cells.iter().map(|cell| self.forth[cell]).collect()
    }

    pub fn revert<const WORDS: usize>(&self, cells: Bits<WORDS>) -> Bits<WORDS> {
        cells.iter().map(|cell| self.back[cell]).collect()
    }
}
