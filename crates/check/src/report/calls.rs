//! Calls that go wrong, as code to paste, with what they should give and what they do.

use noughts_i18n::{Lang, excerpt, say};

use super::layout::{indented, paragraphs, quoted, visible};
use crate::assess::Note;
use crate::exercise::{CodeLanguage, Exercise, Role};
use crate::functions::Coverage;
use crate::harness::{self, Answer, Call, Frame};
use crate::submission::Project;
use crate::verdict::Example;

const MAX_LINES_OF_TEXT: usize = 12;
const MAX_LINE_WIDTH: usize = 160;

pub fn explain(example: &Example, project: &Project, exercise: &Exercise, lang: Lang) -> String {
    let own_line = own_line(example.actual.frames(), project, lang);
    if example.calls == [Call::Reload] {
        let error = indented(show(&example.actual, exercise, lang));
        return paragraphs([Some(say!(lang, "import-raises")), Some(error), own_line]);
    }
    let introduction = match exercise.language {
        CodeLanguage::Java => say!(lang, "shortest-calls"),
        CodeLanguage::Python => say!(lang, "shortest-calls-in-python"),
    };
    paragraphs([
        Some(introduction),
        Some(indented(code(example, project, exercise))),
        Some(comparison(example, exercise, lang)),
        own_line,
    ])
}

pub fn code(example: &Example, project: &Project, exercise: &Exercise) -> Vec<String> {
    let class = project.solution.as_ref().and_then(|solution| solution.class.rsplit('.').next());
    harness::statements(&example.calls, &excerpt(class.unwrap_or_default()), exercise)
}

/// Returns what a student should know of how their Python was judged.
pub fn note(note: &Note, project: &Project, exercise: &Exercise, lang: Lang) -> String {
    let (failure, outcome) = match note {
        &Note::BestMoves(Coverage { tried, open_positions: total }) => {
            let function = exercise.name_of(Role::BestMove);
            if tried == total {
                return say!(lang, "best-move-in-all", function, total);
            }
            return say!(lang, "best-move-in-some", function, tried, total);
        }
        Note::ImportCutShort(failure) => (failure, say!(lang, "import-cut-short")),
        Note::ImportStalls(failure) => (failure, say!(lang, "import-too-early")),
    };
    let (file, line) =
        (excerpt(&project.sources[0].name), failure.frames().last().map_or(0, |it| it.line));
    let what = match **failure {
        Answer::AskedForInput { .. } => say!(lang, "import-reads", file, line),
        Answer::Hang { .. } => say!(lang, "import-hangs", file, line),
        _ => say!(lang, "import-raises-on-line", file, line),
    };
    format!("{what} {outcome} {}", say!(lang, "import-advice"))
}

/// Returns an answer as plain text, for JSON.
pub fn plain(answer: &Answer, exercise: &Exercise, lang: Lang) -> String {
    answer.text().map_or_else(|| show(answer, exercise, lang).concat(), String::from)
}

/// Formats the expected and the actual answer. Texts of several lines go side by side, with their
/// line ends shown.
fn comparison(
    Example { expected, actual, .. }: &Example,
    exercise: &Exercise,
    lang: Lang,
) -> String {
    let [expected, actual] = [expected, &**actual].map(|answer| show(answer, exercise, lang));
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

/// Returns the lines that show an answer.
pub fn show(answer: &Answer, exercise: &Exercise, lang: Lang) -> Vec<String> {
    let is_python = exercise.language == CodeLanguage::Python;
    let line = match answer {
        Answer::Text(text) if text.contains('\n') => {
            let lines = text.split_inclusive('\n').take(MAX_LINES_OF_TEXT);
            return lines.map(|line| visible(line, MAX_LINE_WIDTH)).collect();
        }
        Answer::Text(text) => format!("\"{}\"", visible(text, MAX_LINE_WIDTH)),
        Answer::Char(sign) if sign == "\0" => r"'\u0000'".into(),
        Answer::Char(sign) => format!("'{}'", visible(sign, 1)),
        Answer::Value(value) if value == "void" => say!(lang, "no-exception"),
        Answer::Value(value) => match &value[..] {
            "true" if is_python => "True".into(),
            "false" if is_python => "False".into(),
            "null" => exercise.null().into(),
            _ => visible(value, MAX_LINE_WIDTH),
        },
        Answer::Mark(mark) => visible(&mark.written, MAX_LINE_WIDTH),
        Answer::Returned { value, .. } => visible(&value.to_string(), MAX_LINE_WIDTH),
        Answer::AnyOf(values) => match &values[..] {
            [only] => only.to_string(),
            _ => {
                let values = Vec::from_iter(values.iter().map(ToString::to_string)).join(", ");
                say!(lang, "any-of", values)
            }
        },
        Answer::AnyException => say!(lang, "any-exception"),
        Answer::AskedForInput { .. } => say!(lang, "waits-for-input"),
        Answer::Thrown { summary, .. } => quoted([summary.as_str()], 1).trim_start().into(),
        Answer::Hang { .. } => say!(lang, "never-returns"),
        Answer::Declared { .. } | Answer::Game { .. } | Answer::Absent | Answer::NotCalled => {
            say!(lang, "no-answer")
        }
    };
    vec![line]
}

pub fn own_line(frames: &[Frame], project: &Project, lang: Lang) -> Option<String> {
    let (frame, (file, line)) =
        frames.iter().find_map(|frame| Some((frame, project.line(&frame.file, frame.line)?)))?;
    Some(format!(
        "{}\n\n{}",
        say!(lang, "on-own-line", line = frame.line, file = excerpt(file)),
        quoted([line], 1)
    ))
}
