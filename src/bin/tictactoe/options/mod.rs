//! The options that several subcommands share. Their doc comments are the text of `--help`.

mod display;
mod game;
pub mod parsers;

pub use display::DisplayArgs;
pub use game::{BoardArgs, START_OPTION_IDS, StartArgs, ThinkArgs, unsupported_rule_message};
