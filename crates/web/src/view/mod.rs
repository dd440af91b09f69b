//! The session's state as the page draws it, with every word and every action in place.

mod board;
mod board_screen;
mod button;
mod buttons;
mod courses;
mod crop;
mod field;
mod list;
mod live;
mod message;
mod page;
mod picture;
mod setup_sheet;
mod sheet;
mod small_boards;
mod study;

pub use list::Card;
pub use page::{Labels, View};
