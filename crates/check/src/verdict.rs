//! The verdict on one criterion, with its evidence.

use std::sync::Arc;

use super::cause::Cause;
use super::console::FailingGame;
use super::exercise::Role;
use super::fixed_text::played::PlayedGame;
use super::java::{Answer, Call};
use super::score::Score;

/// The result for one criterion.
pub enum Verdict {
    Passed,
    Failed {
        causes: Vec<Cause>,
        evidence: Evidence,
    },
    /// The criterion could not be tested in full. `share` is the fraction that was seen to work.
    Skipped {
        reason: Skip,
        share: f64,
    },
    /// The criterion loses `cost` points for a slip. `rest` is its verdict with the slip allowed
    /// for.
    Slipped {
        slip: Slip,
        cost: u32,
        rest: Box<Verdict>,
    },
}

/// A mistake that does not stand in the way of judging the rest, and is charged once.
#[derive(Clone)]
pub struct Slip {
    pub cause: Cause,
    /// The criteria that the slip affects. The first that has enough points is charged for it.
    pub roles: Vec<Role>,
    /// Calls that show the slip, written for the exercise as it was set.
    pub example: Option<Example>,
}

impl Slip {
    pub fn certain(cause: Cause, roles: Vec<Role>) -> Self {
        Self { cause, roles, example: None }
    }

    pub fn charged_to(self, rest: Verdict, cost: u32) -> Verdict {
        Verdict::Slipped { slip: self, cost, rest: rest.into() }
    }
}

/// What shows that a criterion has failed.
pub enum Evidence {
    /// The cause is a fact about the source, such as a missing method, and needs no example.
    None,
    Calls(Example),
    Game(Box<PlayedGame>),
    FailingGame(FailingGame),
}

/// Calls on a new game, the last of which gives the wrong answer.
#[derive(Clone)]
pub struct Example {
    pub calls: Vec<Call>,
    pub expected: Answer,
    pub actual: Arc<Answer>,
}

/// Why a criterion was not judged in full.
#[derive(Clone, Copy, PartialEq)]
pub enum Skip {
    /// The criterion depends on the one with this role, which has failed.
    Because(Role),
    NoMain,
    /// The console game never names a winner, which is allowed and costs nothing.
    NothingToJudge,
    /// The console game's output does not show whether the rule holds.
    Unseen,
    UnreadableBoard,
    /// Java itself ended or stalled, which the code or the machine may have caused.
    Stopped,
}

impl Verdict {
    pub fn because(other: Role) -> Self {
        Self::Skipped { reason: Skip::Because(other), share: 0.0 }
    }

    pub fn failed_by(cause: Cause) -> Self {
        Self::Failed { causes: vec![cause], evidence: Evidence::None }
    }

    pub fn costs_nothing(&self) -> bool {
        matches!(self, Self::Passed | Self::Skipped { reason: Skip::NothingToJudge, .. })
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed { .. } | Self::Slipped { .. })
    }

    pub fn causes(&self) -> Vec<Cause> {
        match self {
            Self::Passed | Self::Skipped { .. } => Vec::new(),
            Self::Failed { causes, .. } => causes.clone(),
            Self::Slipped { slip, rest, .. } => [vec![slip.cause], rest.causes()].concat(),
        }
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed { .. } | Self::Slipped { .. } => "failed",
            Self::Skipped { .. } => "skipped",
        }
    }

    /// Whether the checker could not tell, though no fault of the student's was in its way.
    pub fn is_not_judged(&self) -> bool {
        matches!(
            self.without_slips(),
            Self::Skipped { reason: Skip::Unseen | Skip::UnreadableBoard | Skip::Stopped, .. }
        )
    }

    /// Returns the verdict with all slips allowed for.
    pub fn without_slips(&self) -> &Self {
        if let Self::Slipped { rest, .. } = self { rest.without_slips() } else { self }
    }

    pub fn score(&self, weight: u32) -> Score {
        if self.is_not_judged() {
            Score::NotJudged
        } else {
            Score::Points(self.seen_points(weight))
        }
    }

    /// Returns the points for what was seen to work, for comparing two interpretations of a
    /// solution. Use `score` for a grade. A skipped criterion never gets all its points.
    pub fn seen_points(&self, weight: u32) -> u32 {
        match self {
            Self::Passed | Self::Skipped { reason: Skip::NothingToJudge, .. } => weight,
            Self::Failed { .. } => 0,
            Self::Skipped { share, .. } => {
                ((f64::from(weight) * share) as u32).min(weight.saturating_sub(1))
            }
            Self::Slipped { cost, rest, .. } => rest.seen_points(weight).saturating_sub(*cost),
        }
    }
}
