//! Finds where a program's output first differs from the exercise's text. It knows no rules.

use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::games::script::Script;

/// The first place at which a game goes wrong.
#[derive(Clone, Copy)]
pub struct Difference {
    /// The index of the first line that differs, or `None` if the wording is disregarded.
    pub line: Option<usize>,
    /// How many lines had been typed.
    pub step: usize,
    pub fault: Option<Fault>,
}

/// The difference only has a fault if it is one of wording, or if the output is too short or too long.
pub fn first_difference(exercise: &Exercise, script: &Script, actual: &str) -> Option<Difference> {
    let (expected, height) = (script.transcript(exercise), exercise.drawing.height());
    let (expected, actual): (Vec<_>, Vec<_>) =
        (expected.trim().lines().collect(), actual.lines().collect());
    let line = (0..expected.len().max(actual.len())).find(|&i| expected.get(i) != actual.get(i))?;
    // Each step is a board, and then a prompt or the result.
    let (step, is_in_board) = (line / (height + 1), line % (height + 1) < height);
    let fault = match (expected.get(line), actual.get(line)) {
        (_, None) => Some(Fault::OutputEnds),
        (None, _) => Some(Fault::OutputAfterEnd),
        (Some(wanted), Some(seen))
            if expected.get(line + 1).is_some_and(|next| *seen == format!("{wanted}{next}")) =>
        {
            Some(Fault::PrintForPrintln)
        }
        (Some(wanted), Some(seen)) => in_spelling(wanted, seen, is_in_board).or_else(|| {
            let is_extra_blank =
                seen.is_empty() && actual.get(line + 1).is_some_and(|next| !next.is_empty());
            (is_extra_blank && !is_in_board).then_some(Fault::ToStringEndsInNewline)
        }),
    };
    Some(Difference { line: Some(line), step, fault })
}

fn in_spelling(expected: &str, seen: &str, is_in_board: bool) -> Option<Fault> {
    // In a row of the board, spaces are what tells one cell from another.
    let is_moved_mark = expected.chars().count() == seen.chars().count() && is_in_board;
    let starts_with_box = is_in_board && expected.starts_with(|sign: char| !sign.is_ascii());
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let unpunctuated = |text: &str| text.replace(|c: char| c.is_ascii_punctuation(), "");
    if squeezed(expected) == squeezed(seen) && !is_moved_mark {
        Some(Fault::Spacing)
    } else if expected.to_lowercase() == seen.to_lowercase() {
        Some(Fault::Capitals)
    } else if !is_in_board && unpunctuated(expected) == unpunctuated(seen) {
        Some(Fault::Punctuation)
    } else if is_in_board && (seen.contains("null") || seen.contains("None")) {
        Some(Fault::NullInCells)
    } else if starts_with_box && !seen.is_empty() && seen.chars().all(|c| c == '?') {
        Some(Fault::QuestionMarks)
    } else {
        // The UTF-8 of a box character, read as Latin-1 or Windows-1252, or read as ASCII.
        let is_garbled = seen.starts_with(['â', char::REPLACEMENT_CHARACTER]);
        (starts_with_box && is_garbled).then_some(Fault::GarbledCharacters)
    }
}
