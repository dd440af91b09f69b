//! Level 10: the solver's move where it answers in time, and otherwise the engine's.

use std::ops::RangeInclusive;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{skill, traps};
use crate::limit::Budget;
use crate::{Cell, Engine, Limit, Outcome, Position, solver, threats};

/// In a game that is proved drawn, the engine searches this many positions for an attacking move.
const POSITIONS_IN_DRAWN_GAME: u64 = 2_000;

/// With this many marks on the board, the move is picked at random so that games vary.
const OPENING_MARKS: RangeInclusive<usize> = 1..=2;

/// An opening move is one of the engine's best this many.
const OPENING_CANDIDATES: usize = 4;

/// An opening move has at least this fraction of the best move's odds.
const OPENING_MIN_ODDS_RATIO: f64 = 0.85;

/// The share of the limit for the threat search, on a board that is too empty for the solver.
const SHARE_FOR_THREATS: f64 = 0.05;

/// The share of the limit for the solver. If it proves nothing, the engine gets the rest.
const SHARE_FOR_SOLVER: f64 = 0.6;

pub(super) fn choose(
    engine: &mut Engine,
    position: &Position,
    rng: &mut impl Rng,
    limit: &Limit,
) -> Option<Cell> {
    // A block comes first even where every move loses equally fast, since people expect one.
    if let Some(cell) = solver::obvious_move(position, limit) {
        return Some(cell);
    }
    if position.rules().is_small() {
        on_small_board(position, rng, limit)
    } else {
        on_large_board(engine, position, rng, limit)
    }
}

fn on_small_board(position: &Position, rng: &mut impl Rng, limit: &Limit) -> Option<Cell> {
    let (mut moves, values): (Vec<_>, Vec<_>) =
        solver::best_moves(position, limit).into_iter().unzip();
    let is_drawn = values.first()?.outcome() == Outcome::Draw;
    if is_drawn && traps::can_search(position) {
        traps::retain_best(position, &mut moves);
    }
    moves.choose(rng).copied()
}

fn on_large_board(
    engine: &mut Engine,
    position: &Position,
    rng: &mut impl Rng,
    limit: &Limit,
) -> Option<Cell> {
    let proved = if solver::has_too_many_empty_cells(position) {
        threats::prove_win(position, Budget::new(&limit.fraction(SHARE_FOR_THREATS)))
    } else {
        match solver::solve(position, &limit.fraction(SHARE_FOR_SOLVER)) {
            // The plies are known, so this is the quickest win or the longest defence.
            Some(solution) if solution.value.plies().is_some() => return solution.best_move,
            Some(solution) => solution.best_move.map(|cell| (solution.value.outcome(), cell)),
            None => None,
        }
    };
    let marks = position.rules().cell_count() - position.open_cell_count();
    match proved {
        Some((Outcome::Win(winner), cell)) if winner == position.turn() => Some(cell),
        Some((Outcome::Draw, safe_move)) => {
            // The solver's move may be passive, so the engine's is preferred if it draws too.
            let attack = engine.best_move(position, &limit.capped_at(POSITIONS_IN_DRAWN_GAME))?;
            let after = solver::solve(&position.after(attack), limit);
            let draws = after.is_some_and(|after| after.value.outcome() == Outcome::Draw);
            Some(if draws { attack } else { safe_move })
        }
        _ if OPENING_MARKS.contains(&marks) => {
            let candidates = engine.analyse(position, OPENING_CANDIDATES, limit);
            skill::pick_near_best(&candidates, OPENING_MIN_ODDS_RATIO, rng)
        }
        _ => engine.best_move(position, limit),
    }
}
