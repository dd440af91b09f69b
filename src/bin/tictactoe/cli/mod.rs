//! Parses the command line. Each subcommand declares its own options, in `commands`.

mod args;
pub mod manual;
mod parse;

pub use args::CliCommand;
pub use parse::parse_or_exit;
