//! What a student handed in: the files, and which of them make up the solution.

pub mod data;
pub mod export;
pub mod files;
pub mod language;
pub mod names;
mod notebook;
mod outline;
mod project;
mod python_outline;
mod python_project;
mod repair;
pub mod unsupported;
pub mod versions;

pub use project::{Project, Solution, Source};
pub use python_project::PythonAttempt;
