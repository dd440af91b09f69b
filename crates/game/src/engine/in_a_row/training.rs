//! What the trainer in `bench/` needs of the network for marks in a row.

use super::input::ENCODER;
pub use super::input::{EMBEDDING_ROWS, LINES, SHAPE_ROWS, is_dead, lines_through, swap_players};
pub use super::network::{hidden_layers, policy};
use super::search;
pub use super::weights::*;
use crate::threats::{self, PADDED_CELLS, ThreatBoard, ThreatLevel};
use crate::{Cell, Player, Position};

/// The network's input for one empty cell.
pub struct CellInput {
    /// The cell.
    pub cell: Cell,
    /// The rows of [`Weights::embeddings`] that describe the cell from X's point of view. The first
    /// four are for its shapes, in the order of [`lines_through`].
    pub rows: [u16; 6],
    /// Whether the search would consider a move here.
    pub is_candidate: bool,
}

/// The network's input for a position, or `None` if play is forced and the search would not use it.
pub fn encode(position: &Position) -> Option<Vec<CellInput>> {
    let mut board = ThreatBoard::new(position);
    let is_forced =
        [Player::X, Player::O].iter().any(|&p| !board.cells_with(p, ThreatLevel::Win).is_empty());
    if is_forced || threats::win_by_fours(&mut board).is_some() {
        return None;
    }
    let candidates = search::candidate_moves(&board);
    let mut neighbourhoods = [0; PADDED_CELLS];
    for player in [Player::X, Player::O] {
        for mark in board.marks(player).iter() {
            ENCODER.for_each_neighbour(mark, player, |index, term| neighbourhoods[index] += term);
        }
    }
    let encode = |cell: Cell| CellInput {
        cell,
        rows: ENCODER
            .rows(board.shapes_at(cell), neighbourhoods[cell.index()])
            .map(|row| row as u16),
        is_candidate: candidates.contains(cell.index()),
    };
    Some(board.relevant_cells().iter().map(Cell::from_index).map(encode).collect())
}
