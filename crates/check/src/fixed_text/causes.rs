//! Finds the causes of failed games. A cause is only named if every game that could show it does.

use noughts_game::{Cell, Outcome, Player};

use super::played::{PlayedGame, STOPS};
use crate::cause::Cause;
use crate::fault::Fault::{self, *};
use crate::games::position::cells;
use crate::games::script::Script;
use crate::grid::Grid;
use crate::missed_wins::{self, MIN_EVIDENCE, Win};

/// The step at which a game would first show a mistake, if it would.
type FirstAffectedStep = fn(&Script) -> Option<usize>;

const SYSTEMATIC_FAULTS: [(Fault, FirstAffectedStep); 14] = [
    (ToStringEndsInNewline, |_| Some(0)),
    (PrintForPrintln, |_| Some(0)),
    (NullInCells, |_| Some(0)),
    (MoveIgnored(None), |_| Some(1)),
    (QuestionMarks, |_| Some(0)),
    (GarbledCharacters, |_| Some(0)),
    (RowAndColumnSwapped, |game| {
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

/// A program that also counts refused moves considers the board full after this many lines.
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

pub fn of(games: &[PlayedGame]) -> Vec<Cause> {
    if !games.is_empty() && games.iter().all(PlayedGame::never_started) {
        return [Some(Cause::Fault(Fault::CannotStart)), exception(games)]
            .into_iter()
            .flatten()
            .collect();
    }
    let is_utf8 = games.is_empty() || games.iter().any(|played| played.is_utf8);
    let shown = SYSTEMATIC_FAULTS.iter().filter(|(fault, first_affected_step)| {
        is_utf8 && always(games, first_affected_step, &[*fault])
    });
    let mut causes = missed_wins(games);
    causes.extend(shown.map(|&(fault, _)| Cause::Fault(fault)));
    if needs_full_board_and_winner(games) {
        causes.retain(|&cause| cause != Cause::Fault(MissedDraw));
        causes.insert(0, Cause::AndForOr);
    }
    let counts_refusals =
        always(games, |game| (game.last_step() > CELLS).then_some(CELLS), &[EarlyDraw]);
    let never_shows_o = || {
        games
            .iter()
            .flat_map(PlayedGame::boards)
            .all(|board| cells().all(|cell| board.mark(cell) != Some(Player::O)))
    };
    let counts_from_one = games.iter().all(|played| played.exercise.cells.from == 1);
    let others = [
        (!is_utf8).then_some(Cause::NotUtf8),
        stops_at_taken_cell(games).then_some(Cause::Fault(Fault::StopsAtTakenCell)),
        counts_refusals.then_some(Cause::RefusedMovesCounted),
        always(games, |_| Some(0), &[WrongTurn]).then_some(Cause::OStarts),
        (always(games, |_| Some(1), &[WrongTurn]) && never_shows_o())
            .then_some(Cause::TurnNeverPasses),
        is_off_by_one(games, 2, MarkTooFar).then_some(if counts_from_one {
            Cause::CellsFromZero
        } else {
            Cause::Fault(MarkTooFar)
        }),
        is_off_by_one(games, 0, MarkTooNear).then_some(if counts_from_one {
            Cause::OneSubtractedTwice
        } else {
            Cause::CellsFromOne
        }),
        // An exception at the second move looks just like input that was lost.
        exception(games).or_else(|| lost_input(games)),
    ];
    causes.into_iter().chain(others.into_iter().flatten()).collect()
}

/// A game that has gone wrong before it could show the mistake is no evidence either way.
fn reaches(played: &PlayedGame, step: usize) -> bool {
    played.difference.is_none_or(|seen| seen.step >= step)
}

fn always(
    games: &[PlayedGame],
    first_affected_step: impl Fn(&Script) -> Option<usize>,
    faults: &[Fault],
) -> bool {
    let exposed =
        games.iter().filter_map(|played| Some((played, first_affected_step(&played.script)?)));
    let evidence: Vec<_> = exposed.filter(|&(played, step)| reaches(played, step)).collect();
    evidence.len() >= MIN_EVIDENCE
        && evidence.iter().all(|&(played, step)| played.shows(step, faults))
}

fn missed_wins(games: &[PlayedGame]) -> Vec<Cause> {
    let win = |played: &PlayedGame| {
        let Some(Outcome::Win(winner)) = played.script.outcome() else { return None };
        let step = played.script.last_step();
        let is_missed = played.shows(step, &[MissedWin, WinCalledDraw, NinthMoveWinIsDraw]);
        reaches(played, step).then(|| Win::new(Grid::of(played.script.end()), winner, is_missed))
    };
    let causes = missed_wins::causes(&games.iter().filter_map(win).collect::<Vec<_>>());
    let is_never_called_draw =
        games.iter().all(|played| !played.shows(played.script.last_step(), &[NinthMoveWinIsDraw]));
    if is_never_called_draw && causes.contains(&Cause::Fault(Fault::NinthMoveWinIsDraw)) {
        Vec::new()
    } else {
        causes
    }
}

/// Whether only a win on the ninth move ends the game.
fn needs_full_board_and_winner(games: &[PlayedGame]) -> bool {
    let is_full = |game: &Script| Grid::of(game.end()).is_full();
    let is_late_win = |game: &Script| is_full(game) && game.outcome() != Some(Outcome::Draw);
    always(games, |game| (!is_full(game)).then(|| game.last_step()), &[MissedWin])
        && always(games, end_of_draw, &[MissedDraw])
        && games.iter().any(|played| is_late_win(&played.script) && played.passed())
}

/// Whether every first move lands one cell off, or nowhere if it is in the row or column `edge`.
fn is_off_by_one(games: &[PlayedGame], edge: usize, fault: Fault) -> bool {
    let is_on_edge = |cell: Cell| cell.row() == edge || cell.column() == edge;
    let first_move =
        |on_edge| move |game: &Script| (is_on_edge(game.moves()[0]) == on_edge).then_some(1);
    always(games, first_move(false), &[fault])
        && always(games, first_move(true), &[OutputEnds, CrashAtMove, MoveIgnored(None)])
}

/// Returns the cause of the exception that ends every failed game, if they all share one.
fn exception(games: &[PlayedGame]) -> Option<Cause> {
    let mut causes = games.iter().filter(|played| !played.passed()).map(|played| {
        let is_cut_short = played.difference.is_some() && played.stops_where_it_differs();
        Cause::of_exception(&played.stderr).filter(|_| is_cut_short)
    });
    let first = causes.next()??;
    causes.all(|cause| cause == Some(first)).then_some(first)
}

fn stops_at_taken_cell(games: &[PlayedGame]) -> bool {
    let stops_elsewhere = |played: &PlayedGame| {
        played.difference.is_some_and(|seen| {
            seen.fault.is_some_and(|fault| STOPS.contains(&fault))
                && !played.script.is_refusal(seen.step)
        })
    };
    always(games, first_refusal, &STOPS) && !games.iter().any(stops_elsewhere)
}

/// Detects a program that loses its input after the first move. It uses only the prompts, so it
/// works with a garbled board too.
fn lost_input(games: &[PlayedGame]) -> Option<Cause> {
    let stops_at_second_prompt = |played: &PlayedGame| {
        let prompts = [Player::X, Player::O].map(|player| played.exercise.prompt(player));
        let asked =
            played.output.lines().filter(|line| prompts.iter().any(|prompt| prompt == line));
        played.read_input && asked.eq(&prompts) && played.output.trim_end().ends_with(&prompts[1])
    };
    let has_scanner_error = |played: &PlayedGame| played.stderr.contains("NoSuchElementException");
    let cause = if games.iter().all(has_scanner_error) {
        Cause::NewScannerEachMove
    } else {
        Cause::ReadsOnlyFirstMove
    };
    (games.len() >= MIN_EVIDENCE && games.iter().all(stops_at_second_prompt)).then_some(cause)
}
