//! Tries functions that take a board in every legal position, and finds the function at fault.

mod best_move;
mod examine;
mod expected;
mod marks;
mod positions;

pub use best_move::Coverage;
pub use examine::examine;
pub use expected::examples;
pub use marks::{MarkValues, has_other_board};
