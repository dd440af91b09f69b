//! What the trainer in `bench/` needs of the network for Ultimate tic-tac-toe.

use super::input;
pub use super::input::{EMBEDDING_ROWS, SYMMETRIES, symmetric_rows};
pub use super::network::{WIDTH, Weights, hidden_layer};
use crate::Position;
use crate::ultimate::Node;

/// The rows of [`Weights::embeddings`] that describe a position, or `None` if the mover can win at
/// once, so that the search would not use them.
pub fn encode(position: &Position) -> Option<Box<[u16]>> {
    let node = Node::new(position.ultimate()?, position.turn());
    node.winning_move()
        .is_none()
        .then(|| input::rows(&node).iter().map(|&row| row as u16).collect())
}
