//! `tictactoe check` and `tictactoe grade`: test anyone's solution of an exercise.

mod args;
mod assess;
mod cause;
mod check;
mod class;
mod console;
mod emit;
mod error;
mod exercise;
mod fault;
mod fixed_text;
mod functions;
mod games;
mod grade;
mod grid;
mod harness;
mod java;
mod judge;
mod messages;
mod missed_wins;
mod parse;
mod python;
mod report;
mod sandbox;
mod score;
mod setup;
mod submission;
mod tools;
mod verdict;

pub use args::{CheckArgs, GradeArgs, ShowArgs};
pub use check::{Conclusion, Output, run as check};
pub use error::CheckError;
pub use grade::run as grade;
