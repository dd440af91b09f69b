//! Cells and positions to and from text.

mod cell;
mod position;

pub use cell::{Coords, ParseCellError, letter_and_number, normalize_cell, normalize_char};
pub use position::{ParsePositionError, read_mark};
