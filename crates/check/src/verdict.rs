//! What became of one criterion.

use std::sync::Arc;

use super::cause::Cause;
use super::console::FailingGame;
use super::exercise::Role;
use super::fixed_text::played::PlayedGame;
use super::java::{Answer, Call};
use super::score::Score;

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
    /// It pays for a slip. `rest` is the verdict on what the student meant.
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
    /// The criteria that show it. The first is the likeliest to pay.
    pub roles: Vec<Role>,
    /// In the exercise as it was set.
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

pub enum Evidence {
    /// The cause says it all.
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

#[derive(Clone, Copy, PartialEq)]
pub enum Skip {
    /// It suffers from this one, or cannot be tried without it.
    Because(Role),
    NoMain,
    /// A console game never says who has won, which is a habit and costs nothing.
    NothingToJudge,
    /// The screens of a console game do not tell.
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

    /// The verdict on what the student meant.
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

    /// The points for what was seen to work. They compare two readings of a solution, and only
    /// `score` tells whether they are a grade. A criterion that suffers from another never has all.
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
