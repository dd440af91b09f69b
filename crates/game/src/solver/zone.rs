//! Relevance zones, which let one proof refute many attacks.
//!
//! A defence has a *zone* if it would still hold with the attacker on every empty cell
//! outside it. So once one attack is refuted, all attacks outside that zone are too.
//!
//! Wu and Lin, "Relevance-Zone-Oriented Proof Search for Connect6", IEEE Transactions on
//! Computational Intelligence and AI in Games 2(3), 2010.

use super::node::{Node, Side};
use crate::bits::Bits;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Proof<const WORDS: usize> {
    /// The attacker wins.
    Win,
    /// The defender draws or wins, with this zone.
    Held(Bits<WORDS>),
}

impl<const WORDS: usize> Proof<WORDS> {
    /// The same proof, for a defence that has to have `cell` too.
    pub fn needing(self, cell: usize) -> Self {
        self.map_zone(|zone| zone.with(cell))
    }

    fn map_zone(self, change: impl FnOnce(Bits<WORDS>) -> Bits<WORDS>) -> Self {
        match self {
            Self::Win => Self::Win,
            Self::Held(zone) => Self::Held(change(zone)),
        }
    }
}

/// The defences against a node's attacks, on their way to being one defence against all.
pub(super) struct Refutation<const WORDS: usize> {
    unrefuted: Bits<WORDS>,
    zone: Bits<WORDS>,
}

impl<const WORDS: usize> Refutation<WORDS> {
    pub fn new(node: &Node<WORDS>) -> Self {
        Self { unrefuted: node.empty, zone: Bits::EMPTY }
    }

    pub fn unrefuted(&self) -> Bits<WORDS> {
        self.unrefuted
    }

    /// Adds a defence, which answers every attack outside its `zone`.
    pub fn answer_within(&mut self, zone: Bits<WORDS>) {
        self.unrefuted &= zone;
        self.zone |= zone;
    }

    /// A dominated attack gets the answer to the `better` one, with the two cells swapped.
    pub fn answer_like(&mut self, better: usize) {
        self.zone.insert(better);
    }

    /// True once every attack has been answered.
    pub fn proof(self) -> Proof<WORDS> {
        Proof::Held(self.zone)
    }
}

/// The defender, who is to move, wins on `cell`: the attacker must have no line yet.
pub(super) fn winning_on<const WORDS: usize>(cell: usize, node: &Node<WORDS>) -> Proof<WORDS> {
    const SHORT_OF_A_LINE: usize = 1;
    Proof::Held(with_gaps(Bits::EMPTY.with(cell), node, SHORT_OF_A_LINE))
}

/// The defence needs the attacker to block a threat: the attacker must have no win instead.
pub(super) fn counting_on_a_threat<const WORDS: usize>(
    proof: Proof<WORDS>,
    node: &Node<WORDS>,
) -> Proof<WORDS> {
    const SHORT_OF_A_WINNING_MOVE: usize = 2;
    proof.map_zone(|zone| with_gaps(zone, node, SHORT_OF_A_WINNING_MOVE))
}

/// Widens `zone` until each of the attacker's lines has `gaps` empty cells in it.
fn with_gaps<const WORDS: usize>(
    mut zone: Bits<WORDS>,
    node: &Node<WORDS>,
    gaps: usize,
) -> Bits<WORDS> {
    for line in node.lines(Side::Attacker) {
        let lacking = gaps - (line.cells & zone).iter().take(gaps).count();
        zone |= ((line.cells & node.empty) - zone).iter().take(lacking).collect();
    }
    zone
}
