//! The game: rules, solver, engine, opponents and coach. It has no input or output, and no human
//! language. The rules are [`Position::play`].
//!
//! **Depend on the crate `noughts`**, which re-exports the part of this one that is meant for other
//! programs. The rest is for our own application, and may change in any release.

mod ages;
mod bits;
mod board;
mod cell;
mod engine;
mod frame;
mod game;
mod grid;
mod limit;
mod lines;
mod memory;
mod moves;
mod opponent;
mod place;
mod play_error;
mod player;
mod position;
mod reachable;
mod rule;
mod rules;
#[cfg(feature = "serde")]
mod serde_impls;
mod small_boards;
mod threats;
mod ultimate;

pub mod coach;
pub mod exercise;

pub mod notation;
pub mod solver;
#[cfg(feature = "training")]
pub use engine::training;

pub use cell::Cell;
pub use engine::{Candidate, Engine};
pub use frame::Frame;
pub use game::Game;
pub use limit::Limit;
pub use notation::{Coords, ParseCellError, ParsePositionError};
pub use opponent::Level;
pub use place::Place;
pub use play_error::PlayError;
pub use player::{ParsePlayerError, Player};
pub use position::{Outcome, Position};
pub use reachable::UnreachableError;
pub use rule::{ParseRuleError, Rule};
pub use rules::{Rules, RulesError};
pub use ultimate::SmallBoardState;
