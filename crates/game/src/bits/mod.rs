//! The tricks that make the rules fast: cells as bits. Nothing here is needed to follow the rules.

mod lines;
mod set;

pub(crate) use lines::{has_line, has_window, lines, windows};
pub(crate) use set::{Bits, CellSet, scramble};
