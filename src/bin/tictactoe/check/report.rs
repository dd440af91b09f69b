//! The report, for a beginner and as JSON.

use noughts::Cell;
use noughts::app::text::{Lang, printable};
use serde::Serialize;

use super::causes::Cause;
use super::script::{LINES_PER_STEP, Script};
use super::trial::Trial;
use super::words::Words;

const WIDEST_LINE: usize = 100;
const BOARD_COLUMN: usize = 20;
const MOST_STDERR_LINES: usize = 12;

pub struct Findings<'a> {
    pub trials: Vec<Trial>,
    pub skipped: &'a [Script],
    pub shortest: Option<Trial>,
    pub causes: Vec<Cause>,
}

impl Findings<'_> {
    pub fn failed(&self) -> usize {
        self.trials.iter().filter(|trial| !trial.passed()).count()
    }

    fn passed(&self) -> usize {
        self.trials.len() - self.failed()
    }

    pub fn total(&self) -> usize {
        self.trials.len() + self.skipped.len()
    }

    pub fn report(&self, words: Words) -> String {
        let Some(shortest) = &self.shortest else { return words.all_passed(self.total()) };
        let mut counts = words.some_passed(self.passed(), self.total());
        if !self.skipped.is_empty() {
            counts = format!("{counts} {}", words.rest_skipped(self.skipped.len()));
        }
        let game =
            format!("{}\n\n{}", words.shortest_game(), indented(shortest.script.input().lines()));
        format!("{counts}\n\n{game}\n\n{}", explain(shortest, &self.causes, words))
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
    let sentences = [observation(trial, words).or(place), behaviour(trial, words)];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The output comes before the ending: a crash is often only the result of a missed win.
pub fn explain(trial: &Trial, causes: &[Cause], words: Words) -> String {
    let stderr = trial
        .stderr
        .trim_end()
        .lines()
        .take(MOST_STDERR_LINES)
        .map(|line| visible(&line.replace('\t', "    ")));
    let paragraphs = [
        trial.difference.map(|difference| comparison(trial, difference.line, words)),
        observation(trial, words),
        Some(
            causes
                .iter()
                .map(|&cause| words.likely_cause(words.cause(cause)))
                .collect::<Vec<_>>()
                .join("\n"),
        ),
        behaviour(trial, words),
        (!trial.stderr.trim().is_empty())
            .then(|| format!("{}\n\n{}", words.standard_error(), indented(stderr))),
    ];
    paragraphs
        .into_iter()
        .flatten()
        .filter(|paragraph| !paragraph.is_empty())
        .collect::<Vec<_>>()
        .join("\n\n")
}

fn observation(trial: &Trial, words: Words) -> Option<String> {
    if !trial.is_utf8 {
        return Some(words.in_this_game(words.not_utf8()));
    }
    Some(words.in_this_game(words.symptom(trial.difference?.symptom?)))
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
        let seen = visible(actual.get(index).unwrap_or(&""));
        format!("{:BOARD_COLUMN$}{seen}", expected[index]).trim_end().to_owned()
    });
    let boards = indented([heading].into_iter().chain(boards));

    let [wanted, seen] = [&expected, &actual].map(|lines| match lines.get(line) {
        None => words.end_of_output(),
        Some(&"") => words.empty_line(),
        Some(line) => visible(line).replace(' ', "·"),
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

fn visible(line: &str) -> String {
    let start = printable(line.chars().take(WIDEST_LINE).collect::<String>());
    if line.chars().nth(WIDEST_LINE).is_some() { start + "..." } else { start }
}

fn indented(lines: impl Iterator<Item = impl std::fmt::Display>) -> String {
    lines.map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}
