//! Cells and positions to and from text.

mod cell;
mod position;

pub use cell::{Coords, ParseCellError};
pub use position::ParsePositionError;
#[cfg(feature = "app")]
pub(crate) use {
    cell::{letter_and_number, narrow, plain},
    position::read_mark,
};
