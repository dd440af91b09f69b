//! Cells and positions to and from text.

mod cell;
mod position;

pub use cell::{Coords, ParseCellError};
pub use position::ParsePositionError;
