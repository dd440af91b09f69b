//! What was found in any console game, as verdicts on the criteria of an exercise such as `console`.

use crate::cause::Cause;
use crate::console::{ConsoleFindings, RuleResult};
use crate::exercise::{Criterion, Exercise, Role};
use crate::fault::Rule;
use crate::verdict::{Evidence, Unknown, Verdict};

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
        RuleResult::Passed => Verdict::PASSED,
        RuleResult::Broken(replay) => Verdict::wrong(
            replay.faults.iter().copied().map(Cause::Fault).collect(),
            Evidence::TypedGame(replay.clone()),
        ),
        RuleResult::WaitsFor(other) if exercise.has(role(*other)) => {
            Verdict::blocked(role(*other), 0.0)
        }
        RuleResult::WaitsFor(_) | RuleResult::Unseen => Verdict::NotJudged(Unknown::Unseen),
        RuleResult::NothingToJudge => Verdict::Passed { is_vacuous: true },
    }
}
