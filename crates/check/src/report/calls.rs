//! Calls that go wrong, as Java to paste, with what they should give and what they do.

use noughts_i18n::{Lang, excerpt, say};

use super::layout::{indented, paragraphs, quoted, visible};
use crate::exercise::Exercise;
use crate::java::{Answer, Call, Frame};
use crate::submission::Project;
use crate::verdict::Example;

const MAX_LINES_OF_TEXT: usize = 12;
const MAX_LINE_WIDTH: usize = 160;

pub fn explain(example: &Example, project: &Project, exercise: &Exercise, lang: Lang) -> String {
    paragraphs([
        Some(say!(lang, "shortest-calls")),
        Some(indented(java(example, project, exercise))),
        Some(comparison(example, lang)),
        own_line(example.actual.frames(), project, lang),
    ])
}

pub fn java(example: &Example, project: &Project, exercise: &Exercise) -> Vec<String> {
    let class = project.solution.as_ref().and_then(|solution| solution.class.rsplit('.').next());
    Call::as_java(&example.calls, &excerpt(class.unwrap_or_default()), exercise)
}

/// Returns an answer as plain text, for JSON.
pub fn plain(answer: &Answer, lang: Lang) -> String {
    answer.text().map_or_else(|| show(answer, lang).concat(), String::from)
}

/// Formats the expected and the actual answer. Texts of several lines go side by side, with their
/// line ends shown.
fn comparison(Example { expected, actual, .. }: &Example, lang: Lang) -> String {
    let [expected, actual] = [expected, &**actual].map(|answer| show(answer, lang));
    if expected.len() == 1 && actual.len() == 1 {
        return indented(
            [(say!(lang, "expected"), &expected[0]), (say!(lang, "actual"), &actual[0])]
                .map(|(name, value)| format!("{name:11}{value}")),
        );
    }
    let line = |column: &[String], place: usize| column.get(place).cloned().unwrap_or_default();
    let lines = (0..expected.len().max(actual.len()))
        .map(|place| format!("{:20}{}", line(&expected, place), line(&actual, place)));
    indented(
        [format!("{:20}{}", say!(lang, "expected"), say!(lang, "actual"))].into_iter().chain(lines),
    )
}

fn show(answer: &Answer, lang: Lang) -> Vec<String> {
    let line = match answer {
        Answer::Text(text) if text.contains('\n') => {
            let lines = text.split_inclusive('\n').take(MAX_LINES_OF_TEXT);
            return lines.map(|line| visible(line, MAX_LINE_WIDTH)).collect();
        }
        Answer::Text(text) => format!("\"{}\"", visible(text, MAX_LINE_WIDTH)),
        Answer::Char(sign) if sign == "\0" => r"'\u0000'".into(),
        Answer::Char(sign) => format!("'{}'", visible(sign, 1)),
        Answer::Value(value) if value == "void" => say!(lang, "no-exception"),
        Answer::Value(value) => visible(value, MAX_LINE_WIDTH),
        Answer::Thrown { summary, .. } => quoted([summary.as_str()], 1).trim_start().into(),
        Answer::Hang { .. } => say!(lang, "never-returns"),
        Answer::Declared { .. } | Answer::Game { .. } | Answer::Absent | Answer::NotCalled => {
            say!(lang, "no-answer")
        }
    };
    vec![line]
}

pub fn own_line(frames: &[Frame], project: &Project, lang: Lang) -> Option<String> {
    let frame = frames.first()?;
    let (file, line) = project.line(&frame.file, frame.line)?;
    Some(format!(
        "{}\n\n{}",
        say!(lang, "on-own-line", line = frame.line, file = excerpt(file)),
        quoted([line], 1)
    ))
}
