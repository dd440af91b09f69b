//! Proofs, and the zones that let one proof refute many attacks.
//!
//! A defence has a *zone* if it would still hold with the attacker on every empty cell
//! outside it. So once one attack is refuted, all attacks outside that zone are too.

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
    pub fn map_zone(self, change: impl FnOnce(Bits<WORDS>) -> Bits<WORDS>) -> Self {
        match self {
            Self::Win => Self::Win,
            Self::Held(zone) => Self::Held(change(zone)),
        }
    }
}

/// Widens `zone` until each of the attacker's lines has `gaps` empty cells in it. A defence
/// that counts on a threat needs this, or the attacker's extra cells could win first.
pub(super) fn with_gaps<const WORDS: usize>(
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
