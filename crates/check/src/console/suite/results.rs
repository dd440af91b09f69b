//! What the games for two show about each rule.

use crate::console::findings::{FailingGame, RuleResult};
use crate::fault::Rule;
use crate::games::position::{reached, winner};
use crate::judge::classify::{Classifier, JudgedGame};
use crate::judge::progress::Progress;
use crate::judge::winner_name::NamedPlayer;

/// Returns the result for a rule. It only passes if all the games that test it were followed far
/// enough.
pub fn rule_result(
    rule: Rule,
    replays: &[FailingGame],
    cases: &[JudgedGame],
    classifier: &Classifier,
) -> RuleResult {
    let broken = |rule: Rule| replays.iter().find(|replay| replay.faults[0].breaks(rule));
    if let Some(replay) = broken(rule) {
        return RuleResult::Broken(replay.clone());
    }
    let is_meant = |case: &&JudgedGame| match rule {
        Rule::Taken => case.has_taken_cell(),
        _ if case.has_taken_cell() => false,
        Rule::Moves | Rule::Wins => true,
        Rule::Result => winner(reached(&case.transcript.game)).is_some(),
        Rule::Draw => winner(reached(&case.transcript.game)).is_none(),
    };
    let mut meant = cases.iter().filter(is_meant);
    // A game that another confirmed fault cuts short does not count against this rule.
    let is_unexplained = |case: &JudgedGame| match case.progress {
        Progress::Unclear(_) => {
            replays.is_empty()
                || rule == Rule::Taken
                    && broken(Rule::Moves).is_none()
                    && broken(Rule::Wins).is_none()
        }
        Progress::Fails(..) if broken(Rule::Moves).is_some() && case.has_unplayable_cell(cases) => {
            false
        }
        Progress::Fails(_, fault) => fault.rule().and_then(broken).is_none(),
        Progress::Ends(..) | Progress::Unfinished => false,
    };
    if meant.clone().any(is_unexplained) {
        return if broken(Rule::Moves).is_some() {
            RuleResult::WaitsFor(Rule::Moves)
        } else {
            RuleResult::Unseen
        };
    }
    let has_ended = |case: &JudgedGame| matches!(case.progress, Progress::Ends(..));
    let is_seen = match rule {
        Rule::Moves => true,
        Rule::Taken => meant.any(|case| {
            case.transcript
                .replies
                .iter()
                .any(|it| it.boards.contains(&reached(&case.transcript.game[..4])))
        }),
        Rule::Wins => meant.all(|case| {
            has_ended(case) || case.fault().is_some_and(|it| it.rule() > Some(Rule::Wins))
        }),
        Rule::Result => classifier.winner_names.has_seen_both_win(),
        Rule::Draw => meant.any(has_ended) && classifier.endings.has_early_win(),
    };
    match rule {
        _ if !is_seen => [Rule::Moves, Rule::Wins]
            .into_iter()
            .find(|&it| broken(it).is_some())
            .map_or(RuleResult::Unseen, RuleResult::WaitsFor),
        Rule::Result if cases.iter().all(|case| case.named != NamedPlayer::Winner) => {
            RuleResult::NothingToJudge
        }
        _ => RuleResult::Passed,
    }
}
