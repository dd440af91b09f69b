//! The verdict on one criterion, with its evidence.

use std::sync::Arc;

use super::cause::Cause;
use super::console::FailingGame;
use super::exercise::Role;
use super::fixed_text::played::PlayedGame;
use super::harness::{Answer, Call};
use super::score::Score;

/// The result for one criterion.
pub enum Verdict {
    /// A vacuous pass had nothing to test, as when a game never names a winner.
    Passed { is_vacuous: bool },
    /// The criterion loses some or all of its points.
    Failed(Failure),
    /// The checker could not tell, through no fault of the student's. There are no points.
    NotJudged(Unknown),
}

/// Why a criterion loses points. The fields are private so that there is always at least one reason.
pub struct Failure {
    deductions: Vec<Deduction>,
    finding: Option<Finding>,
}

/// What is wrong with a criterion once its minor mistakes are allowed for.
pub enum Finding {
    /// It has a mistake of its own, and gets no points.
    Wrong { causes: Vec<Cause>, evidence: Evidence },
    /// It depends on a criterion that has failed. `share` is the fraction that was seen to work.
    Blocked { by: Role, share: f64 },
    /// It concerns the console game, and the solution has no `main`.
    NoMain,
}

/// A mistake that does not stand in the way of judging the rest. The manual calls it a slip.
#[derive(Clone)]
pub struct MinorMistake {
    pub cause: Cause,
    /// The criteria that it affects. The first that has enough points is charged for it.
    pub roles: Vec<Role>,
    /// Calls that show the mistake, written for the exercise as it was set.
    pub example: Option<Example>,
}

/// The points that a criterion loses for a minor mistake.
pub struct Deduction {
    pub mistake: MinorMistake,
    pub cost: u32,
}

/// What shows that a criterion is wrong.
pub enum Evidence {
    /// The cause is a fact about the source, such as a missing method.
    Source,
    Calls(Example),
    PipedGame(Box<PlayedGame>),
    TypedGame(FailingGame),
}

/// Calls on a new game, the last of which gives the wrong answer.
#[derive(Clone)]
pub struct Example {
    pub calls: Vec<Call>,
    pub expected: Answer,
    pub actual: Arc<Answer>,
}

/// Why a criterion could not be judged.
#[derive(Clone, Copy, PartialEq)]
pub enum Unknown {
    /// The console game's output does not show whether the rule holds.
    Unseen,
    UnreadableBoard,
    /// Java or Python itself ended or stalled, which the code or the machine may have caused.
    Stopped,
    /// The module stalls or waits for input before it has defined the solution.
    NotImported,
    /// The time ran out before enough positions were tried.
    OutOfTime,
}

impl MinorMistake {
    pub fn new(cause: Cause, roles: Vec<Role>) -> Self {
        Self { cause, roles, example: None }
    }
}

impl From<Finding> for Verdict {
    fn from(finding: Finding) -> Self {
        Self::Failed(Failure { deductions: Vec::new(), finding: Some(finding) })
    }
}

impl Verdict {
    pub const PASSED: Self = Self::Passed { is_vacuous: false };

    pub fn wrong(causes: Vec<Cause>, evidence: Evidence) -> Self {
        Finding::Wrong { causes, evidence }.into()
    }

    pub fn failed_by(cause: Cause) -> Self {
        Self::wrong(vec![cause], Evidence::Source)
    }

    pub fn blocked(by: Role, share: f64) -> Self {
        Finding::Blocked { by, share }.into()
    }

    /// Charges a minor mistake. A criterion that is not judged has no points to take it from.
    pub fn with_deduction(self, mistake: MinorMistake, cost: u32) -> Self {
        let mut failure = match self {
            Self::Passed { .. } => Failure { deductions: Vec::new(), finding: None },
            Self::Failed(failure) => failure,
            Self::NotJudged(_) => return self,
        };
        failure.deductions.insert(0, Deduction { mistake, cost });
        Self::Failed(failure)
    }

    pub fn deductions(&self) -> &[Deduction] {
        if let Self::Failed(failure) = self { &failure.deductions } else { &[] }
    }

    pub fn finding(&self) -> Option<&Finding> {
        if let Self::Failed(failure) = self { failure.finding.as_ref() } else { None }
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        if let Finding::Wrong { evidence, .. } = self.finding()? { Some(evidence) } else { None }
    }

    pub fn costs_nothing(&self) -> bool {
        matches!(self, Self::Passed { .. })
    }

    /// Whether the criterion has a mistake of its own, minor or not.
    pub fn has_failed(&self) -> bool {
        !self.deductions().is_empty() || self.evidence().is_some()
    }

    /// Whether the criterion was not tested in full, and no mistake of its own was seen.
    pub fn is_skipped(&self) -> bool {
        !self.has_failed() && !matches!(self, Self::Passed { is_vacuous: false })
    }

    pub fn is_not_judged(&self) -> bool {
        matches!(self, Self::NotJudged(_))
    }

    pub fn causes(&self) -> Vec<Cause> {
        let mut all: Vec<Cause> = self.deductions().iter().map(|it| it.mistake.cause).collect();
        if let Some(Finding::Wrong { causes, .. }) = self.finding() {
            all.extend(causes);
        }
        all
    }

    pub fn status(&self) -> &'static str {
        if self.has_failed() {
            "failed"
        } else if self.is_skipped() {
            "skipped"
        } else {
            "passed"
        }
    }

    pub fn score(&self, weight: u32) -> Score {
        if self.is_not_judged() {
            Score::NotJudged
        } else {
            Score::Points(self.seen_points(weight))
        }
    }

    /// Returns the points for what was seen to work, for comparing two interpretations of a
    /// solution. Use `score` for a grade.
    pub fn seen_points(&self, weight: u32) -> u32 {
        let deducted = self.deductions().iter().map(|deduction| deduction.cost).sum();
        self.points_before_deductions(weight).saturating_sub(deducted)
    }

    /// A blocked criterion never gets all its points.
    pub fn points_before_deductions(&self, weight: u32) -> u32 {
        match self.finding() {
            None if self.is_not_judged() => 0,
            None => weight,
            Some(Finding::Wrong { .. } | Finding::NoMain) => 0,
            Some(Finding::Blocked { share, .. }) => {
                ((f64::from(weight) * share) as u32).min(weight.saturating_sub(1))
            }
        }
    }
}
