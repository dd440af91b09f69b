//! The engine's model for Ultimate tic-tac-toe.

mod correction;
mod evaluator;
mod input;
mod network;
mod pruning;
mod root;
mod search;
#[cfg(feature = "training")]
pub mod training;

pub(crate) use evaluator::Evaluator;
pub(super) use network::BUILT_IN;
#[cfg(feature = "training")]
pub(super) use network::Network;
