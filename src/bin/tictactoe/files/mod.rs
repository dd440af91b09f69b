//! Files on disk. Every error is a sentence for the person at the keyboard.

mod auto;
mod causes;
mod games;

pub use auto::{Autosave, last_game, resume};
pub use causes::{cannot_write, cause};
pub use games::{load, names_a_game, save_as_typed};
