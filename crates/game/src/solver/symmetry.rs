//! The ways to flip and turn a board onto itself.

use super::numbering::Numbering;
use crate::bits::BitSet;
use crate::{Cell, Rules};

/// A defence with more marks of the defender than this is too seldom met again in a mirror image for
/// its images to be worth storing.
pub(super) const MAX_DEFENDER_MARKS_FOR_IMAGES: usize = 4;

/// A rotation or reflection of the board, as a permutation of the solver's cell numbers and its
/// inverse.
pub(super) struct Symmetry {
    forward: Vec<usize>,
    backward: Vec<usize>,
}

impl Symmetry {
    /// Every symmetry of the board except the identity: seven for a square board, else three.
    pub fn all(rules: Rules, numbering: &Numbering) -> Vec<Self> {
        let count = if rules.rows() == rules.columns() { 8 } else { 4 };
        let symmetry = |kind: u8| {
            let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| kind & bit != 0);
            let flip = |coordinate: usize, side: usize, on: bool| {
                if on { side - 1 - coordinate } else { coordinate }
            };
            let mut forward = vec![0; rules.cell_count()];
            let mut backward = vec![0; rules.cell_count()];
            for cell in rules.cells() {
                let row = flip(cell.row(), rules.rows(), flip_rows);
                let column = flip(cell.column(), rules.columns(), flip_columns);
                let image = if transpose { Cell::at(column, row) } else { Cell::at(row, column) };
                let (from, to) = (numbering.number(cell), numbering.number(image));
                forward[from] = to;
                backward[to] = from;
            }
            Self { forward, backward }
        };
        (1..count).map(symmetry).collect()
    }

    pub fn apply<const WORDS: usize>(&self, cells: BitSet<WORDS>) -> BitSet<WORDS> {
        cells.iter().map(|cell| self.forward[cell]).collect()
    }

    pub fn revert<const WORDS: usize>(&self, cells: BitSet<WORDS>) -> BitSet<WORDS> {
        cells.iter().map(|cell| self.backward[cell]).collect()
    }
}
