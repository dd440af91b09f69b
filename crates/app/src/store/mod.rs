//! All of a player's games and progress, in a storage that several tabs may share.
//! docs/saved-games.md describes the formats.

pub mod backup;
mod checked_storage;
pub(crate) mod format_1;
mod format_2;
mod format_3;
mod game_store;
pub(crate) mod id;
mod merge;
mod reviews;
mod storage;

pub use checked_storage::CheckedStorage;
pub use game_store::GameStore;
pub use storage::{MemoryStorage, Storage, WriteError};
pub(crate) use storage::{from_json, to_json};
