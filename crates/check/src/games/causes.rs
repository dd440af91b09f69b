//! Likely causes. One is named only if every game that could show it does.

use noughts_game::{Cell, Outcome, Player};

use super::script::{self, Script};
use super::trial::Trial;
use crate::cause::Cause;
use crate::cause::Symptom::{self, *};
use crate::grid::Grid;
use crate::missed_wins::{self, LEAST_EVIDENCE, Win};

/// The step at which a game would first show a mistake, if it would.
type Exposure = fn(&Script) -> Option<usize>;

const EXPOSURES: [(Symptom, Exposure); 14] = [
    (NewlineAfterBoard, |_| Some(0)),
    (LinesJoined, |_| Some(0)),
    (NullInCells, |_| Some(0)),
    (MoveIgnored, |_| Some(1)),
    (QuestionMarks, |_| Some(0)),
    (Mojibake, |_| Some(0)),
    (Transposed, |game| {
        game.moves().iter().position(|cell| cell.row() != cell.column()).map(|i| i + 1)
    }),
    (TakenCellOverwritten, first_try_on_other_mark),
    (TakenCellCostsTurn, first_refusal),
    (NoBoardAfterTakenCell, first_refusal),
    (NoLastBoard, |game| Some(game.last_step())),
    (OutputAfterEnd, |game| Some(game.last_step() + 1)),
    (WrongWinner, |game| (game.outcome() != Some(Outcome::Draw)).then(|| game.last_step())),
    (MissedDraw, end_of_draw),
];

/// A program that counts refused moves too takes the board for full after this many lines.
const CELLS: usize = 9;

fn end_of_draw(game: &Script) -> Option<usize> {
    (game.outcome() == Some(Outcome::Draw)).then(|| game.last_step())
}

fn first_refusal(game: &Script) -> Option<usize> {
    (1..=game.last_step()).find(|&step| game.is_refusal(step))
}

fn first_try_on_other_mark(game: &Script) -> Option<usize> {
    let mut tries = game.positions().iter().zip(game.moves());
    tries
        .position(|(position, &cell)| position.mark(cell) == Some(position.turn().other()))
        .map(|i| i + 1)
}

pub fn of(trials: &[Trial]) -> Vec<Cause> {
    if !trials.is_empty() && trials.iter().all(Trial::never_started) {
        return [Some(Cause::CannotStart), exception(trials)].into_iter().flatten().collect();
    }
    let is_utf8 = trials.is_empty() || trials.iter().any(|trial| trial.is_utf8);
    let shown = EXPOSURES
        .iter()
        .filter(|(symptom, exposure)| is_utf8 && always(trials, exposure, &[*symptom]));
    let mut causes = missed_wins(trials);
    causes.extend(shown.map(|&(symptom, _)| Cause::Always(symptom)));
    if needs_full_board_and_winner(trials) {
        causes.retain(|&cause| cause != Cause::Always(MissedDraw));
        causes.insert(0, Cause::AndForOr);
    }
    let counts_refusals =
        always(trials, |game| (game.last_step() > CELLS).then_some(CELLS), &[EarlyDraw]);
    let never_shows_o = || trials.iter().all(|trial| !trial.actual.contains("║ O"));
    let others = [
        (!is_utf8).then_some(Cause::NotUtf8),
        stops_at_taken_cell(trials).then_some(Cause::StopsAtTakenCell),
        counts_refusals.then_some(Cause::RefusedMovesCounted),
        always(trials, |_| Some(0), &[WrongTurn]).then_some(Cause::OStarts),
        (always(trials, |_| Some(1), &[WrongTurn]) && never_shows_o())
            .then_some(Cause::TurnNeverPasses),
        is_off_by_one(trials, 2, MarkTooFar).then_some(Cause::CellsFromZero),
        is_off_by_one(trials, 0, MarkTooNear).then_some(Cause::OneSubtractedTwice),
        // An exception at the second move looks just like input that was lost.
        exception(trials).or_else(|| lost_input(trials)),
    ];
    causes.into_iter().chain(others.into_iter().flatten()).collect()
}

/// A game that has gone wrong before it could show the mistake is no evidence either way.
fn reaches(trial: &Trial, step: usize) -> bool {
    trial.difference.is_none_or(|seen| seen.step() >= step)
}

fn always(
    trials: &[Trial],
    exposure: impl Fn(&Script) -> Option<usize>,
    symptoms: &[Symptom],
) -> bool {
    let exposed = trials.iter().filter_map(|trial| Some((trial, exposure(&trial.script)?)));
    let evidence: Vec<_> = exposed.filter(|&(trial, step)| reaches(trial, step)).collect();
    evidence.len() >= LEAST_EVIDENCE
        && evidence.iter().all(|&(trial, step)| trial.shows(step, symptoms))
}

fn missed_wins(trials: &[Trial]) -> Vec<Cause> {
    let win = |trial: &Trial| {
        let Some(Outcome::Win(winner)) = trial.script.outcome() else { return None };
        let step = trial.script.last_step();
        let is_missed = trial.shows(step, &[MissedWin, WinCalledDraw]);
        reaches(trial, step).then(|| Win::new(Grid::of(trial.script.end()), winner, is_missed))
    };
    let causes = missed_wins::causes(&trials.iter().filter_map(win).collect::<Vec<_>>());
    let is_never_called_draw =
        trials.iter().all(|trial| !trial.shows(trial.script.last_step(), &[WinCalledDraw]));
    if is_never_called_draw && causes.contains(&Cause::NinthMoveWinIsDraw) {
        Vec::new()
    } else {
        causes
    }
}

/// Only a win on the ninth move ends the game.
fn needs_full_board_and_winner(trials: &[Trial]) -> bool {
    let is_full = |game: &Script| Grid::of(game.end()).is_full();
    let is_late_win = |game: &Script| is_full(game) && game.outcome() != Some(Outcome::Draw);
    always(trials, |game| (!is_full(game)).then(|| game.last_step()), &[MissedWin])
        && always(trials, end_of_draw, &[MissedDraw])
        && trials.iter().any(|trial| is_late_win(&trial.script) && trial.passed())
}

/// Every first move lands one cell off, or nowhere if that is past the row or column `edge`.
fn is_off_by_one(trials: &[Trial], edge: usize, symptom: Symptom) -> bool {
    let is_on_edge = |cell: Cell| cell.row() == edge || cell.column() == edge;
    let first_move =
        |on_edge| move |game: &Script| (is_on_edge(game.moves()[0]) == on_edge).then_some(1);
    always(trials, first_move(false), &[symptom])
        && always(trials, first_move(true), &[OutputEnds, MoveIgnored])
}

/// The one exception that ends every game that fails.
fn exception(trials: &[Trial]) -> Option<Cause> {
    let mut causes = trials
        .iter()
        .filter(|trial| !trial.passed())
        .map(|trial| Cause::of_exception(&trial.stderr));
    let first = causes.next()??;
    causes.all(|cause| cause == Some(first)).then_some(first)
}

fn stops_at_taken_cell(trials: &[Trial]) -> bool {
    let stops_elsewhere = |trial: &Trial| {
        trial.difference.is_some_and(|seen| {
            seen.symptom == Some(OutputEnds) && !trial.script.is_refusal(seen.step())
        })
    };
    always(trials, first_refusal, &[OutputEnds]) && !trials.iter().any(stops_elsewhere)
}

/// Looks at the prompts alone, so that it works even where the board is garbled too.
fn lost_input(trials: &[Trial]) -> Option<Cause> {
    let stops_at_second_prompt = |trial: &Trial| {
        let prompts = [Player::X, Player::O].map(|player| script::prompt(player));
        let asked = trial.actual.lines().filter(|line| prompts.iter().any(|prompt| prompt == line));
        trial.read_input && asked.eq(&prompts) && trial.actual.ends_with(&prompts[1])
    };
    let blames_scanner = |trial: &Trial| trial.stderr.contains("NoSuchElementException");
    let cause = if trials.iter().all(blames_scanner) {
        Cause::NewScannerEachMove
    } else {
        Cause::ReadsOnlyFirstMove
    };
    (trials.len() >= LEAST_EVIDENCE && trials.iter().all(stops_at_second_prompt)).then_some(cause)
}
