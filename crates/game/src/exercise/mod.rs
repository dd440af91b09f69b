//! The `TicTacToe` classes that the two exercises ask for. Neither has rules of its own.

pub mod dutch;
pub mod norwegian;
