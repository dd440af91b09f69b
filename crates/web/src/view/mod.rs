//! All that is on the page, in the player's words.

mod board;
mod button;
mod buttons;
mod frame;
mod list;
mod live;
mod path;
mod picture;
mod sheet;
mod study;
mod table;

pub use frame::{Labels, View};
pub use list::Card;
