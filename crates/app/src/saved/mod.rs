//! A game as text and back. docs/saved-games.md describes the formats.

mod error;
mod fields;
mod format;
pub mod link;
mod opened;
mod own;
mod pasted;
mod psq;
mod record;
mod sgf;

pub use error::SavedError;
pub use format::{Format, MOST_BYTES, is_replaceable, read};
pub use opened::{Note, Opened};
pub use pasted::{is_pasted_link, pasted};
