//! The best few moves of a position: proved where that can be done in time, and else estimated.

use std::ops::RangeInclusive;

use super::{Chance, Hint, Reason, tactic};
use crate::solver::{self, Solution, Solver, Value};
use crate::threats::ThreatBoard;
use crate::{Cell, Engine, Limit, Outcome, Position};

/// Where not every move can be proved, the board shows the chances of at most this many.
const MAX_ESTIMATED_LABELS: usize = 5;

/// Once the limit has run out, the list stops at this length, since each move takes milliseconds.
const MAX_MOVES_PAST_THE_LIMIT: usize = 10;

// Each step gets a share of what is left of the limit. The remainder goes to the moves one by one.
const SHARE_FOR_SOLVING_EVERY_MOVE: f64 = 0.4;
const SHARE_FOR_SOLVING_THE_POSITION: f64 = 0.2;
const SHARE_FOR_THE_ENGINE: f64 = 0.7;
const SHARE_OF_A_MOVE_FOR_ITS_PROOF: f64 = 0.6;

/// A move, with its proved value or its estimated chance.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveEval {
    pub cell: Cell,
    /// The move's proved value, or `None` if `chance` is only an estimate.
    pub value: Option<Value>,
    pub chance: Chance,
    /// The move, and the play that is expected after it.
    pub line: Vec<Cell>,
}

/// The best `count` moves, best first.
pub fn best_moves(
    position: &Position,
    count: usize,
    engine: &mut Engine,
    limit: &Limit,
) -> Vec<MoveEval> {
    let solver = &mut Solver::default();
    let Some(mut proved) = solve_every_move(position, solver, limit) else {
        return evaluate_best(position, count..=count, solver, engine, limit);
    };
    keep_best(&mut proved, count, position);
    for eval in &mut proved {
        let line = |value| solver.principal_variation(position, eval.cell, value, limit);
        eval.line = eval.value.map(line).unwrap_or_default();
    }
    proved
}

/// The moves to label on the board: all of them if all are proved, and else the best few.
pub fn labels(position: &Position, engine: &mut Engine, limit: &Limit) -> Vec<MoveEval> {
    let solver = &mut Solver::default();
    solve_every_move(position, solver, limit)
        .unwrap_or_else(|| evaluate_best(position, 1..=MAX_ESTIMATED_LABELS, solver, engine, limit))
}

/// Makes a hint and the [`labels`] of the same position agree. They come from separate searches, and
/// either may have proved more than the other.
///
/// This must not search: the page runs it on the main thread, whose module has no solver.
pub fn reconcile(position: &Position, hint: &mut Hint, labels: &mut Vec<MoveEval>) {
    let mover = position.turn();
    let win = Outcome::Win(mover);
    if let Some(value) = hint.value {
        let from_hint = MoveEval::proved(hint.cell, value, hint.line.clone());
        match labels.iter_mut().find(|label| label.cell == hint.cell) {
            Some(label) if label.value.is_some_and(|known| known.plies().is_some()) => {}
            Some(label) => *label = from_hint,
            None => labels.insert(0, from_hint),
        }
        if value.outcome() == Outcome::Win(mover.other()) {
            for label in labels.iter_mut().filter(|label| label.value.is_none()) {
                *label = MoveEval::proved(
                    label.cell,
                    Value::new(value.outcome(), None),
                    vec![label.cell],
                );
            }
        }
    }
    // Of equally quick wins, the hint's own is taken.
    let wins = labels.iter().filter(|label| label.value.is_some_and(|it| it.outcome() == win));
    let quickest = wins.max_by_key(|label| {
        (label.value.map(|value| value.preference(mover)), label.cell == hint.cell)
    });
    if let Some(MoveEval { cell, line, .. }) = quickest
        && (*cell != hint.cell || hint.value.is_none())
    {
        let reason = tactic::identify(position, line).unwrap_or(Reason::ForcesWin);
        // A move without a label may win sooner still, so the length of the win is not known.
        *hint =
            Hint { cell: *cell, reason, value: Some(Value::new(win, None)), line: line.clone() };
    }
}

impl MoveEval {
    fn proved(cell: Cell, value: Value, line: Vec<Cell>) -> Self {
        Self { cell, value: Some(value), chance: Chance::proved(value.outcome()), line }
    }
}

/// Returns every legal move with its value, or `None` unless all of them are proved.
fn solve_every_move(
    position: &Position,
    solver: &mut Solver,
    limit: &Limit,
) -> Option<Vec<MoveEval>> {
    if solver::has_too_many_empty_cells(position) {
        return None;
    }
    let values =
        solver.solve_each(position, &limit.fraction(SHARE_FOR_SOLVING_EVERY_MOVE)).into_iter();
    values.map(|(cell, value)| Some(MoveEval::proved(cell, value?, vec![cell]))).collect()
}

/// Evaluates the most promising moves, proving those that it can. The engine leaves out moves that
/// are plainly worse, so others are added where that is needed to reach the start of `count`.
fn evaluate_best(
    position: &Position,
    count: RangeInclusive<usize>,
    solver: &mut Solver,
    engine: &mut Engine,
    limit: &Limit,
) -> Vec<MoveEval> {
    let mover = position.turn();
    let solution = solver.solve(position, &limit.fraction(SHARE_FOR_SOLVING_THE_POSITION));
    let is_drawn = solution.is_some_and(|solution| solution.value.outcome() == Outcome::Draw);
    let candidates = engine.analyse(position, *count.end(), &limit.fraction(SHARE_FOR_THE_ENGINE));
    let proved_best = solution.and_then(|solution| solution.best_move);
    let preferred =
        proved_best.into_iter().chain(candidates.iter().map(|candidate| candidate.cell));
    let cells = shortlist(position, preferred, *count.start());

    let mut evals = Vec::new();
    for (done, &cell) in cells.iter().enumerate() {
        if limit.has_run_out() && done >= MAX_MOVES_PAST_THE_LIMIT {
            break;
        }
        let limit = limit.fraction(1.0 / (cells.len() - done) as f64);
        if let Some(value) = prove_move(position, solution, cell, solver, &limit) {
            let line = solver.principal_variation(position, cell, value, &limit);
            evals.push(MoveEval::proved(cell, value, line));
            continue;
        }
        let (mut share, line) = match candidates.iter().find(|candidate| candidate.cell == cell) {
            Some(candidate) => (candidate.chance, candidate.reliable_line()),
            None => {
                let (share, line) =
                    estimate_from_reply(&position.after(cell), cell, engine, &limit);
                // A move that the engine left out is no better than those that it preferred.
                (candidates.last().map_or(share, |worst| share.min(worst.chance)), line)
            }
        };
        if is_drawn {
            // No move is better than the position that it is made in.
            share = share.min(0.5);
        }
        evals.push(MoveEval { cell, value: None, chance: Chance::estimated(mover, share), line });
    }
    keep_best(&mut evals, *count.end(), position);
    evals
}

/// Proves the value of the move on `cell`. `solution` is that of `position`, if it was solved.
fn prove_move(
    position: &Position,
    solution: Option<Solution>,
    cell: Cell,
    solver: &mut Solver,
    limit: &Limit,
) -> Option<Value> {
    if let Some(solution) = solution
        && solution.best_move == Some(cell)
    {
        return Some(solution.value);
    }
    let limit = limit.fraction(SHARE_OF_A_MOVE_FOR_ITS_PROOF);
    if let Some(after) = solver.solve(&position.after(cell), &limit) {
        return Some(after.value.one_ply_earlier());
    }
    // In a lost position every move loses.
    let lost = Outcome::Win(position.turn().other());
    (solution?.value.outcome() == lost).then(|| Value::new(lost, None))
}

/// The `preferred` moves without duplicates, filled up to `count` with those that build and block
/// the most.
fn shortlist(
    position: &Position,
    preferred: impl Iterator<Item = Cell>,
    count: usize,
) -> Vec<Cell> {
    let mut cells = Vec::new();
    for cell in preferred {
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    let others = ThreatBoard::new(position).all_moves_sorted(position.rules().centre()).into_iter();
    let others = others.filter(|cell| !cells.contains(cell) && position.is_legal(*cell));
    let others: Vec<Cell> = others.take(count.saturating_sub(cells.len())).collect();
    [cells, others].concat()
}

/// Estimates the mover's share of the point and the line for the move on `cell`, from the best
/// reply in the position `next` that it leads to.
fn estimate_from_reply(
    next: &Position,
    cell: Cell,
    engine: &mut Engine,
    limit: &Limit,
) -> (f64, Vec<Cell>) {
    match engine.analyse(next, 1, limit).pop() {
        Some(reply) => (1.0 - reply.chance, [vec![cell], reply.reliable_line()].concat()),
        None => (0.5, vec![cell]),
    }
}

/// Keeps the `count` moves with the best chance, best first. Among equal chances a
/// quicker win, a slower loss or a proof goes first, and then a central move.
fn keep_best(evals: &mut Vec<MoveEval>, count: usize, position: &Position) {
    let mover = position.turn();
    let centre = position.rules().centre();
    evals.sort_by_cached_key(|eval| {
        if eval.value.is_some() { eval.cell.distance(centre) as i64 } else { 0 }
    });
    evals.sort_by_cached_key(|eval| eval.value.map_or(i64::MAX, |value| -value.preference(mover)));
    evals.sort_by_cached_key(|eval| i64::from(eval.chance.percent(mover.other())));
    evals.truncate(count);
}
