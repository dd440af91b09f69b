//! What an exercise asks, as data. Each is a TOML file; ours are in `ours/`.

mod board;
pub mod catalogue;
mod definition;
pub mod file;
mod role;

pub use board::{CellNumbering, MarkType, Marks, Order};
pub use definition::{Aspect, Criterion, Exercise, ManualCriterion};
pub use role::Role;
