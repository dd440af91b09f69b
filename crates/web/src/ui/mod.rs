//! What the page adds to a session: screens, sheets, notices and announcements.

mod board;
mod live;
mod navigation;
mod new_game;
mod sound;
mod state;
mod transfer;

pub use state::{Device, Notice, Ui};
