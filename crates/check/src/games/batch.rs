//! Runs many games at once, each in a process of its own.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use indicatif::ProgressBar;

use super::script::Script;
use super::trial::Trial;
use crate::run::{Ending, Program, Run, parallel};

/// After this many games have run out of time, the rest is skipped.
pub const MOST_TIME_OUTS: usize = 3;

pub struct Batch<'a> {
    program: &'a Program,
    jobs: usize,
    shows_progress: bool,
    /// Whether a game has run out of time even alone.
    hangs: Mutex<bool>,
}

impl<'a> Batch<'a> {
    pub fn new(program: &'a Program, jobs: usize, shows_progress: bool) -> Self {
        Self { program, jobs, shows_progress, hangs: Mutex::new(false) }
    }

    /// The trials in the order of `scripts`, up to the last time-out that is allowed.
    /// A program that cannot start gets only the first.
    pub fn run(&self, scripts: &[Script], most_time_outs: usize) -> io::Result<Vec<Trial>> {
        let progress = if self.shows_progress {
            ProgressBar::new(scripts.len() as u64)
        } else {
            ProgressBar::hidden()
        };
        let (time_outs, cannot_start) = (AtomicUsize::new(0), AtomicBool::new(false));
        let goes_on = || time_outs.load(Relaxed) < most_time_outs && !cannot_start.load(Relaxed);
        let mut trials = parallel::map(scripts, self.jobs, &progress, goes_on, |script| {
            let trial = Trial::new(script.clone(), self.play(script)?);
            time_outs.fetch_add(trial.timed_out().into(), Relaxed);
            cannot_start.fetch_or(*script == scripts[0] && trial.never_started(), Relaxed);
            Ok(trial)
        })?;
        // Games past that point may have run too, but with other timing they would not have.
        let last =
            (0..trials.len()).filter(|&index| trials[index].timed_out()).nth(most_time_outs - 1);
        trials.truncate(if cannot_start.into_inner() {
            1
        } else {
            last.map_or(usize::MAX, |last| last + 1)
        });
        Ok(trials)
    }

    /// A time-out may be the fault of a busy machine, so the game gets another try, alone.
    fn play(&self, script: &Script) -> io::Result<Run> {
        let mut run = self.program.run(&script.input())?;
        if run.ending == Ending::TimedOut {
            let mut hangs = self.hangs.lock().unwrap_or_else(PoisonError::into_inner);
            if !*hangs {
                run = self.program.run_alone(&script.input())?;
                *hangs = run.ending == Ending::TimedOut;
            }
        }
        Ok(run)
    }
}
