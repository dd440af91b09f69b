//! Threats on a large board: what each cell would make, and wins by continuous threats.
//! The solver and the engine both build on this.

mod grid;
mod prospect;
mod search;
mod shape;

use crate::limit::Budget;
use crate::{Cell, Outcome, Position};
pub(crate) use grid::Grid;
pub(crate) use prospect::Threat;
pub(crate) use search::ThreatSearch;

const MOST_THREES: u8 = 12;

/// How many moves are tried to start an attack with, although they may threaten nothing.
const QUIET_OPENERS: usize = 3;

/// Proves that either player wins by continuous threats, and gives a move that keeps that.
pub(crate) fn decide(position: &Position, budget: Budget) -> Option<(Outcome, Cell)> {
    let mut grid = Grid::new(position);
    let mut search = ThreatSearch::new(budget);
    let mut openers: Vec<Cell> = position.legal_moves().collect();
    grid.sort_by_appeal_and_centre(&mut openers, position.rules());
    let (mover, other) = (position.turn(), position.turn().other());
    for threes in 0..=MOST_THREES {
        if let Some(cell) = search.winning_move(&mut grid, threes).ok()? {
            return Some((Outcome::Win(mover), cell));
        }
        if search.is_lost(&mut grid, threes).ok()? {
            let blocks = grid.making(other, Threat::Win);
            let moves = grid.ranked(if blocks.is_empty() { grid.empty() } else { blocks });
            return Some((Outcome::Win(other), *moves.first()?));
        }
        for &cell in openers.iter().take(QUIET_OPENERS) {
            if grid.trying(cell, |grid| search.is_lost(grid, threes)).ok()? {
                return Some((Outcome::Win(mover), cell));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{Limit, Rules, solver};

    /// The solver leans on this search only where no other can check it, so here it is
    /// checked on boards where the solver does without it.
    #[test]
    fn what_threats_prove_the_full_search_confirms() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let mut proved = [0, 0];
        for _ in 0..3_000 {
            let (side, line_length) = [(5, 4), (6, 4), (6, 4), (6, 5)][rng.random_range(0..4)];
            let mut position = Position::new(Rules::new(side, side, line_length).unwrap());
            for _ in 0..rng.random_range(side..3 * side) {
                let cell = position.legal_moves().choose(&mut rng);
                position = cell.map(|cell| position.after(cell)).unwrap_or(position);
            }
            if position.outcome().is_none()
                && let Some((outcome, cell)) =
                    decide(&position, Budget::at_most(5_000, &Limit::none()))
            {
                for position in [&position, &position.after(cell)] {
                    let solution = solver::solve(position, &Limit::none()).unwrap();
                    assert_eq!(solution.value.outcome(), outcome, "{position}");
                }
                proved[usize::from(outcome == Outcome::Win(position.turn()))] += 1;
            }
        }
        assert!(proved.iter().all(|&count| count > 100), "{proved:?}");
    }
}
