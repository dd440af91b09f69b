//! Pairing defences.
//!
//! If each of the attacker's lines holds one of a set of disjoint pairs of empty cells,
//! the defender answers every move with its partner, and no line is ever completed.
//!
//! Hales and Jewett, "Regularity and positional games", Transactions of the AMS 106, 1963.

use super::matching::Matching;
use super::node::{Node, Side};
use super::zone::Refutation;
use crate::bits::Bits;

/// More lines than this are never paired, so no time is spent on trying.
const MOST_LINES: usize = 128;

/// The search for replies ends once this many have led to no pairing. One whose pairing refutes
/// nothing new has cost more, and counts twice.
const MOST_FAILED_REPLIES: usize = 10;

/// With the attacker to move: the cells of a pairing, if a short search finds one.
/// `None` proves nothing.
#[inline(never)] // Its arrays would swell every frame of a deep search.
pub(super) fn defence<const WORDS: usize>(node: &Node<WORDS>) -> Option<Bits<WORDS>> {
    let mut room = [Bits::EMPTY; MOST_LINES];
    let gaps = gaps_of_lines(node, Bits::EMPTY, &mut room)?;
    Some(node.empty - Matching::find(gaps, node.empty)?.free())
}

/// Refutes every attack after which one of the first few `replies` leaves a pairing.
///
/// A reply's pairing is found once, and then only mended for each attack that takes a cell of it.
#[inline(never)]
pub(super) fn refute<const WORDS: usize>(
    node: &Node<WORDS>,
    replies: impl Iterator<Item = usize>,
    refutation: &mut Refutation<WORDS>,
) {
    let mut room = [Bits::EMPTY; MOST_LINES];
    let mut failures_left = MOST_FAILED_REPLIES;
    for reply in replies {
        if failures_left == 0 || refutation.unrefuted().is_empty() {
            break;
        }
        let gaps = gaps_of_lines(node, Bits::EMPTY.with(reply), &mut room);
        let Some(pairs) = gaps.and_then(|gaps| Matching::find(gaps, node.empty.without(reply)))
        else {
            failures_left -= 1;
            continue;
        };
        let unrefuted = refutation.unrefuted();
        refutation.answer_within(node.empty - pairs.free());
        let mut untried = node.empty.without(reply);
        while let Some(attack) = (untried & refutation.unrefuted()).last() {
            untried.remove(attack);
            if let Some(free) = pairs.free_after_losing(attack) {
                refutation.answer_within(node.empty.without(attack) - free);
            }
        }
        if refutation.unrefuted() == unrefuted {
            failures_left = failures_left.saturating_sub(2);
        }
    }
}

/// The empty cells of each of the attacker's lines that is clear of the `blocked` cells.
fn gaps_of_lines<'a, const WORDS: usize>(
    node: &Node<WORDS>,
    blocked: Bits<WORDS>,
    room: &'a mut [Bits<WORDS>],
) -> Option<&'a [Bits<WORDS>]> {
    let lines = node.lines(Side::Attacker);
    let (room, mut count) = (room.get_mut(..lines.len())?, 0);
    for line in lines {
        room[count] = line.cells & node.empty;
        count += usize::from((line.cells & blocked).is_empty());
    }
    Some(&room[..count])
}
