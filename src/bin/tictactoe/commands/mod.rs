//! The commands that are no game, one small room each.

pub mod analyse;
pub mod check;
pub mod gomocup;
mod json;
pub mod puzzle;
pub mod review;
pub mod solve;
