//! The search that answers one question: can the attacker force a win?
//!
//! It is a depth-first AND/OR search: the attacker needs one move that wins, and the defender
//! one that does not lose. A [`Proof`] that a function returns is always true of the node that it
//! was given. When the budget is spent it returns [`LimitReached`], never a guess.

use super::moves::{self, OrderedMove};
use super::node::Node;
use super::node::Role::{self, Attacker, Defender};
use super::pairing;
use super::parallel::Worker;
use super::table::ProofTable;
use super::zone::{self, Proof, Refutation};
use crate::bits::BitSet;
use crate::limit::{Budget, LimitReached};

/// How many defences are looked up in the table before the first is searched.
const DEFENCES_TO_LOOK_UP: usize = 3;

/// A proof, or the error that the budget ran out before one was found.
type ProofResult<const WORDS: usize> = Result<Proof<WORDS>, LimitReached>;

/// The state of one thread's AND/OR search.
pub(super) struct AndOrSearch<'a, const WORDS: usize> {
    table: &'a ProofTable<WORDS>,
    worker: Worker<'a>,
    budget: Budget,
    /// The number of moves from the root to the current node.
    depth: usize,
    /// The lowest depth at which a node has been solved, which is reported as progress.
    min_solved_depth: usize,
    /// Nodes and lists that are reused, so that the search does not allocate.
    node_pool: Vec<Node<WORDS>>,
    move_list_pool: Vec<Vec<OrderedMove>>,
}

impl<'a, const WORDS: usize> AndOrSearch<'a, WORDS> {
    pub fn new(table: &'a ProofTable<WORDS>, worker: Worker<'a>, budget: Budget) -> Self {
        Self {
            table,
            worker,
            budget,
            depth: 0,
            min_solved_depth: usize::MAX,
            node_pool: Vec::new(),
            move_list_pool: Vec::new(),
        }
    }

    /// Solves the position after `mover` takes the empty `cell`, which must not complete a line.
    pub fn prove_move(
        &mut self,
        node: &Node<WORDS>,
        mover: Role,
        cell: usize,
    ) -> ProofResult<WORDS> {
        self.depth += 1;
        let proof = match mover {
            Attacker => self.with_child(node, mover, cell, Self::defend)??,
            Defender => self.with_child(node, mover, cell, Self::attack)??.with_zone_cell(cell),
        };
        if self.depth < self.min_solved_depth {
            self.min_solved_depth = self.depth;
            self.budget.report_solved(self.depth);
        }
        self.depth -= 1;
        Ok(proof)
    }

    /// Solves `node` with the attacker to move: by forced play, from the table, by a pairing or by
    /// search.
    fn attack(&mut self, node: &Node<WORDS>) -> ProofResult<WORDS> {
        if !node.winning_cells(Attacker).is_empty() {
            return Ok(Proof::Win);
        }
        let threats = node.winning_cells(Defender);
        if let Some(block) = threats.first() {
            let proof = match threats.without(block).first() {
                Some(second) => Proof::Defended(BitSet::EMPTY.with(second)),
                None => self.prove_move(node, Attacker, block)?,
            };
            return Ok(zone::after_forced_block(proof.with_zone_cell(block), node));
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
            Some(zone) => Proof::Defended(zone),
            None => self.with_moves(node, Attacker, Self::try_attacks)?,
        };
        self.table.insert(&key, proof, self.budget.spent() - spent);
        Ok(proof)
    }

    /// Solves `node` with the defender to move: by forced play, by the potential, or by search.
    fn defend(&mut self, node: &Node<WORDS>) -> ProofResult<WORDS> {
        if let Some(win) = node.winning_cells(Defender).first() {
            return Ok(zone::defender_wins(win, node));
        }
        if let Some(block) = node.winning_cells(Attacker).first() {
            return self.prove_move(node, Defender, block);
        }
        if let Some(zone) = node.potential_defence() {
            return Ok(Proof::Defended(zone));
        }
        self.with_moves(node, Defender, Self::try_defences)
    }

    /// Proves that one of `attacks` wins, or that there is a defence against each of them.
    fn try_attacks(&mut self, node: &Node<WORDS>, attacks: &[OrderedMove]) -> ProofResult<WORDS> {
        let mut refutation = Refutation::new(node);
        pairing::refute(node, moves::undominated(attacks), &mut refutation);
        let mut queue = self.worker.queue(node, attacks);
        while let Some(attack) = queue.next_among(refutation.unrefuted()) {
            if let Some(better) = attack.dominated_by {
                refutation.add_dominated(better);
                continue;
            }
            match self.claim_and_prove(node, Attacker, attack.cell)? {
                Proof::Win => return Ok(Proof::Win),
                Proof::Defended(zone) => refutation.add_defence(zone),
            }
        }
        Ok(refutation.proof())
    }

    /// Proves that one of `defences` does not lose, or that the attacker wins against all of them.
    fn try_defences(&mut self, node: &Node<WORDS>, defences: &[OrderedMove]) -> ProofResult<WORDS> {
        // Enhanced transposition cutoff: one of them may be known to hold without a search.
        for defence in defences.iter().take(DEFENCES_TO_LOOK_UP) {
            if let Some(proof @ Proof::Defended(_)) =
                self.with_child(node, Defender, defence.cell, Self::look_up)?
            {
                return Ok(proof.with_zone_cell(defence.cell));
            }
        }
        let undominated = moves::undominated(defences).collect();
        let mut queue = self.worker.queue(node, defences);
        while let Some(defence) = queue.next_among(undominated) {
            if let proof @ Proof::Defended(_) =
                self.claim_and_prove(node, Defender, defence.cell)?
            {
                return Ok(proof);
            }
        }
        Ok(Proof::Win)
    }

    /// Looks in the table for a proof of `node`, which has the attacker to move.
    fn look_up(&mut self, node: &Node<WORDS>) -> Option<Proof<WORDS>> {
        self.table.get(&self.table.key(node))
    }

    /// Runs [`prove_move`](Self::prove_move), while telling the other thread to start on another
    /// move.
    fn claim_and_prove(
        &mut self,
        node: &Node<WORDS>,
        mover: Role,
        cell: usize,
    ) -> ProofResult<WORDS> {
        let _claim = self.worker.claim(node, cell)?;
        self.prove_move(node, mover, cell)
    }

    /// Counts one position against the budget, and calls `visit` with the node after the move on
    /// `cell`.
    fn with_child<T>(
        &mut self,
        node: &Node<WORDS>,
        mover: Role,
        cell: usize,
        visit: impl FnOnce(&mut Self, &Node<WORDS>) -> T,
    ) -> Result<T, LimitReached> {
        self.budget.spend()?;
        let mut child = self.node_pool.pop().unwrap_or_default();
        child.set_after(node, mover, cell);
        let result = visit(self, &child);
        self.node_pool.push(child);
        Ok(result)
    }

    /// Calls `search` with every move of `mover` that lies on a live line, the most promising
    /// first.
    fn with_moves(
        &mut self,
        node: &Node<WORDS>,
        mover: Role,
        search: impl FnOnce(&mut Self, &Node<WORDS>, &[OrderedMove]) -> ProofResult<WORDS>,
    ) -> ProofResult<WORDS> {
        let mut moves = self.move_list_pool.pop().unwrap_or_default();
        moves::order(node, mover, &mut moves);
        let answer = search(self, node, &moves);
        self.move_list_pool.push(moves);
        answer
    }
}
