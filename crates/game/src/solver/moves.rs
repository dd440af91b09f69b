//! Which moves are worth searching, and in what order.
//!
//! Moves are ordered by their share of the potential (see `potential`). A cell is *dominated* by
//! another that lies on every live line through it: that one is at least as good for either side.
//!
//! Hsu and others, "On solving the 7,7,5-game and the 8,8,5-game", Theoretical Computer
//! Science 815, 2020.

use super::node::{Node, Side};
use crate::bits::Bits;
use crate::cell::INDEX_COUNT;

/// A line that misses this many marks becomes a threat with one more.
const ALMOST_A_THREAT: u8 = 2;

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub cell: usize,
    /// An earlier move that makes this one needless.
    pub dominated_by: Option<usize>,
}

/// Fills `moves` with the empty cells on live lines, the heaviest first.
#[inline(never)] // Its arrays would swell every frame of a deep search.
pub(super) fn rank<const WORDS: usize>(node: &Node<WORDS>, mover: Side, moves: &mut Vec<Move>) {
    let mut weights = [[0; 64]; WORDS];
    // For each cell, the empty cells that lie on every live line through it.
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
    // Sorting plain numbers is several times quicker than sorting by a key.
    const SPAN: u64 = INDEX_COUNT.next_power_of_two() as u64;
    for (rank, cell) in live.iter().enumerate() {
        weights[rank] = (u64::MAX / SPAN - weights[cell]) * SPAN + cell as u64;
    }
    let keys = &mut weights[..live.len()];
    keys.sort_unstable();
    moves.clear();
    moves.extend(keys.iter().map(|key| Move { cell: (key % SPAN) as usize, dominated_by: None }));

    // A cell that dominates weighs no less, so only the earlier ones need looking at.
    let mut earlier = Bits::EMPTY;
    for choice in moves {
        choice.dominated_by = (shared[choice.cell] & earlier).first();
        earlier.insert(choice.cell);
    }
}

pub(super) fn undominated(moves: &[Move]) -> impl Iterator<Item = usize> {
    moves.iter().filter(|choice| choice.dominated_by.is_none()).map(|choice| choice.cell)
}

/// How much a line counts to the mover. Both sides like to threaten, which leaves
/// one reply to search. The sizes were found by counting positions on the benchmark.
fn interest(mover: Side, owner: Side, missing: u8) -> u64 {
    match (mover, owner, missing) {
        (Side::Attacker, Side::Attacker, ALMOST_A_THREAT) => 16,
        (Side::Attacker, Side::Attacker, _) => 8,
        (Side::Attacker, Side::Defender, _) => 2,
        (Side::Defender, Side::Attacker, ALMOST_A_THREAT) => 5,
        (Side::Defender, Side::Attacker, _) => 8,
        (Side::Defender, Side::Defender, ALMOST_A_THREAT) => 10,
        (Side::Defender, Side::Defender, 3) => 8,
        (Side::Defender, Side::Defender, _) => 4,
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
    let mut moves = Vec::new();
    rank(node, mover, &mut moves);
    undominated(&moves).collect()
}
