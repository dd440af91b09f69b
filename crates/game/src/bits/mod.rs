//! The tricks that make the rules fast: cells as bits. Nothing here is needed to follow the rules.

mod lines;
mod marks;
mod set;

pub(crate) use lines::{beyond_ends, has_line, lines, windows};
pub(crate) use marks::Marks;
pub(crate) use set::{Bits, CellSet, scramble};
