//! Sizes, boards and lists of moves, as people and other programs write them.

mod board;
mod choice;
mod error;
mod game;
pub(crate) mod moves;

pub use board::is_header;
pub use choice::BoardChoice;
pub(crate) use choice::{resized, under};
pub use error::{MoveError, ReadError};
pub(crate) use game::replay;
pub use game::{continued, game, position, size};
