//! Pairing defences.
//!
//! If each of the attacker's lines holds one of a set of disjoint pairs of empty cells,
//! the defender answers every move with its partner, and no line is ever completed.
//!
//! Hales and Jewett, "Regularity and positional games", Transactions of the AMS 106, 1963.

use super::matching::Matching;
use super::node::{Node, Role};
use super::zone::Refutation;
use crate::bits::BitSet;

/// More lines than this are never paired, so no time is spent on trying.
const MAX_LINES: usize = 128;

/// The search for replies ends once this many have led to no pairing. One whose pairing refutes
/// nothing new has cost more, and counts twice.
const MAX_FAILED_REPLIES: usize = 10;

/// With the attacker to move, looks briefly for a pairing defence and returns its cells.
/// `None` does not prove that there is none.
pub(super) fn defence<const WORDS: usize>(node: &Node<WORDS>) -> Option<BitSet<WORDS>> {
    find(node, |matching| matching.cells())
}

/// Like [`defence`], but returns what `describe` makes of the pairing.
#[inline(never)] // Inlined, its arrays would enlarge every stack frame of a deep search.
pub(super) fn find<const WORDS: usize, T>(
    node: &Node<WORDS>,
    describe: impl FnOnce(&Matching<WORDS>) -> T,
) -> Option<T> {
    let mut buffer = [BitSet::EMPTY; MAX_LINES];
    let gaps = gaps_of_lines(node, BitSet::EMPTY, &mut buffer)?;
    Matching::find(gaps, node.empty).as_ref().map(describe)
}

/// Refutes every attack after which one of the first few `replies` leaves a pairing.
///
/// A reply's pairing is found once, and then only repaired for each attack that takes a cell of it.
/// `on_pairing` is told of each reply and pairing that refutes a new attack.
#[inline(never)]
pub(super) fn refute<const WORDS: usize>(
    node: &Node<WORDS>,
    replies: impl Iterator<Item = usize>,
    refutation: &mut Refutation<WORDS>,
    mut on_pairing: impl FnMut(usize, &Matching<WORDS>),
) {
    let mut buffer = [BitSet::EMPTY; MAX_LINES];
    let mut failures_left = MAX_FAILED_REPLIES;
    for reply in replies {
        if failures_left == 0 || refutation.unrefuted().is_empty() {
            break;
        }
        let gaps = gaps_of_lines(node, BitSet::EMPTY.with(reply), &mut buffer);
        let Some(pairs) = gaps.and_then(|gaps| Matching::find(gaps, node.empty.without(reply)))
        else {
            failures_left -= 1;
            continue;
        };
        let unrefuted = refutation.unrefuted();
        if refutation.add_if_useful(pairs.cells().with(reply)) {
            on_pairing(reply, &pairs);
        }
        let mut untried = node.empty.without(reply);
        while let Some(attack) = (untried & refutation.unrefuted()).last() {
            untried.remove(attack);
            let mut repaired = pairs.clone();
            if repaired.remove(attack).is_some() {
                refutation.add_defence(repaired.cells().with(reply));
                on_pairing(reply, &repaired);
            }
        }
        if refutation.unrefuted() == unrefuted {
            failures_left = failures_left.saturating_sub(2);
        }
    }
}

/// Writes the empty cells of each of the attacker's lines to `buffer`, leaving out the lines
/// through `blocked` cells. Returns `None` if they do not fit.
fn gaps_of_lines<'a, const WORDS: usize>(
    node: &Node<WORDS>,
    blocked: BitSet<WORDS>,
    buffer: &'a mut [BitSet<WORDS>],
) -> Option<&'a [BitSet<WORDS>]> {
    let lines = node.lines(Role::Attacker);
    let buffer = buffer.get_mut(..lines.len())?;
    let mut count = 0;
    for line in lines {
        buffer[count] = line.cells & node.empty;
        count += usize::from((line.cells & blocked).is_empty());
    }
    Some(&buffer[..count])
}
