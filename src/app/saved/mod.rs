//! A game as text and back. docs/saved-games.md describes the format.

mod fields;
pub mod file;
pub mod link;
