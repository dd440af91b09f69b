//! Principal variation search: how one move is searched.

use super::score::{self, Score, Window};
use crate::limit::LimitReached;

/// Returns the score of a move, for the player who makes it. `search_child` searches the position
/// after the move to a depth, and its window and score are for the player to move there.
///
/// A move that is not expected to be best has a `reduced_depth`. It is first searched to that depth
/// with a null window, and searched again only if it beats `alpha`.
#[inline]
pub(super) fn search_move(
    depth: i32,
    reduced_depth: Option<i32>,
    Window { alpha, beta }: Window,
    mut search_child: impl FnMut(i32, Window) -> Result<Score, LimitReached>,
) -> Result<Score, LimitReached> {
    let mut search = |depth, beta| {
        let window = Window { alpha: score::to_child(beta), beta: score::to_child(alpha) };
        search_child(depth, window).map(score::to_parent)
    };
    if let Some(reduced_depth) = reduced_depth {
        let mut score = search(reduced_depth, alpha + 1)?;
        if score > alpha && reduced_depth < depth {
            score = search(depth, alpha + 1)?;
        }
        if score <= alpha || score >= beta {
            return Ok(score);
        }
    }
    search(depth, beta)
}
