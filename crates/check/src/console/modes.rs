//! Finds the other modes of a program, such as the levels of its computer, and merges their findings.

use std::io;

use super::dialogue::{Dialogue, Runner};
use super::discover::answers::{self, ModeChoice};
use super::discover::{self, Literals, PriorKnowledge};
use super::findings::{ConsoleFindings, RuleResult};
use super::play::InputProtocol;
use crate::parse::text::{has_word, is_number, is_word, tokens};

const MAX_MODES: usize = 6;
const MAX_SEARCHES: usize = 8;

/// One way to play a program.
pub struct Mode {
    pub protocol: InputProtocol,
    /// Modes that only differ in the choice of mark, or of who starts, have the same level.
    pub level: usize,
    /// How many of the answers are fixed, because other modes cover the alternatives to them.
    fixed_answers: usize,
}

/// The ways to play a program that were found.
pub struct Modes {
    /// The game for two people comes first, if there is one.
    pub playable: Vec<Mode>,
    pub offered: Vec<Offer>,
}

/// A choice that a question such as "Easy/Hard?" or "Alone (1) or together (2)?" offers.
pub struct Offer {
    /// The answers from the start of the program, of which the last makes this choice.
    answers: Vec<String>,
    /// What the report calls it: a word by itself, and a key after its question.
    name: String,
}

pub fn find(runner: &Runner, known: &PriorKnowledge, first: InputProtocol) -> io::Result<Modes> {
    let mut offered = Vec::new();
    let mut modes = vec![Mode { protocol: first, level: 0, fixed_answers: 0 }];
    let (mut next, mut searches) = (0, 0);
    while known.hints.answers.is_none() && next < modes.len() {
        let Mode { ref protocol, level, fixed_answers } = modes[next];
        let (given, has_computer) = (protocol.answers.clone(), protocol.has_computer);
        next += 1;
        if given.len() == fixed_answers {
            continue;
        }
        let steps = Dialogue::start(runner, &given)?.steps;
        for (index, step) in steps.iter().enumerate().take(given.len()).skip(fixed_answers) {
            let choices = answers::other_modes(&step.lines, &given[index], has_computer);
            let offers = offers(&step.lines, &given[..index], &given[index], &choices);
            if could_be_a_choice(&offers, &known.literals) {
                offered.extend(offers);
            }
            for choice in choices {
                if modes.len() == MAX_MODES || searches == MAX_SEARCHES {
                    break;
                }
                searches += 1;
                let start = [&given[..index], &[choice.answer]].concat();
                let Some(protocol) = discover::discover_mode(runner, known, &start)? else {
                    continue;
                };
                // A second game for two may well have other rules, so it is not judged.
                if protocol.has_computer || modes.iter().all(|mode| mode.protocol.has_computer) {
                    let level = if choice.is_side { level } else { modes.len() };
                    modes.push(Mode { protocol, level, fixed_answers: start.len() });
                }
            }
        }
    }
    modes.sort_by_key(|mode| mode.protocol.has_computer);
    Ok(Modes { playable: modes, offered })
}

/// Returns what the question on this `screen` offers: the `others`, and the answer that was `given`.
/// A menu with a line for each choice gives none, since the description of a game lists its lines.
fn offers(screen: &[String], earlier: &[String], given: &str, others: &[ModeChoice]) -> Vec<Offer> {
    let question = screen.iter().rposition(|line| has_word(line)).unwrap_or(0);
    let offer = |answer: &str| {
        let mut shown = screen.iter().flat_map(|line| tokens(line));
        let name = if is_word(answer) {
            answer.into()
        } else {
            format!("{} {answer}", screen[question..].join(" ").trim())
        };
        let answers = [earlier, &[answer.into()]].concat();
        shown.any(|token| token.eq_ignore_ascii_case(answer)).then_some(Offer { answers, name })
    };
    // Where the choices are numbers, a word that stands out only describes one of them.
    let others =
        others.iter().filter(|it| !it.is_side && is_number(&it.answer) == is_number(given));
    let mut offers: Vec<_> = others.filter_map(|other| offer(&other.answer)).collect();
    let is_menu = !answers::certain_menu_lines(screen, given).is_empty();
    match offer(given) {
        Some(own) if !is_menu && !offers.is_empty() => offers.push(own),
        _ => offers.clear(),
    }
    offers
}

/// Whether the program could tell these `offers` apart. If its source has none of their words as a
/// string, they only stood in a sentence.
fn could_be_a_choice(offers: &[Offer], literals: &Literals) -> bool {
    let mut answers = offers.iter().filter_map(|offer| offer.answers.last());
    answers.any(|answer| !is_word(answer) || literals.could_expect(answer))
}

/// Names each of the `offered` choices that led to no mode that was judged.
pub fn add_untried(findings: &mut ConsoleFindings, offered: &[Offer]) {
    let ConsoleFindings::Understood { learned: Some(learned), .. } = findings else { return };
    for Offer { answers, name } in offered {
        let mut judged = learned.other_modes.iter().chain([&learned.answers]);
        if !judged.any(|mode| mode.starts_with(answers)) && !learned.untried.contains(name) {
            learned.untried.push(name.clone());
        }
    }
}

/// Adds the findings on another mode. A rule that is broken in any mode is broken, and one that
/// some mode does not show is judged by the others.
pub fn merge(all: ConsoleFindings, mode: ConsoleFindings) -> ConsoleFindings {
    use ConsoleFindings::Understood;
    match (all, mode) {
        (
            Understood { learned: Some(mut learned), mut rule_results, mut advice, mut opponents },
            Understood {
                learned: Some(other),
                rule_results: other_results,
                opponents: other_opponents,
                advice: other_advice,
            },
        ) => {
            for ((_, result), (_, other)) in rule_results.iter_mut().zip(other_results) {
                match (&*result, &other) {
                    (RuleResult::Broken(_), _) => {}
                    (_, RuleResult::Broken(_)) | (RuleResult::Unseen, RuleResult::Passed) => {
                        *result = other;
                    }
                    _ => {}
                }
            }
            learned.untried.extend(other.untried);
            learned.tried.extend(other.tried);
            let mut seen = learned.tried.clone();
            learned.untried.retain(|line| {
                let is_new = !seen.contains(line);
                seen.push(line.clone());
                is_new
            });
            learned.other_modes.push(other.answers);
            for remark in other_advice {
                if advice.iter().all(|it| (it.kind, it.effect) != (remark.kind, remark.effect)) {
                    advice.push(remark);
                }
            }
            opponents.extend(other_opponents);
            Understood { learned: Some(learned), rule_results, advice, opponents }
        }
        (ConsoleFindings::NotUnderstood { .. }, understood @ Understood { .. }) => understood,
        (all, _) => all,
    }
}
