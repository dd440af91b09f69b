//! All of a player's games and progress, in a storage that several tabs share.
//! docs/saved-games.md describes the formats.

pub mod backup;
mod entry;
mod following;
pub(crate) mod id;
mod list;
mod live;
pub(crate) mod migration;
mod opponent;
mod run;
mod storage;
mod store;
mod words;

pub use entry::{Entry, NextStep};
pub(crate) use entry::{Kinship, Tally};
pub use list::Library;
pub use live::Live;
pub use opponent::Opponent;
pub use run::Suggestion;
pub use storage::{Storage, WriteError};
pub(crate) use storage::{read, write};
pub use store::Store;
