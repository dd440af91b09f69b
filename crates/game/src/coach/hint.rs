//! A best move, and why.

use super::tactic::{self, fork, threatened_cells};
use super::{Chance, Reason};
use crate::solver::{self, Solution, Solver, Value};
use crate::{Candidate, Cell, Engine, Limit, Outcome, Position};

/// The share of the limit for the solver. If it proves nothing, the engine gets the rest.
const SHARE_FOR_PROOF: f64 = 0.6;
/// The solver's share where many cells are empty. There a proof is found soon or not at all.
const SHARE_FOR_PROOF_ON_OPEN_BOARD: f64 = 0.3;

/// The share of the time left after a proof, for finding a winning line whose length is not known.
const SHARE_FOR_LINE: f64 = 0.5;

/// A move to play, and the reason for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The move.
    pub cell: Cell,
    /// Why the move is best.
    pub reason: Reason,
    /// The value of the position, which the move keeps. `None` if it was not proved.
    pub value: Option<Value>,
    /// The move and the play after it: best play where the plies of `value` are known, and
    /// otherwise only what is expected. For a proved draw it is just the move.
    pub line: Vec<Cell>,
}

/// A best move and its reason, or `None` if the game is over.
pub fn hint(position: &Position, limit: &Limit) -> Option<Hint> {
    hint_and_chance(position, &mut Engine::new(), limit).map(|(hint, _)| hint)
}

/// Returns a best move, and how the game stands.
pub(super) fn hint_and_chance(
    position: &Position,
    engine: &mut Engine,
    limit: &Limit,
) -> Option<(Hint, Chance)> {
    if let Some(hint) = prove(position, None, &mut Solver::default(), limit) {
        let chance = Chance::proved(hint.value?.outcome());
        return Some((hint, chance));
    }
    let best = engine.analyse(position, 1, limit).pop()?;
    Some((estimated_hint(position, &best), Chance::estimated(position.turn(), best.chance)))
}

/// A hint with a proved value, if the solver's share of `limit` is enough for one. `refuted` is a
/// move that is known to lose.
pub(super) fn prove(
    position: &Position,
    refuted: Option<Cell>,
    solver: &mut Solver,
    limit: &Limit,
) -> Option<Hint> {
    let is_open = solver::has_too_many_empty_cells(position);
    let share = if is_open { SHARE_FOR_PROOF_ON_OPEN_BOARD } else { SHARE_FOR_PROOF };
    if let Some(solution) = solver.solve(position, &limit.fraction(share)) {
        return proved_hint(position, solution, solver, &limit.fraction(SHARE_FOR_LINE));
    }
    let refuted = refuted?;
    let is_lost = solver.all_others_lose(position, refuted, &limit.fraction(SHARE_FOR_PROOF));
    let lost = Value::new(Outcome::Win(position.turn().other()), None);
    is_lost.then(|| explain(position, vec![refuted], lost, limit))
}

/// The hint for the engine's best move.
pub(super) fn estimated_hint(position: &Position, best: &Candidate) -> Hint {
    let reason = tactic::identify(position, &best.line).unwrap_or(Reason::Unproved);
    Hint { cell: best.cell, reason, value: None, line: best.reliable_line() }
}

fn proved_hint(
    position: &Position,
    solution: Solution,
    solver: &mut Solver,
    limit: &Limit,
) -> Option<Hint> {
    let value = solution.value;
    let line = match (value.outcome(), solver::obvious_move(position, limit)) {
        (Outcome::Draw, None) if position.rules().is_small() => {
            let drawing = drawing_moves(position, solver, limit);
            let cell = simplest_move(position, &drawing)?;
            let reason = tactic::immediate(position, cell)
                .unwrap_or_else(|| why_it_draws(position, cell, &drawing));
            return Some(Hint { cell, reason, value: Some(value), line: vec![cell] });
        }
        (Outcome::Draw, urgent) => vec![urgent.or(solution.best_move)?],
        (Outcome::Win(_), urgent) => {
            solver.principal_variation(position, urgent.or(solution.best_move)?, value, limit)
        }
    };
    Some(explain(position, line, value, limit))
}

/// Makes the hint for the first move of `line`, which keeps the proved `value`. `line` must not be
/// empty.
pub(crate) fn explain(position: &Position, line: Vec<Cell>, value: Value, limit: &Limit) -> Hint {
    let cell = line[0];
    let is_small = position.rules().is_small();
    // On a small board the exact value explains more than a minor tactic would.
    let tactic = if is_small {
        tactic::immediate(position, cell)
    } else {
        tactic::identify(position, &line)
    };
    let reason = tactic.unwrap_or_else(|| match value.outcome() {
        Outcome::Win(winner) if winner == position.turn() => Reason::ForcesWin,
        Outcome::Win(_) => Reason::AllLose,
        Outcome::Draw if is_small => {
            why_it_draws(position, cell, &drawing_moves(position, &mut Solver::default(), limit))
        }
        Outcome::Draw => Reason::Draws { unlike: None },
    });
    Hint { cell, reason, value: Some(value), line }
}

/// How a drawing move deals with a fork that the other player has ready.
fn answer_to_fork(position: &Position, cell: Cell) -> Option<Reason> {
    let passed = position.after_pass();
    let mut forks = passed.legal_moves().filter(|&other| fork(&passed, other).is_some());
    let stopped = forks.clone().find(|&fork| fork == cell).or_else(|| forks.next())?;
    let next = position.after(cell);
    let still_there = forks
        .chain([stopped])
        .find(|&fork| fork != cell && threatened_cells(&next, fork).len() > 1);
    Some(still_there.map_or(Reason::StopsFork(stopped), Reason::OutrunsFork))
}

fn drawing_moves(position: &Position, solver: &mut Solver, limit: &Limit) -> Vec<Cell> {
    solver.best_moves(position, limit).iter().map(|&(cell, _)| cell).collect()
}

/// The drawing move that is easiest to understand: the centre, or else the first.
fn simplest_move(position: &Position, drawing: &[Cell]) -> Option<Cell> {
    let centre = drawing.iter().copied().find(|&cell| cell == position.rules().centre());
    centre.or(drawing.first().copied())
}

fn why_it_draws(position: &Position, cell: Cell, drawing: &[Cell]) -> Reason {
    match position.legal_moves().find(|other| !drawing.contains(other)) {
        None => Reason::AllDraw,
        unlike => answer_to_fork(position, cell).unwrap_or(Reason::Draws { unlike }),
    }
}
