//! The subcommands, each with its options. `play` runs when no subcommand is given.

pub mod analyse;
pub mod check;
pub mod gomocup;
mod json;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod serve;
pub mod solve;
