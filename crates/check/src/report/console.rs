//! The report on any console game: what was learned of it, and the games that it gets wrong.

use noughts_game::Cell;
use noughts_i18n::{Lang, excerpt, say};
use serde_json::{Value, json};

use super::layout::{as_typed, in_quotes, indented, paragraphs, visible};
use super::opponent;
use crate::console::{
    ConsoleFindings, FailingGame, GameDescription, NotUnderstoodReason, RuleResult,
};
use crate::fault::Fault;
use crate::judge::progress::AfterGame;
use crate::judge::transcript::Excerpt;
use crate::messages;
use crate::score::Score;

const MAX_LINES_OF_SCREEN: usize = 30;
const MAX_LINE_WIDTH: usize = 160;

/// Returns what was learned and the score, or why there is neither.
pub fn summary(
    file: Option<&str>,
    findings: &ConsoleFindings,
    score: Score,
    total: u32,
    lang: Lang,
) -> String {
    let scored = || match (file, score) {
        (_, Score::NotJudged) => say!(lang, "judged-in-part"),
        (Some(file), Score::Points(score)) => {
            say!(lang, "console-file-scored", file = excerpt(file), score, total)
        }
        (None, Score::Points(score)) => say!(lang, "console-scored", score, total),
    };
    match findings {
        ConsoleFindings::Understood { learned: None, .. } => scored(),
        ConsoleFindings::Understood { learned: Some(learned), .. } => {
            format!("{}\n\n{}", description(learned, lang), scored())
        }
        ConsoleFindings::NotUnderstood { reason, seen } => {
            not_understood(*reason, seen.as_ref(), lang)
        }
    }
}

fn description(learned: &GameDescription, lang: Lang) -> String {
    let opening = match &learned.answers[..] {
        [] => say!(lang, "console-no-answers"),
        answers => say!(lang, "console-answers", answers = in_quotes(answers)),
    };
    let marks = learned.marks.iter().map(excerpt).collect::<Vec<_>>();
    let starter = match &marks[..] {
        [first, second] if learned.starts_by_chance => {
            say!(lang, "console-by-chance", first, second)
        }
        [first, second] => say!(lang, "console-starts", first, second),
        _ => say!(lang, "console-one-mark", mark = marks.concat()),
    };
    let cells: Vec<_> = learned.cells.iter().map(|cell| as_typed(cell)).collect();
    let cells = cells.chunks(3).map(|row| row.join(" | ")).collect::<Vec<_>>().join("  /  ");
    let endings = [
        Some(match &learned.wins[..] {
            [] => say!(lang, "console-no-win-told"),
            wins => say!(lang, "console-win-told", text = in_quotes(wins)),
        }),
        Some(match learned.draw.as_slice() {
            [] => say!(lang, "console-no-draw-told"),
            draw => say!(lang, "console-draw-told", text = in_quotes(draw)),
        }),
        learned.afterwards.map(|afterwards| match afterwards {
            AfterGame::Exits => say!(lang, "console-then-exits"),
            AfterGame::Asks => say!(lang, "console-then-asks"),
            AfterGame::StartsAgain => say!(lang, "console-then-starts-again"),
        }),
        (!learned.untried.is_empty())
            .then(|| say!(lang, "console-untried", choices = in_quotes(&learned.untried))),
    ];
    let modes = learned
        .other_modes
        .iter()
        .map(|it| say!(lang, "console-other-mode", answers = in_quotes(it)));
    let endings = endings.into_iter().flatten().chain(modes).collect::<Vec<_>>().join(" ");
    format!("{opening} {starter}\n{}\n{endings}", say!(lang, "console-cells", cells))
}

pub fn not_understood(reason: NotUnderstoodReason, seen: Option<&Excerpt>, lang: Lang) -> String {
    let seen = seen.and_then(|shown| {
        if shown.screen.is_empty() {
            return shown.typed.is_empty().then(|| say!(lang, "console-seen-nothing"));
        }
        let heading = match &shown.typed[..] {
            [] if shown.screen.len() > MAX_LINES_OF_SCREEN => say!(lang, "console-seen-part"),
            [] => say!(lang, "console-seen-at-start"),
            typed => say!(lang, "console-seen-after", typed = excerpt(typed.join("; "))),
        };
        Some(format!("{heading}\n\n{}", screen(shown)))
    });
    paragraphs([
        Some(messages::not_understood(reason, lang)),
        seen,
        messages::next_step(reason, lang),
    ])
}

fn screen(shown: &Excerpt) -> String {
    let lines = &shown.screen[shown.screen.len().saturating_sub(MAX_LINES_OF_SCREEN)..];
    indented(
        lines.iter().skip_while(|line| line.is_empty()).map(|line| visible(line, MAX_LINE_WIDTH)),
    )
}

pub fn explain(replay: &FailingGame, lang: Lang) -> String {
    let causes = replay.faults.iter().enumerate().map(|(index, &fault)| {
        let cause = messages::fault(fault, lang);
        if index == 0 {
            say!(lang, "certain", cause)
        } else {
            say!(lang, "console-other-cause", cause)
        }
    });
    let heading = if replay.excerpt.typed.is_empty() {
        None
    } else if replay.varies {
        Some(say!(lang, "computer-game-seen"))
    } else if replay.faults == [Fault::Erratic] {
        Some(say!(lang, "console-seen-once"))
    } else {
        Some(say!(lang, "shortest-game"))
    };
    paragraphs([
        heading,
        Some(indented(replay.excerpt.typed.iter().map(|line| visible(line, MAX_LINE_WIDTH)))),
        replay.starter.as_ref().map(|mark| say!(lang, "console-must-start", mark = excerpt(mark))),
        (!replay.excerpt.screen.is_empty()).then(|| say!(lang, "console-then-shown")),
        Some(screen(&replay.excerpt)),
        Some(causes.collect::<Vec<_>>().join("\n")),
    ])
}

/// Returns the computer's strength, and the advice on input other than moves.
pub fn advice(findings: &ConsoleFindings, lang: Lang) -> String {
    let ConsoleFindings::Understood { advice, .. } = findings else { return String::new() };
    let lines =
        advice.iter().map(|advice| messages::advice(advice, &as_typed(&advice.typed), lang));
    paragraphs(
        [opponent::text(findings.opponents(), lang), lines.collect::<Vec<_>>().join("\n")]
            .map(Some),
    )
}

/// Returns the whole report on a game that does not affect the score.
pub fn as_advice(findings: &ConsoleFindings, lang: Lang) -> String {
    let heading = Some(say!(lang, "console-as-advice"));
    let (learned, rule_results) = match findings {
        ConsoleFindings::Understood { learned, rule_results, .. } => (learned, rule_results),
        ConsoleFindings::NotUnderstood { reason, seen } => {
            return paragraphs([heading, Some(not_understood(*reason, seen.as_ref(), lang))]);
        }
    };
    let mut faults: Vec<_> = (rule_results.iter())
        .filter_map(|(_, rule_result)| match rule_result {
            RuleResult::Broken(replay) => Some(explain(replay, lang)),
            _ => None,
        })
        .collect();
    if faults.is_empty() {
        faults.push(say!(lang, "console-no-fault"));
    }
    let rest = faults.into_iter().chain([advice(findings, lang)]).map(Some);
    paragraphs(
        [heading, learned.as_ref().map(|learned| description(learned, lang))]
            .into_iter()
            .chain(rest),
    )
}

pub fn json(findings: &ConsoleFindings) -> Value {
    let (learned, rule_results, advice) = match findings {
        ConsoleFindings::Understood { learned, rule_results, advice, .. } => {
            (learned, rule_results, advice)
        }
        ConsoleFindings::NotUnderstood { reason, .. } => return not_understood_json(*reason),
    };
    let faults = rule_results.iter().flat_map(|(_, rule_result)| match rule_result {
        RuleResult::Broken(replay) => &replay.faults[..],
        _ => &[],
    });
    let advice = advice.iter().map(|advice| {
        let text = messages::advice(advice, &as_typed(&advice.typed), Lang::ENGLISH);
        json!({"input": advice.typed, "code": <&str>::from(advice.effect), "text": text})
    });
    let Some(learned) = learned else {
        let mut json = not_understood_json(NotUnderstoodReason::NoMoves);
        json["faults"] = faults.map(|fault| fault.code()).collect();
        return json;
    };
    json!({
        "understood": true, "untried": learned.untried,
        "other_modes": learned.other_modes,
        "opponent": findings.strongest_opponent().map(opponent::json),
        "opponents": findings.opponents().iter().map(opponent::json).collect::<Value>(),
        "answers": learned.answers,
        "cells": learned.cells,
        "marks": learned.marks,
        "starts_by_chance": learned.starts_by_chance,
        "wins": learned.wins,
        "draw": learned.draw,
        "afterwards": learned.afterwards.map(<&str>::from),
        "faults": faults.map(|fault| fault.code()).collect::<Vec<_>>(),
        "advice": advice.collect::<Vec<_>>(),
    })
}

pub fn not_understood_json(reason: NotUnderstoodReason) -> Value {
    json!({"understood": false, "reason": <&str>::from(reason)})
}

/// Adds a failing game to the JSON of its criterion.
pub fn add_replay(criterion: &mut Value, replay: &FailingGame) {
    criterion["moves"] = replay.moves.iter().map(Cell::to_string).collect();
    criterion["input"] = replay.excerpt.typed.clone().into();
    criterion["actual"] = replay.excerpt.screen.join("\n").into();
}
