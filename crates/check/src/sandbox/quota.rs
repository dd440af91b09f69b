//! How much of the machine one student may use.
//!
//! It is measured while the program runs. The kernel's own limit on processes would not do: it
//! spares root, and for anyone else it counts all that they have running.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{error, fmt, io};

use super::folder;
use super::orphans::ProcessTree;

pub(super) const INTERVAL: Duration = Duration::from_millis(25);

/// A resource of which one run may only use a limited amount.
#[derive(Clone, Copy, Debug)]
pub enum Quota {
    Files,
    DiskMib,
    Processes,
    Threads,
    MemoryMib,
}

impl Quota {
    pub fn limit(self) -> u64 {
        match self {
            Self::Files => 2_000,
            Self::DiskMib => 256,
            Self::Processes => 64,
            Self::Threads => 1_000,
            Self::MemoryMib => 2_048,
        }
    }

    /// Returns the quota that caused this error, if one did.
    pub fn from_error(error: &io::Error) -> Option<Self> {
        error.get_ref()?.downcast_ref().copied()
    }

    fn allow(self, used: u64) -> io::Result<()> {
        if used <= self.limit() {
            return Ok(());
        }
        Err(io::Error::new(io::ErrorKind::QuotaExceeded, self))
    }
}

impl fmt::Display for Quota {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{self:?} > {}", self.limit())
    }
}

impl error::Error for Quota {}

/// Measures one run, and fails if it exceeds a quota.
pub struct Meter<'a> {
    folder: &'a Path,
    tree: &'a ProcessTree,
    first_process: u32,
    measured: Instant,
}

impl<'a> Meter<'a> {
    pub(super) fn new(folder: &'a Path, tree: &'a ProcessTree, first_process: u32) -> Self {
        Self { folder, tree, first_process, measured: Instant::now() }
    }

    /// Fails past a quota. It measures only now and then, so call it as often as you like.
    pub fn check(&mut self) -> io::Result<()> {
        if self.measured.elapsed() < INTERVAL {
            return Ok(());
        }
        self.measure()?;
        self.measured = Instant::now();
        Ok(())
    }

    /// Measures once more, so that a short run is held to them too.
    pub fn finish(self) -> io::Result<()> {
        self.measure()
    }

    fn measure(&self) -> io::Result<()> {
        let usage = self.tree.usage(self.first_process);
        Quota::Processes.allow(usage.processes)?;
        Quota::Threads.allow(usage.threads)?;
        Quota::MemoryMib.allow(usage.memory >> 20)?;
        let (mut files, mut bytes) = (0, usage.removed_files);
        folder::walk(self.folder, |file| {
            (files, bytes) = (files + 1, bytes.saturating_add(file.len()));
            if files > Quota::Files.limit() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        Quota::Files.allow(files)?;
        Quota::DiskMib.allow(bytes >> 20)
    }
}
