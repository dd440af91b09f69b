//! How much time, work and memory a search may take, and a way to stop it from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

// In a browser the standard clock panics; everywhere else this is the standard clock.
use web_time::Instant;

use crate::{Game, Position};

const DEFAULT_TABLE_BYTES: usize = 512 << 20;

/// When a search has to stop. Clones share it, so another thread can watch or cancel.
#[derive(Clone, Debug)]
pub struct Limit {
    deadline: Option<Instant>,
    /// The value of `Shared::positions` at which the limit runs out.
    last_position: Option<u64>,
    table_bytes: usize,
    most_threads: usize,
    /// Positions at which a line of play stops, as a draw by repetition.
    drawn: Arc<[Position]>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    positions: AtomicU64,
    settled_from_move: Mutex<Option<usize>>,
}

impl Limit {
    /// A limit that runs out `time` from now.
    pub fn new(time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            last_position: None,
            table_bytes: DEFAULT_TABLE_BYTES,
            most_threads: usize::MAX,
            drawn: Arc::default(),
            shared: Arc::default(),
        }
    }

    /// A limit that runs out only when it is cancelled.
    pub fn none() -> Self {
        Self::new(Duration::MAX)
    }

    /// Also runs out once `positions` more have been searched.
    ///
    /// Unlike a time, this repeats exactly: the search keeps to one thread, and without a
    /// deadline it gives the same answer on every run, however busy the machine is.
    ///
    /// ```
    /// # use noughts_game as noughts;
    /// use noughts::{Limit, Position, Rules, solver};
    ///
    /// let limit = Limit::none().with_positions(1_000);
    /// assert_eq!(solver::solve(&Position::new(Rules::sized(8, 8)?), &limit), None);
    /// assert_eq!(limit.positions_searched(), 1_000);
    /// # Ok::<(), noughts::RulesError>(())
    /// ```
    #[must_use]
    pub fn with_positions(self, positions: u64) -> Self {
        Self { last_position: Some(self.positions_searched().saturating_add(positions)), ..self }
    }

    /// Lets a search's table grow to `bytes` instead of 512 MiB.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self { table_bytes: bytes, ..self }
    }

    /// Lets a search use `threads` threads at most, instead of one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { most_threads: threads, ..self }
    }

    /// Tells a search that it continues `game`, so that it knows which positions would be a draw by
    /// repetition. This matters only with vanishing marks.
    #[must_use]
    pub fn for_game(&self, game: &Game) -> Self {
        let positions = game.positions();
        let drawn = positions.iter().filter(|position| position.is_repeated_too_often(positions));
        Self { drawn: drawn.cloned().collect(), ..self.clone() }
    }

    /// Makes the limit run out now.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// How many positions have been searched under this limit. While a search runs, it lags a little.
    pub fn positions_searched(&self) -> u64 {
        self.shared.positions.load(Relaxed)
    }

    /// The solver's progress: the fewest moves from the start of its search to a position that it
    /// has solved. It works from the end of a game backwards, so at 1 it is nearly done.
    pub fn earliest_solved_move(&self) -> Option<usize> {
        *self.settled_from_move()
    }

    /// A limit that runs out after `share` of the time and the positions that are left.
    pub(crate) fn part(&self, share: f64) -> Self {
        let now = Instant::now();
        let deadline = self.deadline.map(|end| now + end.duration_since(now).mul_f64(share));
        let part = Self { deadline, ..self.clone() };
        match self.positions_left() {
            Some(left) => part.with_positions((left as f64 * share) as u64),
            None => part,
        }
    }

    /// A limit that also runs out after `positions` more.
    pub(crate) fn at_most(&self, positions: u64) -> Self {
        self.clone().with_positions(positions.min(self.positions_left().unwrap_or(u64::MAX)))
    }

    pub(crate) fn drawn_by_repetition(&self) -> &[Position] {
        &self.drawn
    }

    pub(crate) fn settled_from_move(&self) -> MutexGuard<'_, Option<usize>> {
        self.shared.settled_from_move.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.table_bytes
    }

    /// Two threads would not share out a budget of positions in the same way twice.
    pub(crate) fn allows_threads(&self) -> bool {
        self.last_position.is_none() && self.most_threads > 1
    }

    pub(crate) fn threads(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        if self.allows_threads() { cores().min(self.most_threads) } else { 1 }
    }

    /// Roughly how many positions there is room for, at `per_second`.
    pub(crate) fn expected_positions(&self, per_second: f64) -> u64 {
        let time = self.deadline.map_or(Duration::MAX, |end| end.duration_since(Instant::now()));
        self.positions_left().unwrap_or(u64::MAX).min((time.as_secs_f64() * per_second) as u64)
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
            || self.positions_left() == Some(0)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn positions_left(&self) -> Option<u64> {
        Some(self.last_position?.saturating_sub(self.positions_searched()))
    }
}

/// A search ran out of time or of positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stopped;

/// What one search on one thread may still spend of a limit.
pub(crate) struct Budget {
    limit: Limit,
    positions: u64,
    spent: u64,
}

impl Budget {
    /// Reading the clock costs about as much as searching a position.
    const POSITIONS_PER_CHECK: u64 = 64;

    /// All that is left of `limit`.
    pub fn new(limit: &Limit) -> Self {
        Self {
            limit: limit.clone(),
            positions: limit.positions_left().unwrap_or(u64::MAX),
            spent: 0,
        }
    }

    /// Pays for one position.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.spent >= self.positions {
            return Err(Stopped);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(Self::POSITIONS_PER_CHECK) {
            self.report(Self::POSITIONS_PER_CHECK);
            if self.limit.has_run_out() {
                self.positions = 0;
            }
        }
        Ok(())
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// For whoever watches the limit.
    pub fn report_settled(&self, from_move: usize) {
        let mut earliest = self.limit.settled_from_move();
        *earliest = Some(earliest.unwrap_or(from_move).min(from_move));
    }

    fn report(&self, positions: u64) {
        self.limit.shared.positions.fetch_add(positions, Relaxed);
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.report(self.spent % Self::POSITIONS_PER_CHECK);
    }
}
