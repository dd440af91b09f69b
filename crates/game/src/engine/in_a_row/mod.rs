//! The engine's model for the games that a row of marks wins. It was trained on five in a row.

mod evaluator;
mod history;
mod input;
mod network;
mod pruning;
mod root;
mod search;
#[cfg(feature = "training")]
pub mod training;
mod weights;

pub(super) use network::Network;
pub(super) use weights::Weights;
