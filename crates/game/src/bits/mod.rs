//! Bitboards: sets of cells with one bit each, which make the rules fast.

mod lines;
mod set;

pub(crate) use lines::{has_line, lines, windows};
pub(crate) use set::{BitSet, CellSet, CellSetIter, mix_bits};
