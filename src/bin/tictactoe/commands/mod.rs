//! The commands, each with its options. `play` is the bare one.

pub mod analyse;
pub mod check;
pub mod gomocup;
mod json;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod serve;
pub mod solve;
