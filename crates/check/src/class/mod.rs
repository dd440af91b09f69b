//! Tries a solution's class in every legal position, beside our own, and finds the method at fault.

pub mod dutch;
mod interference;
mod members;
mod nodes;
pub mod norwegian;
mod subject;
mod tally;
mod winner;

pub use subject::Subject;
