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

mod bits;
mod board;
mod cell;
mod frame;
mod game;
mod notation;
mod player;
mod position;
mod rules;

pub mod exercise;

pub use board::{Outcome, PlayError};
pub use cell::Cell;
pub use frame::Frame;
pub use game::Game;
pub use notation::{Coords, ParseCellError, ParsePositionError};
pub use player::{ParsePlayerError, Player};
pub use position::{Position, UnreachableError};
pub use rules::{Rules, RulesError};
