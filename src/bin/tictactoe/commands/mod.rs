//! The commands that are no game, one small room each.

pub mod gomocup;
mod json;
pub mod review;
pub mod solve;
