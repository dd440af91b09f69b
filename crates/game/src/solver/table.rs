//! The transposition table: what has been proved, under exact keys and in bounded memory.
//!
//! When it is full, the proofs that took most work stay: Breuker, Uiterwijk and van den Herik,
//! "Replacement Schemes for Transposition Tables", ICCA Journal 17(4), 1994. Looking up the
//! children before searching any, as `proof` does, is from Plaat and others, "Exploiting Graph
//! Properties of Game Trees", AAAI 1996.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::node::Node;
use super::symmetry::Symmetry;
use super::zone::Proof;
use crate::bits::{Bits, scramble};
use crate::memory;

/// Each shard grows and locks by itself: small searches pay for little memory,
/// growing never pauses for long, and threads seldom wait for each other.
const SHARDS: usize = 256;
const BUCKET: usize = 4;

/// A larger table grows only while that leaves the rest of the program headroom.
const SMALL_TABLE: usize = 1 << 20;

/// With more marks than this, a mirror image is too rare to be worth looking for.
const MOST_MARKS_TO_MIRROR: usize = 12;

/// Holds positions with the attacker to move.
pub(super) struct Table<const WORDS: usize> {
    shards: [Mutex<Shard<WORDS>>; SHARDS],
    shard_bytes: usize,
    board: Bits<WORDS>,
    symmetries: Vec<Symmetry>,
}

/// The smallest key among a position's mirror images, and the symmetry that leads to it.
pub(super) struct Key<'a, const WORDS: usize> {
    cells: [Bits<WORDS>; 2],
    symmetry: Option<&'a Symmetry>,
}

impl<const WORDS: usize> Table<WORDS> {
    pub fn new(cell_count: usize, symmetries: Vec<Symmetry>, bytes: usize) -> Self {
        let shards = std::array::from_fn(|_| Mutex::default());
        Self { shards, shard_bytes: bytes / SHARDS, board: (0..cell_count).collect(), symmetries }
    }

    pub fn key(&self, node: &Node<WORDS>) -> Key<'_, WORDS> {
        // Early on, the cells missing from a key are the fewer, and so quicker to turn.
        let cells = node.key().map(|cells| self.board - cells);
        let mut smallest = Key { cells, symmetry: None };
        if (self.board - node.empty).len() <= MOST_MARKS_TO_MIRROR {
            for symmetry in &self.symmetries {
                let image = cells.map(|cells| symmetry.apply(cells));
                if image < smallest.cells {
                    smallest = Key { cells: image, symmetry: Some(symmetry) };
                }
            }
        }
        smallest
    }

    pub fn get(&self, key: &Key<WORDS>) -> Option<Proof<WORDS>> {
        let entry = self.shard(key).get(&key.cells)?;
        let zone = key.symmetry.map_or(entry.zone, |symmetry| symmetry.revert(entry.zone));
        Some(if entry.attacker_wins { Proof::Win } else { Proof::Held(zone) })
    }

    /// `cost` is the number of positions that the proof took.
    pub fn insert(&self, key: &Key<WORDS>, proof: Proof<WORDS>, cost: u64) {
        let zone = match proof {
            Proof::Win => Bits::EMPTY,
            Proof::Held(zone) => key.symmetry.map_or(zone, |symmetry| symmetry.apply(zone)),
        };
        let cost = cost.clamp(1, u32::MAX.into()) as u32;
        let mut shard = self.shard(key);
        shard.grow_if_crowded(self.shard_bytes);
        shard.put(Entry { key: key.cells, zone, attacker_wins: proof == Proof::Win, cost });
    }

    fn shard(&self, key: &Key<WORDS>) -> MutexGuard<'_, Shard<WORDS>> {
        self.shards[hash(&key.cells) % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A [`Proof`] is stored in parts, so that a small entry packs into half a cache line.
#[derive(Clone, Copy)]
struct Entry<const WORDS: usize> {
    key: [Bits<WORDS>; 2],
    zone: Bits<WORDS>,
    attacker_wins: bool,
    cost: u32,
}

impl<const WORDS: usize> Entry<WORDS> {
    const FREE: Self =
        Self { key: [Bits::EMPTY; 2], zone: Bits::EMPTY, attacker_wins: false, cost: 0 };

    fn is_used(&self) -> bool {
        self.cost > 0
    }
}

#[derive(Default)]
struct Shard<const WORDS: usize> {
    /// None, or a power of two.
    buckets: Vec<[Entry<WORDS>; BUCKET]>,
    used: usize,
    is_out_of_memory: bool,
}

impl<const WORDS: usize> Shard<WORDS> {
    fn place(&self, key: &[Bits<WORDS>; 2]) -> usize {
        (hash(key) / SHARDS) & self.buckets.len().wrapping_sub(1)
    }

    fn get(&self, key: &[Bits<WORDS>; 2]) -> Option<Entry<WORDS>> {
        let bucket = self.buckets.get(self.place(key))?;
        bucket.iter().find(|entry| entry.key == *key && entry.is_used()).copied()
    }

    /// Takes the place of the entry that is cheapest to prove again.
    fn put(&mut self, entry: Entry<WORDS>) {
        let place = self.place(&entry.key);
        if let Some(cheapest) =
            self.buckets.get_mut(place).into_iter().flatten().min_by_key(|entry| entry.cost)
        {
            self.used += usize::from(!cheapest.is_used());
            *cheapest = entry;
        }
    }

    /// Where memory is short it stays as it is, which only makes the search slower.
    fn grow_if_crowded(&mut self, most_bytes: usize) {
        let doubled = (2 * self.buckets.len()).max(1);
        let bytes = doubled * size_of::<[Entry<WORDS>; BUCKET]>();
        let is_crowded = 2 * self.used >= BUCKET * self.buckets.len();
        if !is_crowded || bytes > most_bytes || self.is_out_of_memory {
            return;
        }
        let mut larger = Self::default();
        if !memory::is_granted(|| larger.buckets.try_reserve_exact(doubled))
            || (bytes * SHARDS >= SMALL_TABLE && !memory::has_headroom())
        {
            self.is_out_of_memory = true;
            return;
        }
        larger.buckets.resize(doubled, [Entry::FREE; BUCKET]);
        let entries = std::mem::replace(self, larger).buckets.into_iter().flatten();
        entries.filter(Entry::is_used).for_each(|entry| self.put(entry));
    }
}

fn hash<const WORDS: usize>(key: &[Bits<WORDS>; 2]) -> usize {
    key.iter().fold(0, |hash, cells| scramble(hash ^ cells.scrambled())) as usize
}
