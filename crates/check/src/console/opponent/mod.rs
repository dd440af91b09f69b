//! Plays games against a program's computer, judges its rules, and measures its strength.

mod explorer;
mod game_tree;
mod hidden_moves;
mod play;
mod strength;
mod suite;
mod taken_cells;

pub use suite::{TimeLimits, judge};
