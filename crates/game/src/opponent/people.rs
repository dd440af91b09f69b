//! How people of different strengths play. On a larger board, all of them stay close to the marks.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::{Candidate, Cell, Engine, Limit, Position, solver};

/// Whoever reads ahead compares so many moves.
const CHOICES: usize = 3;

/// On a small board: any move that does not lose at once.
pub(super) fn careful(position: &Position, rng: &mut impl Rng) -> Option<Cell> {
    let careful = position.legal_moves().filter(|&cell| !position.loses_at_once(cell));
    careful.choose(rng).or(position.legal_moves().next())
}

/// On a small board: any of the best moves.
pub(super) fn faultless(position: &Position, rng: &mut impl Rng, limit: &Limit) -> Option<Cell> {
    solver::best_moves(position, limit).choose(rng).map(|&(cell, _)| cell)
}

/// Compares a few moves near the marks, as far ahead as `limit` allows.
pub(super) fn reading(
    position: &Position,
    standard: f64,
    rng: &mut impl Rng,
    limit: &Limit,
) -> Option<Cell> {
    let near = near_marks(position, 2);
    let best = Engine::new().analyse_where(position, |cell| near.contains(&cell), CHOICES, limit);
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
