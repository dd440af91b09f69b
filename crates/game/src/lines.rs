//! The lines on a board as lists of cells, for code that draws or describes them.

use crate::bits::{self, CellSet};
use crate::place::Places;
use crate::{Cell, Place, Position, Rule, Rules};

impl Position {
    /// The lines that ended the game, each in reading order. A line of small boards is given by their
    /// centres.
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        match self.ultimate() {
            Some(boards) => boards.won(self.turn().other()).lines().map(centres_of).collect(),
            None => self.winning_line_sets().map(cells_of).collect(),
        }
    }

    /// Whether the mark on `cell` is in an overline: a line that is too long to win under
    /// [`Rule::Exact`](crate::Rule::Exact). It is `false` once the game is over.
    pub fn is_in_overline(&self, cell: Cell) -> bool {
        let Some(player) = self.mark(cell) else { return false };
        let is_full = |line| cells_of(line).into_iter().all(|cell| self.mark(cell).is_some());
        self.outcome().is_none()
            && self.live_lines(player).any(|line| line.contains(cell.index()) && is_full(line))
    }
}

impl Rules {
    /// Picks one line out of `cells`, which are in reading order and may be several crossing lines.
    /// If they are a single straight run, or hold no line, they are all returned. A line of small boards
    /// is given by their centres.
    pub fn first_line_among(self, cells: &[Cell]) -> Vec<Cell> {
        if self.rule() == Rule::Ultimate {
            let boards = cells.iter().filter_map(|&cell| Place::of_board(cell));
            let line = boards.fold(Places::NONE, Places::with).lines().next();
            return line.map_or_else(|| cells.to_vec(), centres_of);
        }
        let is_straight = matches!(*cells, [first, .., last]
            if first.is_in_line(last, cells.len()) && first.distance(last) + 1 == cells.len());
        match bits::windows(cells.iter().map(|cell| cell.index()).collect(), self).next() {
            Some(line) if !is_straight => cells_of(line),
            _ => cells.to_vec(),
        }
    }
}

fn cells_of(line: CellSet) -> Vec<Cell> {
    line.iter().map(Cell::from_index).collect()
}

fn centres_of(boards: Places) -> Vec<Cell> {
    boards.iter().map(|board| board.cell(Place::Centre)).collect()
}
