//! Reads the command line. Each command declares its own options.

mod args;
pub mod manual;
mod usage;

pub use args::TaskArgs;
pub use usage::parse_or_exit;
