//! The checker's own sentences. The Dutch and the Norwegian are model-written.

mod console;
mod diagnosis;
mod exercise;
mod grade;
mod report;
mod submission;

pub use console::{advice, fault, missing_tool, next_step, not_understood};
pub use diagnosis::cause;
pub use exercise::{exercise_error, label, marked_by_hand, title};
pub use grade::{assessment, over_quota, score};
pub use report::{criterion_result, ending};
pub use submission::{not_judged, refusal, skip, verdict};
