//! What the proof search has proved on one board, which its threads and its later searches share.

use std::sync::Arc;

use super::defence_table::DefenceTable;
use super::numbering::Numbering;
use super::symmetry::Symmetry;
use super::table::ProofTable;
use crate::Rules;

/// The two tables of the proof search. Both hold positions with the attacker to move.
pub(super) struct Knowledge<const WORDS: usize> {
    /// Wins and defences, by the whole position.
    pub proofs: ProofTable<WORDS>,
    /// Defences, by the defender's marks alone.
    pub defences: DefenceTable<WORDS>,
}

impl<const WORDS: usize> Knowledge<WORDS> {
    /// The tables take at most `bytes` between them.
    pub fn new(rules: Rules, numbering: &Numbering, bytes: usize) -> Self {
        let symmetries: Arc<[Symmetry]> = Symmetry::all(rules, numbering).into();
        Self {
            proofs: ProofTable::new(rules.cell_count(), Arc::clone(&symmetries), bytes / 2),
            defences: DefenceTable::new(symmetries, bytes / 2),
        }
    }
}
