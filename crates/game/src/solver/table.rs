//! The transposition table: what has been proved, under exact keys and in bounded memory.
//!
//! When it is full, the proofs that took most work stay: Breuker, Uiterwijk and van den Herik,
//! "Replacement Schemes for Transposition Tables", ICCA Journal 17(4), 1994.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::node::Node;
use super::symmetry::Symmetry;
use super::zone::Proof;
use crate::bits::{BitSet, mix_bits};
use crate::memory;

/// The table has this many shards, each of which grows and locks by itself. So a small search
/// allocates little, growing never pauses for long, and threads seldom wait for each other.
const SHARDS: usize = 64;

/// How many entries share a hash, and so compete for space.
const BUCKET_SIZE: usize = 4;

/// With more marks than this, a mirror image is too rare to be worth looking for.
const MAX_MARKS_FOR_SYMMETRY: usize = 12;

/// The proof search's transposition table. It holds positions with the attacker to move.
pub(super) struct ProofTable<const WORDS: usize> {
    shards: [Mutex<Shard<WORDS>>; SHARDS],
    /// The most memory that one shard may take.
    shard_bytes: usize,
    /// Every cell of the board.
    board: BitSet<WORDS>,
    symmetries: Arc<[Symmetry]>,
}

/// The smallest key among a position's mirror images, and the symmetry that leads to it.
pub(super) struct ProofKey<'a, const WORDS: usize> {
    cells: [BitSet<WORDS>; 2],
    symmetry: Option<&'a Symmetry>,
}

impl<const WORDS: usize> ProofTable<WORDS> {
    pub fn new(cell_count: usize, symmetries: Arc<[Symmetry]>, bytes: usize) -> Self {
        let shards = std::array::from_fn(|_| Mutex::default());
        Self { shards, shard_bytes: bytes / SHARDS, board: (0..cell_count).collect(), symmetries }
    }

    pub fn key(&self, node: &Node<WORDS>) -> ProofKey<'_, WORDS> {
        // The key's complement is used: early in a game it has fewer cells, and so is quicker to
        // mirror.
        let cells = node.key().map(|cells| self.board - cells);
        let mut smallest = ProofKey { cells, symmetry: None };
        if (self.board - node.empty).len() <= MAX_MARKS_FOR_SYMMETRY {
            for symmetry in self.symmetries.iter() {
                let image = cells.map(|cells| symmetry.apply(cells));
                if image < smallest.cells {
                    smallest = ProofKey { cells: image, symmetry: Some(symmetry) };
                }
            }
        }
        smallest
    }

    pub fn get(&self, key: &ProofKey<WORDS>) -> Option<Proof<WORDS>> {
        let entry = self.shard(key).get(&key.cells)?;
        let zone = key.symmetry.map_or(entry.zone, |symmetry| symmetry.revert(entry.zone));
        Some(if entry.attacker_wins { Proof::Win } else { Proof::Defended(zone) })
    }

    /// Stores a proof, which took `cost` positions to find.
    pub fn insert(&self, key: &ProofKey<WORDS>, proof: Proof<WORDS>, cost: u64) {
        let zone = match proof {
            Proof::Win => BitSet::EMPTY,
            Proof::Defended(zone) => key.symmetry.map_or(zone, |symmetry| symmetry.apply(zone)),
        };
        let cost = cost.clamp(1, u32::MAX.into()) as u32;
        let mut shard = self.shard(key);
        shard.grow_if_half_full(self.shard_bytes);
        shard.put(ProofEntry { key: key.cells, zone, attacker_wins: proof == Proof::Win, cost });
    }

    fn shard(&self, key: &ProofKey<WORDS>) -> MutexGuard<'_, Shard<WORDS>> {
        self.shards[hash(&key.cells) % SHARDS].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A stored [`Proof`]. It is split into fields so that an entry for a small board takes 32 bytes.
#[derive(Clone, Copy)]
struct ProofEntry<const WORDS: usize> {
    key: [BitSet<WORDS>; 2],
    zone: BitSet<WORDS>,
    attacker_wins: bool,
    /// How many positions the proof took, or 0 if the entry is free.
    cost: u32,
}

impl<const WORDS: usize> ProofEntry<WORDS> {
    const FREE: Self =
        Self { key: [BitSet::EMPTY; 2], zone: BitSet::EMPTY, attacker_wins: false, cost: 0 };

    fn is_used(&self) -> bool {
        self.cost > 0
    }
}

/// One part of the table: a hash table with buckets of a fixed size.
#[derive(Default)]
struct Shard<const WORDS: usize> {
    /// The number of buckets is 0 or a power of two.
    buckets: Vec<[ProofEntry<WORDS>; BUCKET_SIZE]>,
    /// How many entries are in use.
    used: usize,
    is_out_of_memory: bool,
}

impl<const WORDS: usize> Shard<WORDS> {
    fn bucket_index(&self, key: &[BitSet<WORDS>; 2]) -> usize {
        (hash(key) / SHARDS) & self.buckets.len().wrapping_sub(1)
    }

    fn get(&self, key: &[BitSet<WORDS>; 2]) -> Option<ProofEntry<WORDS>> {
        let bucket = self.buckets.get(self.bucket_index(key))?;
        bucket.iter().find(|entry| entry.key == *key && entry.is_used()).copied()
    }

    /// Stores `entry` in its bucket, in place of the entry that is cheapest to prove again.
    fn put(&mut self, entry: ProofEntry<WORDS>) {
        let bucket_index = self.bucket_index(&entry.key);
        if let Some(cheapest) =
            self.buckets.get_mut(bucket_index).into_iter().flatten().min_by_key(|entry| entry.cost)
        {
            self.used += usize::from(!cheapest.is_used());
            *cheapest = entry;
        }
    }

    /// Doubles the shard if it is half full. If memory is short it does not, which only slows the
    /// search.
    fn grow_if_half_full(&mut self, max_bytes: usize) {
        let doubled = (2 * self.buckets.len()).max(1);
        let bytes = doubled * size_of::<[ProofEntry<WORDS>; BUCKET_SIZE]>();
        let is_half_full = 2 * self.used >= BUCKET_SIZE * self.buckets.len();
        if !is_half_full || bytes > max_bytes || self.is_out_of_memory {
            return;
        }
        let mut larger = Self::default();
        let has_room = bytes * SHARDS < memory::SMALL_TABLE || memory::has_room_for(bytes);
        if !has_room || larger.buckets.try_reserve_exact(doubled).is_err() {
            self.is_out_of_memory = true;
            return;
        }
        larger.buckets.resize(doubled, [ProofEntry::FREE; BUCKET_SIZE]);
        let entries = std::mem::replace(self, larger).buckets.into_iter().flatten();
        entries.filter(ProofEntry::is_used).for_each(|entry| self.put(entry));
    }
}

fn hash<const WORDS: usize>(key: &[BitSet<WORDS>; 2]) -> usize {
    key.iter().fold(0, |hash, cells| mix_bits(hash ^ cells.quick_hash())) as usize
}
