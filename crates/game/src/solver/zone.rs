//! Relevance zones, which let one proof refute many attacks.
//!
//! A defence has a *zone* if it would still hold with the attacker on every empty cell
//! outside it. So once one attack is refuted, all attacks outside that zone are too.
//!
//! Wu and Lin, "Relevance-Zone-Oriented Proof Search for Connect6", IEEE Transactions on
//! Computational Intelligence and AI in Games 2(3), 2010.

use super::node::{Node, Role};
use crate::bits::BitSet;

/// The proved answer to the question whether the attacker can force a win.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof<const WORDS: usize> {
    /// The attacker wins.
    Win,
    /// The defender draws or wins, and would still if the attacker had every empty cell outside
    /// this zone.
    Defended(BitSet<WORDS>),
}

impl<const WORDS: usize> Proof<WORDS> {
    /// Adds `cell` to the zone, if this is a defence.
    pub fn with_zone_cell(self, cell: usize) -> Self {
        self.map_zone(|zone| zone.with(cell))
    }

    /// Changes the zone, if this is a defence.
    pub fn map_zone(self, change: impl FnOnce(BitSet<WORDS>) -> BitSet<WORDS>) -> Self {
        match self {
            Self::Win => Self::Win,
            Self::Defended(zone) => Self::Defended(change(zone)),
        }
    }
}

/// Collects the defences against a node's attacks, until together they refute all of them.
pub(super) struct Refutation<const WORDS: usize> {
    /// The attacks that no defence answers yet.
    unrefuted: BitSet<WORDS>,
    /// The union of the zones of the defences so far.
    zone: BitSet<WORDS>,
}

impl<const WORDS: usize> Refutation<WORDS> {
    pub fn new(node: &Node<WORDS>) -> Self {
        Self { unrefuted: node.empty, zone: BitSet::EMPTY }
    }

    pub fn unrefuted(&self) -> BitSet<WORDS> {
        self.unrefuted
    }

    /// Adds a defence, which answers every attack outside its `zone`.
    pub fn add_defence(&mut self, zone: BitSet<WORDS>) {
        self.unrefuted &= zone;
        self.zone |= zone;
    }

    /// Adds a defence only if it answers a new attack, since each one may widen the zone.
    pub fn add_if_useful(&mut self, zone: BitSet<WORDS>) -> bool {
        let is_useful = !(self.unrefuted - zone).is_empty();
        if is_useful {
            self.add_defence(zone);
        }
        is_useful
    }

    /// Answers every attack that leaves the defender time for a fork, of which `node` must have one.
    /// The zone keeps three cells of each of the attacker's lines, so that no other attack is a threat.
    pub fn add_forks(&mut self, node: &Node<WORDS>) {
        const SHORT_OF_A_THREAT: usize = 3;
        self.unrefuted &= node.answers_to_forks(Role::Attacker);
        self.zone |= with_gaps(node.threatening_cells(Role::Defender), node, SHORT_OF_A_THREAT);
    }

    /// Answers a dominated attack like the `better` one, with the two cells swapped.
    pub fn add_dominated(&mut self, better: usize) {
        self.zone.insert(better);
    }

    /// The zone of the combined defence. It is valid only once every attack has been answered.
    pub fn zone(self) -> BitSet<WORDS> {
        self.zone
    }
}

/// The proof that the defender, who is to move, wins on `cell`. Its zone keeps a cell of each of
/// the attacker's lines, so that none of them is complete before that.
pub(super) fn defender_wins<const WORDS: usize>(cell: usize, node: &Node<WORDS>) -> Proof<WORDS> {
    const SHORT_OF_A_LINE: usize = 1;
    Proof::Defended(with_gaps(BitSet::EMPTY.with(cell), node, SHORT_OF_A_LINE))
}

/// Extends the `zone` of a defence that forces the attacker to block. It keeps two cells of each of the
/// attacker's lines, so that the attacker cannot win instead of blocking.
pub(super) fn after_forced_block<const WORDS: usize>(
    zone: BitSet<WORDS>,
    node: &Node<WORDS>,
) -> BitSet<WORDS> {
    const SHORT_OF_A_WINNING_MOVE: usize = 2;
    with_gaps(zone, node, SHORT_OF_A_WINNING_MOVE)
}

/// Widens `zone` until each of the attacker's lines has `gaps` empty cells in it, or all that it has.
fn with_gaps<const WORDS: usize>(
    mut zone: BitSet<WORDS>,
    node: &Node<WORDS>,
    gaps: usize,
) -> BitSet<WORDS> {
    for line in node.lines(Role::Attacker) {
        let lacking = gaps - (line.cells & zone).iter().take(gaps).count();
        zone |= ((line.cells & node.empty) - zone).iter().take(lacking).collect();
    }
    zone
}
