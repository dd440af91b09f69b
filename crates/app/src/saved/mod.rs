//! A game as text and back. docs/saved-games.md describes the formats.

mod error;
mod fields;
mod file_text;
mod format;
mod kind;
pub mod link;
mod opened;
mod own;
mod pasted;
mod playok;
mod psq;
mod record;
mod rule;
pub(crate) mod sgf;

pub use error::SavedError;
pub use file_text::FileText;
pub use format::{MOST_BYTES, comments, is_replaceable, read, read_beside};
pub use kind::Format;
pub use opened::{Note, Opened};
pub use pasted::{is_pasted_link, pasted};
pub use rule::UnsupportedRule;
