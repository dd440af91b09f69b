//! What the benchmarks and the tools in `examples/` share.

pub mod minimax_game;
pub mod openings;
