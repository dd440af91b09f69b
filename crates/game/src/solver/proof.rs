//! The search that answers one question: can the attacker force a win?
//!
//! It is a depth-first AND/OR search: the attacker needs one move that wins, and the defender
//! one that holds. Every function here that returns a [`Proof`] promises that it is true of
//! the node it was given. When the budget is spent it returns [`Stopped`], never a guess.

use super::moves::{self, Move};
use super::node::Node;
use super::node::Side::{self, Attacker, Defender};
use super::table::Table;
use super::team::Member;
use super::zone::{self, Proof, Refutation};
use super::{pairing, potential};
use crate::bits::Bits;
use crate::limit::{Budget, Stopped};

/// How many defences are looked up in the table before the first is searched.
const QUICK_DEFENCES: usize = 3;

type Answer<const WORDS: usize> = Result<Proof<WORDS>, Stopped>;

pub(super) struct Prover<'a, const WORDS: usize> {
    table: &'a Table<WORDS>,
    member: Member<'a>,
    budget: Budget,
    /// The moves that lead to the position in hand, and the fewest that have led to a settled one.
    depth: usize,
    least_settled: usize,
    /// Kept between uses, so that the search does not allocate.
    spare_nodes: Vec<Node<WORDS>>,
    spare_moves: Vec<Vec<Move>>,
}

impl<'a, const WORDS: usize> Prover<'a, WORDS> {
    pub fn new(table: &'a Table<WORDS>, member: Member<'a>, budget: Budget) -> Self {
        Self {
            table,
            member,
            budget,
            depth: 0,
            least_settled: usize::MAX,
            spare_nodes: Vec::new(),
            spare_moves: Vec::new(),
        }
    }

    /// Settles the game after `mover` takes the empty `cell`, which must not complete a line.
    pub fn after(&mut self, node: &Node<WORDS>, mover: Side, cell: usize) -> Answer<WORDS> {
        self.depth += 1;
        let proof = match mover {
            Attacker => self.visit(node, mover, cell, Self::defend)??,
            Defender => self.visit(node, mover, cell, Self::attack)??.needing(cell),
        };
        if self.depth < self.least_settled {
            self.least_settled = self.depth;
            self.budget.report_settled(self.depth);
        }
        self.depth -= 1;
        Ok(proof)
    }

    /// Settles `node` with the attacker to move: by forced play, by what is known, or by search.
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
            return Ok(zone::counting_on_a_threat(proof.needing(block), node));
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
            None => self.with_moves(node, Attacker, Self::try_attacks)?,
        };
        self.table.insert(&key, proof, self.budget.spent() - spent);
        Ok(proof)
    }

    /// Settles `node` with the defender to move: by forced play, by the potential, or by search.
    fn defend(&mut self, node: &Node<WORDS>) -> Answer<WORDS> {
        if let Some(win) = node.winning_cells(Defender).first() {
            return Ok(zone::winning_on(win, node));
        }
        if let Some(block) = node.winning_cells(Attacker).first() {
            return self.after(node, Defender, block);
        }
        if let Some(zone) = potential::defence(node) {
            return Ok(Proof::Held(zone));
        }
        self.with_moves(node, Defender, Self::try_defences)
    }

    /// A win if one of `attacks` wins; else a defence that holds against them all.
    fn try_attacks(&mut self, node: &Node<WORDS>, attacks: &[Move]) -> Answer<WORDS> {
        let mut refutation = Refutation::new(node);
        pairing::refute(node, moves::undominated(attacks), &mut refutation);
        let mut agenda = self.member.agenda(node, attacks);
        while let Some(attack) = agenda.next_among(refutation.unrefuted()) {
            if let Some(better) = attack.dominated_by {
                refutation.answer_like(better);
                continue;
            }
            match self.after_claiming(node, Attacker, attack.cell)? {
                Proof::Win => return Ok(Proof::Win),
                Proof::Held(zone) => refutation.answer_within(zone),
            }
        }
        Ok(refutation.proof())
    }

    /// The first of `defences` that holds; else a win for the attacker.
    fn try_defences(&mut self, node: &Node<WORDS>, defences: &[Move]) -> Answer<WORDS> {
        // Enhanced transposition cutoff: one of them may be known to hold without a search.
        for defence in defences.iter().take(QUICK_DEFENCES) {
            if let Some(held @ Proof::Held(_)) =
                self.visit(node, Defender, defence.cell, Self::look_up)?
            {
                return Ok(held.needing(defence.cell));
            }
        }
        let worth_trying = moves::undominated(defences).collect();
        let mut agenda = self.member.agenda(node, defences);
        while let Some(defence) = agenda.next_among(worth_trying) {
            if let held @ Proof::Held(_) = self.after_claiming(node, Defender, defence.cell)? {
                return Ok(held);
            }
        }
        Ok(Proof::Win)
    }

    /// What has been proved before, with the attacker to move.
    fn look_up(&mut self, node: &Node<WORDS>) -> Option<Proof<WORDS>> {
        self.table.get(&self.table.key(node))
    }

    /// As [`after`](Self::after), while telling the other thread to start on another move.
    fn after_claiming(&mut self, node: &Node<WORDS>, mover: Side, cell: usize) -> Answer<WORDS> {
        let _claim = self.member.claim(node, cell)?;
        self.after(node, mover, cell)
    }

    /// Pays for one position, and shows `look` the node after a move.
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

    /// Gives `search` every move of `mover` that lies on a live line, the likeliest first.
    fn with_moves(
        &mut self,
        node: &Node<WORDS>,
        mover: Side,
        search: impl FnOnce(&mut Self, &Node<WORDS>, &[Move]) -> Answer<WORDS>,
    ) -> Answer<WORDS> {
        let mut moves = self.spare_moves.pop().unwrap_or_default();
        moves::rank(node, mover, &mut moves);
        let answer = search(self, node, &moves);
        self.spare_moves.push(moves);
        answer
    }
}
