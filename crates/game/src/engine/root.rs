//! Iterative deepening: the search is run again, ever deeper, until its budget is spent.

use super::evaluator::Move;
use super::score::{self, MOST_ESTIMATED, Score, WIN, Window};
use super::search::{self, Search};
use super::table::MOST_DEPTH;
use super::tuning::PLY;
use crate::Cell;
use crate::limit::Stopped;
use crate::threats::Grid;

/// Once the result is forced, a few more rounds may find a quicker win or a longer defence.
const ROUNDS_AFTER_A_RESULT: usize = 3;

/// A first move, and its score in the last round that gave it one.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub choice: Move,
    pub score: Score,
}

impl Scored {
    pub fn cell(self) -> Cell {
        self.choice.cell
    }
}

/// Brings the best `top` of `moves` to the front, with their scores.
pub(super) fn deepen(
    search: &mut Search,
    grid: &mut Grid,
    moves: &mut [Scored],
    top: usize,
    first_depth: i32,
) {
    let mut rounds_after_a_result = 0;
    for depth in (first_depth..MOST_DEPTH).step_by(PLY as usize) {
        if rounds_after_a_result > ROUNDS_AFTER_A_RESULT
            || round(search, grid, moves, top, depth).is_err()
        {
            break;
        }
        if moves.iter().take(top).all(|scored| score::is_forced(scored.score)) {
            rounds_after_a_result += 1;
        }
    }
}

fn round(
    search: &mut Search,
    grid: &mut Grid,
    moves: &mut [Scored],
    top: usize,
    depth: i32,
) -> Result<(), Stopped> {
    let tuning = search.tuning;
    let next_depth = tuning.depth_after(depth, search::is_in_danger(grid));
    for rank in 0..moves.len() {
        let choice = moves[rank].choice;
        let (mut alpha, mut reduced) = (-WIN, None);
        if rank >= top {
            alpha = moves[top - 1].score;
            let later = rank + 1 - top;
            let first_look =
                tuning.reduced(next_depth, later, choice.surprise, tuning.reduction_at_the_root);
            if alpha >= -MOST_ESTIMATED && tuning.is_too_late(depth, first_look, later, false) {
                continue;
            }
            reduced = Some(first_look);
        }
        let score = search.score_move(
            grid,
            choice.cell,
            next_depth,
            reduced,
            Window { alpha, beta: WIN },
        )?;
        if score > alpha {
            moves[rank].score = score;
            let place = moves[..rank.min(top)].partition_point(|better| better.score >= score);
            moves[place..=rank].rotate_right(1);
        }
    }
    Ok(())
}
