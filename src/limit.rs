//! How much time and memory a search may take, and a way to stop it from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A deadline for a search. Clones share it, so another thread can watch or cancel.
#[derive(Clone, Debug)]
pub struct Limit {
    deadline: Option<Instant>,
    table_bytes: usize,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    positions: AtomicU64,
}

impl Limit {
    /// A limit that runs out `time` from now.
    pub fn new(time: Duration) -> Self {
        let deadline = Instant::now().checked_add(time);
        Self { deadline, table_bytes: 512 << 20, shared: Arc::default() }
    }

    /// A limit that runs out only when it is cancelled.
    pub fn none() -> Self {
        Self::new(Duration::MAX)
    }

    /// Lets the solver's table grow to `bytes` instead of 512 MiB.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self { table_bytes: bytes, ..self }
    }

    /// Makes the limit run out now.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// About how many positions have been searched under this limit.
    pub fn positions_searched(&self) -> u64 {
        self.shared.positions.load(Relaxed)
    }

    /// A limit that runs out after `share` of the time that is left.
    pub(crate) fn part(&self, share: f64) -> Self {
        let now = Instant::now();
        let deadline = self.deadline.map(|end| now + end.duration_since(now).mul_f64(share));
        Self { deadline, ..self.clone() }
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.table_bytes
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

/// A search ran out of time or of positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// What one search may still spend. A count of positions, unlike a time, repeats exactly.
pub(crate) struct Budget {
    limit: Limit,
    positions: u64,
    spent: u64,
}

impl Budget {
    /// Reading the clock costs about as much as searching a position.
    const POSITIONS_PER_CHECK: u64 = 64;

    pub fn new(limit: &Limit, positions: u64) -> Self {
        Self { limit: limit.clone(), positions, spent: 0 }
    }

    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.spent >= self.positions {
            return Err(Stopped);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(Self::POSITIONS_PER_CHECK) {
            self.limit.shared.positions.fetch_add(Self::POSITIONS_PER_CHECK, Relaxed);
            if self.limit.has_run_out() {
                self.positions = 0;
            }
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}
