//! The marks of a 3×3 board, which unlike a `Position` may be what no game can reach.

use noughts_game::{Cell, Player, Position, Rules};

/// One of the eight lines of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
    Falling,
    Rising,
}

impl Line {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..3).map(Self::Row).chain((0..3).map(Self::Column)).chain([Self::Falling, Self::Rising])
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        Rules::CLASSIC.cells().filter(move |cell| match self {
            Self::Row(row) => cell.row() == row,
            Self::Column(column) => cell.column() == column,
            Self::Falling => cell.row() == cell.column(),
            Self::Rising => cell.row() + cell.column() == 2,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([[Option<Player>; 3]; 3]);

impl Grid {
    pub fn from_fn(mark: impl Fn(Cell) -> Option<Player>) -> Self {
        Rules::CLASSIC.cells().fold(Self::default(), |grid, cell| grid.with(cell, mark(cell)))
    }

    pub fn of(position: &Position) -> Self {
        Self::from_fn(|cell| position.mark(cell))
    }

    pub fn mark(self, cell: Cell) -> Option<Player> {
        self.0[cell.row()][cell.column()]
    }

    pub fn with(mut self, cell: Cell, mark: Option<Player>) -> Self {
        self.0[cell.row()][cell.column()] = mark;
        self
    }

    pub fn transposed(self) -> Self {
        Self::from_fn(|cell| self.0[cell.column()][cell.row()])
    }

    /// Returns the grid with every mark moved `steps` down and to the right. Marks that leave the
    /// board are dropped.
    pub fn shifted(self, steps: isize) -> Self {
        let from = |place: usize| place.checked_add_signed(-steps);
        Self::from_fn(|cell| {
            self.mark(Rules::CLASSIC.cell(from(cell.row())?, from(cell.column())?)?)
        })
    }

    pub fn is_full(self) -> bool {
        self.0.as_flattened().iter().all(Option::is_some)
    }

    /// The lines that hold nothing but `mark`.
    pub fn lines_of(self, mark: Option<Player>) -> Vec<Line> {
        Line::all().filter(|line| line.cells().all(|cell| self.mark(cell) == mark)).collect()
    }
}
