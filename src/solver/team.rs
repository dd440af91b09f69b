//! Two threads on one proof.
//!
//! Both run the same search over one table. A thread that comes to a move which the other
//! is searching leaves it for last, by when the answer is usually in the table.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;

use crate::Limit;
use crate::limit::{Budget, Stopped};

/// A proof that takes fewer positions than this is not worth a second thread.
const POSITIONS_ALONE: u64 = 10_000;

const CLAIMS: usize = 256;

pub(super) struct Team {
    /// Hashes of the moves being searched. A clash changes only the order of the work.
    claims: [AtomicU64; CLAIMS],
    finished: AtomicBool,
}

impl Team {
    /// The answer of whichever thread has it first.
    pub fn run<T: Send>(
        limit: &Limit,
        search: impl Fn(Option<&Self>, Budget) -> Result<T, Stopped> + Sync,
    ) -> Result<T, Stopped> {
        if !limit.allows_threads() {
            return search(None, Budget::new(limit));
        }
        let early = search(None, Budget::at_most(POSITIONS_ALONE, limit));
        if early.is_ok() || limit.has_run_out() {
            return early;
        }
        let team = Self {
            claims: [const { AtomicU64::new(0) }; CLAIMS],
            finished: AtomicBool::new(false),
        };
        let work = || {
            let answer = search(Some(&team), Budget::new(limit));
            team.finished.store(true, Relaxed);
            answer
        };
        thread::scope(|scope| {
            let has_cores = thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
            let helper = has_cores.then(|| thread::Builder::new().spawn_scoped(scope, work).ok());
            work()
                .or_else(|stopped| helper.flatten().ok_or(stopped)?.join().unwrap_or(Err(stopped)))
        })
    }

    pub fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    pub fn is_claimed(&self, hash: u64) -> bool {
        self.claims[hash as usize % CLAIMS].load(Relaxed) == hash
    }

    pub fn claiming<T>(&self, hash: u64, search: impl FnOnce() -> T) -> T {
        // An older claim is nearer the root, and so the one that matters more.
        let claim = &self.claims[hash as usize % CLAIMS];
        let claimed = claim.compare_exchange(0, hash, Relaxed, Relaxed).is_ok();
        let answer = search();
        if claimed {
            claim.store(0, Relaxed);
        }
        answer
    }
}
