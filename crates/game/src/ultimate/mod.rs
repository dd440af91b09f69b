//! Ultimate tic-tac-toe: nine small boards that form one large board.
//!
//! Everything in which its rules differ is in `board.rs`: start at `UltimateBoard::put`.

mod board;
mod node;

pub use board::SmallBoardState;
pub(crate) use board::{Move, UltimateBoard};
pub(crate) use node::{BoardCode, Node};
