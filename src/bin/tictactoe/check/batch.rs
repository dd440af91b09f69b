//! Runs many games at once, with results that do not depend on which finishes first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{io, panic, thread};

use indicatif::ProgressBar;

use super::process::Program;
use super::script::Script;
use super::trial::Trial;

pub struct Batch<'a> {
    pub program: &'a Program<'a>,
    pub jobs: usize,
}

impl Batch<'_> {
    /// The trials in the order of `scripts`, up to the last time-out that is allowed.
    pub fn run(&self, scripts: &[Script], most_time_outs: usize) -> io::Result<Vec<Trial>> {
        let progress = ProgressBar::new(scripts.len() as u64);
        let (next, time_outs) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = || -> io::Result<Vec<(usize, Trial)>> {
            let mut done = Vec::new();
            while time_outs.load(Relaxed) < most_time_outs {
                let index = next.fetch_add(1, Relaxed);
                let Some(script) = scripts.get(index) else { break };
                let trial = Trial::new(script.clone(), self.program.run(&script.input())?);
                time_outs.fetch_add(trial.timed_out().into(), Relaxed);
                progress.inc(1);
                done.push((index, trial));
            }
            Ok(done)
        };
        let done: io::Result<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().unwrap_or_else(|p| panic::resume_unwind(p)))
                .collect()
        });
        progress.finish_and_clear();

        let mut done: Vec<_> = done?.into_iter().flatten().collect();
        done.sort_by_key(|&(index, _)| index);
        let mut trials: Vec<Trial> = done.into_iter().map(|(_, trial)| trial).collect();
        // Games past that point may have run too, but with other timing they would not have.
        let last =
            (0..trials.len()).filter(|&index| trials[index].timed_out()).nth(most_time_outs - 1);
        trials.truncate(last.map_or(usize::MAX, |last| last + 1));
        Ok(trials)
    }
}
