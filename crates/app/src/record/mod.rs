//! A game with its id, its players and its result. Its kind decides what the player may do.

mod game_record;
mod kind;
mod live;
mod live_updates;
mod nicknames;
mod permissions;
mod undo;

pub use game_record::{GameRecord, Scoring};
pub use kind::{ByLink, GameKind, NextStep, Opponent};
pub use live::{LiveAction, LiveGame};
pub(crate) use live_updates::recorded_result;
pub use nicknames::{MAX_NICKNAME_CHARS, Nicknames};
pub use permissions::{Action, NotAllowed};
pub(crate) use undo::first_moves;
