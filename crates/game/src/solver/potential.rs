//! The potential of Erdős and Selfridge.
//!
//! A defender who always takes the cell that carries the most weight of the attacker's
//! lines never lets their sum grow. Below the weight of one complete line, it holds.
//!
//! Erdős and Selfridge, "On a combinatorial game", Journal of Combinatorial Theory A 14, 1973.

use super::node::{Line, Node, Side};
use crate::bits::Bits;

/// With the defender to move: the cells that this defence needs, if it works.
pub(super) fn defence<const WORDS: usize>(node: &Node<WORDS>) -> Option<Bits<WORDS>> {
    let lines = node.lines(Side::Attacker);
    let holds = lines.iter().map(Line::weight).sum::<u32>() < Line::<WORDS>::COMPLETE;
    holds.then(|| lines.iter().fold(Bits::EMPTY, |all, line| all | line.cells) & node.empty)
}
