//! What was found in any console game, as verdicts on the criteria of an exercise such as `console`.

use crate::cause::Cause;
use crate::console::{Findings, Ruling};
use crate::exercise::{Criterion, Exercise, Role};
use crate::fault::Rule;
use crate::verdict::{Evidence, Skip, Verdict};

pub fn verdicts(exercise: &Exercise, findings: &Findings) -> Vec<(Criterion, Verdict)> {
    let judged = |criterion: &Criterion| {
        let (_, ruling) =
            findings.rulings().iter().find(|(rule, _)| role(*rule) == criterion.role)?;
        Some((criterion.clone(), verdict(exercise, ruling)))
    };
    exercise.criteria.iter().filter_map(judged).collect()
}

fn role(rule: Rule) -> Role {
    match rule {
        Rule::Moves => Role::ConsoleMoves,
        Rule::Taken => Role::ConsoleTaken,
        Rule::Wins => Role::ConsoleWins,
        Rule::Result => Role::ConsoleResult,
        Rule::Draw => Role::ConsoleDraw,
    }
}

fn verdict(exercise: &Exercise, ruling: &Ruling) -> Verdict {
    match ruling {
        Ruling::Holds => Verdict::Passed,
        Ruling::Broken(replay) => Verdict::Failed {
            causes: replay.faults.iter().copied().map(Cause::Fault).collect(),
            evidence: Evidence::Replay(replay.clone()),
        },
        Ruling::WaitsFor(other) if exercise.has(role(*other)) => Verdict::because(role(*other)),
        Ruling::WaitsFor(_) | Ruling::Unseen => {
            Verdict::Skipped { reason: Skip::Unseen, share: 0.0 }
        }
        Ruling::NothingToJudge => Verdict::Skipped { reason: Skip::NothingToJudge, share: 0.0 },
    }
}
