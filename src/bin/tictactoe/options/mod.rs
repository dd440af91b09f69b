//! The options that several commands share. Their comments are the text of `--help`.

mod game;
mod look;
pub mod values;

pub use game::{BoardArgs, START_ARGS, StartArgs, ThinkArgs, unsupported_rule_message};
pub use look::LookArgs;
