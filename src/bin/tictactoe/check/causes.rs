//! Likely causes. One is named only if every game that could show it does.

use noughts::{Outcome, Player};

use super::script::{DUTCH, Line, Script};
use super::symptom::Symptom::{self, *};
use super::trial::Trial;

/// One game is a coincidence.
const LEAST_EVIDENCE: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Always(Symptom),
    /// `None` stands for both players, or for all lines.
    WinsNeverNoticed(Option<Player>, Option<Line>),
    NinthMoveWinIsDraw,
    DoubleLineNeverNoticed,
    StopsAtTakenCell,
    NotUtf8,
    NewScannerEachMove,
    ReadsOnlyFirstMove,
}

/// The step at which a game would first show a mistake, if it would.
type Exposure = fn(&Script) -> Option<usize>;

const EXPOSURES: [(Symptom, Exposure); 10] = [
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
    (MissedDraw, |game| (game.outcome() == Some(Outcome::Draw)).then(|| game.last_step())),
];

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
    let mut causes = missed_wins(trials);
    let is_utf8 = trials.iter().any(|trial| trial.is_utf8);
    let shown = EXPOSURES
        .iter()
        .filter(|(symptom, exposure)| is_utf8 && always(trials, exposure, &[*symptom]));
    causes.extend(shown.map(|&(symptom, _)| Cause::Always(symptom)));
    causes.extend((!is_utf8).then_some(Cause::NotUtf8));
    causes.extend(stops_at_taken_cell(trials).then_some(Cause::StopsAtTakenCell));
    causes.extend(lost_input(trials));
    causes
}

/// A game that has gone wrong before it could show the mistake is no evidence either way.
fn always(
    trials: &[Trial],
    exposure: impl Fn(&Script) -> Option<usize>,
    symptoms: &[Symptom],
) -> bool {
    let evidence =
        trials.iter().filter_map(|trial| match (exposure(&trial.script)?, trial.difference) {
            (step, Some(seen)) if seen.step() < step => None,
            (step, Some(seen)) => {
                Some(seen.step() == step && seen.symptom.is_some_and(|s| symptoms.contains(&s)))
            }
            (_, None) => Some(false),
        });
    let evidence: Vec<bool> = evidence.collect();
    evidence.len() >= LEAST_EVIDENCE && evidence.iter().all(|&shows| shows)
}

fn missed_wins(trials: &[Trial]) -> Vec<Cause> {
    let missed = |kind: &dyn Fn(&Script) -> bool| {
        always(trials, |game| kind(game).then(|| game.last_step()), &[MissedWin, WinCalledDraw])
    };
    let [by_x, by_o] = [Player::X, Player::O].map(|player| {
        let wins_on = |game: &Script, line| {
            game.outcome() == Some(Outcome::Win(player)) && Line::won_in(game.end()) == [line]
        };
        Line::all().filter(|&line| missed(&|game| wins_on(game, line))).collect::<Vec<_>>()
    });
    let is_all = |lines: &[Line]| lines.len() == Line::all().count();

    let mut causes = Vec::new();
    let mut add = |by_x: bool, by_o: bool, line| match (by_x, by_o) {
        (true, true) => causes.push(Cause::WinsNeverNoticed(None, line)),
        (true, false) => causes.push(Cause::WinsNeverNoticed(Some(Player::X), line)),
        (false, true) => causes.push(Cause::WinsNeverNoticed(Some(Player::O), line)),
        (false, false) => {}
    };
    add(is_all(&by_x), is_all(&by_o), None);
    for line in Line::all() {
        add(
            by_x.contains(&line) && !is_all(&by_x),
            by_o.contains(&line) && !is_all(&by_o),
            Some(line),
        );
    }

    // A wider mistake explains the narrower ones.
    let fills_board =
        |game: &Script| game.end().rules().cells().all(|cell| game.end().mark(cell).is_some());
    let ninth_move_win = |game: &Script| {
        (fills_board(game) && game.outcome() != Some(Outcome::Draw)).then(|| game.last_step())
    };
    if !is_all(&by_x) {
        if always(trials, ninth_move_win, &[WinCalledDraw]) {
            causes.push(Cause::NinthMoveWinIsDraw);
        } else if missed(&|game| Line::won_in(game.end()).len() > 1) {
            causes.push(Cause::DoubleLineNeverNoticed);
        }
    }
    causes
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
        let prompts = [Player::X, Player::O].map(|player| DUTCH.prompt(player));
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
