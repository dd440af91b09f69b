//! Two threads on one proof. Only the order of the work changes, never an answer.
//!
//! Both run the same search over one table. A thread that comes to a move which the other
//! is searching leaves it for last, by when the answer is usually in the table.
//!
//! Weill, "The ABDADA Distributed Minimax-Search Algorithm", ICCA Journal 19(1), 1996.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{slice, thread};

use super::moves::OrderedMove;
use super::node::Node;
use crate::Limit;
use crate::bits::BitSet;
use crate::limit::{Budget, LimitReached};
use crate::memory;

/// A proof that takes fewer positions than this is not worth a second thread.
const POSITIONS_ON_ONE_THREAD: u64 = 10_000;

/// The size of the hash table of the moves that are being searched.
const CLAIM_SLOTS: usize = 256;

/// The contents of a slot that holds no claim.
const UNCLAIMED: u64 = 0;

/// Runs `search`, on two threads if it takes long, and returns the answer that is found first.
pub(super) fn run<T: Send>(
    limit: &Limit,
    search: impl Fn(Worker, Budget) -> Result<T, LimitReached> + Sync,
) -> Result<T, LimitReached> {
    if !limit.allows_threads() {
        return search(Worker::ALONE, Budget::new(limit));
    }
    let early = search(Worker::ALONE, Budget::new(&limit.capped_at(POSITIONS_ON_ONE_THREAD)));
    if early.is_ok() || limit.has_run_out() {
        return early;
    }
    let shared = SharedState {
        claims: [const { AtomicU64::new(UNCLAIMED) }; CLAIM_SLOTS],
        finished: AtomicBool::new(false),
    };
    let work = || {
        let answer = search(Worker(Some(&shared)), Budget::new(limit));
        shared.finished.store(true, Relaxed);
        answer
    };
    thread::scope(|scope| {
        let helper = if limit.threads() > 1 { memory::spawn_helper(scope, work) } else { None };
        match (work(), helper) {
            // This thread also stops if the helper has found the answer.
            (Err(LimitReached), Some(helper)) => {
                helper.join().ok().flatten().unwrap_or(Err(LimitReached))
            }
            (answer, _) => answer,
        }
    })
}

/// What the two threads share besides the table.
struct SharedState {
    /// Hashes of the moves being searched. A collision changes only the order of the work.
    claims: [AtomicU64; CLAIM_SLOTS],
    finished: AtomicBool,
}

impl SharedState {
    /// The slot for a claim on the move on `cell`, and the hash that identifies that move.
    fn slot<const WORDS: usize>(&self, empty: BitSet<WORDS>, cell: usize) -> (&AtomicU64, u64) {
        let hash = empty.without(cell).quick_hash();
        (&self.claims[hash as usize % CLAIM_SLOTS], hash)
    }
}

/// A thread's handle on the state that it shares with the other thread, or `None` if it works
/// alone.
#[derive(Clone, Copy)]
pub(super) struct Worker<'a>(Option<&'a SharedState>);

impl<'a> Worker<'a> {
    pub const ALONE: Self = Self(None);

    /// The order in which this thread searches the `moves` of `node`.
    pub fn queue<'m, const WORDS: usize>(
        self,
        node: &Node<WORDS>,
        moves: &'m [OrderedMove],
    ) -> MoveQueue<'m, WORDS>
    where
        'a: 'm,
    {
        MoveQueue {
            worker: self,
            empty: node.empty,
            moves,
            rest: moves.iter(),
            deferred: BitSet::EMPTY,
        }
    }

    /// Marks a move as being searched, until the claim is dropped. Fails once either thread has
    /// finished.
    pub fn claim<const WORDS: usize>(
        self,
        node: &Node<WORDS>,
        cell: usize,
    ) -> Result<Option<Claim<'a>>, LimitReached> {
        let Some(shared) = self.0 else { return Ok(None) };
        if shared.finished.load(Relaxed) {
            return Err(LimitReached);
        }
        // An older claim is nearer the root, and so the one that matters more.
        let (slot, hash) = shared.slot(node.empty, cell);
        Ok(slot.compare_exchange(UNCLAIMED, hash, Relaxed, Relaxed).ok().map(|_| Claim(slot)))
    }

    fn is_claimed<const WORDS: usize>(self, empty: BitSet<WORDS>, cell: usize) -> bool {
        self.0
            .map(|shared| shared.slot(empty, cell))
            .is_some_and(|(slot, hash)| slot.load(Relaxed) == hash)
    }
}

/// A guard that marks a move as being searched by this thread, until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(UNCLAIMED, Relaxed);
    }
}

/// Hands out a node's moves in order, except that those the other thread is searching come last.
pub(super) struct MoveQueue<'a, const WORDS: usize> {
    worker: Worker<'a>,
    empty: BitSet<WORDS>,
    moves: &'a [OrderedMove],
    rest: slice::Iter<'a, OrderedMove>,
    /// The moves that were skipped because the other thread was searching them.
    deferred: BitSet<WORDS>,
}

impl<'a, const WORDS: usize> MoveQueue<'a, WORDS> {
    /// The next move, passing over those that are not on `cells`.
    pub fn next_among(&mut self, cells: BitSet<WORDS>) -> Option<&'a OrderedMove> {
        for candidate in self.rest.by_ref().filter(|candidate| cells.contains(candidate.cell)) {
            // Both threads take the first move, since its answer often makes the others needless.
            let is_first = candidate.cell == self.moves[0].cell;
            if is_first || !self.worker.is_claimed(self.empty, candidate.cell) {
                return Some(candidate);
            }
            self.deferred.insert(candidate.cell);
        }
        let waiting = self.deferred & cells;
        let candidate = self.moves.iter().find(|candidate| waiting.contains(candidate.cell))?;
        self.deferred.remove(candidate.cell);
        Some(candidate)
    }
}
