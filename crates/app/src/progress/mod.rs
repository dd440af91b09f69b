//! How far the player has got: with puzzles, in the courses, and with old mistakes.

mod run;

use std::collections::{BTreeMap, BTreeSet};

use noughts_game::Rules;
use serde::{Deserialize, Serialize};

pub use run::Run;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// One for each board, the last that was used first.
    puzzles: Vec<Run>,
    /// By the id of a stage.
    stars: BTreeMap<String, u8>,
    /// The links of the lost games whose mistake has been solved.
    pub(crate) mended: BTreeSet<String>,
}

impl Progress {
    /// A new one, if the board has had no puzzle yet.
    pub fn run_on(&self, rules: Rules) -> Run {
        let new = Run::new(rules);
        self.puzzles.iter().find(|run| run.board == new.board).cloned().unwrap_or(new)
    }

    pub fn puzzles_solved(&self) -> usize {
        self.puzzles.iter().map(Run::solved).fold(0, usize::saturating_add)
    }

    pub fn stars(&self, stage: &str) -> u8 {
        self.stars.get(stage).copied().unwrap_or(0)
    }

    pub(crate) fn earn(&mut self, stage: &str, stars: u8) {
        self.stars.insert(stage.into(), stars.max(self.stars(stage)));
    }

    pub(crate) fn last_run(&self) -> Option<&Run> {
        self.puzzles.first()
    }

    pub(crate) fn go_on_with(&mut self, rules: Rules) -> &mut Run {
        let run = self.run_on(rules);
        self.puzzles.retain(|other| other.board != run.board);
        self.puzzles.insert(0, run);
        &mut self.puzzles[0]
    }

    /// Takes in what was reached in another tab, or on another device. Nothing is lost by it.
    pub(crate) fn merge(&mut self, other: Self) {
        for run in other.puzzles {
            match self.puzzles.iter_mut().find(|own| own.board == run.board) {
                Some(own) if own.solved() < run.solved() => *own = run,
                Some(_) => {}
                None => self.puzzles.push(run),
            }
        }
        other.stars.iter().for_each(|(stage, &stars)| self.earn(stage, stars));
        self.mended.extend(other.mended);
    }
}
