//! How long a win takes, with the winner hurrying and the loser resisting.
//!
//! Iterative deepening: it asks for a win in one move, then in two, until the answer is yes.

use std::collections::HashMap;

use super::node::Node;
use super::node::Side::{self, Attacker, Defender};
use super::{moves, potential};
use crate::bits::Bits;
use crate::limit::{Budget, Stopped};

/// The plies to the end and the best move, where the attacker is known to win.
pub(super) fn measure<const WORDS: usize>(
    node: &Node<WORDS>,
    mover: Side,
    budget: Budget,
) -> Result<(usize, usize), Stopped> {
    let mut search = Search { budget, known: HashMap::new() };
    let mut resistance = *moves::choices(node, mover).first().ok_or(Stopped)?;
    for moves_left in 1..=node.empty.len() {
        match (mover, search.success(node.clone(), mover, moves_left)?) {
            (Attacker, Some(cell)) => return Ok((2 * moves_left - 1, cell)),
            (Attacker, None) => {}
            (Defender, Some(cell)) => resistance = cell,
            (Defender, None) => return Ok((2 * moves_left, resistance)),
        }
    }
    Err(Stopped)
}

struct Search<const WORDS: usize> {
    budget: Budget,
    known: HashMap<([Bits<WORDS>; 2], Side, usize), Option<usize>>,
}

impl<const WORDS: usize> Search<WORDS> {
    /// A move with which the attacker wins in `moves_left` moves, or the defender stops that.
    /// `None` proves that the mover has no such move.
    fn success(
        &mut self,
        mut node: Node<WORDS>,
        mover: Side,
        moves_left: usize,
    ) -> Result<Option<usize>, Stopped> {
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
        if let Some(&answer) = self.known.get(&key) {
            return Ok(answer);
        }
        let mut answer = None;
        for cell in moves::choices(&node, mover) {
            let mut child = Node::default();
            child.set_after(&node, mover, cell);
            let is_hopeless = mover == Attacker && potential::defence(&child).is_some();
            if !is_hopeless && self.success(child, mover.other(), later_moves)?.is_none() {
                answer = Some(cell);
                break;
            }
        }
        self.known.insert(key, answer);
        Ok(answer)
    }
}
