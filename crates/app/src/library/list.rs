//! The list of games. Each has a key of its own, so a tab never writes over any but the one that
//! it is playing, and needs no lock.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use noughts_game::{Outcome, Player};

use super::entry::{Entry, Kinship, Tally};
use super::opponent::Opponent;
use super::storage::{self, Storage};
use crate::progress::Progress;
use crate::score::Score;

const GAME: &str = "noughts:game:";
const PROGRESS: &str = "noughts:progress";

pub struct Library {
    storage: Box<dyn Storage>,
    entries: BTreeMap<String, Entry>,
    /// The ids of those that the storage would not take. They last as long as this does.
    unsaved: BTreeSet<String>,
    /// The ids of those that are damaged, or of a newer format. They are left as they are.
    unreadable: BTreeSet<String>,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (entries, unsaved, unreadable) = Default::default();
        let mut library = Self { storage, entries, unsaved, unreadable };
        library.reload();
        library
    }

    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub fn get(&self, id: &str) -> Option<&Entry> {
        self.entries.get(id)
    }

    /// Those that wait for the player, then the others; each with the newest first.
    pub fn sorted(&self) -> Vec<&Entry> {
        let mut entries = Vec::from_iter(self.entries.values());
        entries.sort_by_cached_key(|entry| Reverse((entry.waits_for_player(), entry.changed)));
        entries
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| entry.waits_for_player())
    }

    pub(crate) fn live(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values().filter(|entry| entry.live().is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_all_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn unreadable_count(&self) -> usize {
        self.unreadable.len()
    }

    /// Of the games against this opponent; `x` is the player's own.
    pub fn score(&self, opponent: Opponent) -> Score {
        let games = || self.entries.values().filter(|entry| entry.opponent == opponent);
        let carried = games().filter_map(|entry| entry.carried).max_by_key(|score| score.games());
        games().fold(carried.unwrap_or_default(), |score, entry| {
            score.with(match entry.tally {
                Tally::Won => Some(Outcome::Win(Player::X)),
                Tally::Lost => Some(Outcome::Win(Player::O)),
                Tally::Drawn => Some(Outcome::Draw),
                Tally::Unplayed | Tally::Open | Tally::Uncounted => None,
            })
        })
    }

    /// The game that `arrival` is most likely to be: the closest, the longest, the newest.
    pub(crate) fn kin_of(&self, arrival: &Entry) -> Option<(Kinship, &Entry)> {
        let kin = self.entries.values().filter_map(|entry| Some((entry.kinship(arrival)?, entry)));
        kin.min_by_key(|&(kinship, entry)| (kinship, Reverse((entry.moves_made(), entry.changed))))
    }

    pub(crate) fn progress(&self) -> Progress {
        self.storage.get(PROGRESS).and_then(|text| storage::read(&text).ok()).unwrap_or_default()
    }

    pub(crate) fn put_progress(&self, progress: &Progress) {
        self.storage.set(PROGRESS, &storage::write(progress));
    }

    pub(crate) fn is_saved(&self, id: &str) -> bool {
        self.entries.contains_key(id) && !self.unsaved.contains(id)
    }

    /// Returns whether it is stored.
    pub(crate) fn put(&mut self, entry: Entry) -> bool {
        let is_saved = self.storage.set(&key(&entry.id), &storage::write(&entry));
        if is_saved {
            self.unsaved.remove(&entry.id);
        } else {
            self.unsaved.insert(entry.id.clone());
        }
        self.entries.insert(entry.id.clone(), entry);
        is_saved
    }

    pub(crate) fn remove(&mut self, id: &str) -> Option<Entry> {
        self.refresh(id);
        let entry = self.entries.remove(id)?;
        self.storage.remove(&key(id));
        self.unsaved.remove(id);
        // That may have made room.
        for id in self.unsaved.clone() {
            self.entries.remove(&id).map(|entry| self.put(entry));
        }
        Some(entry)
    }

    /// Takes in what others have done to any game.
    pub(crate) fn reload(&mut self) {
        self.entries.retain(|id, _| self.unsaved.contains(id));
        self.unreadable.clear();
        for id in self.storage.keys().iter().filter_map(|key| key.strip_prefix(GAME)) {
            self.refresh(id);
        }
    }

    /// Takes in what others have done to this one.
    pub(crate) fn refresh(&mut self, id: &str) {
        if self.unsaved.contains(id) {
            return;
        }
        self.entries.remove(id);
        match self.storage.get(&key(id)).map(|text| storage::read::<Entry>(&text)) {
            Some(Ok(entry)) if entry.id == id => drop(self.entries.insert(id.into(), entry)),
            Some(_) => drop(self.unreadable.insert(id.into())),
            None => {}
        }
    }
}

fn key(id: &str) -> String {
    format!("{GAME}{id}")
}
