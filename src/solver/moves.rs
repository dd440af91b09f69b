//! Which moves are worth searching, and in what order.

use std::cmp::Reverse;

use super::node::{Node, Side};
use crate::bits::Bits;

#[derive(Clone, Copy)]
pub(super) struct Move<const WORDS: usize> {
    pub cell: usize,
    weight: u64,
    /// The empty cells that lie on every live line through this one.
    shared: Bits<WORDS>,
}

impl<const WORDS: usize> Move<WORDS> {
    /// A cell among `earlier` that serves on all the lines that this move does, and so is
    /// at least as good for either side. It weighs no less, so it does sort earlier.
    pub fn dominated_by(&self, earlier: Bits<WORDS>) -> Option<usize> {
        (self.shared & earlier).first()
    }
}

/// Fills `moves` with the empty cells on live lines, the heaviest first.
#[inline(never)] // Its arrays would swell every frame of a deep search.
pub(super) fn rank<const WORDS: usize>(
    node: &Node<WORDS>,
    mover: Side,
    moves: &mut Vec<Move<WORDS>>,
) {
    let mut weights = [[0; 64]; WORDS];
    let mut shared = [[node.empty; 64]; WORDS];
    let (weights, shared) = (weights.as_flattened_mut(), shared.as_flattened_mut());
    let mut live = Bits::EMPTY;
    for owner in [Side::Attacker, Side::Defender] {
        for line in node.lines(owner) {
            let gaps = line.cells & node.empty;
            let weight = u64::from(line.weight()) * interest(mover, owner, line.missing);
            live |= gaps;
            for cell in gaps.iter() {
                weights[cell] += weight;
                shared[cell] &= gaps;
            }
        }
    }
    moves.clear();
    moves.extend(live.iter().map(|cell| Move {
        cell,
        weight: weights[cell],
        shared: shared[cell],
    }));
    moves.sort_by_key(|choice| Reverse(choice.weight));
}

/// How much a line counts to the mover. Both sides like to threaten, which leaves
/// one reply to search. The sizes were found by counting positions on the benchmark.
fn interest(mover: Side, owner: Side, missing: u8) -> u64 {
    match (mover, owner, missing) {
        (Side::Attacker, Side::Attacker, 2) => 16,
        (Side::Attacker, Side::Attacker, _) => 8,
        (Side::Attacker, Side::Defender, _) => 2,
        (Side::Defender, Side::Attacker, 2) => 5,
        (Side::Defender, Side::Attacker, _) => 8,
        (Side::Defender, Side::Defender, 2) => 8,
        (Side::Defender, Side::Defender, _) => 3,
    }
}

/// The cells that `mover` has to consider, best first: a win, else a block, else every
/// move that no other dominates. For the places that are not pressed for speed.
pub(super) fn choices<const WORDS: usize>(node: &Node<WORDS>, mover: Side) -> Vec<usize> {
    if let Some(forced) =
        node.winning_cells(mover).first().or(node.winning_cells(mover.other()).first())
    {
        return vec![forced];
    }
    let (mut moves, mut earlier) = (Vec::new(), Bits::EMPTY);
    rank(node, mover, &mut moves);
    moves.retain(|choice| {
        let is_needed = choice.dominated_by(earlier).is_none();
        earlier.insert(choice.cell);
        is_needed
    });
    moves.iter().map(|choice| choice.cell).collect()
}
