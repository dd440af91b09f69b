//! Shortens the wait for a program that has already been seen to hang.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// How much longer than twice the slowest reply a program may take before it hangs again.
const MARGIN: Duration = Duration::from_millis(250);

/// The time that a program has spent on one reply. Neither part grows when the machine is busy.
#[derive(Clone, Copy, Default)]
pub struct ReplyTime {
    pub computing: Duration,
    pub sleeping: Duration,
}

/// What all runs of one program have shown about its speed. The first hang takes the whole
/// time-out to notice. Later hangs of the same kind are noticed in a fraction of that.
#[derive(Default)]
pub struct HangDetector(Mutex<History>);

#[derive(Default)]
struct History {
    slowest: ReplyTime,
    has_hung_computing: bool,
    has_hung_sleeping: bool,
}

impl HangDetector {
    pub fn record_reply(&self, time: ReplyTime) {
        let slowest = &mut self.history().slowest;
        slowest.computing = slowest.computing.max(time.computing);
        slowest.sleeping = slowest.sleeping.max(time.sleeping);
    }

    pub fn record_hang(&self, time: ReplyTime) {
        if time.computing > time.sleeping {
            self.history().has_hung_computing = true;
        } else {
            self.history().has_hung_sleeping = true;
        }
    }

    /// Returns the time that a reply gets beyond the time-out. A program that has been seen to think
    /// for seconds may well need longer when the machine is busy.
    pub fn extra_time(&self) -> Duration {
        3 * self.history().slowest.computing
    }

    pub fn hangs_again(&self, time: ReplyTime) -> bool {
        let History { slowest, has_hung_computing, has_hung_sleeping } = *self.history();
        has_hung_computing && time.computing > 2 * slowest.computing + MARGIN
            || has_hung_sleeping && time.sleeping > 2 * slowest.sleeping + MARGIN
    }

    fn history(&self) -> MutexGuard<'_, History> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
