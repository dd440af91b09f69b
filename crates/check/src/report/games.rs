//! The report on a console game.

use std::time::Duration;

use noughts_i18n::{Lang, say};
use serde::Serialize;

use super::junit::{self, TestResult};
use super::layout::{indented, paragraphs, quoted, visible};
use crate::cause::Cause;
use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::fixed_text::SuiteResult;
use crate::fixed_text::played::PlayedGame;
use crate::messages;

const MAX_LINE_WIDTH: usize = 100;
const BOARD_COLUMN: usize = 20;
const MAX_LINES_OF_A_STEP: usize = 20;
const MAX_STDERR_LINES: usize = 12;

impl SuiteResult<'_> {
    fn failed(&self) -> usize {
        self.games.iter().filter(|played| !played.passed()).count()
    }

    fn passed(&self) -> usize {
        self.games.len() - self.failed()
    }

    fn total(&self) -> usize {
        self.games.len() + self.skipped.len()
    }

    pub fn report(&self, lang: Lang) -> String {
        let Some(shortest) = &self.shortest else {
            return say!(lang, "all-passed", total = self.total());
        };
        if self.causes.contains(&Cause::Fault(Fault::CannotStart)) {
            let causes = likely_causes(&self.causes[1..], self.exercise, lang);
            return paragraphs([
                Some(say!(lang, "did-not-start")),
                Some(stderr(shortest)),
                Some(causes),
            ]);
        }
        let mut counts = say!(lang, "some-passed", passed = self.passed(), total = self.total());
        if !self.skipped.is_empty() {
            counts =
                format!("{counts} {}", say!(lang, "rest-skipped", skipped = self.skipped.len()));
        }
        let explanation = explain(shortest, &self.causes, lang);
        paragraphs([
            Some(counts),
            Some(lines_to_type(shortest, lang)),
            Some(explanation),
            (self.passed() == 0).then(|| say!(lang, "console-suggested")),
        ])
    }

    /// Returns a JUnit test case for each game.
    pub fn cases(&self, lang: Lang) -> Vec<TestResult> {
        let played = self.games.iter().map(|played| {
            let failure = || junit::Result::Failed {
                message: format!(
                    "{} {}",
                    summary(played, lang),
                    likely_causes(&self.causes, self.exercise, lang)
                )
                .trim()
                .replace('\n', " "),
                details: explain(played, &self.causes, lang),
            };
            let result = if played.passed() { junit::Result::Passed } else { failure() };
            TestResult { name: played.script.name(self.exercise), time: played.time, result }
        });
        let result = || junit::Result::Skipped(say!(lang, "not-played"));
        let skipped = self.skipped.iter().map(|script| TestResult {
            name: script.name(self.exercise),
            time: Duration::ZERO,
            result: result(),
        });
        played.chain(skipped).collect()
    }

    pub fn json(&self) -> impl Serialize {
        let lang = Lang::ENGLISH;
        let shortest = self.shortest.as_ref().map(|played| GameJson {
            moves: played.moves(),
            expected: played.expected(),
            actual: played.printed.clone(),
            stderr: played.stderr.clone(),
            line: played.difference.and_then(|difference| Some(difference.line? + 1)),
            problem: summary(played, lang),
        });
        FindingsJson {
            passed: self.passed(),
            failed: self.failed(),
            skipped: self.skipped.len(),
            shortest,
            causes: self
                .causes
                .iter()
                .map(|&cause| messages::cause(cause, self.exercise, lang))
                .collect(),
            cause_codes: self.causes.iter().map(|cause| cause.code()).collect(),
        }
    }
}

#[derive(Serialize)]
struct FindingsJson {
    passed: usize,
    failed: usize,
    skipped: usize,
    shortest: Option<GameJson>,
    causes: Vec<String>,
    cause_codes: Vec<&'static str>,
}

#[derive(Serialize)]
struct GameJson {
    moves: Vec<String>,
    expected: String,
    actual: String,
    stderr: String,
    line: Option<usize>,
    problem: String,
}

/// What went wrong in one game, in a sentence or two.
pub fn summary(played: &PlayedGame, lang: Lang) -> String {
    let place = played
        .difference
        .and_then(|difference| difference.line)
        .map(|line| say!(lang, "first-difference", line = line + 1));
    let sentences = [observation(played, &[], lang).or(place), behaviour(played, lang)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The output comes before the ending: a crash is often only the result of a missed win.
pub fn explain(played: &PlayedGame, causes: &[Cause], lang: Lang) -> String {
    let has_stderr = !played.stderr.trim().is_empty();
    paragraphs([
        played
            .difference
            .map(|difference| comparison(played, difference.step, difference.line, lang)),
        observation(played, causes, lang),
        Some(likely_causes(causes, &played.exercise, lang)),
        behaviour(played, lang),
        has_stderr.then(|| format!("{}\n\n{}", say!(lang, "standard-error"), stderr(played))),
    ])
}

pub fn lines_to_type(played: &PlayedGame, lang: Lang) -> String {
    format!("{}\n\n{}", say!(lang, "shortest-game"), indented(played.moves()))
}

fn likely_causes(causes: &[Cause], exercise: &Exercise, lang: Lang) -> String {
    causes
        .iter()
        .map(|&cause| say!(lang, "likely-cause", cause = messages::cause(cause, exercise, lang)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Java's own part of a stack trace is left out, or it would push the student's line out of view.
fn stderr(played: &PlayedGame) -> String {
    let lines =
        played.stderr.trim_end().lines().filter(|line| !line.starts_with("\tat java.base/"));
    quoted(lines, MAX_STDERR_LINES)
}

/// Returns a sentence on this game's fault, unless one of the `causes` already says it.
fn observation(played: &PlayedGame, causes: &[Cause], lang: Lang) -> Option<String> {
    if !played.is_utf8 {
        return Some(say!(lang, "in-this-game", symptom = say!(lang, "not-utf8")));
    }
    let fault = played.difference?.fault?;
    (!causes.contains(&Cause::Fault(fault)))
        .then(|| say!(lang, "in-this-game", symptom = messages::fault(fault, lang)))
}

fn behaviour(played: &PlayedGame, lang: Lang) -> Option<String> {
    let sentences = [
        messages::ending(played.ending, lang),
        (!played.read_input).then(|| say!(lang, "input-unread")),
    ];
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The two boards side by side, then the line that differs with a pointer under it.
fn comparison(played: &PlayedGame, step: usize, line: Option<usize>, lang: Lang) -> String {
    let expected = played.expected();
    let [expected, actual] =
        [&expected, &played.printed].map(|text| text.lines().collect::<Vec<_>>());
    let height = played.exercise.drawing.height();
    let step = step.min(played.script.last_step());
    let (first, cell) = (step * (height + 1), played.moves()[..step].last().cloned());
    // Lines can only be compared by their numbers if what was judged is what was printed.
    let is_as_printed = |&line: &usize| {
        played.output.trim().lines().take(line + 1).eq(actual.iter().copied().take(line + 1))
    };
    let Some(line) = line.filter(is_as_printed) else {
        let own = played.printed_at(step);
        return paragraphs([
            Some(match cell {
                Some(cell) => say!(lang, "expected-after-input", number = step, cell),
                None => say!(lang, "expected-before-input"),
            }),
            Some(indented(expected.iter().skip(first).take(height + 1))),
            Some(say!(lang, "printed-instead")),
            Some(quoted(own.iter().map(String::as_str), MAX_LINES_OF_A_STEP)),
        ]);
    };

    let heading = format!("{:BOARD_COLUMN$}{}", say!(lang, "expected"), say!(lang, "actual"));
    let boards = (first..first + height).map(|index| {
        let seen = visible(actual.get(index).unwrap_or(&""), MAX_LINE_WIDTH);
        format!("{:BOARD_COLUMN$}{seen}", expected.get(index).unwrap_or(&"")).trim_end().to_owned()
    });
    let boards = indented([heading].into_iter().chain(boards));

    let [wanted, seen] = [&expected, &actual].map(|lines| match lines.get(line) {
        None => say!(lang, "end-of-output"),
        Some(&"") => say!(lang, "empty-line"),
        Some(line) => visible(line, MAX_LINE_WIDTH).replace(' ', "·"),
    });
    let same = wanted.chars().zip(seen.chars()).take_while(|(a, b)| a == b).count();
    let lines = [
        (say!(lang, "expected"), wanted),
        (say!(lang, "actual"), seen),
        (String::new(), " ".repeat(same) + "^"),
    ];
    let lines = indented(lines.iter().map(|(name, line)| format!("{name:11}{line}")));

    let place = match cell {
        Some(cell) => say!(lang, "after-input", line = line + 1, number = step, cell),
        None => say!(lang, "before-input", line = line + 1),
    };
    format!("{place}\n\n{boards}\n\n{}\n\n{lines}", say!(lang, "the-line-itself"))
}
