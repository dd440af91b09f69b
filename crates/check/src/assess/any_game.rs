//! What was found in any console game, as verdicts on the criteria of an exercise such as `console`.

use crate::cause::Cause;
use crate::console::{ConsoleFindings, RuleResult, Strength};
use crate::exercise::{Criterion, Exercise, Role};
use crate::fault::{Fault, Rule};
use crate::verdict::{Evidence, Unknown, Verdict};

pub fn verdicts(exercise: &Exercise, findings: &ConsoleFindings) -> Vec<(Criterion, Verdict)> {
    let judged = |criterion: &Criterion| {
        if criterion.role == Role::NeverLoses {
            return Some((criterion.clone(), never_loses(exercise, findings)));
        }
        let (_, rule_result) =
            findings.rule_results().iter().find(|(rule, _)| role(*rule) == criterion.role)?;
        Some((criterion.clone(), verdict(exercise, rule_result)))
    };
    exercise.criteria.iter().filter_map(judged).collect()
}

/// A computer that makes illegal moves proves nothing by not losing.
fn never_loses(exercise: &Exercise, findings: &ConsoleFindings) -> Verdict {
    let has_bad_moves = findings.failing_games().any(|game| game.faults[0].breaks(Rule::Moves));
    match findings.strongest_opponent().map(|opponent| &opponent.strength) {
        Some(Strength::Beaten(win)) => {
            Verdict::wrong(vec![Cause::Fault(Fault::Beaten)], Evidence::TypedGame(win.clone()))
        }
        _ if has_bad_moves => verdict(exercise, &RuleResult::WaitsFor(Rule::Moves)),
        Some(Strength::Unbeatable | Strength::NotBeaten) => Verdict::PASSED,
        Some(Strength::OutOfTime) | None => Verdict::NotJudged(Unknown::Unseen),
    }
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

#[test]
fn a_computer_that_there_was_no_time_to_test_is_not_judged_on_never_losing() {
    let score = |strength| {
        let (answers, weak_moves) = (Vec::new(), Vec::new());
        let opponent = crate::console::Opponent {
            answers,
            level: 0,
            strength,
            games: 30,
            varies: true,
            weak_moves,
        };
        let findings = ConsoleFindings::Understood {
            learned: None,
            rule_results: Vec::new(),
            advice: Vec::new(),
            opponents: vec![opponent],
        };
        never_loses(crate::exercise::catalogue::console(), &findings).score(40)
    };
    assert!(score(Strength::OutOfTime) == crate::score::Score::NotJudged);
    assert!(score(Strength::NotBeaten) == crate::score::Score::Points(40));
}
