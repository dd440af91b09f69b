//! What the benchmarks and the programs in `programs/` share.

pub mod minimax_game;
pub mod openings;
