//! What was found in any console game, as verdicts on the criteria of the exercise `console`.

use crate::cause::Cause;
use crate::console::{Findings, Rule, Ruling};
use crate::criterion::Criterion;
use crate::verdict::{Evidence, Skip, Verdict};

/// There are none on a game that was not understood.
pub fn verdicts(findings: &Findings) -> Vec<(Criterion, Verdict)> {
    findings.rulings().iter().map(|(rule, ruling)| (criterion(*rule), verdict(ruling))).collect()
}

fn criterion(rule: Rule) -> Criterion {
    match rule {
        Rule::Moves => Criterion::Moves,
        Rule::Taken => Criterion::Taken,
        Rule::Wins => Criterion::Wins,
        Rule::Result => Criterion::Result,
        Rule::Draw => Criterion::Draw,
    }
}

fn verdict(ruling: &Ruling) -> Verdict {
    match ruling {
        Ruling::Holds => Verdict::Passed,
        Ruling::Broken(replay) => Verdict::Failed {
            causes: replay.faults.iter().copied().map(Cause::Console).collect(),
            evidence: Evidence::Replay(replay.clone()),
        },
        Ruling::WaitsFor(other) => Verdict::because(criterion(*other)),
        Ruling::Unseen => Verdict::Skipped { reason: Skip::Unseen, share: 0.0 },
        Ruling::NothingToJudge => Verdict::Skipped { reason: Skip::NothingToJudge, share: 0.0 },
    }
}
