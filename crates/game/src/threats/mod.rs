//! Threats on a large board: what a mark on each cell would make, and wins by continuous threats.
//! Nothing here is estimated, so the solver's proofs can rest on it as well as the engine.
//!
//! The names are those of five in a row, whatever the length of a line. A *four* is one mark short
//! of a line, and must be blocked at once. A *fork* leaves two cells to win on. An *open three* is
//! one mark short of a fork along a single line.

mod board;
mod cell_shapes;
mod fours;
mod level;
mod search;
mod shape;

pub(crate) use board::{PADDED_CELLS, ThreatBoard};
pub(crate) use cell_shapes::CellShapes;
pub(crate) use fours::win_by_fours;
pub(crate) use level::ThreatLevel;
pub(crate) use search::{FailureCache, ThreatSearch, prove_win};
pub(crate) use shape::Shape;
