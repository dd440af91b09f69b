//! What was found, for a beginner, as JSON and as JUnit XML.

pub mod calls;
pub mod console;
pub mod games;
pub mod junit;
pub mod layout;
pub mod not_judged;
mod opponent;
pub mod submission;
