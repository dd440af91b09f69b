//! The computer's levels of play.

mod attention;
mod ladder;
mod level;
mod people;
mod traps;

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64;

use crate::cell::INDEX_COUNT;
use crate::limit::Budget;
use crate::{Cell, Engine, Limit, Outcome, Position, solver, threats};
pub use level::Level;

/// How many positions it takes to find a move that presses, in a game that is proved drawn.
const POSITIONS_FOR_A_LIVELY_MOVE: u64 = 2_000;

/// To vary its games, `Best` compares a few moves where there are this many marks, and takes any
/// whose odds are at least this part of the best one's.
const OPENING: RangeInclusive<usize> = 1..=2;
const OPENING_CHOICES: usize = 4;
const OPENING_STANDARD: f64 = 0.85;

/// What `Best` spends on a proof before the engine takes over: on a wide open board, and elsewhere.
const SHARE_FOR_THREATS: f64 = 0.05;
const SHARE_FOR_SOLVER: f64 = 0.6;

impl Level {
    /// A move for the player whose turn it is, or `None` if the game is over.
    ///
    /// The same position and seed give the same move, unless the limit cuts a search short.
    /// On a large board `Best` uses all the time that it is given, so give it a deadline.
    /// Levels 1 to 9 need only milliseconds and pay no heed to the limit, so that they play alike
    /// on every machine.
    pub fn choose(self, position: &Position, seed: u64, limit: &Limit) -> Option<Cell> {
        self.choose_with(&mut Engine::new(), position, seed, limit)
    }

    /// As [`choose`](Self::choose), but `Best` builds on what `engine` found for earlier moves,
    /// which makes it stronger.
    pub fn choose_with(
        self,
        engine: &mut Engine,
        position: &Position,
        seed: u64,
        limit: &Limit,
    ) -> Option<Cell> {
        position.legal_moves().next()?;
        let progress = position.legal_moves().count() as u64 ^ position.ages().code();
        let rng = &mut Pcg64::seed_from_u64(seed.wrapping_mul(INDEX_COUNT as u64 + 1) ^ progress);
        if let Some(skill) = ladder::Skill::of(self) {
            return skill.choose(position, rng, limit);
        }
        // Even where every move loses as soon, only a block looks like trying.
        if let Some(cell) = solver::obvious_move(position, limit) {
            return Some(cell);
        }
        if position.rules().is_small() {
            best_on_small_board(position, rng, limit)
        } else {
            best_on_larger_board(engine, position, rng, limit)
        }
    }
}

fn best_on_small_board(position: &Position, rng: &mut Pcg64, limit: &Limit) -> Option<Cell> {
    let (mut moves, values): (Vec<_>, Vec<_>) =
        solver::best_moves(position, limit).into_iter().unzip();
    let is_drawn = values.first()?.outcome() == Outcome::Draw;
    if is_drawn && traps::are_in_reach(position) {
        traps::keep_best(position, &mut moves);
    }
    moves.choose(rng).copied()
}

fn best_on_larger_board(
    engine: &mut Engine,
    position: &Position,
    rng: &mut Pcg64,
    limit: &Limit,
) -> Option<Cell> {
    let proved = if solver::is_wide_open(position) {
        threats::decide(position, Budget::new(&limit.part(SHARE_FOR_THREATS)))
    } else {
        let solution = solver::solve(position, &limit.part(SHARE_FOR_SOLVER));
        if let Some(measured) = solution.filter(|solution| solution.value.plies().is_some()) {
            return measured.best_move;
        }
        solution.and_then(|solution| Some((solution.value.outcome(), solution.best_move?)))
    };
    let marks = position.rules().cell_count() - position.legal_moves().count();
    match proved {
        Some((Outcome::Win(winner), cell)) if winner == position.turn() => Some(cell),
        Some((Outcome::Draw, safe)) => {
            // The solver's move only holds; the engine's also presses, if it holds too.
            let lively = engine.best_move(position, &limit.at_most(POSITIONS_FOR_A_LIVELY_MOVE))?;
            let after = solver::solve(&position.after(lively), limit);
            let holds = after.is_some_and(|after| after.value.outcome() == Outcome::Draw);
            Some(if holds { lively } else { safe })
        }
        _ if OPENING.contains(&marks) => {
            let candidates = engine.analyse(position, OPENING_CHOICES, limit);
            people::among_the_best(&candidates, OPENING_STANDARD, rng)
        }
        _ => engine.best_move(position, limit),
    }
}
