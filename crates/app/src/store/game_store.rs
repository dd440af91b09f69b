//! The list of games. Each has a key of its own, so a tab writes only to the game that it changes,
//! and needs no lock.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::checked_storage::CheckedStorage;
use super::storage::{Storage, WriteError};
use crate::progress::Progress;
use crate::record::GameRecord;

const GAME: &str = "noughts:game:";
const PROGRESS: &str = "noughts:progress";

/// This and the id of a live game are the key for the token of a seat that the list does not hold.
/// The seat may be ours before the server's reply arrives, and stays ours if the game is deleted.
const SEAT: &str = "noughts:seat:";

pub struct GameStore {
    storage: CheckedStorage,
    games: BTreeMap<String, CachedGame>,
    /// The ids of the games that are damaged, or of a newer format. They are left as they are.
    unreadable: BTreeSet<String>,
    /// Returns the milliseconds since 1970.
    clock: fn() -> u64,
}

struct CachedGame {
    record: GameRecord,
    /// The text that the storage last had under its key. While that stays the same, no other tab has
    /// changed the game.
    text: Option<String>,
}

impl GameStore {
    pub fn new(storage: Box<dyn Storage>, clock: fn() -> u64) -> Self {
        let storage = CheckedStorage::new(storage);
        let mut store =
            Self { storage, games: BTreeMap::new(), unreadable: BTreeSet::new(), clock };
        store.reload();
        store
    }

    pub fn storage(&self) -> &CheckedStorage {
        &self.storage
    }

    pub(crate) fn storage_mut(&mut self) -> &mut CheckedStorage {
        &mut self.storage
    }

    pub(crate) fn now(&self) -> u64 {
        (self.clock)()
    }

    pub fn get(&self, id: &str) -> Option<&GameRecord> {
        self.games.get(id).map(|game| &game.record)
    }

    pub fn records(&self) -> impl Iterator<Item = &GameRecord> + Clone {
        self.games.values().map(|game| &game.record)
    }

    /// The games that wait for the player, and then the others, each with the newest first.
    pub fn sorted(&self) -> Vec<&GameRecord> {
        let mut records = Vec::from_iter(self.records());
        records.sort_by_cached_key(|record| Reverse((record.waits_for_player(), record.changed)));
        records
    }

    pub(crate) fn find_same_game(&self, record: &GameRecord) -> Option<&GameRecord> {
        self.get(&record.id).or_else(|| {
            record.shared_id()?;
            self.records().filter(|own| own.is_same_game(record)).max_by_key(|own| own.changed)
        })
    }

    pub fn unreadable_count(&self) -> usize {
        self.unreadable.len()
    }

    pub fn is_saved(&self, id: &str) -> bool {
        self.games.contains_key(id) && !self.storage.is_unsaved(&key(id))
    }

    /// Whether closing the tab would lose no game, progress or seat.
    pub fn is_all_saved(&self) -> bool {
        let is_players_work =
            |key: &str| [GAME, PROGRESS, SEAT].iter().any(|kind| key.starts_with(kind));
        !self.storage.unsaved_keys().any(is_players_work)
    }

    /// Stores a game that the player or the server has changed, and dates it if that shows in the
    /// list. The view reports a failure.
    pub(crate) fn save(&mut self, record: &mut GameRecord) {
        let old = self.get(&record.id);
        if old == Some(record) && self.is_saved(&record.id) {
            return;
        }
        let has_same_contents = old.is_some_and(|old| {
            (&old.game, &old.info, &old.variations)
                == (&record.game, &record.info, &record.variations)
        });
        if !has_same_contents {
            record.changed = self.now();
        }
        self.write(record.clone());
    }

    /// Stores a game with the date that it has. After an error it is in the list until the tab is
    /// closed.
    pub(crate) fn put(&mut self, record: GameRecord) -> Result<(), WriteError> {
        let id = record.id.clone();
        self.write(record);
        if self.is_saved(&id) { Ok(()) } else { Err(WriteError) }
    }

    pub(crate) fn write(&mut self, record: GameRecord) {
        let key = key(&record.id);
        self.storage.set(&key, &record);
        self.games
            .insert(record.id.clone(), CachedGame { record, text: self.storage.stored_text(&key) });
    }

    /// Writes again all that the storage refused, but not over what other tabs have stored since.
    pub(crate) fn retry_writes(&mut self) {
        self.reload();
        self.storage.retry();
    }

    pub(crate) fn remove(&mut self, id: &str) -> Option<GameRecord> {
        self.refresh(id);
        let removed = self.games.remove(id)?;
        self.storage.remove::<GameRecord>(&key(id));
        self.remove_review(id);
        Some(removed.record)
    }

    /// Reads again what other tabs may have done to any game.
    pub(crate) fn reload(&mut self) {
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(GAME)).map(String::from);
        let known = self.games.keys().chain(&self.unreadable).cloned();
        for id in BTreeSet::from_iter(stored.chain(known)) {
            self.refresh(&id);
        }
    }

    /// Reads again what other tabs may have done to this game.
    pub(crate) fn refresh(&mut self, id: &str) {
        let key = key(id);
        let text = self.storage.stored_text(&key);
        // The text of an unreadable game says nothing of the one under its alternate key.
        let is_unchanged = !self.unreadable.contains(id)
            && self.games.get(id).is_some_and(|game| game.text == text);
        if is_unchanged {
            return;
        }
        let stored = self.storage.get::<GameRecord>(&key);
        let is_unsaved = self.storage.is_unsaved(&key);
        if is_unsaved && (stored.found_unreadable || stored.value.is_none()) {
            return;
        }
        if stored.found_unreadable {
            self.unreadable.insert(id.into());
        } else {
            self.unreadable.remove(id);
        }
        match stored.value {
            // The key decides the id, or else the game would be written back under another one.
            Some(record) => {
                let record = GameRecord { id: id.into(), ..record };
                let replaced = self.games.insert(id.into(), CachedGame { record, text });
                // Another tab has stored the game while this one could not, so both changes are kept.
                if is_unsaved && let Some(unsaved) = replaced {
                    self.storage.discard_unsaved(&key);
                    self.merge_in(unsaved.record);
                }
            }
            None => {
                self.games.remove(id);
            }
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        self.storage.get(PROGRESS).value.unwrap_or_default()
    }

    pub(crate) fn put_progress(&mut self, progress: &Progress) {
        self.storage.set(PROGRESS, progress);
    }

    pub(crate) fn is_progress_saved(&self) -> bool {
        !self.storage.is_unsaved(PROGRESS)
    }

    pub fn has_unreadable_progress(&self) -> bool {
        self.storage.get::<Progress>(PROGRESS).found_unreadable
    }

    pub(crate) fn seat_token(&self, live_id: &str) -> Option<String> {
        self.storage.text(&format!("{SEAT}{live_id}"))
    }

    pub(crate) fn put_seat_token(&mut self, live_id: &str, token: &str) {
        self.storage.set_text(&format!("{SEAT}{live_id}"), token);
    }

    pub(crate) fn remove_seat_token(&mut self, live_id: &str) {
        self.storage.remove_text(&format!("{SEAT}{live_id}"));
    }
}

fn key(id: &str) -> String {
    format!("{GAME}{id}")
}
