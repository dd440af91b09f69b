//! Games on disk.

mod auto;
mod error;
mod games;
mod save;

#[cfg(feature = "serve")]
pub use auto::folder;
pub use auto::{Autosave, last_game, resume};
pub use error::FileError;
pub use games::{load, names_a_game};
pub use save::{SaveOutcome, Saver};
