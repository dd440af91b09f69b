//! Tic-tac-toe on any board from 3×3 to 20×20.
//!
//! Start with [`Position`], which holds the rules of play:
//!
//! ```
//! use noughts::{Outcome, Player, Position, Rules};
//!
//! let mut position = Position::new(Rules::CLASSIC);
//! while let Some(cell) = position.legal_moves().next() {
//!     position.play(cell)?;
//! }
//! assert_eq!(position.to_string(), "XOX/OXO/X..");
//! assert_eq!(position.outcome(), Some(Outcome::Win(Player::X)));
//! # Ok::<(), noughts::PlayError>(())
//! ```

mod ages;
mod bits;
mod board;
mod cell;
mod engine;
mod frame;
mod game;
mod limit;
mod notation;
mod opponent;
mod order;
mod player;
mod position;
mod reachable;
mod rule;
mod rules;
mod threats;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
pub mod coach;
pub mod exercise;
pub mod solver;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use engine::training;

pub use board::{Outcome, PlayError};
pub use cell::Cell;
pub use engine::{Candidate, Engine};
pub use frame::Frame;
pub use game::Game;
pub use limit::Limit;
pub use notation::{Coords, ParseCellError, ParsePositionError};
pub use opponent::Level;
pub use player::{ParsePlayerError, Player};
pub use position::Position;
pub use reachable::UnreachableError;
pub use rule::{ParseRuleError, Rule};
pub use rules::{Rules, RulesError};

/// Runs the guide's examples as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Guide;
