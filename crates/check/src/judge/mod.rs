//! Judges transcripts of console games by the rules. It starts no process, and does not care whether
//! a game was piped to a program or typed in a terminal.

pub mod announcement;
pub mod baseline;
pub mod classify;
pub mod endings;
pub mod progress;
#[cfg(test)]
mod tests;
pub mod transcript;
pub mod winner_name;
