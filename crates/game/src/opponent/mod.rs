//! The computer's levels of play.

mod people;
mod traps;

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::cell::INDEX_COUNT;
use crate::limit::Budget;
use crate::{Cell, Engine, Limit, Outcome, Position, solver, threats};

/// How often `Easy` notices that it can win.
const EASY_SEES_A_WIN: f64 = 0.6;

/// How often `Hard` plays a move as `Medium` would, on a small board.
const HARD_SLIPS: f64 = 0.15;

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

/// How well the computer plays.
///
/// ```
/// # use noughts_game as noughts;
/// use noughts::{Level, Limit};
///
/// let cell = Level::Best.choose(&".X./.O./OXX".parse()?, 7, &Limit::none());
/// assert_eq!(cell.unwrap().to_string(), "1,3");
/// # Ok::<(), noughts::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Like a small child: often sees its own win, and never the other side's.
    Easy,
    /// Takes wins and blocks threats, or in misère avoids a line, but does not look ahead.
    Medium,
    /// Rarely slips, yet can be beaten.
    Hard,
    /// Perfect wherever the solver can answer in time, and the full engine elsewhere.
    Best,
}

/// A level's name in flags and in saved games.
pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Best => "best",
    }
}

impl Level {
    /// A move for the player whose turn it is, or `None` if the game is over.
    ///
    /// The same position and seed give the same move, unless the limit cuts a search short.
    /// On a large board `Best` uses all the time that it is given, so give it a deadline.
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
        // Even where every move loses as soon, only a block looks like trying.
        let obvious = match self {
            Self::Easy => None,
            Self::Medium | Self::Hard => position.urgent_move(),
            Self::Best => solver::obvious_move(position, limit),
        };
        if obvious.is_some() {
            return obvious;
        }
        if self == Self::Easy
            && let Some(win) = position.winning_moves().next()
            && rng.random_bool(EASY_SEES_A_WIN)
        {
            return Some(win);
        }
        if solver::is_small(position.rules()) {
            return self.on_small_board(position, rng, limit);
        }
        match self {
            Self::Easy => people::child(position, rng),
            Self::Medium => people::casual(position, rng),
            Self::Hard => people::keen(position, rng, limit),
            Self::Best => best_on_larger_board(engine, position, rng, limit),
        }
    }

    fn on_small_board(self, position: &Position, rng: &mut Pcg64, limit: &Limit) -> Option<Cell> {
        match self {
            Self::Best => best_on_small_board(position, rng, limit),
            Self::Hard if !rng.random_bool(HARD_SLIPS) => {
                solver::best_moves(position, limit).choose(rng).map(|&(cell, _)| cell)
            }
            Self::Easy => position.legal_moves().choose(rng),
            Self::Medium | Self::Hard => {
                let careful = position.legal_moves().filter(|&cell| !position.loses_at_once(cell));
                careful.choose(rng).or(position.legal_moves().next())
            }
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
