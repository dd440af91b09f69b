//! The two kinds of board behind one interface, so that `Position` has one set of rules for both.

use crate::bits::{self, CellSet};
use crate::grid::Grid;
use crate::ultimate::{Move, UltimateBoard};
use crate::{Cell, PlayError, Player, Rule, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Board {
    Grid(Grid),
    Ultimate(UltimateBoard),
}

impl Board {
    pub fn empty(rules: Rules) -> Self {
        match rules.rule() {
            Rule::Ultimate => Self::Ultimate(UltimateBoard::EMPTY),
            _ => Self::Grid(Grid::empty(rules)),
        }
    }

    /// Fails unless `cell` is on the board, has no mark, and may be played.
    #[inline]
    pub fn check_free(&self, cell: Cell) -> Result<(), PlayError> {
        match self {
            Self::Grid(grid) => grid.check(cell),
            Self::Ultimate(boards) => boards.check_cell(cell),
        }
    }

    /// Marks `cell`, which must be free.
    #[inline]
    pub fn put(&mut self, player: Player, cell: Cell) {
        match self {
            Self::Grid(grid) => grid.put(player, cell),
            Self::Ultimate(boards) => boards.put_on_cell(player, cell),
        }
    }

    #[inline]
    pub fn has_line(&self, player: Player, rules: Rules) -> bool {
        match self {
            Self::Grid(grid) => grid.has_line(player, rules),
            Self::Ultimate(boards) => boards.has_line(player),
        }
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        match self {
            Self::Grid(grid) => grid.empty_count() == 0,
            Self::Ultimate(boards) => boards.is_full(),
        }
    }

    pub fn mark(&self, cell: Cell) -> Option<Player> {
        match self {
            Self::Grid(grid) => grid.mark(cell),
            Self::Ultimate(boards) => boards.mark(Move::on(cell)?),
        }
    }

    /// The cells that `check_free` accepts.
    #[inline]
    pub fn free_cells(&self) -> CellSet {
        match self {
            Self::Grid(grid) => grid.empty_cells(),
            Self::Ultimate(boards) => boards.move_cells(),
        }
    }

    /// The number of `free_cells`.
    #[inline]
    pub fn free_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.empty_count(),
            Self::Ultimate(boards) => boards.count_empty(boards.playable()),
        }
    }

    /// How many empty cells could be marked now or later.
    pub fn open_count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.empty_count(),
            Self::Ultimate(boards) => boards.count_empty(boards.open()),
        }
    }

    /// The lines of marks with which `player` has ended the game.
    pub fn winning_lines(&self, player: Player, rules: Rules) -> Vec<CellSet> {
        match self {
            Self::Grid(grid) => bits::lines(grid.marks_of(player), rules).collect(),
            Self::Ultimate(boards) => boards.winning_lines(player),
        }
    }

    pub fn as_grid(&self) -> Option<&Grid> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }

    pub fn as_ultimate(&self) -> Option<&UltimateBoard> {
        if let Self::Ultimate(boards) = self { Some(boards) } else { None }
    }
}
