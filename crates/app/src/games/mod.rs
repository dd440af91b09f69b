//! The player's games.

mod history;
mod round;
pub(crate) mod stored;

pub(crate) use history::Games;
pub(crate) use round::Round;
