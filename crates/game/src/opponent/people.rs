//! How people of three strengths play on a larger board. All of them stay close to the marks.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::threats::Grid;
use crate::{Candidate, Cell, Engine, Limit, Position};

/// To a child, a three is as exciting as anything longer.
const MOST_THAT_A_CHILD_SEES: i32 = 32;

/// A casual player's liking for a cell is its worth to this power.
const CASUAL_PICKINESS: i32 = 4;

/// A keen player compares so many moves, in so many positions, and takes any whose odds are
/// at least this part of the best one's.
const KEEN_CHOICES: usize = 3;
const KEEN_POSITIONS: u64 = 60;
const KEEN_STANDARD: f64 = 0.7;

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
    let (near, limit) = (near_marks(position, 2), limit.at_most(KEEN_POSITIONS));
    let is_near = |cell| near.contains(&cell);
    among_the_best(
        &Engine::new().analyse_where(position, is_near, KEEN_CHOICES, &limit),
        KEEN_STANDARD,
        rng,
    )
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
fn near_marks(position: &Position, reach: usize) -> Vec<Cell> {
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
