//! Files on disk. Every error is a sentence for the person at the keyboard.

mod auto;
mod games;

pub use auto::{Autosave, last_game, resume};
pub use games::{load, names_a_game, save_as_typed};
