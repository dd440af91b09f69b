//! Plays games against a program's computer, judges its rules, and measures its strength.

mod explorer;
mod game_tree;
mod play;
mod strength;
mod suite;

pub use suite::{TimeLimits, judge};
