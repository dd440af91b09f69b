//! Reads boards and words from what a program has printed.

pub mod find_layout;
pub mod guess_layout;
pub mod layout;
pub mod text;
