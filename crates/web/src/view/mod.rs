//! The session's state as the page draws it, with every word and every action in place.

mod board;
mod board_screen;
mod button;
mod buttons;
mod courses;
mod list;
mod live;
mod page;
mod picture;
mod sheet;
mod study;

pub use list::Card;
pub use page::{Labels, View};
