//! The proof search, which is the main exact search. It gets an outcome from two yes-or-no
//! questions: can the mover force a win, and if not, can the other player?
//!
//! It assumes that an extra mark never hurts its owner.

use super::and_or::AndOrSearch;
use super::cost::CostModel;
use super::knowledge::Knowledge;
use super::node::Node;
use super::node::Role::{self, Attacker, Defender};
use super::numbering::Numbering;
use super::value::ExactSearch;
use super::zone::Proof;
use super::{distance, moves, parallel};
use crate::limit::{Budget, LimitReached};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

/// Costs are estimated only once a limit has counted this many positions, since a short proof is
/// quicker without. No puzzle takes as many, so the page, which never estimates, has the same puzzles.
const POSITIONS_WITHOUT_ESTIMATES: u64 = 100_000;

/// The proof search for a board of at most `64 * WORDS` cells, with what it has proved.
pub(super) struct ProofSearch<const WORDS: usize> {
    rules: Rules,
    numbering: Numbering,
    knowledge: Knowledge<WORDS>,
}

impl<const WORDS: usize> ProofSearch<WORDS> {
    pub fn new(rules: Rules, limit: &Limit) -> Self {
        let numbering = Numbering::new(rules);
        let knowledge = Knowledge::new(rules, &numbering, limit.table_bytes());
        Self { rules, numbering, knowledge }
    }

    /// Finds the first of `candidates` with which the attacker wins, or the defender does not lose.
    /// They are tried strictly in order, so that the answer does not depend on the threads.
    fn first_successful_move(
        &self,
        node: &Node<WORDS>,
        mover: Role,
        candidates: &[usize],
        limit: &Limit,
    ) -> Result<Option<Cell>, LimitReached> {
        limit.reset_progress();
        let run = |model: Option<&CostModel>, limit: &Limit| {
            parallel::run(limit, |worker, budget| {
                let mut search = AndOrSearch::new(&self.knowledge, model, worker, budget);
                let mut unrefuted = node.empty;
                for &cell in candidates {
                    if unrefuted.contains(cell) {
                        match (mover, search.solve_move(node, mover, cell)?) {
                            (Attacker, Proof::Defended(zone)) => unrefuted &= zone,
                            (Defender, Proof::Win) => {}
                            _ => return Ok(Some(self.numbering.cell(cell))),
                        }
                    }
                }
                Ok(None)
            })
        };
        if !CostModel::is_built_in_for(self.rules) {
            return run(None, limit);
        }
        let positions = POSITIONS_WITHOUT_ESTIMATES.saturating_sub(limit.positions_searched());
        match run(None, &limit.capped_at(positions)) {
            Err(LimitReached) if !limit.has_run_out() => {
                run(CostModel::built_in(self.rules, &self.numbering).as_ref(), limit)
            }
            early => early,
        }
    }
}

impl<const WORDS: usize> ExactSearch for ProofSearch<WORDS> {
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), LimitReached> {
        let (mover, other) = (position.turn(), position.turn().other());
        let attack = Node::new(position, mover, &self.numbering);
        let win = match attack.winning_cells(Attacker).first() {
            Some(cell) => Some(self.numbering.cell(cell)),
            None => self.first_successful_move(
                &attack,
                Attacker,
                &moves::candidates(&attack, Attacker),
                limit,
            )?,
        };
        if let Some(cell) = win {
            return Ok((Outcome::Win(mover), cell));
        }

        let defence = Node::new(position, other, &self.numbering);
        let candidates = moves::candidates(&defence, Defender);
        let first_choice =
            candidates.first().copied().or(defence.empty.first()).ok_or(LimitReached)?;
        // Strategy stealing: if the second player could win, the first could do so sooner.
        let is_first_move = defence.empty.len() == position.rules().cell_count();
        if is_first_move || candidates.is_empty() {
            return Ok((Outcome::Draw, self.numbering.cell(first_choice)));
        }
        Ok(match self.first_successful_move(&defence, Defender, &candidates, limit)? {
            Some(cell) => (Outcome::Draw, cell),
            None => (Outcome::Win(other), self.numbering.cell(first_choice)),
        })
    }

    fn plies(
        &self,
        position: &Position,
        winner: Player,
        budget: Budget,
    ) -> Result<(usize, Cell), LimitReached> {
        let mover = if position.turn() == winner { Attacker } else { Defender };
        let node = Node::<WORDS>::new(position, winner, &self.numbering);
        let (plies, cell) = distance::plies_to_win(&node, mover, budget)?;
        Ok((plies, self.numbering.cell(cell)))
    }
}
