//! Solving challenges. The current game waits behind them.
//!
//! A source supplies the challenges and counts the results: [`puzzles`], the [`daily`] puzzle, a
//! [`lesson`], or the player's own [`mistakes`]. Trying a move and being refuted is the same for all.

mod daily;
mod lesson;
mod mistakes;
mod mode;
mod puzzles;
mod source;

pub use lesson::{LessonPlace, MAX_STARS};
pub(crate) use mistakes::uncorrected_losses;
pub(crate) use mode::ChallengeMode;
pub use mode::{Command, SourceStatus, Status};
