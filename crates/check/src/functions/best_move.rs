//! Asks for the best move in as many positions as the time allows.

use std::cmp::Reverse;
use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::expected::{self, Case, Reply};
use crate::class::ClassUnderTest;
use crate::exercise::Role;
use crate::sandbox::parallel;

/// The search for best moves gets the time of this many games.
const GAMES_OF_TIME: u32 = 2;

/// More processes than this would gain little, since the first moves take nearly all the time.
const MAX_PROCESSES: usize = 8;

/// In how many of the open positions the best move was asked for.
#[derive(Clone, Copy, Serialize)]
pub struct Coverage {
    pub tried: usize,
    pub open_positions: usize,
}

impl Coverage {
    /// Whether enough was tried for a pass. Half of the positions have at most three free cells.
    pub fn is_enough(self) -> bool {
        2 * self.tried >= self.open_positions
    }
}

/// Returns the answers that came in time. Those for open positions come first, with the latest,
/// and so the simplest, in front.
pub fn ask(solution: &ClassUnderTest) -> io::Result<(Vec<Reply>, Coverage)> {
    let cases = expected::cases(solution.exercise, Role::BestMove).into_iter().rev();
    let (open, finished): (Vec<Case>, Vec<Case>) = cases.partition(|case| case.node().is_open());
    let time = solution.build.timeout().saturating_mul(GAMES_OF_TIME);
    let ask_in_time = |cases: &Vec<Case>| {
        let calls = Vec::from_iter(cases.iter().map(|case| case.call()));
        let answers = solution.build.ask_within(time, solution.exercise, &calls)?;
        Ok(Vec::from_iter(cases.iter().copied().zip(answers)))
    };

    let jobs = solution.jobs.min(MAX_PROCESSES);
    let share = |first| open.iter().copied().skip(first).step_by(jobs).collect();
    let shares: Vec<Vec<Case>> = (0..jobs).map(share).collect();
    let progress = progress(solution, time)?;
    let mut answers = parallel::map(&shares, jobs, &progress, || true, ask_in_time)?.concat();
    answers.sort_by_key(|(case, _)| Reverse(case.position));
    let coverage = Coverage { tried: answers.len(), open_positions: open.len() };
    // If it never answers in an open position, waiting for it again would add nothing.
    if coverage.tried > 0 {
        answers.extend(ask_in_time(&finished)?);
    }
    Ok((answers, coverage))
}

/// Shows how much of the `time` has passed. `grade` gives each student one job, and shows its own
/// progress.
fn progress(solution: &ClassUnderTest, time: Duration) -> io::Result<ProgressBar> {
    if solution.jobs == 1 {
        return Ok(ProgressBar::hidden());
    }
    let template = format!("{{spinner}} {{msg}}: {{elapsed}} / {}s", time.as_secs());
    let style = ProgressStyle::with_template(&template).map_err(io::Error::other)?;
    let name = solution.exercise.name_of(Role::BestMove).to_owned();
    let progress = ProgressBar::new_spinner().with_style(style).with_message(name);
    progress.enable_steady_tick(Duration::from_millis(200));
    Ok(progress)
}
