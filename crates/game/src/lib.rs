//! The game: rules, solver, engine, opponents and coach. It has no input or output, and no human
//! language. The rules are [`Position::play`].
//!
//! **Depend on the crate `noughts`**, which names the part of this one that is promised. The rest
//! is for our own application, and may change in any release. A public method of a promised type
//! is promised with it, so what only the application needs is a function or a type of its own.

mod ages;
mod bits;
mod board;
mod cell;
mod engine;
mod frame;
mod game;
mod limit;
mod opponent;
mod order;
mod player;
mod position;
mod reachable;
mod rule;
mod rules;
mod threats;
#[cfg(feature = "wire")]
mod wire;

pub mod coach;
pub mod exercise;
pub mod lines;
pub mod memory;
pub mod notation;
pub mod solver;
#[cfg(feature = "training")]
pub use engine::training;

pub use cell::Cell;
pub use engine::{Candidate, Engine};
pub use frame::Frame;
pub use game::Game;
pub use limit::{Limit, limit_in_play, settled_from_move};
pub use notation::{Coords, ParseCellError, ParsePositionError};
pub use opponent::Level;
pub use player::{ParsePlayerError, Player};
pub use position::{Outcome, PlayError, Position};
pub use reachable::{UnreachableError, with_any_marks};
pub use rule::{ParseRuleError, Rule};
pub use rules::{Rules, RulesError};
