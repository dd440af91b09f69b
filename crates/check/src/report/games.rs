//! The report on a console game.

use std::time::Duration;

use noughts_game::Cell;
use noughts_words::{Lang, say};
use serde::Serialize;

use super::junit::{self, Case};
use super::layout::{indented, paragraphs, quoted, visible};
use crate::cause::Cause;
use crate::games::Findings;
use crate::games::script::{LINES_PER_STEP, Script};
use crate::games::trial::Trial;
use crate::words::Words;

const WIDEST_LINE: usize = 100;
const BOARD_COLUMN: usize = 20;
const MOST_STDERR_LINES: usize = 12;

impl Findings<'_> {
    fn failed(&self) -> usize {
        self.trials.iter().filter(|trial| !trial.passed()).count()
    }

    fn passed(&self) -> usize {
        self.trials.len() - self.failed()
    }

    fn total(&self) -> usize {
        self.trials.len() + self.skipped.len()
    }

    pub fn report(&self, words: Words) -> String {
        let Some(shortest) = &self.shortest else {
            return say!(words, "all-passed", total = self.total());
        };
        if self.causes.contains(&Cause::CannotStart) {
            let causes = likely_causes(&self.causes[1..], words);
            return paragraphs([
                Some(say!(words, "did-not-start")),
                Some(stderr(shortest)),
                Some(causes),
            ]);
        }
        let mut counts = say!(words, "some-passed", passed = self.passed(), total = self.total());
        if !self.skipped.is_empty() {
            counts =
                format!("{counts} {}", say!(words, "rest-skipped", skipped = self.skipped.len()));
        }
        let explanation = explain(shortest, &self.causes, words);
        paragraphs([
            Some(counts),
            Some(lines_to_type(&shortest.script, words)),
            Some(explanation),
            (self.passed() == 0).then(|| say!(words, "console-suggested")),
        ])
    }

    /// A case for each game.
    pub fn cases(&self, words: Words) -> Vec<Case> {
        let played = self.trials.iter().map(|trial| {
            let failure = || junit::Result::Failed {
                message: format!(
                    "{} {}",
                    summary(trial, words),
                    likely_causes(&self.causes, words)
                )
                .trim()
                .replace('\n', " "),
                details: explain(trial, &self.causes, words),
            };
            let result = if trial.passed() { junit::Result::Passed } else { failure() };
            Case { name: trial.script.name(), time: trial.time, result }
        });
        let result = || junit::Result::Skipped(say!(words, "not-played"));
        let skipped = self.skipped.iter().map(|script| Case {
            name: script.name(),
            time: Duration::ZERO,
            result: result(),
        });
        played.chain(skipped).collect()
    }

    pub fn json(&self) -> impl Serialize {
        let words = Words(Lang::ENGLISH);
        let shortest = self.shortest.as_ref().map(|trial| GameJson {
            moves: trial.script.moves().iter().map(Cell::to_string).collect(),
            expected: trial.expected(),
            actual: trial.actual.clone(),
            stderr: trial.stderr.clone(),
            line: trial.difference.map(|difference| difference.line + 1),
            problem: summary(trial, words),
        });
        FindingsJson {
            passed: self.passed(),
            failed: self.failed(),
            skipped: self.skipped.len(),
            shortest,
            causes: self.causes.iter().map(|&cause| words.cause(cause)).collect(),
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
pub fn summary(trial: &Trial, words: Words) -> String {
    let place = trial
        .difference
        .map(|difference| say!(words, "first-difference", line = difference.line + 1));
    let sentences = [observation(trial, &[], words).or(place), behaviour(trial, words)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The output comes before the ending: a crash is often only the result of a missed win.
pub fn explain(trial: &Trial, causes: &[Cause], words: Words) -> String {
    let has_stderr = !trial.stderr.trim().is_empty();
    paragraphs([
        trial.difference.map(|difference| comparison(trial, difference.line, words)),
        observation(trial, causes, words),
        Some(likely_causes(causes, words)),
        behaviour(trial, words),
        has_stderr.then(|| format!("{}\n\n{}", say!(words, "standard-error"), stderr(trial))),
    ])
}

pub fn lines_to_type(script: &Script, words: Words) -> String {
    format!("{}\n\n{}", say!(words, "shortest-game"), indented(script.input().lines()))
}

pub fn likely_causes(causes: &[Cause], words: Words) -> String {
    causes
        .iter()
        .map(|&cause| say!(words, "likely-cause", cause = words.cause(cause)))
        .collect::<Vec<_>>()
        .join("\n")
}

/// Java's own part of a stack trace is left out, or it would push the student's line out of view.
fn stderr(trial: &Trial) -> String {
    let lines = trial.stderr.trim_end().lines().filter(|line| !line.starts_with("\tat java.base/"));
    quoted(lines, MOST_STDERR_LINES)
}

/// What this game shows, unless a cause says the same.
fn observation(trial: &Trial, causes: &[Cause], words: Words) -> Option<String> {
    if !trial.is_utf8 {
        return Some(say!(words, "in-this-game", symptom = say!(words, "not-utf8")));
    }
    let symptom = trial.difference?.symptom?;
    (!causes.contains(&Cause::Always(symptom)))
        .then(|| say!(words, "in-this-game", symptom = words.symptom(symptom)))
}

fn behaviour(trial: &Trial, words: Words) -> Option<String> {
    let sentences =
        [words.ending(trial.ending), (!trial.read_input).then(|| say!(words, "input-unread"))];
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The two boards side by side, then the line that differs with a pointer under it.
fn comparison(trial: &Trial, line: usize, words: Words) -> String {
    let expected = trial.expected();
    let [expected, actual] =
        [&expected, &trial.actual].map(|text| text.lines().collect::<Vec<_>>());
    let step = (line / LINES_PER_STEP).min(trial.script.last_step());

    let heading = format!("{:BOARD_COLUMN$}{}", say!(words, "expected"), say!(words, "actual"));
    let boards = (step * LINES_PER_STEP..).take(LINES_PER_STEP - 1).map(|index| {
        let seen = visible(actual.get(index).unwrap_or(&""), WIDEST_LINE);
        format!("{:BOARD_COLUMN$}{seen}", expected[index]).trim_end().to_owned()
    });
    let boards = indented([heading].into_iter().chain(boards));

    let [wanted, seen] = [&expected, &actual].map(|lines| match lines.get(line) {
        None => say!(words, "end-of-output"),
        Some(&"") => say!(words, "empty-line"),
        Some(line) => visible(line, WIDEST_LINE).replace(' ', "·"),
    });
    let same = wanted.chars().zip(seen.chars()).take_while(|(a, b)| a == b).count();
    let lines = [
        (say!(words, "expected"), wanted),
        (say!(words, "actual"), seen),
        (String::new(), " ".repeat(same) + "^"),
    ];
    let lines = indented(lines.iter().map(|(name, line)| format!("{name:11}{line}")));

    let place = match trial.script.moves()[..step].last() {
        Some(cell) => say!(words, "after-input", line = line + 1, number = step, cell),
        None => say!(words, "before-input", line = line + 1),
    };
    format!("{place}\n\n{boards}\n\n{}\n\n{lines}", say!(words, "the-line-itself"))
}
