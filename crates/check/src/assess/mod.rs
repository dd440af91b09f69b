//! Judges one student's files: compiles them, tries the class and the console game, and adds up.

mod any_game;
mod assessment;
mod assessor;
mod console_game;
mod fixed_game;
mod not_judged;
mod python;
mod scoring;

pub use assessment::{Assessment, Note};
pub use assessor::{Assessor, accepts, attempted_exercise, common_exercise};
pub use not_judged::{NotJudged, Reason};
