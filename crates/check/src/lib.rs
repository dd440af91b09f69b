//! `tictactoe check` and `tictactoe grade`: test anyone's solution of an exercise.

mod args;
mod cause;
mod check;
mod class;
mod console;
mod emit;
mod exercise;
mod failure;
mod fault;
mod fixed_text;
mod games;
mod grade;
mod grid;
mod handin;
mod java;
mod missed_wins;
mod reading;
mod report;
mod run;
mod score;
mod setup;
mod submission;
mod tools;
mod verdict;
mod words;

pub use args::{CheckArgs, GradeArgs, ShowArgs};
pub use check::{Conclusion, Output, run as check};
pub use failure::Failure;
pub use grade::run as grade;
