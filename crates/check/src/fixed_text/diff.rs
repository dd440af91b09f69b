//! Where a program's output first goes wrong in one game, and what can be seen there.

use noughts_game::{Outcome, Player};

use crate::exercise::Exercise;
use crate::fault::Fault;
use crate::games::script::Script;
use crate::grid::Grid;

/// The first place at which the output differs from the expected text.
#[derive(Clone, Copy)]
pub struct Difference {
    /// The index of the first line that differs, from 0.
    pub line: usize,
    /// How many lines had been typed.
    pub step: usize,
    pub fault: Option<Fault>,
}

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
            if is_in_board {
                in_board(exercise, script, step, &actual[step * (height + 1)..])
            } else if seen.is_empty() && actual.get(line + 1).is_some_and(|next| !next.is_empty()) {
                Some(Fault::ToStringEndsInNewline)
            } else {
                in_message(exercise, script, step, seen)
            }
        }),
    };
    Some(Difference { line, step, fault })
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
    } else if is_in_board && seen.contains("null") {
        Some(Fault::NullInCells)
    } else if starts_with_box && !seen.is_empty() && seen.chars().all(|c| c == '?') {
        Some(Fault::QuestionMarks)
    } else {
        // The UTF-8 of a box character, read as Latin-1 or Windows-1252, or read as ASCII.
        let is_garbled = seen.starts_with(['â', char::REPLACEMENT_CHARACTER]);
        (starts_with_box && is_garbled).then_some(Fault::GarbledCharacters)
    }
}

fn in_message(exercise: &Exercise, script: &Script, step: usize, seen: &str) -> Option<Fault> {
    let players = [Player::X, Player::O];
    let is_prompt = players.iter().any(|&player| seen == exercise.prompt(player));
    let is_win = players.iter().any(|&player| seen == exercise.result(Outcome::Win(player)));
    let is_draw = seen == exercise.result(Outcome::Draw);
    match script.positions()[step].outcome() {
        Some(Outcome::Win(_)) if is_prompt => Some(Fault::MissedWin),
        Some(Outcome::Win(_)) if is_draw => Some(Fault::WinCalledDraw),
        Some(Outcome::Win(_)) if is_win => Some(Fault::WrongWinner),
        Some(Outcome::Draw) if is_prompt => Some(Fault::MissedDraw),
        None if is_prompt && script.is_refusal(step) => Some(Fault::TakenCellCostsTurn),
        None if is_prompt => Some(Fault::WrongTurn),
        None if is_draw => Some(Fault::EarlyDraw),
        _ => is_win.then_some(Fault::FalseWin),
    }
}

/// Names the fault in a wrong board. `lines` starts where the board of this step should.
fn in_board(exercise: &Exercise, script: &Script, step: usize, lines: &[&str]) -> Option<Fault> {
    let position = &script.positions()[step];
    let seen = lines[..lines.len().min(exercise.drawing.height())].join("\n");
    let (grid, is_refusal) = (Grid::of(position), script.is_refusal(step));
    let typed = script.moves()[..step].last().copied();
    let shows =
        |other: Option<Grid>| other.is_some_and(|other| seen.trim() == exercise.draw(other).trim());
    if shows(Some(grid.transposed())) {
        Some(Fault::RowAndColumnSwapped)
    } else if !is_refusal && shows(typed.map(|cell| grid.with(cell, None))) {
        Some(Fault::MoveIgnored(None))
    } else if step == 1 && shows(Some(grid.shifted(1))) {
        Some(Fault::MarkTooFar)
    } else if step == 1 && shows(Some(grid.shifted(-1))) {
        Some(Fault::MarkTooNear)
    } else if is_refusal && shows(typed.map(|cell| grid.with(cell, Some(position.turn())))) {
        Some(Fault::TakenCellOverwritten)
    } else if is_refusal && lines[0] == exercise.prompt(position.turn()) {
        Some(Fault::NoBoardAfterTakenCell)
    } else {
        position
            .outcome()
            .filter(|&end| lines[0] == exercise.result(end))
            .map(|_| Fault::NoLastBoard)
    }
}
