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
    /// The limit runs out when `Progress::positions` reaches this.
    max_positions: Option<u64>,
    table_bytes: usize,
    max_threads: usize,
    /// The positions that would be a draw by repetition if the search reached them.
    drawn: Arc<[Position]>,
    progress: Arc<Progress>,
}

/// The state that all clones of a limit share.
#[derive(Debug, Default)]
struct Progress {
    cancelled: AtomicBool,
    positions: AtomicU64,
    earliest_solved_move: Mutex<Option<usize>>,
}

impl Limit {
    /// A limit that runs out `time` from now.
    pub fn new(time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            max_positions: None,
            table_bytes: DEFAULT_TABLE_BYTES,
            max_threads: usize::MAX,
            drawn: Arc::default(),
            progress: Arc::default(),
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
        Self { max_positions: Some(self.positions_searched().saturating_add(positions)), ..self }
    }

    /// Lets a search's table grow to `bytes` instead of 512 MiB.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        Self { table_bytes: bytes, ..self }
    }

    /// Lets a search use `threads` threads at most, instead of one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { max_threads: threads, ..self }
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
        self.progress.cancelled.store(true, Relaxed);
    }

    /// How many positions have been searched under this limit. While a search runs, it lags a
    /// little.
    pub fn positions_searched(&self) -> u64 {
        self.progress.positions.load(Relaxed)
    }

    /// The solver's progress: the fewest moves from the start of its search to a position that it
    /// has solved. It works from the end of a game backwards, so at 1 it is nearly done.
    pub fn earliest_solved_move(&self) -> Option<usize> {
        *self.lock_earliest_solved_move()
    }

    /// A limit that runs out after `share` of the time and the positions that are left.
    pub(crate) fn fraction(&self, share: f64) -> Self {
        let now = Instant::now();
        let deadline = self.deadline.map(|end| now + end.duration_since(now).mul_f64(share));
        let part = Self { deadline, ..self.clone() };
        match self.positions_left() {
            Some(left) => part.with_positions((left as f64 * share) as u64),
            None => part,
        }
    }

    /// A limit that also runs out after `positions` more have been searched.
    pub(crate) fn capped_at(&self, positions: u64) -> Self {
        self.clone().with_positions(positions.min(self.positions_left().unwrap_or(u64::MAX)))
    }

    pub(crate) fn drawn_by_repetition(&self) -> &[Position] {
        &self.drawn
    }

    /// Clears the progress that was reported, for the start of a new proof.
    pub(crate) fn reset_progress(&self) {
        *self.lock_earliest_solved_move() = None;
    }

    fn lock_earliest_solved_move(&self) -> MutexGuard<'_, Option<usize>> {
        self.progress.earliest_solved_move.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn table_bytes(&self) -> usize {
        self.table_bytes
    }

    /// Whether a search may use several threads. With a number of positions it may not, because the
    /// result would then differ from run to run.
    pub(crate) fn allows_threads(&self) -> bool {
        self.max_positions.is_none() && self.max_threads > 1
    }

    /// How many threads a search should use.
    pub(crate) fn threads(&self) -> usize {
        if !self.allows_threads() {
            return 1;
        }
        thread::available_parallelism().map_or(1, usize::from).min(self.max_threads)
    }

    /// Estimates how many positions a search can visit if it does `per_second` of them a second.
    pub(crate) fn expected_positions(&self, per_second: f64) -> u64 {
        let time = self.deadline.map_or(Duration::MAX, |end| end.duration_since(Instant::now()));
        self.positions_left().unwrap_or(u64::MAX).min((time.as_secs_f64() * per_second) as u64)
    }

    pub(crate) fn has_run_out(&self) -> bool {
        self.progress.cancelled.load(Relaxed)
            || self.positions_left() == Some(0)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    fn positions_left(&self) -> Option<u64> {
        Some(self.max_positions?.saturating_sub(self.positions_searched()))
    }
}

/// The error of a search that was cancelled, or ran out of time or of positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LimitReached;

/// Counts the positions that one thread searches, and stops it when its [`Limit`] runs out.
pub(crate) struct Budget {
    limit: Limit,
    /// How many positions may be searched in all.
    positions: u64,
    spent: u64,
}

impl Budget {
    /// The limit is checked only this often, since reading the clock takes as long as searching a
    /// position.
    const POSITIONS_PER_CHECK: u64 = 64;

    /// A budget of all the positions that are left of `limit`.
    pub fn new(limit: &Limit) -> Self {
        Self {
            limit: limit.clone(),
            positions: limit.positions_left().unwrap_or(u64::MAX),
            spent: 0,
        }
    }

    /// Counts one position, or fails if the limit has run out.
    #[inline]
    pub fn spend(&mut self) -> Result<(), LimitReached> {
        if self.spent >= self.positions {
            return Err(LimitReached);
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

    /// Reports that a position `moves` moves from the start of the search has been solved.
    pub fn report_solved(&self, moves: usize) {
        let mut earliest = self.limit.lock_earliest_solved_move();
        *earliest = Some(earliest.unwrap_or(moves).min(moves));
    }

    fn report(&self, positions: u64) {
        self.limit.progress.positions.fetch_add(positions, Relaxed);
    }
}

impl Drop for Budget {
    fn drop(&mut self) {
        self.report(self.spent % Self::POSITIONS_PER_CHECK);
    }
}
