//! Boards, lists of moves, saved games, links and other programs' records, read and written.
//!
//! It works on text and bytes, and opens no file itself. docs/notation.md and docs/saved-games.md
//! describe the formats. This crate is internal: its API may change in any release.

pub mod error_text;
pub mod files;
pub mod info;
pub mod notation;
pub mod parse;
pub mod places;
pub mod seat;
pub mod variations;
