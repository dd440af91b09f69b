//! A game as text and back. docs/saved-games.md describes the formats.

mod error;
mod fields;
mod format;
mod kind;
pub mod link;
mod opened;
mod own;
mod pasted;
mod playok;
mod psq;
mod record;
pub mod sgf;

pub use error::SavedError;
pub use format::{MOST_BYTES, is_replaceable, read, read_beside, refusal_of_large};
pub use kind::Format;
pub use opened::{Note, Opened};
pub use pasted::{is_pasted_link, pasted};
