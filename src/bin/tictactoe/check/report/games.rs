//! The report on a console game.

use std::time::Duration;

use noughts::Cell;
use noughts_app::text::Lang;
use serde::Serialize;

use super::junit::{self, Case};
use super::layout::{indented, paragraphs, quoted, visible};
use crate::check::cause::Cause;
use crate::check::games::Findings;
use crate::check::games::script::{LINES_PER_STEP, Script};
use crate::check::games::trial::Trial;
use crate::check::words::Words;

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
        let Some(shortest) = &self.shortest else { return words.all_passed(self.total()) };
        if self.causes.contains(&Cause::CannotStart) {
            let causes = likely_causes(&self.causes[1..], words);
            return paragraphs([Some(words.did_not_start()), Some(stderr(shortest)), Some(causes)]);
        }
        let mut counts = words.some_passed(self.passed(), self.total());
        if !self.skipped.is_empty() {
            counts = format!("{counts} {}", words.rest_skipped(self.skipped.len()));
        }
        let explanation = explain(shortest, &self.causes, words);
        format!("{counts}\n\n{}\n\n{explanation}", lines_to_type(&shortest.script, words))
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
        let result = || junit::Result::Skipped(words.not_played());
        let skipped = self.skipped.iter().map(|script| Case {
            name: script.name(),
            time: Duration::ZERO,
            result: result(),
        });
        played.chain(skipped).collect()
    }

    pub fn json(&self) -> impl Serialize {
        let words = Words(Lang::En);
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
    let place = trial.difference.map(|difference| words.first_difference(difference.line + 1));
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
        has_stderr.then(|| format!("{}\n\n{}", words.standard_error(), stderr(trial))),
    ])
}

pub fn lines_to_type(script: &Script, words: Words) -> String {
    format!("{}\n\n{}", words.shortest_game(), indented(script.input().lines()))
}

pub fn likely_causes(causes: &[Cause], words: Words) -> String {
    causes
        .iter()
        .map(|&cause| words.likely_cause(words.cause(cause)))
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
        return Some(words.in_this_game(words.not_utf8()));
    }
    let symptom = trial.difference?.symptom?;
    (!causes.contains(&Cause::Always(symptom))).then(|| words.in_this_game(words.symptom(symptom)))
}

fn behaviour(trial: &Trial, words: Words) -> Option<String> {
    let sentences = [words.ending(trial.ending), (!trial.read_input).then(|| words.input_unread())];
    sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
}

/// The two boards side by side, then the line that differs with a pointer under it.
fn comparison(trial: &Trial, line: usize, words: Words) -> String {
    let expected = trial.expected();
    let [expected, actual] =
        [&expected, &trial.actual].map(|text| text.lines().collect::<Vec<_>>());
    let step = (line / LINES_PER_STEP).min(trial.script.last_step());

    let heading = format!("{:BOARD_COLUMN$}{}", words.expected(), words.actual());
    let boards = (step * LINES_PER_STEP..).take(LINES_PER_STEP - 1).map(|index| {
        let seen = visible(actual.get(index).unwrap_or(&""), WIDEST_LINE);
        format!("{:BOARD_COLUMN$}{seen}", expected[index]).trim_end().to_owned()
    });
    let boards = indented([heading].into_iter().chain(boards));

    let [wanted, seen] = [&expected, &actual].map(|lines| match lines.get(line) {
        None => words.end_of_output(),
        Some(&"") => words.empty_line(),
        Some(line) => visible(line, WIDEST_LINE).replace(' ', "·"),
    });
    let same = wanted.chars().zip(seen.chars()).take_while(|(a, b)| a == b).count();
    let lines = [
        (words.expected(), wanted),
        (words.actual(), seen),
        (String::new(), " ".repeat(same) + "^"),
    ];
    let lines = indented(lines.iter().map(|(name, line)| format!("{name:11}{line}")));

    let place = match trial.script.moves()[..step].last() {
        Some(cell) => words.after_input(line + 1, step, cell),
        None => words.before_input(line + 1),
    };
    format!("{place}\n\n{boards}\n\n{}\n\n{lines}", words.the_line_itself())
}
