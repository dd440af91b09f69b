//! How long something took, on the clock and in processor time.

use std::fmt;
use std::time::Duration;

use anyhow::Result;
use procfs::process::Process;

pub struct Timing {
    pub clock: Duration,
    pub processor: Duration,
}

impl Timing {
    /// `timings` must not be empty.
    pub fn median(timings: &[Self]) -> Self {
        let median = |part: fn(&Self) -> Duration| {
            let mut times = Vec::from_iter(timings.iter().map(part));
            times.sort();
            times[times.len() / 2]
        };
        Self { clock: median(|it| it.clock), processor: median(|it| it.processor) }
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1?} ({:.1?})", self.clock, self.processor)
    }
}

/// The processor time that a running process has used so far.
pub fn processor_time_of(process_id: u32) -> Result<Duration> {
    let stat = Process::new(process_id.try_into()?)?.stat()?;
    Ok(from_ticks(stat.utime + stat.stime))
}

/// The processor time of all the children that this process has waited for.
pub fn processor_time_of_children() -> Result<Duration> {
    let stat = Process::myself()?.stat()?;
    Ok(from_ticks((stat.cutime + stat.cstime).try_into()?))
}

fn from_ticks(ticks: u64) -> Duration {
    Duration::from_secs_f64(ticks as f64 / procfs::ticks_per_second() as f64)
}
