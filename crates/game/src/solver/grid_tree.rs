//! Misère and exact lines, as minimax sees them.

use super::minimax::GameTree;
use super::numbering::Numbering;
use super::symmetry::Symmetry;
use crate::bits::BitSet;
use crate::threats::{ThreatBoard, ThreatLevel};
use crate::{Cell, Player, Position, Rules};

/// Each player's marks, on a board of up to 64 cells.
type Marks = [BitSet<1>; 2];

pub(super) struct GridTree {
    rules: Rules,
    numbering: Numbering,
    symmetries: Vec<Symmetry>,
}

impl GridTree {
    pub fn new(rules: Rules) -> Self {
        let numbering = Numbering::new(rules);
        Self { rules, symmetries: Symmetry::all(rules, &numbering), numbering }
    }

    /// Whether the mover wins by making a line, which in misère they do not.
    fn does_a_line_win(&self, mover: Player) -> bool {
        self.rules.rule().winner(mover) == mover
    }
}

impl GameTree for GridTree {
    type Node = ThreatBoard;
    type Key = (Marks, Player);

    fn root(&self, position: &Position) -> Option<ThreatBoard> {
        Some(ThreatBoard::new(position))
    }

    fn turn(&self, board: &ThreatBoard) -> Player {
        board.turn()
    }

    fn max_plies(&self, board: &ThreatBoard) -> usize {
        board.empty().len()
    }

    fn could_win(&self, board: &ThreatBoard, player: Player) -> bool {
        board.has_room_for_a_line(self.rules.rule().winner(player))
    }

    fn winning_move(&self, board: &ThreatBoard) -> Option<Cell> {
        if !self.does_a_line_win(board.turn()) {
            return None;
        }
        board.cells_with(board.turn(), ThreatLevel::Win).first().map(Cell::from_index)
    }

    fn candidates(&self, board: &ThreatBoard) -> Vec<Cell> {
        if self.does_a_line_win(board.turn()) {
            return board.blocks_or_all_moves();
        }
        let safe = board.empty() - board.cells_with(board.turn(), ThreatLevel::Win);
        let mut cells = board.sorted_moves(safe);
        cells.reverse();
        cells
    }

    /// It is the smallest of the rotations and mirror images, so that they all share an entry.
    fn key(&self, board: &ThreatBoard) -> Option<Self::Key> {
        if self.rules.cell_count() > 64 {
            return None;
        }
        let number = |index| self.numbering.number(Cell::from_index(index));
        let marks: Marks =
            [Player::X, Player::O].map(|player| board.marks(player).iter().map(number).collect());
        let images = self.symmetries.iter().map(|symmetry| marks.map(|own| symmetry.apply(own)));
        Some((images.fold(marks, Ord::min), board.turn()))
    }

    fn with_move<T>(
        &self,
        board: &mut ThreatBoard,
        cell: Cell,
        visit: impl FnOnce(&mut ThreatBoard) -> T,
    ) -> T {
        board.with_move(cell, visit)
    }
}
