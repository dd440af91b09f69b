//! Hints and reviews, as data: the reasons are here, and the words are the caller's.
//!
//! ```
//! use noughts::Limit;
//! use noughts::coach::{self, Reason};
//!
//! let hint = coach::hint(&"XX./.O./...".parse()?, &Limit::none()).unwrap();
//! assert_eq!(hint.cell.to_string(), "1,3");
//! assert!(matches!(hint.reason, Reason::Blocks(_)));
//! # Ok::<(), noughts::ParsePositionError>(())
//! ```

mod appraisal;
mod chance;
mod flag;
mod hint;
mod review;
pub(crate) mod tactic;

pub use chance::Chance;
pub use flag::Flag;
pub use hint::{Hint, Reason, hint};
pub use review::{MoveReview, losing_move, review_move};
#[cfg(feature = "app")]
pub(crate) use {appraisal::Appraisal, hint::explain};
