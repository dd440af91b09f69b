//! A session whose games are kept in a library: one tab of the page.

mod arrivals;
mod bookmark;
mod connection;
mod elsewhere;
mod keeping;
mod live;
mod mistakes;
mod starting;

pub use arrivals::Arrival;
pub use keeping::{Sitting, Start};
