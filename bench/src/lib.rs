//! What the benchmarks and the tools in `examples/` share.

pub mod openings;
pub mod peer;
