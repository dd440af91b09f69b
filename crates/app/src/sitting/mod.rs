//! A session whose games are kept in a library: one tab of the page.

mod arrivals;
mod bookmark;
mod keeping;
mod mistakes;

pub use arrivals::Arrival;
pub use keeping::{Sitting, Start};
