//! Which moves are worth searching, and in what order.
//!
//! Moves are ordered by their share of the Erdős–Selfridge potential. A cell is *dominated* by
//! another that lies on every live line through it: that one is at least as good for either side.
//!
//! Hsu and others, "On solving the 7,7,5-game and the 8,8,5-game", Theoretical Computer
//! Science 815, 2020.

use super::node::{Node, Role};
use crate::bits::BitSet;
use crate::cell::INDEX_COUNT;

/// A line that misses this many marks becomes a threat with one more.
const ALMOST_A_THREAT: u8 = 2;

/// A move in the order in which the proof search tries them.
#[derive(Clone, Copy)]
pub(super) struct OrderedMove {
    /// The cell's number in the solver's `Numbering`.
    pub cell: usize,
    /// An earlier move that makes this one needless.
    pub dominated_by: Option<usize>,
}

/// Fills `moves` with the empty cells on live lines, the most promising first.
#[inline(never)] // Inlined, its arrays would enlarge every stack frame of a deep search.
pub(super) fn order<const WORDS: usize>(
    node: &Node<WORDS>,
    mover: Role,
    moves: &mut Vec<OrderedMove>,
) {
    let mut weights = [[0; 64]; WORDS];
    // For each cell, the empty cells that lie on every live line through it.
    let mut shared = [[node.empty; 64]; WORDS];
    let weights = weights.as_flattened_mut();
    let shared = shared.as_flattened_mut();
    let mut live = BitSet::EMPTY;
    for owner in [Role::Attacker, Role::Defender] {
        for line in node.lines(owner) {
            let gaps = line.cells & node.empty;
            let weight = u64::from(line.weight()) * line_factor(mover, owner, line.missing);
            live |= gaps;
            for cell in gaps.iter() {
                weights[cell] += weight;
                shared[cell] &= gaps;
            }
        }
    }
    // Each key packs the weight and the cell, since plain numbers sort several times quicker.
    const SPAN: u64 = INDEX_COUNT.next_power_of_two() as u64;
    for (rank, cell) in live.iter().enumerate() {
        weights[rank] = (u64::MAX / SPAN - weights[cell]) * SPAN + cell as u64;
    }
    let keys = &mut weights[..live.len()];
    keys.sort_unstable();
    moves.clear();
    moves.extend(
        keys.iter().map(|key| OrderedMove { cell: (key % SPAN) as usize, dominated_by: None }),
    );

    // A cell that dominates weighs no less, so only the earlier ones need looking at.
    let mut earlier = BitSet::EMPTY;
    for candidate in moves {
        candidate.dominated_by = (shared[candidate.cell] & earlier).first();
        earlier.insert(candidate.cell);
    }
}

/// The cells of the `moves` that no other move dominates.
pub(super) fn undominated(moves: &[OrderedMove]) -> impl Iterator<Item = usize> {
    moves
        .iter()
        .filter(|candidate| candidate.dominated_by.is_none())
        .map(|candidate| candidate.cell)
}

/// The cells of the defender's `moves` that are worth searching, where neither player has a cell to
/// win on.
pub(super) fn defences<const WORDS: usize>(
    node: &Node<WORDS>,
    moves: &[OrderedMove],
) -> impl Iterator<Item = usize> {
    let answers = node.answers_to_forks(Role::Defender);
    undominated(moves).filter(move |&cell| answers.contains(cell))
}

/// The factor for a line's weight when moves are ordered. Both sides like to threaten, which leaves
/// one reply to search. The numbers minimise the positions that the solver's benchmark searches.
fn line_factor(mover: Role, owner: Role, missing: u8) -> u64 {
    match (mover, owner, missing) {
        (Role::Attacker, Role::Attacker, ALMOST_A_THREAT) => 16,
        (Role::Attacker, Role::Attacker, _) => 8,
        (Role::Attacker, Role::Defender, _) => 2,
        (Role::Defender, Role::Attacker, ALMOST_A_THREAT) => 5,
        (Role::Defender, Role::Attacker, _) => 8,
        (Role::Defender, Role::Defender, ALMOST_A_THREAT) => 10,
        (Role::Defender, Role::Defender, 3) => 8,
        (Role::Defender, Role::Defender, _) => 4,
    }
}

/// The cells that `mover` has to consider, best first: a win, else a block, else every
/// move that no other dominates. It allocates, so the inner search uses `order` instead.
pub(super) fn candidates<const WORDS: usize>(node: &Node<WORDS>, mover: Role) -> Vec<usize> {
    if let Some(forced) =
        node.winning_cells(mover).first().or(node.winning_cells(mover.other()).first())
    {
        return vec![forced];
    }
    let mut moves = Vec::new();

    order(node, mover, &mut moves);
    undominated(&moves).collect()
}
