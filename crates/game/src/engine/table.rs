//! The transposition table: scores and best moves, kept between iterations and between moves.
//!
//! An entry is one atomic word, so threads share the table without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::{self, PLY, Score, Window};
use crate::memory;
use crate::{Cell, Limit};

const MIN_ENTRIES: u64 = 1 << 10;
const MAX_ENTRIES: u64 = 1 << 22;

/// The table has room for this many searches, so that it keeps what the last few moves found.
const ENTRIES_PER_POSITION: u64 = 4;
/// A rough guess at the engine's speed, which is used only to choose the size of the table.
const POSITIONS_PER_SECOND: f64 = 1e6;

/// The widths of an entry's fields, from the lowest bits: score, move, depth, bound and generation.
const FIELD_BITS: [u32; 5] = [16, 9, 10, 2, 3];
/// The rest of an entry holds the top bits of the position's hash.
const HASH_MASK: u64 = u64::MAX << 40;
/// The value of the move's field in an entry that has no move.
const NO_MOVE: u64 = (1 << FIELD_BITS[1]) - 1;
/// The greatest depth that an entry can hold.
pub(super) const MAX_DEPTH: i32 = (1 << FIELD_BITS[2]) - 1;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bound {
    /// The true score is at least the stored one.
    Lower,
    /// The true score is at most the stored one.
    Upper,
    Exact,
}

/// The result of searching one position to some depth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SearchEntry {
    pub score: Score,
    /// The best move. Another position may have the same hash, so it may not be legal.
    pub best: Option<Cell>,
    pub depth: i32,
    pub bound: Bound,
}

impl SearchEntry {
    /// Whether the stored score can stand in for a search to `depth` with this window.
    pub fn allows_cutoff(self, depth: i32, window: Window) -> bool {
        if self.depth < depth && !score::is_forced(self.score) {
            return false;
        }
        match self.bound {
            Bound::Lower => self.score >= window.beta,
            Bound::Upper => self.score <= window.alpha,
            Bound::Exact => true,
        }
    }
}

/// The engine's transposition table.
#[derive(Default)]
pub(super) struct SearchTable {
    /// The packed entries. Their number is a power of two, or 0 before the first search.
    words: Vec<AtomicU64>,
    /// Counts the searches, so that entries from earlier ones can be replaced first.
    generation: u64,
}

impl SearchTable {
    /// Sizes the table for a new search. A short one gets a small table, which is quicker to
    /// allocate.
    pub fn prepare(&mut self, limit: &Limit) {
        let positions = limit.expected_positions(POSITIONS_PER_SECOND);
        let useful = positions.saturating_mul(ENTRIES_PER_POSITION).min(MAX_ENTRIES);
        let allowed = (limit.table_bytes() / size_of::<AtomicU64>()) as u64;
        let wanted = useful.next_power_of_two().max(self.words.len() as u64).min(allowed);
        let mut entries = 1 << wanted.max(MIN_ENTRIES).ilog2();
        if entries != self.words.len() {
            self.words = Vec::new();
            // Where memory is short, a smaller table will do.
            while entries as u64 > MIN_ENTRIES && !self.try_reserve(entries) {
                entries /= 2;
            }
            self.words.resize_with(entries, AtomicU64::default);
        }
        self.generation = (self.generation + 1) % (1 << FIELD_BITS[4]);
    }

    /// Reserves memory for `entries`, and returns whether that leaves enough for the search itself.
    fn try_reserve(&mut self, entries: usize) -> bool {
        let bytes = entries * size_of::<AtomicU64>();
        let has_room = bytes < memory::SMALL_TABLE || memory::has_room_for(bytes);
        has_room && self.words.try_reserve_exact(entries).is_ok()
    }

    pub fn get(&self, hash: u64) -> Option<SearchEntry> {
        let word = self.slot(hash).load(Relaxed);
        let [score, best, depth, bound, _] = unpack(word);
        if (word ^ hash) & HASH_MASK != 0 {
            return None;
        }
        let bound = match bound {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        Some(SearchEntry {
            score: (score as i16).into(),
            best: (best != NO_MOVE).then(|| Cell::from_index(best as usize)),
            depth: depth as i32,
            bound,
        })
    }

    /// Stores an entry, unless its slot holds another position that this search has searched much
    /// deeper.
    pub fn insert(&self, hash: u64, entry: SearchEntry) {
        let slot = self.slot(hash);
        let old = slot.load(Relaxed);
        let [_, _, old_depth, _, old_generation] = unpack(old);
        if (old ^ hash) & HASH_MASK != 0
            && old_generation == self.generation
            && old_depth as i32 > entry.depth + 2 * PLY
        {
            return;
        }
        let fields = [
            u64::from(entry.score as u16),
            entry.best.map_or(NO_MOVE, |cell| cell.index() as u64),
            entry.depth.clamp(0, MAX_DEPTH) as u64,
            // A bound of 0 marks an empty slot.
            entry.bound as u64 + 1,
            self.generation,
        ];
        let word = fields
            .into_iter()
            .zip(FIELD_BITS)
            .rfold(0, |word, (field, width)| word << width | field);
        slot.store(hash & HASH_MASK | word, Relaxed);
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.words[hash as usize & (self.words.len() - 1)]
    }
}

/// Splits an entry into the fields that `FIELD_BITS` lists.
fn unpack(mut word: u64) -> [u64; 5] {
    FIELD_BITS.map(|width| {
        let field = word & ((1 << width) - 1);
        word >>= width;
        field
    })
}
