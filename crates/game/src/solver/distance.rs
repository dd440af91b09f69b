//! How long a win takes, with the winner hurrying and the loser resisting.
//!
//! Iterative deepening: it asks for a win in one move, then in two, until the answer is yes.

use std::collections::HashMap;

use super::moves;
use super::node::Node;
use super::node::Role::{self, Attacker, Defender};
use crate::bits::BitSet;
use crate::limit::{Budget, LimitReached};
use crate::memory;

/// Given that the attacker wins, returns in how many plies, and the best move for `mover`.
pub(super) fn plies_to_win<const WORDS: usize>(
    node: &Node<WORDS>,
    mover: Role,
    budget: Budget,
) -> Result<(usize, usize), LimitReached> {
    let mut search = DistanceSearch { budget, cache: HashMap::new() };
    let mut longest_defence = *moves::candidates(node, mover).first().ok_or(LimitReached)?;
    for moves_left in 1..=node.empty.len() {
        match (mover, search.successful_move(node.clone(), mover, moves_left)?) {
            (Attacker, Some(cell)) => return Ok((2 * moves_left - 1, cell)),
            (Attacker, None) => {}
            (Defender, Some(cell)) => longest_defence = cell,
            (Defender, None) => return Ok((2 * moves_left, longest_defence)),
        }
    }
    Err(LimitReached)
}

/// A depth-limited search for a win within a given number of the attacker's moves.
struct DistanceSearch<const WORDS: usize> {
    budget: Budget,
    /// The answers so far, by the node's key, the mover and the moves that are left.
    cache: HashMap<([BitSet<WORDS>; 2], Role, usize), Option<usize>>,
}

impl<const WORDS: usize> DistanceSearch<WORDS> {
    /// Finds a move with which the attacker wins within `moves_left` moves, or the defender
    /// prevents it. `None` proves that the mover has no such move.
    fn successful_move(
        &mut self,
        mut node: Node<WORDS>,
        mover: Role,
        moves_left: usize,
    ) -> Result<Option<usize>, LimitReached> {
        self.budget.spend()?;
        if let Some(win) = node.winning_cells(mover).first() {
            return Ok(Some(win));
        }
        let later_moves = if mover == Attacker { moves_left - 1 } else { moves_left };
        if later_moves == 0 {
            return Ok(None);
        }
        node.keep_lines_within(Attacker, moves_left);
        node.keep_lines_within(Defender, later_moves);
        if node.lines(Attacker).is_empty() {
            return Ok(if mover == Defender { node.empty.first() } else { None });
        }
        let key = (node.key(), mover, moves_left);
        if let Some(&answer) = self.cache.get(&key) {
            return Ok(answer);
        }
        let mut answer = None;
        for cell in moves::candidates(&node, mover) {
            let child = node.after(mover, cell);
            let is_hopeless = mover == Attacker && child.potential_defence().is_some();
            if !is_hopeless && self.successful_move(child, mover.other(), later_moves)?.is_none() {
                answer = Some(cell);
                break;
            }
        }
        memory::insert_in_cache(&mut self.cache, key, answer);
        Ok(answer)
    }
}
