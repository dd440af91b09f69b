//! The full search: from yes-or-no proofs to an outcome and a move. Can the mover force a win, and
//! if not, can the other player?

use super::method::Method;
use super::node::Node;
use super::node::Side::{self, Attacker, Defender};
use super::numbering::Numbering;
use super::proof::Prover;
use super::symmetry::Symmetry;
use super::table::Table;
use super::zone::Proof;
use super::{distance, moves, team};
use crate::limit::{Budget, Stopped};
use crate::{Cell, Limit, Outcome, Player, Position, Rules};

pub(super) struct Full<const WORDS: usize> {
    numbering: Numbering,
    table: Table<WORDS>,
}

impl<const WORDS: usize> Full<WORDS> {
    pub fn new(rules: Rules, limit: &Limit) -> Self {
        let numbering = Numbering::new(rules);
        let table =
            Table::new(rules.cell_count(), Symmetry::all(rules, &numbering), limit.table_bytes());
        Self { numbering, table }
    }

    /// The first of `choices` with which the attacker wins, or the defender holds. They are
    /// taken strictly in order, so that the move does not depend on the threads.
    fn first_success(
        &self,
        node: &Node<WORDS>,
        mover: Side,
        choices: &[usize],
        limit: &Limit,
    ) -> Result<Option<Cell>, Stopped> {
        *limit.settled_from_move() = None;
        team::run(limit, |member, budget| {
            let mut prover = Prover::new(&self.table, member, budget);
            let mut unrefuted = node.empty;
            for &cell in choices {
                if unrefuted.contains(cell) {
                    match (mover, prover.after(node, mover, cell)?) {
                        (Attacker, Proof::Held(zone)) => unrefuted &= zone,
                        (Defender, Proof::Win) => {}
                        _ => return Ok(Some(self.numbering.cell(cell))),
                    }
                }
            }
            Ok(None)
        })
    }
}

impl<const WORDS: usize> Method for Full<WORDS> {
    fn outcome(&self, position: &Position, limit: &Limit) -> Result<(Outcome, Cell), Stopped> {
        let (mover, other) = (position.turn(), position.turn().other());
        let attack = Node::new(position, mover, &self.numbering);
        let win = match attack.winning_cells(Attacker).first() {
            Some(cell) => Some(self.numbering.cell(cell)),
            None => {
                self.first_success(&attack, Attacker, &moves::choices(&attack, Attacker), limit)?
            }
        };
        if let Some(cell) = win {
            return Ok((Outcome::Win(mover), cell));
        }

        let defence = Node::new(position, other, &self.numbering);
        let choices = moves::choices(&defence, Defender);
        let likeliest = choices.first().copied().or(defence.empty.first()).ok_or(Stopped)?;
        // Strategy stealing: if the second player could win, the first could do so sooner.
        let is_first_move = defence.empty.len() == position.rules().cell_count();
        if is_first_move || choices.is_empty() {
            return Ok((Outcome::Draw, self.numbering.cell(likeliest)));
        }
        Ok(match self.first_success(&defence, Defender, &choices, limit)? {
            Some(cell) => (Outcome::Draw, cell),
            None => (Outcome::Win(other), self.numbering.cell(likeliest)),
        })
    }

    fn plies(
        &self,
        position: &Position,
        winner: Player,
        budget: Budget,
    ) -> Result<(usize, Cell), Stopped> {
        let mover = if position.turn() == winner { Attacker } else { Defender };
        let node = Node::<WORDS>::new(position, winner, &self.numbering);
        let (plies, cell) = distance::measure(&node, mover, budget)?;
        Ok((plies, self.numbering.cell(cell)))
    }
}
