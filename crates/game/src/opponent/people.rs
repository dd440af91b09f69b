//! How people of different strengths play. On a larger board, all of them stay close to the marks.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::threats::Grid;
use crate::{Candidate, Cell, Engine, Limit, Position, solver};

/// To a child, a three is as exciting as anything longer.
const MOST_THAT_A_CHILD_SEES: i32 = 32;

/// A casual player's liking for a cell is its worth to this power.
const CASUAL_PICKINESS: i32 = 4;

/// Whoever reads ahead compares so many moves.
const CHOICES: usize = 3;

/// A keen player reads so many positions, and takes any move whose odds are at least this part of
/// the best one's.
const KEEN_POSITIONS: u64 = 60;
const KEEN_STANDARD: f64 = 0.7;

/// On a small board: any move that does not lose at once.
pub(super) fn careful(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let careful = position.legal_moves().filter(|&cell| !position.loses_at_once(cell));
    careful.choose(rng).or(position.legal_moves().next())
}

/// On a small board: any of the best moves.
pub(super) fn faultless(position: &Position, rng: &mut impl Rng, limit: &Limit) -> Option<Cell> {
    solver::best_moves(position, limit).choose(rng).map(|&(cell, _)| cell)
}

/// Builds its own lines, next to a mark, and never looks at the other player's.
pub(super) fn child(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let grid = Grid::new(position);
    let liking = |&cell: &Cell| 1 + grid.weight(position.turn(), cell).min(MOST_THAT_A_CHILD_SEES);
    near_marks(position, 1).choose_weighted(rng, liking).ok().copied()
}

/// Goes by what a cell builds and blocks, without looking ahead.
pub(super) fn casual(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let (grid, mover) = (Grid::new(position), position.turn());
    let liking = |&cell: &Cell| {
        let worth = 1 + 3 * grid.weight(mover, cell) + 2 * grid.weight(mover.other(), cell);
        f64::from(worth).powi(CASUAL_PICKINESS)
    };
    near_marks(position, 1).choose_weighted(rng, liking).ok().copied()
}

/// Has the engine's eye, and sees chains of fours, but reads only a move or two ahead.
pub(super) fn keen(position: &Position, rng: &mut impl Rng, limit: &Limit) -> Option<Cell> {
    reading(position, KEEN_STANDARD, rng, &limit.at_most(KEEN_POSITIONS))
}

/// Compares a few moves near the marks, as far ahead as `limit` allows.
pub(super) fn reading(
    position: &Position,
    standard: f64,
    rng: &mut impl Rng,
    limit: &Limit,
) -> Option<Cell> {
    let near = near_marks(position, 2);
    let best =
        Engine::unchanging().analyse_where(position, |cell| near.contains(&cell), CHOICES, limit);
    among_the_best(&best, standard, rng)
}

/// Any of `candidates` whose odds are at least `standard` times those of the first.
pub(super) fn among_the_best(
    candidates: &[Candidate],
    standard: f64,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let odds = |candidate: &Candidate| candidate.chance / (1.0 - candidate.chance);
    let (best, others) = candidates.split_first()?;
    // Where the result is forced this is false, which leaves the quickest win or longest defence.
    let as_good = others.iter().take_while(|other| odds(other) > standard * odds(best)).count();
    Some(candidates[..=as_good].choose(rng)?.cell)
}

/// The empty cells within `reach` of a mark. On an empty board, the centre.
pub(super) fn near_marks(position: &Position, reach: usize) -> Vec<Cell> {
    let marks: Vec<Cell> =
        position.rules().cells().filter(|&cell| position.mark(cell).is_some()).collect();
    if marks.is_empty() {
        return vec![position.rules().centre()];
    }
    position
        .legal_moves()
        .filter(|cell| marks.iter().any(|mark| mark.distance(*cell) <= reach))
        .collect()
}
