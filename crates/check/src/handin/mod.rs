//! What a student handed in: the files, and which of them make up the solution.

pub mod files;
pub mod language;
mod outline;
mod project;

pub use project::{Project, Source};
