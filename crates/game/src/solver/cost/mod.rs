//! Estimates of how much work a proof will take, by which the proof search chooses its defences.
//!
//! The proof of a draw answers every attack with one defence, so its size depends almost wholly on
//! that choice. A small network, trained on the solver's own proofs, estimates the cost of each.
//! An estimate changes only the order of the search, never an answer.
//!
//! A *cost* counts the positions whose attacks have to be searched. The network gives its natural
//! logarithm.

mod estimator;
mod network;
mod patterns;
#[cfg(feature = "training")]
pub mod training;

pub(super) use estimator::{Candidate, CostModel, Estimator, IS_BUILT_IN, cheapest};
#[cfg(feature = "training")]
pub(super) use estimator::{Defences, LOST, cost_of_attacks};
#[cfg(feature = "training")]
pub(super) use training::choose;
