//! The games of one session, which undo and redo go through.

mod history;
mod round;

pub(crate) use history::Games;
pub(crate) use round::Round;
