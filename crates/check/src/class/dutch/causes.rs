//! Causes that show in the pattern of all a method's answers. Each is a model of a mistake, and is
//! named only if it predicts every one of them.

use noughts_game::{Cell, Rules};

use super::calls;
use super::observation::Observation;
use crate::cause::{Cause, Symptom};
use crate::class::winner;
use crate::criterion::Criterion::{self, *};
use crate::grid::Grid;
use crate::java::{Answer, Call};
use crate::reading;

const SWAPPED: Cause = Cause::Always(Symptom::Transposed);

pub fn of_observer(observer: Criterion, judged: &[&Observation]) -> Vec<Cause> {
    let answers = || {
        judged.iter().map(|observation| (observation.node, observation.answer(Call::of(observer))))
    };
    match observer {
        GetCell | IsEmpty => of_cells(observer, judged),
        GetWinner => winner::causes(&answers().collect::<Vec<_>>()),
        IsFinished => {
            type Model = fn(bool, bool) -> bool;
            let models: [(Cause, Model); 4] = [
                (Cause::AndForOr, |is_won, is_full| is_won && is_full),
                (Cause::Always(Symptom::MissedDraw), |is_won, _| is_won),
                (Cause::WinDoesNotFinish, |_, is_full| is_full),
                (Cause::Inverted, |is_won, is_full| !(is_won || is_full)),
            ];
            let fits = |model: Model| {
                answers().all(|(node, answer)| {
                    answer.truth() == Some(model(node.winner().is_some(), node.grid.is_full()))
                })
            };
            models
                .into_iter()
                .find(|&(_, model)| fits(model))
                .map(|(cause, _)| cause)
                .into_iter()
                .collect()
        }
        ToString => {
            let each: Option<Vec<_>> =
                answers().map(|(node, answer)| of_drawing(answer.text()?, node.grid)).collect();
            let mut causes = Vec::new();
            for cause in each.into_iter().flatten().flatten() {
                causes.extend((!causes.contains(&cause)).then_some(cause));
            }
            causes
        }
        _ => Vec::new(),
    }
}

/// Counted from 0, the last row and column are past the array, and anything may happen there.
fn is_past_the_end(cell: Cell) -> bool {
    cell.row() == 2 || cell.column() == 2
}

fn of_cells(observer: Criterion, judged: &[&Observation]) -> Vec<Cause> {
    let fits = |place: Option<Cause>, is_inverted: bool| {
        judged.iter().all(|observation| {
            let grid = match place {
                Some(Cause::CellsFromZero) => observation.node.grid.shifted(-1),
                Some(_) => observation.node.grid.transposed(),
                None => observation.node.grid,
            };
            Rules::CLASSIC.cells().all(|cell| {
                let answer = observation.answer(calls::at(observer, cell));
                place == Some(Cause::CellsFromZero) && is_past_the_end(cell)
                    || answer.mark().map_or(
                        answer.truth() == Some(grid.mark(cell).is_none() != is_inverted),
                        |mark| mark == grid.mark(cell),
                    )
            })
        })
    };
    let models = [false, true].into_iter().flat_map(|is_inverted| {
        [None, Some(Cause::CellsFromZero), Some(SWAPPED)].map(|place| (place, is_inverted))
    });
    let model = models.into_iter().find(|&(place, is_inverted)| fits(place, is_inverted));
    model
        .into_iter()
        .flat_map(|(place, is_inverted)| [place, is_inverted.then_some(Cause::Inverted)])
        .flatten()
        .collect()
}

/// The mistakes that turn the right drawing of `grid` into `text`, if they are all known.
fn of_drawing(text: &str, grid: Grid) -> Option<Vec<Cause>> {
    let (right, trimmed) = (grid.drawn(), text.trim_end_matches('\n'));
    let mended = trimmed.replace("null", " ");
    let without = |signs: &[char], text: &str| text.replace(signs, "");
    let rest = if mended == right {
        None
    } else if mended == grid.transposed().drawn() {
        Some(SWAPPED)
    } else if mended == right.replace(|sign: char| !sign.is_ascii(), "?") {
        Some(Cause::QuestionMarksInSource)
    } else if mended.contains(['â', '¤']) && reading::board(&mended) == Some(grid) {
        Some(Cause::GarbledSource)
    } else if without(&['\n'], &mended) == without(&['\n'], &right) && mended.len() < right.len() {
        Some(Cause::Always(Symptom::LinesJoined))
    } else if without(&[' '], &mended) == without(&[' '], &right) && mended.len() != right.len() {
        Some(Cause::Always(Symptom::OnlySpacing))
    } else {
        return None;
    };
    let newline = (trimmed != text).then_some(Cause::Always(Symptom::NewlineAfterBoard));
    let null = text.contains("null").then_some(Cause::Always(Symptom::NullInCells));
    Some([newline, null, rest].into_iter().flatten().collect())
}

/// Why `setCell` fails, from where the first mark goes.
pub fn of_first_moves(observations: &[Observation], witnesses: &[Criterion]) -> Vec<Cause> {
    let first_moves = || {
        observations.iter().filter_map(|observation| {
            if let [(_, cell)] = observation.node.moves[..] {
                Some((cell, observation))
            } else {
                None
            }
        })
    };
    let shows = |observation: &Observation, grid: Grid| {
        witnesses
            .iter()
            .any(|&witness| observation.view(witness).is_some_and(|view| view.has_cells_of(grid)))
    };
    let is_made = |observation: &Observation| matches!(&*observation.accepted, Answer::Value(made) if made != "false");
    let from_zero = first_moves().all(|(cell, observation)| {
        if is_past_the_end(cell) { !is_made(observation) } else { is_made(observation) }
    });
    let swapped = first_moves().all(|(_, observation)| {
        is_made(observation) && shows(observation, observation.node.grid.transposed())
    });
    [from_zero.then_some(Cause::CellsFromZero), swapped.then_some(SWAPPED)]
        .into_iter()
        .flatten()
        .collect()
}
