//! What was found in any console game, as verdicts on the criteria of an exercise such as `console`.

use crate::cause::Cause;
use crate::console::{ConsoleFindings, RuleResult};
use crate::exercise::{Criterion, Exercise, Role};
use crate::fault::Rule;
use crate::verdict::{Evidence, Skip, Verdict};

pub fn verdicts(exercise: &Exercise, findings: &ConsoleFindings) -> Vec<(Criterion, Verdict)> {
    let judged = |criterion: &Criterion| {
        let (_, rule_result) =
            findings.rule_results().iter().find(|(rule, _)| role(*rule) == criterion.role)?;
        Some((criterion.clone(), verdict(exercise, rule_result)))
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

fn verdict(exercise: &Exercise, rule_result: &RuleResult) -> Verdict {
    match rule_result {
        RuleResult::Passed => Verdict::Passed,
        RuleResult::Broken(replay) => Verdict::Failed {
            causes: replay.faults.iter().copied().map(Cause::Fault).collect(),
            evidence: Evidence::FailingGame(replay.clone()),
        },
        RuleResult::WaitsFor(other) if exercise.has(role(*other)) => Verdict::because(role(*other)),
        RuleResult::WaitsFor(_) | RuleResult::Unseen => {
            Verdict::Skipped { reason: Skip::Unseen, share: 0.0 }
        }
        RuleResult::NothingToJudge => Verdict::Skipped { reason: Skip::NothingToJudge, share: 0.0 },
    }
}
