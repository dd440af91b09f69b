//! Lists of moves and whole boards, as people and other programs write them.

pub(super) mod board;
pub(super) mod moves;
