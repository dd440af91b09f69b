//! What became of one criterion.

use std::sync::Arc;

use super::cause::Cause;
use super::console::Replay;
use super::criterion::Criterion;
use super::games::trial::Trial;
use super::java::{Answer, Call};

pub enum Verdict {
    Passed,
    Failed {
        causes: Vec<Cause>,
        evidence: Evidence,
    },
    /// `share` is how much of it was seen to work all the same, from 0 to 1.
    Skipped {
        reason: Skip,
        share: f64,
    },
}

pub enum Evidence {
    /// The cause says it all.
    None,
    Calls(Example),
    Game(Box<Trial>),
    Replay(Replay),
}

/// Calls on a new game, the last of which gives the wrong answer.
#[derive(Clone)]
pub struct Example {
    pub calls: Vec<Call>,
    pub expected: Answer,
    pub actual: Arc<Answer>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Skip {
    /// It suffers from this one, or cannot be tried without it.
    Because(Criterion),
    NoMain,
    /// A console game never says who has won, which is a habit and costs nothing.
    NothingToJudge,
    /// The screens of a console game do not tell.
    Unseen,
    UnreadableBoard,
    /// The code ended or stalled Java itself.
    Stopped,
}

impl Verdict {
    pub fn because(other: Criterion) -> Self {
        Self::Skipped { reason: Skip::Because(other), share: 0.0 }
    }

    pub fn failed_by(cause: Cause) -> Self {
        Self::Failed { causes: vec![cause], evidence: Evidence::None }
    }

    pub fn costs_nothing(&self) -> bool {
        matches!(self, Self::Passed | Self::Skipped { reason: Skip::NothingToJudge, .. })
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed { .. } => "failed",
            Self::Skipped { .. } => "skipped",
        }
    }

    /// A criterion that only suffers from another keeps what was seen to work, but never all.
    pub fn points(&self, weight: u32) -> u32 {
        match self {
            Self::Passed | Self::Skipped { reason: Skip::NothingToJudge, .. } => weight,
            Self::Failed { .. } => 0,
            Self::Skipped { share, .. } => ((f64::from(weight) * share) as u32).min(weight - 1),
        }
    }
}
