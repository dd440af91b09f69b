//! A slice across a narrow board, small enough for the proof search.
//!
//! A win in the slice need not be one on the whole board, where the defender has more lines to
//! threaten with. But it is a good guide.

use super::proof_search::ProofSearch;
use super::value::ExactSearch;
use crate::limit::LimitReached;
use crate::{Cell, Limit, Outcome, Player, Position, Rule, Rules};

/// The proof search solves a board of this many cells in seconds.
const MAX_CELLS: usize = 36;

/// A rectangle that spans the width of a narrow board, and is solved as a board of its own.
pub(super) struct Slice {
    /// The size of the slice, and the length of a line.
    rules: Rules,
    /// The slice's top left cell, in the coordinates of the whole board.
    corner: Cell,
    search: ProofSearch<1>,
}

impl Slice {
    /// The slice round the marks, if the board is narrow enough to have one.
    pub fn around_marks(position: &Position, limit: &Limit) -> Option<Self> {
        let whole = position.rules();
        let (rows, columns) = (whole.rows(), whole.columns());
        let width = rows.min(columns);
        let length = MAX_CELLS / width;
        if whole.rule() != Rule::Normal || length <= width || whole.cell_count() <= MAX_CELLS {
            return None;
        }
        let rules = Rules::new(rows.min(length), columns.min(length), whole.line_length()).ok()?;
        let marks = Vec::from_iter(whole.cells().filter(|&cell| position.mark(cell).is_some()));
        // Centres the slice on the mean of the marks, as far as the edges of the board allow.
        let start = |coordinate: fn(Cell) -> usize, side: usize, part: usize| {
            let middle =
                marks.iter().copied().map(coordinate).sum::<usize>().checked_div(marks.len());
            middle.unwrap_or(side / 2).saturating_sub(part / 2).min(side - part)
        };
        let corner = Cell::at(
            start(Cell::row, rows, rules.rows()),
            start(Cell::column, columns, rules.columns()),
        );
        Some(Self { rules, corner, search: ProofSearch::new(rules, limit) })
    }

    /// Who would win if there were nothing outside the slice, and the mover's best move there.
    pub fn winner(
        &self,
        position: &Position,
        limit: &Limit,
    ) -> Result<Option<(Player, Cell)>, LimitReached> {
        // In the slice the mover is always X.
        let in_slice = |player| if player == position.turn() { Player::X } else { Player::O };
        let mark = |cell| Some((cell, in_slice(position.mark(self.to_whole_board(cell))?)));
        let marks = Vec::from_iter(self.rules.cells().filter_map(mark));
        let part = Position::from_unbalanced_marks(self.rules, &marks).ok();
        let Some(part) = part.filter(|part| part.outcome().is_none()) else { return Ok(None) };
        let (Outcome::Win(winner), cell) = self.search.outcome(&part, limit)? else {
            return Ok(None);
        };
        let winner = if winner == Player::X { position.turn() } else { position.turn().other() };
        Ok(Some((winner, self.to_whole_board(cell))))
    }

    fn to_whole_board(&self, cell: Cell) -> Cell {
        Cell::at(self.corner.row() + cell.row(), self.corner.column() + cell.column())
    }
}
