//! Levels 1 to 9: one algorithm, which overlooks less and searches further at each level.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::level::Level;
use super::perception::Perception;
use crate::threats::Shape;
use crate::{Candidate, Cell, Engine, Limit, Position, solver};

/// The parameters of one level.
#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The probability of overlooking an ordinary threat.
    miss_rate: f64,
    /// Without a search, a cell is picked with a weight of its score to this power.
    exponent: i32,
    /// On a large board, the probability of searching with the engine.
    search_rate: f64,
    /// How many positions the engine visits when it searches.
    positions: u64,
    /// On a small board, the probability of playing a best move where nothing is urgent.
    solve_rate: f64,
}

/// Levels 1 to 9. docs/performance.md has their scores against each other, and how to measure them.
#[rustfmt::skip]
const SKILLS: [Skill; 9] = [
    Skill { miss_rate: 0.75,  exponent: 2, search_rate: 0.0,  positions: 0,     solve_rate: 0.0 },
    Skill { miss_rate: 0.45,  exponent: 2, search_rate: 0.0,  positions: 0,     solve_rate: 0.1 },
    Skill { miss_rate: 0.22,  exponent: 3, search_rate: 0.0,  positions: 0,     solve_rate: 0.2 },
    Skill { miss_rate: 0.08,  exponent: 4, search_rate: 0.25, positions: 10,    solve_rate: 0.3 },
    Skill { miss_rate: 0.04,  exponent: 6, search_rate: 0.65, positions: 10,    solve_rate: 0.45 },
    Skill { miss_rate: 0.012, exponent: 8, search_rate: 0.93, positions: 20,    solve_rate: 0.6 },
    Skill { miss_rate: 0.005, exponent: 8, search_rate: 1.0,  positions: 80,    solve_rate: 0.75 },
    Skill { miss_rate: 0.0,   exponent: 8, search_rate: 1.0,  positions: 600,   solve_rate: 0.87 },
    Skill { miss_rate: 0.0,   exponent: 8, search_rate: 1.0,  positions: 8_000, solve_rate: 0.95 },
];

/// A search compares this many moves.
const CANDIDATES: usize = 3;

/// After a search, any move may be played that has at least this fraction of the best move's odds.
const MIN_ODDS_RATIO: f64 = 0.8;

/// On a small board, the miss rate is multiplied by this where the mover can win at once.
const OWN_WIN_FACTOR: f64 = 0.5;

impl Skill {
    /// The parameters of `level`, or `None` for level 10, which makes no mistakes on purpose.
    pub fn of(level: Level) -> Option<Self> {
        SKILLS.get(level.number() - 1).copied()
    }

    pub fn choose(self, position: &Position, rng: &mut impl Rng, limit: &Limit) -> Option<Cell> {
        if position.rules().is_small() {
            return self.on_small_board(position, rng, limit);
        }
        let perception = Perception::new(position, self.miss_rate, rng);
        // A search would see the threat that was overlooked, so there is none in that case.
        if rng.random_bool(self.search_rate) && !perception.misses_a_threat() {
            position.win_or_block().or_else(|| self.by_search(position, rng))
        } else {
            self.by_shapes(position, &perception, rng)
        }
    }

    /// Picks one of the best few moves near the marks, by a short search with the engine.
    fn by_search(self, position: &Position, rng: &mut impl Rng) -> Option<Cell> {
        let nearby = cells_near_marks(position, 2);
        let limit = Limit::none().with_positions(self.positions);
        let best = Engine::new().analyse_where(
            position,
            |cell| nearby.contains(&cell),
            CANDIDATES,
            &limit,
        );
        pick_near_best(&best, MIN_ODDS_RATIO, rng)
    }

    /// Picks a cell next to a mark by what it seems to build and block, without looking ahead.
    fn by_shapes(
        self,
        position: &Position,
        perception: &Perception,
        rng: &mut impl Rng,
    ) -> Option<Cell> {
        let nearby = cells_near_marks(position, 1);
        let mover = position.turn();
        for player in [mover, mover.other()] {
            let wins = |cell: Cell| perception.shapes(player, cell).contains(&Shape::Five);
            if let Some(&cell) = nearby.iter().find(|&&cell| wins(cell)) {
                return Some(cell);
            }
        }
        let shape_score =
            |player, cell| perception.shapes(player, cell).map(Shape::weight).iter().sum::<i32>();
        let weight = |&cell: &Cell| {
            let score = 1 + 3 * shape_score(mover, cell) + 2 * shape_score(mover.other(), cell);
            f64::from(score).powi(self.exponent)
        };
        nearby.choose_weighted(rng, weight).ok().copied()
    }

    fn on_small_board(
        self,
        position: &Position,
        rng: &mut impl Rng,
        limit: &Limit,
    ) -> Option<Cell> {
        let can_win = position.winning_moves().next().is_some();
        let miss_rate = if can_win { self.miss_rate * OWN_WIN_FACTOR } else { self.miss_rate };
        if rng.random_bool(miss_rate) {
            return position.legal_moves().choose(rng);
        }
        if let Some(cell) = position.win_or_block() {
            return Some(cell);
        }
        if rng.random_bool(self.solve_rate) {
            return solver::best_moves(position, limit).choose(rng).map(|&(cell, _)| cell);
        }
        let safe_moves = position.legal_moves().filter(|&cell| !position.loses_at_once(cell));
        safe_moves.choose(rng).or(position.legal_moves().next())
    }
}

/// Picks at random among the `candidates` that have over `min_odds_ratio` times the odds of the
/// first, which must be the best.
pub(super) fn pick_near_best(
    candidates: &[Candidate],
    min_odds_ratio: f64,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let odds = |candidate: &Candidate| candidate.chance / (1.0 - candidate.chance);
    let (best, others) = candidates.split_first()?;
    // With a forced result the odds are 0 or infinite, and no other move passes this test. That
    // leaves the quickest win or the longest defence.
    let as_good =
        others.iter().take_while(|other| odds(other) > min_odds_ratio * odds(best)).count();
    Some(candidates[..=as_good].choose(rng)?.cell)
}

/// The empty cells within `distance` of a mark, or the centre if the board is empty.
fn cells_near_marks(position: &Position, distance: usize) -> Vec<Cell> {
    let marks: Vec<Cell> =
        position.rules().cells().filter(|&cell| position.mark(cell).is_some()).collect();
    if marks.is_empty() {
        return vec![position.rules().centre()];
    }
    position
        .legal_moves()
        .filter(|cell| marks.iter().any(|mark| mark.distance(*cell) <= distance))
        .collect()
}
