//! What the benchmarks and the programs in `programs/` share.

pub mod board_game;
mod game_args;
pub mod minimax_game;
pub mod openings;

pub use game_args::GameArgs;
