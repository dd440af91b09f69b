//! Iterative deepening over the moves at the root of the search.

use super::model::{LateMove, RootMove, RootSearch};
use super::score::{self, PLY, WIN};
use super::table::MAX_DEPTH;
use crate::bits::CellSet;
use crate::limit::LimitReached;

/// Once the result is forced, this many more iterations look for a quicker win or a longer defence.
const ITERATIONS_AFTER_FORCED_RESULT: usize = 3;

/// Searches the moves on `cells` ever deeper, until the budget is spent or the result is forced.
/// Returns them with the best `count` in front.
pub(super) fn iterative_deepening(
    search: &mut dyn RootSearch,
    cells: CellSet,
    count: usize,
    first_depth: i32,
) -> Vec<RootMove> {
    let mut moves = search.root_moves(cells);
    let mut forced_iterations = 0;
    for depth in (first_depth..MAX_DEPTH).step_by(PLY as usize) {
        if search_to_depth(search, &mut moves, count, depth).is_err() {
            break;
        }
        if moves.iter().take(count).all(|root_move| score::is_forced(root_move.score)) {
            forced_iterations += 1;
        }
        if forced_iterations > ITERATIONS_AFTER_FORCED_RESULT {
            break;
        }
    }
    moves
}

/// Runs one iteration. The first `count` moves get exact scores, and the others only have to show
/// whether they beat the last of those.
fn search_to_depth(
    search: &mut dyn RootSearch,
    moves: &mut [RootMove],
    count: usize,
    depth: i32,
) -> Result<(), LimitReached> {
    for index in 0..moves.len() {
        let late = (index >= count)
            .then(|| LateMove { rank: index + 1 - count, alpha: moves[count - 1].score });
        if let Some(score) = search.search_root_move(moves[index], depth, late)?
            && score > late.map_or(-WIN, |late| late.alpha)
        {
            moves[index].score = score;
            let new_index =
                moves[..index.min(count)].partition_point(|better| better.score >= score);
            moves[new_index..=index].rotate_right(1);
        }
    }
    Ok(())
}
