//! What the page adds to a sitting: screens, sheets, a notice and an aim.

mod board;
mod live;
mod navigation;
mod state;
mod transfer;

pub use state::{App, Notice};
