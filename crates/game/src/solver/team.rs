//! Two threads on one proof. Only the order of the work changes, never an answer.
//!
//! Both run the same search over one table. A thread that comes to a move which the other
//! is searching leaves it for last, by when the answer is usually in the table.
//!
//! Weill, "The ABDADA Distributed Minimax-Search Algorithm", ICCA Journal 19(1), 1996.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::{slice, thread};

use super::moves::Move;
use super::node::Node;
use crate::Limit;
use crate::bits::Bits;
use crate::limit::{Budget, Stopped};
use crate::memory;

/// A proof that takes fewer positions than this is not worth a second thread.
const POSITIONS_ALONE: u64 = 10_000;

const CLAIMS: usize = 256;
const UNCLAIMED: u64 = 0;

/// The answer of whichever thread has it first.
pub(super) fn run<T: Send>(
    limit: &Limit,
    search: impl Fn(Member, Budget) -> Result<T, Stopped> + Sync,
) -> Result<T, Stopped> {
    if !limit.allows_threads() {
        return search(Member(None), Budget::new(limit));
    }
    let early = search(Member(None), Budget::new(&limit.at_most(POSITIONS_ALONE)));
    if early.is_ok() || limit.has_run_out() {
        return early;
    }
    let team = Team {
        claims: [const { AtomicU64::new(UNCLAIMED) }; CLAIMS],
        finished: AtomicBool::new(false),
    };
    let work = || {
        let answer = search(Member(Some(&team)), Budget::new(limit));
        team.finished.store(true, Relaxed);
        answer
    };
    // The helper asks for itself, since what is free for one thread may be closed to another.
    let help = || if memory::has_headroom() { work() } else { Err(Stopped) };
    thread::scope(|scope| {
        let has_cores = limit.threads() > 1;
        let helper = has_cores.then(|| thread::Builder::new().spawn_scoped(scope, help).ok());
        work().or_else(|stopped| helper.flatten().ok_or(stopped)?.join().unwrap_or(Err(stopped)))
    })
}

struct Team {
    /// Hashes of the moves being searched. A clash changes only the order of the work.
    claims: [AtomicU64; CLAIMS],
    finished: AtomicBool,
}

impl Team {
    /// Where a claim on this move goes, and what it writes there.
    fn slot<const WORDS: usize>(&self, empty: Bits<WORDS>, cell: usize) -> (&AtomicU64, u64) {
        let hash = empty.without(cell).scrambled();
        (&self.claims[hash as usize % CLAIMS], hash)
    }
}

/// One thread's place in a team, or in none.
#[derive(Clone, Copy)]
pub(super) struct Member<'a>(Option<&'a Team>);

impl<'a> Member<'a> {
    pub fn agenda<'m, const WORDS: usize>(
        self,
        node: &Node<WORDS>,
        moves: &'m [Move],
    ) -> Agenda<'m, WORDS>
    where
        'a: 'm,
    {
        Agenda { member: self, empty: node.empty, moves, rest: moves.iter(), put_off: Bits::EMPTY }
    }

    /// Marks a move as being searched, until the claim is dropped. Stops once the team is done.
    pub fn claim<const WORDS: usize>(
        self,
        node: &Node<WORDS>,
        cell: usize,
    ) -> Result<Option<Claim<'a>>, Stopped> {
        let Some(team) = self.0 else { return Ok(None) };
        if team.finished.load(Relaxed) {
            return Err(Stopped);
        }
        // An older claim is nearer the root, and so the one that matters more.
        let (slot, hash) = team.slot(node.empty, cell);
        Ok(slot.compare_exchange(UNCLAIMED, hash, Relaxed, Relaxed).ok().map(|_| Claim(slot)))
    }

    fn is_claimed<const WORDS: usize>(self, empty: Bits<WORDS>, cell: usize) -> bool {
        self.0
            .map(|team| team.slot(empty, cell))
            .is_some_and(|(slot, hash)| slot.load(Relaxed) == hash)
    }
}

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(UNCLAIMED, Relaxed);
    }
}

/// A node's moves in order, each once, except that those the other thread is on come last.
pub(super) struct Agenda<'a, const WORDS: usize> {
    member: Member<'a>,
    empty: Bits<WORDS>,
    moves: &'a [Move],
    rest: slice::Iter<'a, Move>,
    put_off: Bits<WORDS>,
}

impl<'a, const WORDS: usize> Agenda<'a, WORDS> {
    /// The next move, passing over those that are not on `cells`.
    pub fn next_among(&mut self, cells: Bits<WORDS>) -> Option<&'a Move> {
        for choice in self.rest.by_ref().filter(|choice| cells.contains(choice.cell)) {
            // Both threads take the first move, since its answer often makes the others needless.
            let is_first = choice.cell == self.moves[0].cell;
            if is_first || !self.member.is_claimed(self.empty, choice.cell) {
                return Some(choice);
            }
            self.put_off.insert(choice.cell);
        }
        let waiting = self.put_off & cells;
        let choice = self.moves.iter().find(|choice| waiting.contains(choice.cell))?;
        self.put_off.remove(choice.cell);
        Some(choice)
    }
}
