//! Hints, reviews, analysis and puzzles, as data: the reasons are here, and the words are the
//! caller's.

pub mod analysis;
mod chance;
mod fault;
mod flag;
mod game_review;
mod hint;
mod mistake;
mod position_eval;
pub mod puzzle;
mod reason;
mod review;
pub mod rule_of_thumb;
pub mod tactic;
mod ultimate;

pub use chance::Chance;
pub use flag::Flag;
pub use game_review::{GameReview, PendingSearch, losing_move};
pub use hint::{Hint, hint};
pub use mistake::{Correction, Mistake};
pub use position_eval::PositionEval;
pub use reason::Reason;
pub use review::{MoveReview, review_move};
pub use ultimate::{Destination, destination};
