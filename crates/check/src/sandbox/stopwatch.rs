//! Measures time-outs without counting time during which the checker was suspended.

use std::time::{Duration, Instant};

/// Callers poll every few milliseconds, so a longer gap means Ctrl-Z or a sleeping laptop.
const MAX_GAP: Duration = Duration::from_millis(250);

pub struct Stopwatch {
    last_tick: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_tick: Instant::now(), elapsed: Duration::ZERO }
    }

    /// Adds the time since the previous tick, and returns that time.
    pub fn tick(&mut self) -> Duration {
        let now = Instant::now();
        let gap = (now - self.last_tick).min(MAX_GAP);
        self.last_tick = now;
        self.elapsed += gap;
        gap
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

#[test]
fn a_suspension_does_not_count() {
    let last_tick = Instant::now() - Duration::from_secs(3);
    let mut stopwatch = Stopwatch { last_tick, elapsed: Duration::ZERO };
    stopwatch.tick();
    assert!(stopwatch.elapsed() < Duration::from_secs(1));
}
