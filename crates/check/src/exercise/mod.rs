//! What an exercise asks, as data. Each is a TOML file; ours are in `ours/`.

mod board;
pub mod catalogue;
mod code;
mod definition;
pub mod file;
mod role;

pub use board::{CellNumbering, MarkType, Marks, Order};
pub use code::snake_case;
pub use definition::{Aspect, CodeLanguage, Criterion, Exercise, ManualCriterion};
pub use role::Role;
