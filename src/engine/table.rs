//! Remembers scores and best moves between the rounds of a search.

use crate::Cell;

const ENTRIES: usize = 1 << 17;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub hash: u64,
    pub score: i16,
    pub depth: i8,
    pub bound: Bound,
    pub best: Cell,
}

pub(super) struct Table(Vec<Option<Entry>>);

impl Table {
    pub fn new() -> Self {
        Self(vec![None; ENTRIES])
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        self.0[hash as usize % ENTRIES].filter(|entry| entry.hash == hash)
    }

    pub fn insert(&mut self, entry: Entry) {
        self.0[entry.hash as usize % ENTRIES] = Some(entry);
    }
}
