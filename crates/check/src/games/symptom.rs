//! Where a program's output first goes wrong in one game, and what can be seen there.

use noughts_game::{Outcome, Player};

use super::script::{self, LINES_PER_STEP, Script};
use crate::cause::Symptom;
use crate::grid::Grid;

#[derive(Clone, Copy)]
pub struct Difference {
    /// From 0.
    pub line: usize,
    pub symptom: Option<Symptom>,
}

impl Difference {
    pub fn step(self) -> usize {
        self.line / LINES_PER_STEP
    }
}

pub fn first_difference(script: &Script, actual: &str) -> Option<Difference> {
    let expected = script.transcript();
    let (expected, actual): (Vec<_>, Vec<_>) =
        (expected.lines().collect(), actual.lines().collect());
    let line = (0..expected.len().max(actual.len())).find(|&i| expected.get(i) != actual.get(i))?;
    let step = line / LINES_PER_STEP;
    let symptom = match (expected.get(line), actual.get(line)) {
        (_, None) => Some(Symptom::OutputEnds),
        (None, _) => Some(Symptom::OutputAfterEnd),
        (Some(wanted), Some(seen))
            if expected.get(line + 1).is_some_and(|next| *seen == format!("{wanted}{next}")) =>
        {
            Some(Symptom::LinesJoined)
        }
        (Some(wanted), Some(seen)) => in_spelling(wanted, seen).or_else(|| {
            if line % LINES_PER_STEP != LINES_PER_STEP - 1 {
                in_board(script, step, &actual[step * LINES_PER_STEP..])
            } else if seen.is_empty() && actual.get(line + 1).is_some_and(|next| !next.is_empty()) {
                Some(Symptom::NewlineAfterBoard)
            } else {
                in_message(script, step, seen)
            }
        }),
    };
    Some(Difference { line, symptom })
}

fn in_spelling(expected: &str, seen: &str) -> Option<Symptom> {
    // In a row of the board, spaces are what tells one cell from another.
    let is_moved_mark = expected.chars().count() == seen.chars().count() && expected.contains('║');
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let unpunctuated = |text: &str| text.replace(|c: char| c.is_ascii_punctuation(), "");
    if squeezed(expected) == squeezed(seen) && !is_moved_mark {
        Some(Symptom::OnlySpacing)
    } else if expected.to_lowercase() == seen.to_lowercase() {
        Some(Symptom::OnlyCase)
    } else if expected.is_ascii() && unpunctuated(expected) == unpunctuated(seen) {
        Some(Symptom::OnlyPunctuation)
    } else if expected.contains('║') && seen.contains("null") {
        Some(Symptom::NullInCells)
    } else if expected.starts_with('╔') && !seen.is_empty() && seen.chars().all(|c| c == '?') {
        Some(Symptom::QuestionMarks)
    } else {
        // The UTF-8 of a box character, read as Latin-1 or Windows-1252, or read as ASCII.
        let is_garbled = seen.starts_with(['â', char::REPLACEMENT_CHARACTER]);
        (expected.starts_with('╔') && is_garbled).then_some(Symptom::Mojibake)
    }
}

fn in_message(script: &Script, step: usize, seen: &str) -> Option<Symptom> {
    let players = [Player::X, Player::O];
    let is_prompt = players.iter().any(|&player| seen == script::prompt(player));
    let is_win = players.iter().any(|&player| seen == script::result(Outcome::Win(player)));
    let is_draw = seen == script::result(Outcome::Draw);
    match script.positions()[step].outcome() {
        Some(Outcome::Win(_)) if is_prompt => Some(Symptom::MissedWin),
        Some(Outcome::Win(_)) if is_draw => Some(Symptom::WinCalledDraw),
        Some(Outcome::Win(_)) if is_win => Some(Symptom::WrongWinner),
        Some(Outcome::Draw) if is_prompt => Some(Symptom::MissedDraw),
        None if is_prompt && script.is_refusal(step) => Some(Symptom::TakenCellCostsTurn),
        None if is_prompt => Some(Symptom::WrongTurn),
        None if is_draw => Some(Symptom::EarlyDraw),
        _ => is_win.then_some(Symptom::FalseWin),
    }
}

/// `lines` start where the board of this step should.
fn in_board(script: &Script, step: usize, lines: &[&str]) -> Option<Symptom> {
    let position = &script.positions()[step];
    let seen = lines[..lines.len().min(LINES_PER_STEP - 1)].join("\n");
    let (grid, is_refusal) = (Grid::of(position), script.is_refusal(step));
    let typed = script.moves()[..step].last().copied();
    let shows = |other: Option<Grid>| other.is_some_and(|other| seen == other.drawn());
    if shows(Some(grid.transposed())) {
        Some(Symptom::Transposed)
    } else if !is_refusal && shows(typed.map(|cell| grid.with(cell, None))) {
        Some(Symptom::MoveIgnored)
    } else if step == 1 && shows(Some(grid.shifted(1))) {
        Some(Symptom::MarkTooFar)
    } else if step == 1 && shows(Some(grid.shifted(-1))) {
        Some(Symptom::MarkTooNear)
    } else if is_refusal && shows(typed.map(|cell| grid.with(cell, Some(position.turn())))) {
        Some(Symptom::TakenCellOverwritten)
    } else if is_refusal && lines[0] == script::prompt(position.turn()) {
        Some(Symptom::NoBoardAfterTakenCell)
    } else {
        position
            .outcome()
            .filter(|&end| lines[0] == script::result(end))
            .map(|_| Symptom::NoLastBoard)
    }
}
