//! Finds why a method's answers are wrong. Each cause is a model of a mistake, and is only named if
//! it predicts every answer and a stub would not.

use noughts_game::{Cell, Player, Rules};

use super::observation::{Observation, Reply};
use super::sequences::Sequence;
use super::under_test::ClassUnderTest;
use super::winner;
use crate::cause::Cause;
use crate::exercise::Role::{self, *};
use crate::exercise::{CellNumbering, Exercise};
use crate::fault::Fault;
use crate::grid::Grid;
use crate::harness::{Answer, Call};
use crate::parse::guess_layout;

pub fn of_observer(class: &ClassUnderTest, observer: Role, judged: &[&Observation]) -> Vec<Cause> {
    match observer {
        MarkAt | CellIsFree | CellIsTaken => {
            of_cells(class, observer, judged).into_iter().collect()
        }
        Winner | MarkHasLine | AnyLine => {
            let cases = judged.iter().map(|it| Some((it.sequence, it.winner(observer)?)));
            cases.collect::<Option<_>>().map_or(Vec::new(), winner::causes)
        }
        GameOver => of_the_end(judged).into_iter().collect(),
        Drawing => {
            let each = judged.iter().map(|it| {
                of_drawing(it.exercise, it.answer(Call::of(Drawing)).text()?, it.sequence.grid)
            });
            let mut causes = Vec::new();
            for cause in each.collect::<Option<Vec<_>>>().into_iter().flatten().flatten() {
                causes.extend((!causes.contains(&cause)).then_some(cause));
            }
            causes
        }
        _ => Vec::new(),
    }
}

/// Detects cells that are counted from the wrong number: exactly the cells of one edge row and
/// column fail.
fn miscount(exercise: &Exercise, role: Role, fails: impl Fn(Cell) -> bool) -> Option<Cause> {
    let CellNumbering { from, .. } = exercise.criterion(role)?.cells;
    let edge = if from == 1 { 2 } else { 0 };
    let fits =
        Rules::CLASSIC.cells().all(|it| fails(it) == (it.row() == edge || it.column() == edge));
    fits.then_some(Cause::counted_from(1 - from))
}

pub fn of_first_moves(mover: Role, observations: &[Observation]) -> Vec<Cause> {
    let fails = |cell| {
        let first = observations.iter().find(|it| it.sequence.moves == [(Player::X, cell)]);
        first.is_some_and(|it| !it.accepted.is_returned() || it.accepted.truth() == Some(false))
    };
    let fills_a_column = |observation: &Observation| {
        let taken = observation.view(Call::Peek, &observations[0]).map(|view| view.taken);
        taken.is_some_and(|taken| {
            taken.len() == 3 && taken.iter().all(|it| it.column() == taken[0].column())
        })
    };
    let mut first_moves = observations.iter().filter(|it| it.sequence.moves.len() == 1);
    if first_moves.all(fills_a_column) {
        return vec![Cause::SharedRows];
    }
    miscount(observations[0].exercise, mover, fails).into_iter().collect()
}

fn of_cells(class: &ClassUnderTest, observer: Role, judged: &[&Observation]) -> Option<Cause> {
    let is_opposite = |observation: &&Observation| {
        let wrong = observation.wrong_replies(observer);
        wrong.filter(|(_, answer)| answer.truth().is_some()).count() == 9
    };
    // Where only the empty board is reached, a stub answers the same; then the source has to tell.
    let is_seen_with_marks = judged.iter().any(|it| !it.sequence.moves.is_empty());
    let has = |token| class.project.has_token(class.exercise.name_of(observer), token);
    let reads_inverted =
        !has("true") && !has("false") && has(if observer == CellIsFree { "!" } else { "=" });
    if judged.iter().all(is_opposite) && (is_seen_with_marks || reads_inverted) {
        return Some(Cause::Inverted);
    }
    let start = judged.first()?;
    miscount(class.exercise, observer, |cell| {
        !start.answer(Call::of(observer).at(cell)).is_returned()
    })
}

fn of_the_end(judged: &[&Observation]) -> Option<Cause> {
    // It may well be built on a method that names the wrong winner.
    let cases_by = |source: Option<Role>| -> Option<Vec<EndCase>> {
        let case = |it: &&Observation| {
            let winner = source.map_or(Some(it.sequence.winner()), |source| it.winner(source))?;
            let is_over = it.answer(Call::of(GameOver)).truth()?;
            Some(EndCase { is_won: winner.is_some(), is_full: it.sequence.grid.is_full(), is_over })
        };
        judged.iter().map(case).collect()
    };
    let sources = [None].into_iter().chain(Role::OF_THE_END.map(Some));
    only_fitting_model(&Vec::from_iter(sources.filter_map(cases_by)))
}

/// Takes each position with whether the solution calls its game over.
pub fn of_game_over(answers: &[(&Sequence, bool)]) -> Option<Cause> {
    let case = |&(after, is_over): &(&Sequence, bool)| EndCase {
        is_won: after.winner().is_some(),
        is_full: after.grid.is_full(),
        is_over,
    };
    only_fitting_model(&[answers.iter().map(case).collect()])
}

/// A position, and whether the solution calls its game over.
struct EndCase {
    is_won: bool,
    is_full: bool,
    is_over: bool,
}

/// Returns the one mistake that predicts every case in any of the `readings`, if there is one.
fn only_fitting_model(readings: &[Vec<EndCase>]) -> Option<Cause> {
    type Model = fn(bool, bool) -> bool;
    let models: [(Cause, Model); 4] = [
        (Cause::AndForOr, |is_won, is_full| is_won && is_full),
        (Cause::Fault(Fault::MissedDraw), |is_won, _| is_won),
        (Cause::WinDoesNotFinish, |_, is_full| is_full),
        (Cause::Inverted, |is_won, is_full| !(is_won || is_full)),
    ];
    let fits = |model: Model| {
        readings.iter().any(|cases| {
            cases.iter().any(|case| case.is_over != cases[0].is_over)
                && cases.iter().all(|case| case.is_over == model(case.is_won, case.is_full))
        })
    };
    let mut fitting = models.into_iter().filter(|&(_, model)| fits(model));
    fitting.next().filter(|_| fitting.next().is_none()).map(|(cause, _)| cause)
}

/// The mistakes that turn the right drawing of `grid` into `text`, if they are all known.
fn of_drawing(exercise: &Exercise, text: &str, grid: Grid) -> Option<Vec<Cause>> {
    let (right, trimmed) = (exercise.draw(grid), text.trim_end_matches('\n'));
    let repaired = trimmed.replace(exercise.null(), exercise.marks.drawn(None));
    let is_right_but_for = |sign: char| repaired.replace(sign, "") == right.replace(sign, "");
    let rest = if repaired == right {
        None
    } else if repaired == exercise.draw(grid.transposed()) {
        Some(Cause::Fault(Fault::RowAndColumnSwapped))
    } else if repaired == right.replace(|sign: char| !sign.is_ascii(), "?") {
        Some(Cause::QuestionMarksInSource)
    } else if repaired.contains(['â', '¤'])
        && guess_layout::first_board(&repaired, &exercise.marks) == Some(grid)
    {
        Some(Cause::GarbledSource)
    } else if is_right_but_for('\n') && repaired.len() < right.len() {
        Some(Cause::Fault(Fault::PrintForPrintln))
    } else if is_right_but_for(' ') && repaired.len() != right.len() {
        Some(Cause::Fault(Fault::Spacing))
    } else {
        return None;
    };
    let newline = (trimmed != text).then_some(Cause::Fault(Fault::ToStringEndsInNewline));
    let null = text.contains(exercise.null()).then_some(Cause::Fault(Fault::NullInCells));
    Some([newline, null, rest].into_iter().flatten().collect())
}

/// If several methods throw on a field that is null in a new game, returns the first such reply.
pub fn null_field<'a>(observations: &'a [Observation]) -> Option<&'a Reply> {
    let lacks_field = |answer: &Answer| {
        let null = answer.exception().and_then(|summary| summary.split_once("because \"this."));
        null.is_some_and(|(_, field)| !field.contains('['))
    };
    let mut null_errors = observations[0].replies.iter().filter(|(_, answer)| lacks_field(answer));
    let first = null_errors.next()?;
    let is_general = lacks_field(&observations[1].accepted)
        || null_errors.any(|it| it.0.role() != first.0.role());
    is_general.then_some(first)
}

/// Names the cause of a mishandled illegal move. `replies` starts with the first wrong one, and
/// `cause` is what the probe tested for.
pub fn of_refusal(cause: Cause, replies: &[Reply], observation: &Observation) -> Option<Cause> {
    let (call, answer) = &replies[0];
    let shows_change = |reply: &Reply| {
        reply.0.role().is_some_and(Role::shows_the_board) && observation.is_wrong(reply)
    };
    // Returning true does not prove an overwrite, but overwriting one's own mark cannot be seen.
    let own = call.cell().and_then(|cell| observation.sequence.grid.mark(cell));
    let is_overwritten =
        replies.iter().any(shows_change) || own == Some(observation.sequence.turn());
    match call.role()? {
        _ if cause != Cause::Fault(Fault::TakenCellOverwritten) => Some(cause),
        _ if !answer.is_returned() => None,
        Move | PutMark | MarkAt | CellsField if is_overwritten => Some(cause),
        Turn => Some(Cause::Fault(Fault::TakenCellCostsTurn)),
        GameOver => Some(Cause::RefusedMovesCounted),
        _ => None,
    }
}

/// Whether a wrong reply is more than `faulty_method` can account for.
pub fn is_independent_fault(
    (call, answer): &Reply,
    faulty_method: Role,
    observation: &Observation,
) -> bool {
    let (exercise, is_full) = (observation.exercise, observation.sequence.grid.is_full());
    let contradicts =
        |implied: Option<bool>| answer.truth().zip(implied).is_some_and(|(a, b)| a != b);
    match (call.role(), call.cell()) {
        (Some(role @ (CellIsFree | CellIsTaken)), Some(cell)) if faulty_method == MarkAt => {
            let own = observation.answer(Call::of(MarkAt).at(cell)).mark(&exercise.marks);
            contradicts(own.map(|mark| mark.is_none() == (role == CellIsFree)))
        }
        (Some(role @ (AnyLine | GameOver)), _) => contradicts(
            observation
                .winner(faulty_method)
                .map(|own| own.is_some() || role == GameOver && is_full),
        ),
        // No other method draws the frame.
        (Some(Drawing), _) => answer.text().is_some_and(|text| {
            faulty_method == MarkAt && exercise.drawing.read(text, &exercise.marks).is_none()
        }),
        _ => false,
    }
}
