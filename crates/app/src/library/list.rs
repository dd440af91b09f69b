//! The list of games. Each has a key of its own, so a tab never writes over any but the one that
//! it is playing, and needs no lock.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use noughts_game::{Outcome, Player};

use super::entry::{Entry, Kinship, Tally};
use super::opponent::Opponent;
use super::storage::Storage;
use super::store::Store;
use crate::progress::Progress;
use crate::score::Score;

const GAME: &str = "noughts:game:";
const PROGRESS: &str = "noughts:progress";

/// With the id of a live game: the token of a seat that the list does not hold. The seat may be
/// ours before we hear so, and stays ours if the game is deleted.
const SEAT: &str = "noughts:seat:";

pub struct Library {
    store: Store,
    entries: BTreeMap<String, Entry>,
    /// The ids of the games that are damaged, or of a newer format. They are left as they are.
    unreadable: BTreeSet<String>,
}

impl Library {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let store = Store::new(storage);
        let mut library = Self { store, entries: BTreeMap::new(), unreadable: BTreeSet::new() };
        library.reload();
        library
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn store_mut(&mut self) -> &mut Store {
        &mut self.store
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

    /// Whether closing the tab would lose no game, progress or seat.
    pub fn is_all_saved(&self) -> bool {
        let is_work = |key: &str| [GAME, PROGRESS, SEAT].iter().any(|kind| key.starts_with(kind));
        !self.store.unsaved_keys().any(is_work)
    }

    pub fn has_unreadable_progress(&self) -> bool {
        self.store.get::<Progress>(PROGRESS).found_unreadable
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

    /// The game that has the tag of `arrival` and agrees with its moves, as closely as any does.
    pub(crate) fn with_tag_of(&self, arrival: &Entry) -> Option<(Kinship, &Entry)> {
        let tag = arrival.tag.as_ref()?;
        let tagged = self.entries.values().filter(|entry| entry.tag.as_ref() == Some(tag));
        let kin = tagged.filter_map(|entry| Some((entry.kinship(arrival)?, entry)));
        kin.min_by_key(|&(kinship, entry)| (kinship, Reverse((entry.moves_made(), entry.changed))))
    }

    /// A game to show instead of `arrival`, so that opening something twice does not list it twice.
    pub(crate) fn duplicate_of(&self, arrival: &Entry) -> Option<&Entry> {
        self.entries.values().find(|entry| entry.can_stand_in_for(arrival))
    }

    pub(crate) fn progress(&self) -> Progress {
        self.store.get(PROGRESS).value.unwrap_or_default()
    }

    pub(crate) fn put_progress(&mut self, progress: &Progress) {
        self.store.set(PROGRESS, progress);
    }

    pub(crate) fn is_progress_saved(&self) -> bool {
        !self.store.is_unsaved(PROGRESS)
    }

    pub(crate) fn seat_token(&self, live_id: &str) -> Option<String> {
        self.store.text(&format!("{SEAT}{live_id}"))
    }

    pub(crate) fn put_seat_token(&mut self, live_id: &str, token: &str) {
        self.store.set_text(&format!("{SEAT}{live_id}"), token);
    }

    pub(crate) fn remove_seat_token(&mut self, live_id: &str) {
        self.store.remove_text(&format!("{SEAT}{live_id}"));
    }

    pub(crate) fn is_saved(&self, id: &str) -> bool {
        self.entries.contains_key(id) && !self.store.is_unsaved(&key(id))
    }

    pub(crate) fn put(&mut self, entry: Entry) {
        self.store.set(&key(&entry.id), &entry);
        self.entries.insert(entry.id.clone(), entry);
    }

    pub(crate) fn remove(&mut self, id: &str) -> Option<Entry> {
        self.refresh(id);
        let entry = self.entries.remove(id)?;
        self.store.remove::<Entry>(&key(id));
        Some(entry)
    }

    /// Takes in what other tabs have done to any game.
    pub(crate) fn reload(&mut self) {
        self.entries.retain(|id, _| self.store.is_unsaved(&key(id)));
        self.unreadable.clear();
        for id in self.store.keys().iter().filter_map(|key| key.strip_prefix(GAME)) {
            self.refresh(id);
        }
    }

    /// Takes in what other tabs have done to this game.
    pub(crate) fn refresh(&mut self, id: &str) {
        if self.store.is_unsaved(&key(id)) {
            return;
        }
        let stored = self.store.get::<Entry>(&key(id));
        if stored.found_unreadable {
            self.unreadable.insert(id.into());
        }
        match stored.value {
            // The key decides, or else the game would be written back under another one.
            Some(mut entry) => {
                entry.id = id.into();
                self.entries.insert(id.into(), entry);
            }
            None => {
                self.entries.remove(id);
            }
        }
    }
}

fn key(id: &str) -> String {
    format!("{GAME}{id}")
}
