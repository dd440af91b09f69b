//! All writes to the storage go through here, so that none fails unnoticed and none replaces a
//! value that could not be read.

use std::collections::BTreeMap;
use std::mem;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::storage::{self, Storage, WriteError};

/// Keys that start with this hold what can be computed again. Nobody is told if it is not stored, and it
/// gives way to any other write.
const CACHE: &str = "noughts:cache:";

pub struct CheckedStorage {
    storage: Box<dyn Storage>,
    /// The writes that the storage refused, by their usual key. They are lost with the tab.
    unsaved: BTreeMap<String, Write>,
    /// Whether a key has joined `unsaved` since the player was last told so.
    has_new_failure: bool,
}

struct Write {
    key: String,
    text: String,
}

impl Write {
    /// If the storage is full, the cache is emptied to make room.
    fn apply_to(&self, storage: &dyn Storage) -> Result<(), WriteError> {
        storage.set(&self.key, &self.text).or_else(|error| {
            let cached = cached_names(storage);
            for name in &cached {
                storage.remove(&cache_key(name));
            }
            if cached.is_empty() { Err(error) } else { storage.set(&self.key, &self.text) }
        })
    }
}

/// What the storage has for one of our JSON values.
pub(crate) struct Lookup<T> {
    pub value: Option<T>,
    /// Whether the usual key holds something damaged, or of a newer format.
    pub found_unreadable: bool,
    /// The key that the value is under, or is to be written under.
    key: String,
}

impl CheckedStorage {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: BTreeMap::new(), has_new_failure: false }
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    /// The text that was last written, even if the storage refused it.
    pub fn text(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).map(|write| write.text.clone()).or_else(|| self.storage.get(key))
    }

    /// The text that is really stored, whatever this tab has tried to write since.
    pub(super) fn stored_text(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    /// Gives up the write that the storage refused.
    pub(super) fn discard_unsaved(&mut self, usual_key: &str) {
        self.unsaved.remove(usual_key);
    }

    pub fn set_text(&mut self, key: &str, text: &str) {
        self.write(key, Write { key: key.into(), text: text.into() });
    }

    pub(crate) fn remove_text(&mut self, key: &str) {
        self.unsaved.remove(key);
        self.storage.remove(key);
    }

    /// Reads the JSON that is really stored. A text that cannot be read is left where it is, and
    /// the first alternate key that is free or readable takes the place of `usual_key`.
    pub(crate) fn get<T: DeserializeOwned>(&self, usual_key: &str) -> Lookup<T> {
        let mut key = usual_key.to_owned();
        let mut skipped = 0;
        loop {
            let stored = self.storage.get(&key).map(|text| storage::from_json(&text));
            if let Ok(value) = stored.transpose() {
                return Lookup { value, found_unreadable: skipped > 0, key };
            }
            skipped += 1;
            key = format!("noughts:alternate:{skipped}:{usual_key}");
        }
    }

    pub(crate) fn set<T: Serialize + DeserializeOwned>(&mut self, usual_key: &str, value: &T) {
        let key = self.get::<T>(usual_key).key;
        self.write(usual_key, Write { key, text: storage::to_json(value) });
    }

    pub(crate) fn remove<T: DeserializeOwned>(&mut self, usual_key: &str) {
        self.unsaved.remove(usual_key);
        self.storage.remove(&self.get::<T>(usual_key).key);
    }

    pub(super) fn cached(&self, name: &str) -> Option<String> {
        self.storage.get(&cache_key(name))
    }

    pub(super) fn cached_names(&self) -> Vec<String> {
        cached_names(&*self.storage)
    }

    pub(super) fn set_cached(&self, name: &str, text: &str) {
        // Without room for it, it is computed again when it is next needed.
        let _ = self.storage.set(&cache_key(name), text);
    }

    pub(super) fn remove_cached(&self, name: &str) {
        self.storage.remove(&cache_key(name));
    }

    /// Writes again all that the storage refused, since there may be room now.
    pub(super) fn retry(&mut self) {
        self.unsaved.retain(|_, write| write.apply_to(&*self.storage).is_err());
    }

    /// Whether the storage refused the last write to this key.
    pub(crate) fn is_unsaved(&self, usual_key: &str) -> bool {
        self.unsaved.contains_key(usual_key)
    }

    pub(crate) fn unsaved_keys(&self) -> impl Iterator<Item = &str> {
        self.unsaved.keys().map(String::as_str)
    }

    /// Whether a write has failed that the player has yet to be told of. The caller tells them.
    #[must_use]
    pub fn take_failure(&mut self) -> bool {
        mem::take(&mut self.has_new_failure) && !self.unsaved.is_empty()
    }

    fn write(&mut self, usual_key: &str, write: Write) {
        match write.apply_to(&*self.storage) {
            Ok(()) => {
                self.unsaved.remove(usual_key);
            }
            Err(WriteError) => {
                self.has_new_failure |= self.unsaved.insert(usual_key.into(), write).is_none();
            }
        }
    }
}

fn cache_key(name: &str) -> String {
    format!("{CACHE}{name}")
}

fn cached_names(storage: &dyn Storage) -> Vec<String> {
    storage.keys().iter().filter_map(|key| key.strip_prefix(CACHE)).map(String::from).collect()
}
