//! The transposition table: scores and best moves, kept between rounds and between moves.
//!
//! An entry is one atomic word, so threads share the table without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::Score;
use super::tuning::PLY;
use crate::memory;
use crate::{Cell, Limit};

const FEWEST_ENTRIES: u64 = 1 << 10;
const MOST_ENTRIES: u64 = 1 << 22;

/// Leaves room for what the last few moves found, at about a million positions a second.
const ENTRIES_PER_POSITION: u64 = 4;
const POSITIONS_PER_SECOND: f64 = 1e6;

/// The bits of the score, the move, the depth, the bound and the age. The rest check the hash.
const WIDTHS: [u32; 5] = [16, 9, 10, 2, 3];
const CHECK: u64 = u64::MAX << 40;
const NO_MOVE: u64 = (1 << WIDTHS[1]) - 1;
pub(super) const MOST_DEPTH: i32 = (1 << WIDTHS[2]) - 1;

/// How a stored score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bound {
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub score: Score,
    /// Another position may have the same hash, so this may not be a legal move.
    pub best: Option<Cell>,
    pub depth: i32,
    pub bound: Bound,
}

#[derive(Default)]
pub(super) struct Table {
    /// A power of two, once a search has begun.
    words: Vec<AtomicU64>,
    age: u64,
}

impl Table {
    /// Makes way for a new search. A short one does not pay for a large table.
    pub fn prepare(&mut self, limit: &Limit) {
        let positions = limit.expected_positions(POSITIONS_PER_SECOND);
        let useful = positions.saturating_mul(ENTRIES_PER_POSITION).min(MOST_ENTRIES);
        let allowed = (limit.table_bytes() / size_of::<AtomicU64>()) as u64;
        let wanted = useful.next_power_of_two().max(self.words.len() as u64).min(allowed);
        let mut entries = 1 << wanted.max(FEWEST_ENTRIES).ilog2();
        if entries != self.words.len() {
            self.words = Vec::new();
            // Where memory is short, a smaller table will do, and the search needs room too.
            while entries as u64 > FEWEST_ENTRIES
                && !memory::is_granted(|| Vec::<AtomicU64>::new().try_reserve_exact(2 * entries))
            {
                entries /= 2;
            }
            self.words.resize_with(entries, AtomicU64::default);
        }
        self.age = (self.age + 1) % (1 << WIDTHS[4]);
    }

    pub fn get(&self, hash: u64) -> Option<Entry> {
        let word = self.slot(hash).load(Relaxed);
        let [score, best, depth, bound, _] = unpack(word);
        let bound =
            [None, Some(Bound::AtLeast), Some(Bound::AtMost), Some(Bound::Exact)][bound as usize]?;
        ((word ^ hash) & CHECK == 0).then(|| Entry {
            score: (score as i16).into(),
            best: (best != NO_MOVE).then(|| Cell::from_index(best as usize)),
            depth: depth as i32,
            bound,
        })
    }

    /// Keeps what is there only if this search made it, for another position and much deeper.
    pub fn insert(&self, hash: u64, entry: Entry) {
        let slot = self.slot(hash);
        let old = slot.load(Relaxed);
        let [_, _, old_depth, _, old_age] = unpack(old);
        if (old ^ hash) & CHECK != 0
            && old_age == self.age
            && old_depth as i32 > entry.depth + 2 * PLY
        {
            return;
        }
        let fields = [
            u64::from(entry.score as u16),
            entry.best.map_or(NO_MOVE, |cell| cell.index() as u64),
            entry.depth.clamp(0, MOST_DEPTH) as u64,
            entry.bound as u64 + 1,
            self.age,
        ];
        let word =
            fields.into_iter().zip(WIDTHS).rfold(0, |word, (field, width)| word << width | field);
        slot.store(hash & CHECK | word, Relaxed);
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.words[hash as usize & (self.words.len() - 1)]
    }
}

fn unpack(mut word: u64) -> [u64; 5] {
    WIDTHS.map(|width| {
        let field = word & ((1 << width) - 1);
        word >>= width;
        field
    })
}
