//! A slice across a narrow board, small enough for the full search.
//!
//! A win in the slice need not be one on the whole board, where the defender has more lines to
//! threaten with. But it is a good guide.

use super::full::Full;
use super::method::Method;
use crate::{Cell, Limit, Outcome, Player, Position, Rule, Rules};

/// The full search settles a board of this many cells in seconds.
const MOST_CELLS: usize = 36;

pub(super) struct Slice {
    rules: Rules,
    /// Its first cell, on the whole board.
    corner: Cell,
    search: Full<1>,
}

impl Slice {
    /// The slice round the marks, if the board is narrow enough to have one.
    pub fn of(position: &Position, limit: &Limit) -> Option<Self> {
        let whole = position.rules();
        let (rows, columns) = (whole.rows(), whole.columns());
        let width = rows.min(columns);
        let length = MOST_CELLS / width;
        if whole.rule() != Rule::Normal || length <= width || whole.cell_count() <= MOST_CELLS {
            return None;
        }
        let rules = Rules::new(rows.min(length), columns.min(length), whole.line_length()).ok()?;
        let marks = Vec::from_iter(whole.cells().filter(|&cell| position.mark(cell).is_some()));
        let start = |place: fn(Cell) -> usize, side: usize, part: usize| {
            let middle = marks.iter().copied().map(place).sum::<usize>().checked_div(marks.len());
            middle.unwrap_or(side / 2).saturating_sub(part / 2).min(side - part)
        };
        let corner = Cell::at(
            start(Cell::row, rows, rules.rows()),
            start(Cell::column, columns, rules.columns()),
        );
        Some(Self { rules, corner, search: Full::new(rules, limit) })
    }

    /// Who would win if there were nothing outside the slice, and the mover's best move there.
    pub fn winner(&self, position: &Position, limit: &Limit) -> Option<(Player, Cell)> {
        // In the slice the mover is always X.
        let side = |player| if player == position.turn() { Player::X } else { Player::O };
        let mark = |cell| Some((cell, side(position.mark(self.on_the_board(cell))?)));
        let marks = Vec::from_iter(self.rules.cells().filter_map(mark));
        let part = Position::from_unbalanced_marks(self.rules, &marks).ok()?;
        let (Outcome::Win(winner), cell) = self.search.outcome(&part, limit).ok()? else {
            return None;
        };
        let winner = if winner == Player::X { position.turn() } else { position.turn().other() };
        Some((winner, self.on_the_board(cell)))
    }

    fn on_the_board(&self, cell: Cell) -> Cell {
        Cell::at(self.corner.row() + cell.row(), self.corner.column() + cell.column())
    }
}
