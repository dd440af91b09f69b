//! The search that answers one question: can the attacker force a win?

use super::moves::{self, Move};
use super::node::Node;
use super::node::Side::{self, Attacker, Defender};
use super::table::Table;
use super::team::Team;
use super::zone::{self, Proof};
use super::{pairing, potential};
use crate::bits::Bits;
use crate::limit::{Budget, Stopped};

/// How many defences get a quick look before the first is searched in depth.
const QUICK_DEFENCES: usize = 5;

type Answer<const WORDS: usize> = Result<Proof<WORDS>, Stopped>;

pub(super) struct Prover<'a, const WORDS: usize> {
    table: &'a Table<WORDS>,
    team: Option<&'a Team>,
    budget: Budget,
    /// Kept between uses, so that the search does not allocate.
    spare_nodes: Vec<Node<WORDS>>,
    spare_moves: Vec<Vec<Move<WORDS>>>,
}

impl<'a, const WORDS: usize> Prover<'a, WORDS> {
    pub fn new(table: &'a Table<WORDS>, team: Option<&'a Team>, budget: Budget) -> Self {
        Self { table, team, budget, spare_nodes: Vec::new(), spare_moves: Vec::new() }
    }

    /// The answer after `mover` takes `cell`.
    pub fn after(&mut self, node: &Node<WORDS>, mover: Side, cell: usize) -> Answer<WORDS> {
        match mover {
            Attacker => self.visit(node, mover, cell, Self::defend)?,
            Defender => {
                Ok(self.visit(node, mover, cell, Self::attack)??.map_zone(|z| z.with(cell)))
            }
        }
    }

    /// The attacker is to move.
    fn attack(&mut self, node: &Node<WORDS>) -> Answer<WORDS> {
        if !node.winning_cells(Attacker).is_empty() {
            return Ok(Proof::Win);
        }
        let threats = node.winning_cells(Defender);
        if let Some(block) = threats.first() {
            let proof = match threats.without(block).first() {
                Some(second) => Proof::Held(Bits::EMPTY.with(second)),
                None => self.after(node, Attacker, block)?,
            };
            return Ok(proof.map_zone(|needed| zone::with_gaps(needed.with(block), node, 2)));
        }
        if node.can_fork(Attacker) {
            return Ok(Proof::Win);
        }

        let key = self.table.key(node);
        if let Some(proof) = self.table.get(&key) {
            return Ok(proof);
        }
        let spent = self.budget.spent();
        let proof = match pairing::defence(node) {
            Some(zone) => Proof::Held(zone),
            None => {
                self.with_moves(node, Attacker, |this, moves| this.try_all(node, Attacker, moves))?
            }
        };
        self.table.insert(&key, proof, self.budget.spent() - spent);
        Ok(proof)
    }

    /// The defender is to move.
    fn defend(&mut self, node: &Node<WORDS>) -> Answer<WORDS> {
        if let Some(win) = node.winning_cells(Defender).first() {
            return Ok(Proof::Held(zone::with_gaps(Bits::EMPTY.with(win), node, 1)));
        }
        if let Some(block) = node.winning_cells(Attacker).first() {
            return self.after(node, Defender, block);
        }
        if let Some(zone) = potential::defence(node) {
            return Ok(Proof::Held(zone));
        }
        self.with_moves(node, Defender, |this, moves| {
            for choice in moves.iter().take(QUICK_DEFENCES) {
                if let Some(Proof::Held(zone)) =
                    this.visit(node, Defender, choice.cell, Self::glance)?
                {
                    return Ok(Proof::Held(zone.with(choice.cell)));
                }
            }
            this.try_all(node, Defender, moves)
        })
    }

    /// What is known without a search, with the attacker to move.
    fn glance(&mut self, node: &Node<WORDS>) -> Option<Proof<WORDS>> {
        self.table.get(&self.table.key(node)).or_else(|| pairing::defence(node).map(Proof::Held))
    }

    /// Searches `moves` until one gives the mover what it wants.
    fn try_all(&mut self, node: &Node<WORDS>, mover: Side, moves: &[Move<WORDS>]) -> Answer<WORDS> {
        let (mut unrefuted, mut zone) = (node.empty, Bits::EMPTY);
        for is_first_pass in [true, false] {
            let mut earlier = Bits::EMPTY;
            for choice in moves {
                let (cell, better) = (choice.cell, choice.dominated_by(earlier));
                let may_wait = is_first_pass && !earlier.is_empty();
                earlier.insert(cell);
                if !unrefuted.contains(cell) {
                    continue;
                }
                if let Some(better) = better {
                    // The answer to the better move works here with the two cells swapped.
                    zone.insert(better);
                    continue;
                }
                match (mover, self.after_unless_claimed(node, mover, cell, may_wait)?) {
                    (_, None) => {}
                    (Attacker, Some(Proof::Held(needed))) => {
                        unrefuted &= needed;
                        zone |= needed;
                    }
                    (Defender, Some(Proof::Win)) => unrefuted.remove(cell),
                    (_, Some(success)) => return Ok(success),
                }
            }
        }
        Ok(if mover == Attacker { Proof::Held(zone) } else { Proof::Win })
    }

    fn after_unless_claimed(
        &mut self,
        node: &Node<WORDS>,
        mover: Side,
        cell: usize,
        may_wait: bool,
    ) -> Result<Option<Proof<WORDS>>, Stopped> {
        let Some(team) = self.team else { return self.after(node, mover, cell).map(Some) };
        let hash = node.empty.without(cell).scrambled();
        if team.is_finished() {
            Err(Stopped)
        } else if may_wait && team.is_claimed(hash) {
            Ok(None)
        } else {
            team.claiming(hash, || self.after(node, mover, cell)).map(Some)
        }
    }

    fn visit<T>(
        &mut self,
        node: &Node<WORDS>,
        mover: Side,
        cell: usize,
        look: impl FnOnce(&mut Self, &Node<WORDS>) -> T,
    ) -> Result<T, Stopped> {
        self.budget.spend()?;
        let mut child = self.spare_nodes.pop().unwrap_or_default();
        child.set_after(node, mover, cell);
        let seen = look(self, &child);
        self.spare_nodes.push(child);
        Ok(seen)
    }

    fn with_moves(
        &mut self,
        node: &Node<WORDS>,
        mover: Side,
        search: impl FnOnce(&mut Self, &[Move<WORDS>]) -> Answer<WORDS>,
    ) -> Answer<WORDS> {
        let mut moves = self.spare_moves.pop().unwrap_or_default();
        moves::rank(node, mover, &mut moves);
        let answer = search(self, &moves);
        self.spare_moves.push(moves);
        answer
    }
}
