//! The defences that have been proved, stored by the defender's marks alone.
//!
//! A defence holds wherever the defender has the same marks and its zone is empty, whatever the
//! attacker has outside the zone. So one look-up finds all the attacks that a reply is known to
//! refute, where the transposition table would need one for each attack.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::node::Node;
use super::symmetry::{MAX_DEFENDER_MARKS_FOR_IMAGES, Symmetry};
use crate::bits::BitSet;
use crate::memory;

/// The table has this many shards, each of which grows and locks by itself.
const SHARDS: usize = 64;

/// A shard checks that memory is not short each time that it has grown by this many bytes.
const GROWTH_STEP: usize = memory::SMALL_TABLE / SHARDS;

/// Mirror images are stored only of a defence that took at least this many positions.
const MIN_COST_FOR_IMAGES: u64 = 4;

/// The zones of proved defences, for positions with the attacker to move.
pub(super) struct DefenceTable<const WORDS: usize> {
    shards: [Mutex<Shard<WORDS>>; SHARDS],
    /// The most memory that one shard may take.
    shard_bytes: usize,
    symmetries: Arc<[Symmetry]>,
}

impl<const WORDS: usize> DefenceTable<WORDS> {
    pub fn new(symmetries: Arc<[Symmetry]>, bytes: usize) -> Self {
        let shards = std::array::from_fn(|_| Mutex::default());
        Self { shards, shard_bytes: bytes / SHARDS, symmetries }
    }

    /// Stores that a defender with these `marks` needs only `zone`, which took `cost` positions to
    /// prove.
    pub fn insert(&self, marks: BitSet<WORDS>, zone: BitSet<WORDS>, cost: u64) {
        self.shard(marks).insert(marks, Entry { zone, cost }, self.shard_bytes);
        if cost >= MIN_COST_FOR_IMAGES && marks.len() <= MAX_DEFENDER_MARKS_FOR_IMAGES {
            for symmetry in self.symmetries.iter() {
                let (marks, zone) = (symmetry.apply(marks), symmetry.apply(zone));
                self.shard(marks).insert(marks, Entry { zone, cost }, self.shard_bytes);
            }
        }
    }

    /// Calls `visit` with the zone of each known defence of `node` that starts with `reply`. The
    /// reply's cell is part of the zone.
    pub fn for_each_zone(
        &self,
        node: &Node<WORDS>,
        reply: usize,
        mut visit: impl FnMut(BitSet<WORDS>),
    ) {
        let marks = node.defender_marks.with(reply);
        for entry in self.shard(marks).entries.get(&marks).into_iter().flatten() {
            if (entry.zone - node.empty).is_empty() {
                visit(entry.zone.with(reply));
            }
        }
    }

    /// The zone of one known defence of `node` that starts with `reply`.
    pub fn zone(&self, node: &Node<WORDS>, reply: usize) -> Option<BitSet<WORDS>> {
        let mut known = None;
        self.for_each_zone(node, reply, |zone| known = Some(zone));
        known
    }

    fn shard(&self, marks: BitSet<WORDS>) -> MutexGuard<'_, Shard<WORDS>> {
        let shard = &self.shards[marks.quick_hash() as usize % SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Copy)]
struct Entry<const WORDS: usize> {
    zone: BitSet<WORDS>,
    cost: u64,
}

/// One part of the table.
#[derive(Default)]
struct Shard<const WORDS: usize> {
    entries: HashMap<BitSet<WORDS>, Vec<Entry<WORDS>>>,
    entry_count: usize,
    /// The memory that the shard may take without asking for more.
    granted_bytes: usize,
}

impl<const WORDS: usize> Shard<WORDS> {
    /// If memory is short the entry may be dropped, which only slows the search.
    fn insert(&mut self, marks: BitSet<WORDS>, entry: Entry<WORDS>, max_bytes: usize) {
        if self.bytes() >= self.granted_bytes {
            let wanted = self.granted_bytes + GROWTH_STEP;
            if wanted <= max_bytes && (wanted == GROWTH_STEP || memory::has_room_for(0)) {
                self.granted_bytes = wanted;
            } else {
                self.drop_cheapest_half();
            }
        }
        if self.granted_bytes > 0 && self.entries.try_reserve(1).is_ok() {
            let entries = self.entries.entry(marks).or_insert_with(|| Vec::with_capacity(1));
            if entries.try_reserve(1).is_ok() {
                entries.push(entry);
                self.entry_count += 1;
            }
        }
    }

    /// An upper estimate of the memory in use. Lists and hash maps double when they grow, and a hash
    /// map keeps some slots free besides.
    fn bytes(&self) -> usize {
        let slot_bytes = size_of::<(BitSet<WORDS>, Vec<Entry<WORDS>>)>();
        2 * self.entry_count * size_of::<Entry<WORDS>>() + 3 * self.entries.len() * slot_bytes
    }

    /// Drops at least half of the entries: those that are cheapest to prove again.
    fn drop_cheapest_half(&mut self) {
        let max_count = self.entry_count / 2;
        let mut max_dropped_cost: u64 = 1;
        while self.entry_count > max_count {
            self.entries.retain(|_, entries| {
                entries.retain(|entry| entry.cost > max_dropped_cost);
                entries.shrink_to_fit();
                !entries.is_empty()
            });
            self.entry_count = self.entries.values().map(Vec::len).sum();
            max_dropped_cost = max_dropped_cost.saturating_mul(2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_shard_keeps_to_its_memory_and_keeps_the_costliest_defence() {
        let mut shard = Shard::<1>::default();
        let costliest = BitSet([0]);
        shard.insert(costliest, Entry { zone: BitSet::EMPTY, cost: 1_000 }, 2 * GROWTH_STEP);
        for number in 1..10_000 {
            let entry = Entry { zone: BitSet::EMPTY, cost: number % 100 };
            shard.insert(BitSet([number]), entry, 2 * GROWTH_STEP);
            assert!(shard.bytes() < 2 * GROWTH_STEP + 1_000);
        }
        assert!(shard.entries.contains_key(&costliest));
    }
}
