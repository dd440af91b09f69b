//! Runs many games at once, each in a process of its own.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use indicatif::ProgressBar;

use super::played::PlayedGame;
use crate::exercise::Exercise;
use crate::games::script::Script;
use crate::sandbox::{Ending, Program, Run, parallel};

/// After this many games have run out of time, the rest is skipped.
pub const MAX_TIME_OUTS: usize = 3;

/// Plays scripts on a program through pipes.
pub struct Batch<'a> {
    program: &'a Program,
    pub exercise: &'a Arc<Exercise>,
    jobs: usize,
    shows_progress: bool,
    /// Whether a game has timed out even with the machine to itself.
    hangs: Mutex<bool>,
}

impl<'a> Batch<'a> {
    pub fn new(
        program: &'a Program,
        exercise: &'a Arc<Exercise>,
        jobs: usize,
        shows_progress: bool,
    ) -> Self {
        Self { program, exercise, jobs, shows_progress, hangs: Mutex::new(false) }
    }

    /// Plays the `scripts` in order, up to the last time-out that is allowed. A program that cannot
    /// start only gets the first.
    pub fn run(&self, scripts: &[Script], max_time_outs: usize) -> io::Result<Vec<PlayedGame>> {
        let progress = if self.shows_progress {
            ProgressBar::new(scripts.len() as u64)
        } else {
            ProgressBar::hidden()
        };
        let (time_outs, cannot_start) = (AtomicUsize::new(0), AtomicBool::new(false));
        let goes_on = || time_outs.load(Relaxed) < max_time_outs && !cannot_start.load(Relaxed);
        let mut games = parallel::map(scripts, self.jobs, &progress, goes_on, |script| {
            let played = PlayedGame::new(self.exercise, script, self.play(script)?);
            time_outs.fetch_add(played.timed_out().into(), Relaxed);
            cannot_start.fetch_or(*script == scripts[0] && played.never_started(), Relaxed);
            Ok(played)
        })?;
        // Drop any games after that point, so that the result does not depend on timing.
        let last =
            (0..games.len()).filter(|&index| games[index].timed_out()).nth(max_time_outs - 1);
        games.truncate(if cannot_start.into_inner() {
            1
        } else {
            last.map_or(usize::MAX, |last| last + 1)
        });
        Ok(games)
    }

    /// A time-out may be the fault of a busy machine, so the game gets another try, alone.
    fn play(&self, script: &Script) -> io::Result<Run> {
        let mut run = self.program.run(&script.input(self.exercise))?;
        if run.ending == Ending::TimedOut {
            let mut hangs = self.hangs.lock().unwrap_or_else(PoisonError::into_inner);
            if !*hangs {
                run = self.program.run_alone(&script.input(self.exercise))?;
                *hangs = run.ending == Ending::TimedOut;
            }
        }
        Ok(run)
    }
}
