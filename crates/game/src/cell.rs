//! A place on a board.

use std::fmt;

/// The longest side of any board.
pub(crate) const MAX_SIDE: usize = 20;

/// How far the index moves from one row to the next. One index after each row is unused, so that a
/// line which leaves the board cannot come back in on the other side.
const STRIDE: usize = MAX_SIDE + 1;

/// Every [`Cell::index`] is below this.
pub(crate) const INDEX_COUNT: usize = MAX_SIDE * STRIDE;

/// How far the index moves for a step right, down, down-right and down-left.
pub(crate) const STEPS: [usize; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// A place on a board. Cells sort in reading order.
///
/// Get one from [`Rules::cell`](crate::Rules::cell) or [`Coords::parse`](crate::Coords::parse).
/// It is displayed as `row,column`, counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell(u16);

impl Cell {
    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % STRIDE
    }

    /// How many steps apart two cells are, where a diagonal step counts as one.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }

    /// Whether a line of `length` cells could hold both this cell and `other`.
    pub(crate) fn is_in_line(self, other: Self, length: usize) -> bool {
        let down = self.row().abs_diff(other.row());
        let across = self.column().abs_diff(other.column());
        down.max(across) < length && (down == 0 || across == 0 || down == across)
    }

    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self::from_index(row * STRIDE + column)
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// The cell's number in a `CellSet` and in tables, which is the same on every size of board.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.row() + 1, self.column() + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}
