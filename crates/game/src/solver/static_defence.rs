//! Refutes as many of a node's attacks as can be refuted without searching them.

use super::defence_table::DefenceTable;
use super::moves::{self, OrderedMove};
use super::node::{Node, Role};
use super::pairing;
use super::zone::Refutation;

/// How many replies are looked up in the table. Later ones are seldom there.
const REPLIES_TO_LOOK_UP: usize = 16;

/// Answers `attacks` by the defender's forks, by defences from the table, and by pairings. Neither
/// player may have a cell to win on.
pub(super) fn refute<const WORDS: usize>(
    node: &Node<WORDS>,
    attacks: &[OrderedMove],
    table: &DefenceTable<WORDS>,
) -> Refutation<WORDS> {
    let mut refutation = Refutation::new(node);
    if node.can_fork(Role::Defender) {
        refutation.add_forks(node);
    }
    // The best cells to attack are also the likeliest replies.
    for reply in attacks.iter().take(REPLIES_TO_LOOK_UP) {
        table.for_each_zone(node, reply.cell, |zone| {
            refutation.add_if_useful(zone);
        });
    }
    pairing::refute(node, moves::undominated(attacks), &mut refutation, |_, _| {});
    refutation
}
