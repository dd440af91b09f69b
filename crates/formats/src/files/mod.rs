//! Reads and writes whole games: our TOML files and links, and other programs' records.
//! docs/saved-games.md describes the formats.

mod detect;
mod error;
mod fields;
mod file_text;
mod format;
mod game_file;
pub mod link;
mod pasted;
mod playok;
mod psq;
mod replay;
mod rule_name;
pub mod sgf;
mod toml_file;

pub use error::FormatError;
pub use file_text::FileText;
pub use format::{Format, MAX_BYTES, comments, is_replaceable, read, read_for_page};
pub use game_file::{GameFile, Note};
pub use pasted::{is_pasted_link, pasted};
pub use rule_name::UnsupportedRule;
