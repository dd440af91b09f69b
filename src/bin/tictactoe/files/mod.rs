//! Loads games from files, and saves them on request or automatically.

mod autosave;
mod error;
mod game_file;
mod save;

#[cfg(feature = "serve")]
pub use autosave::state_folder;
pub use autosave::{Autosave, last_game, resume};
pub use error::FileError;
pub use game_file::{is_file_or_link, load};
pub use save::{SaveOutcome, Saver};
