//! Games on disk.

mod auto;
mod error;
mod games;

#[cfg(feature = "serve")]
pub use auto::folder;
pub use auto::{Autosave, last_game, resume};
pub use error::FileError;
pub use games::{load, names_a_game, save_as_typed};
