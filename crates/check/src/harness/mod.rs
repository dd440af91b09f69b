//! Puts calls to a student's code, and reads the answers. Each language has a harness: a program
//! that makes the calls and knows no rules.

mod answer;
mod call;
mod code;
mod questions;
mod value;

pub use answer::{Answer, Frame};
pub use call::{Call, MarkArgument};
pub use code::statements;
pub use questions::{Answers, Harness, Input, max_wait};
pub use value::Value;
