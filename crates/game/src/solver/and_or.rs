//! The search that answers one question: can the attacker force a win?
//!
//! It is a depth-first AND/OR search: the attacker needs one move that wins, and the defender
//! one that does not lose. A [`Proof`] that a function returns is always true of the node that it
//! was given. When the budget is spent it returns [`LimitReached`], never a guess.
//!
//! Looking up the defences before searching any is from Plaat and others, "Exploiting Graph
//! Properties of Game Trees", AAAI 1996.

use super::allowance::{Allowance, Interruption};
use super::cost::{self, Candidate, CostModel, Estimator};
use super::knowledge::Knowledge;
use super::moves::{self, OrderedMove};
use super::node::Node;
use super::node::Role::{self, Attacker, Defender};
use super::parallel::Worker;
use super::zone::{self, Proof};
use super::{pairing, static_defence};
use crate::bits::BitSet;
use crate::limit::{Budget, LimitReached};

/// How many defences are looked up in the table before the first is searched.
const DEFENCES_TO_LOOK_UP: usize = 8;

/// A proof, or why none was found.
type ProofResult<const WORDS: usize> = Result<Proof<WORDS>, Interruption>;

/// A defence that holds, `None` if all of them lose, or why neither was proved.
type DefenceResult<const WORDS: usize> = Result<Option<Defence<WORDS>>, Interruption>;

/// A move of the defender that does not lose.
struct Defence<const WORDS: usize> {
    cell: usize,
    zone: BitSet<WORDS>,
}

/// The state of one thread's AND/OR search.
pub(super) struct AndOrSearch<'a, const WORDS: usize> {
    knowledge: &'a Knowledge<WORDS>,
    estimator: Option<Estimator<'a>>,
    worker: Worker<'a>,
    budget: Budget,
    /// The number of nodes whose attacks have been searched, which is the unit of a cost.
    work: f64,
    allowance: Allowance,
    /// The number of moves from the root to the current node.
    depth: usize,
    /// The lowest depth at which a node has been solved, which is reported as progress.
    min_solved_depth: usize,
    /// Nodes and lists that are reused, so that the search does not allocate.
    node_pool: Vec<Node<WORDS>>,
    move_list_pool: Vec<Vec<OrderedMove>>,
}

impl<'a, const WORDS: usize> AndOrSearch<'a, WORDS> {
    /// Without a cost `model`, defences are tried in the order of `moves`.
    pub fn new(
        knowledge: &'a Knowledge<WORDS>,
        model: Option<&'a CostModel>,
        worker: Worker<'a>,
        budget: Budget,
    ) -> Self {
        Self {
            knowledge,
            estimator: model.map(Estimator::new),
            worker,
            budget,
            work: 0.0,
            allowance: Allowance::UNLIMITED,
            depth: 0,
            min_solved_depth: usize::MAX,
            node_pool: Vec::new(),
            move_list_pool: Vec::new(),
        }
    }

    /// Solves the position after `mover` takes the empty `cell`, which must not complete a line.
    pub fn solve_move(
        &mut self,
        node: &Node<WORDS>,
        mover: Role,
        cell: usize,
    ) -> Result<Proof<WORDS>, LimitReached> {
        // The root's allowance is unlimited, so only the limit can interrupt it.
        self.prove_move(node, mover, cell).map_err(|_| LimitReached)
    }

    /// Finds a move with which the defender does not lose, where neither player has a cell to win on.
    /// It prefers one whose proof is in the table.
    pub fn find_defence(&mut self, node: &Node<WORDS>) -> Result<Option<usize>, LimitReached> {
        let is_known = |&cell: &usize| self.knowledge.defences.zone(node, cell).is_some();
        if let Some(known) = moves::candidates(node, Defender).into_iter().find(is_known) {
            return Ok(Some(known));
        }
        let defence = self.with_moves(node, Defender, Self::try_defences);
        Ok(defence.map_err(|_| LimitReached)?.map(|defence| defence.cell))
    }

    /// Does what [`solve_move`](Self::solve_move) does, within the allowance.
    fn prove_move(&mut self, node: &Node<WORDS>, mover: Role, cell: usize) -> ProofResult<WORDS> {
        self.budget.spend()?;
        let mut child = self.node_pool.pop().unwrap_or_default();
        child.set_after(node, mover, cell);
        self.depth += 1;
        let result = match mover {
            Attacker => self.defend(&child),
            Defender => self.attack(&child).map(|proof| proof.with_zone_cell(cell)),
        };
        if result.is_ok() && self.depth < self.min_solved_depth {
            self.min_solved_depth = self.depth;
            self.budget.report_solved(self.depth);
        }
        self.depth -= 1;
        self.node_pool.push(child);
        result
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
            return Ok(proof.map_zone(|zone| zone::after_forced_block(zone.with(block), node)));
        }
        if node.can_fork(Attacker) {
            return Ok(Proof::Win);
        }

        let Knowledge { proofs, defences } = self.knowledge;
        let key = proofs.key(node);
        if let Some(proof) = proofs.get(&key) {
            return Ok(proof);
        }
        let spent = self.budget.spent();
        let proof = match pairing::defence(node) {
            Some(zone) => Proof::Defended(zone),
            None => self.with_moves(node, Attacker, Self::try_attacks)?,
        };
        let cost = self.budget.spent() - spent;
        proofs.insert(&key, proof, cost);
        if let Proof::Defended(zone) = proof {
            defences.insert(node.defender_marks, zone & node.empty, cost);
        }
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
        if let Some(fork) = node.forking_cell(Defender) {
            return self.prove_move(node, Defender, fork);
        }
        let defence = self.with_moves(node, Defender, Self::try_defences)?;
        Ok(defence.map_or(Proof::Win, |defence| Proof::Defended(defence.zone)))
    }

    /// Proves that one of `attacks` wins, or that there is a defence against each of them.
    fn try_attacks(&mut self, node: &Node<WORDS>, attacks: &[OrderedMove]) -> ProofResult<WORDS> {
        self.work += 1.0;
        if self.work > self.allowance.max_work {
            return Err(Interruption::OverAllowance { remaining_cost: 0.0 });
        }
        let mut refutation = static_defence::refute(node, attacks, &self.knowledge.defences);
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
        Ok(Proof::Defended(refutation.zone()))
    }

    /// Proves that one of the defender's `moves` does not lose, or that the attacker wins against all
    /// of them.
    fn try_defences(&mut self, node: &Node<WORDS>, moves: &[OrderedMove]) -> DefenceResult<WORDS> {
        let table = &self.knowledge.defences;
        for &OrderedMove { cell, .. } in moves.iter().take(DEFENCES_TO_LOOK_UP) {
            if let Some(zone) = table.zone(node, cell) {
                return Ok(Some(Defence { cell, zone }));
            }
        }
        let defences = moves::defences(node, moves);
        // The constant lets the compiler leave the estimator out of the page.
        if cost::IS_BUILT_IN
            && let Some(estimator) = &mut self.estimator
        {
            let candidates = estimator.candidates(node, defences, table, &mut self.budget)?;
            return self.try_cheapest_first(node, candidates);
        }
        let defences = defences.collect();
        let mut queue = self.worker.queue(node, moves);
        while let Some(&OrderedMove { cell, .. }) = queue.next_among(defences) {
            if let Proof::Defended(zone) = self.claim_and_prove(node, Defender, cell)? {
                return Ok(Some(Defence { cell, zone }));
            }
        }
        Ok(None)
    }

    /// Always searches the defence that seems cheapest. One that exceeds its allowance gets a higher
    /// estimate, and so may have to wait for the others.
    fn try_cheapest_first(
        &mut self,
        node: &Node<WORDS>,
        mut candidates: Vec<Candidate>,
    ) -> DefenceResult<WORDS> {
        let outer = self.allowance;
        while let Some(index) = cost::cheapest(&candidates) {
            let Candidate { cell, cost } = candidates.remove(index);
            if cost > outer.max_estimate {
                return Err(Interruption::OverAllowance { remaining_cost: cost });
            }
            let work_before = self.work;
            if let Some(next) = cost::cheapest(&candidates) {
                self.allowance = outer.narrowed(work_before, candidates[next].cost);
            }
            let result = self.claim_and_prove(node, Defender, cell);
            self.allowance = outer;
            match result {
                Ok(Proof::Defended(zone)) => return Ok(Some(Defence { cell, zone })),
                Ok(Proof::Win) => {}
                Err(Interruption::OverAllowance { remaining_cost })
                    if self.work <= outer.max_work =>
                {
                    let cost = cost + (self.work - work_before) + remaining_cost;
                    candidates.push(Candidate { cell, cost });
                }
                Err(interruption) => return Err(interruption),
            }
        }
        Ok(None)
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

    /// Calls `search` with every move of `mover` that lies on a live line, the most promising
    /// first.
    fn with_moves<T>(
        &mut self,
        node: &Node<WORDS>,
        mover: Role,
        search: impl FnOnce(&mut Self, &Node<WORDS>, &[OrderedMove]) -> T,
    ) -> T {
        let mut moves = self.move_list_pool.pop().unwrap_or_default();
        moves::order(node, mover, &mut moves);
        let answer = search(self, node, &moves);
        self.move_list_pool.push(moves);
        answer
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::solver::numbering::Numbering;
    use crate::{Limit, Player, Position, Rules};

    /// The naive search is too slow for a zone with more cells than this.
    const MAX_ZONE: usize = 11;

    type Cache = HashMap<[BitSet<1>; 2], bool>;

    /// Tries every move, and knows nothing of the game but its lines.
    fn attacker_wins(node: &Node<1>, mover: Role, cache: &mut Cache) -> bool {
        let has_line = |role| node.lines(role).iter().any(|line| line.missing == 0);
        if has_line(Attacker) || has_line(Defender) || node.empty.is_empty() {
            return has_line(Attacker);
        }
        let key = [node.empty, node.defender_marks];
        if let Some(&known) = cache.get(&key) {
            return known;
        }
        let wins = |cell| attacker_wins(&node.after(mover, cell), mover.other(), cache);
        let answer = match mover {
            Attacker => node.empty.iter().any(wins),
            Defender => node.empty.iter().all(wins),
        };
        cache.insert(key, answer);
        answer
    }

    /// The tables are kept from one position to the next, so that their entries are put to the test.
    #[test]
    fn a_defence_holds_with_the_attacker_on_every_cell_outside_its_zone() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let (mut checked, mut with_forks) = (0, 0);
        for (rows, columns, line_length) in [(4, 4, 3), (4, 5, 4), (5, 5, 4), (6, 6, 5)] {
            let rules = Rules::new(rows, columns, line_length).unwrap();
            let numbering = Numbering::new(rules);
            let knowledge = Knowledge::new(rules, &numbering, usize::MAX);
            let model = CostModel::built_in(rules, &numbering);
            let budget = Budget::new(&Limit::none());
            let mut search = AndOrSearch::new(&knowledge, model.as_ref(), Worker::ALONE, budget);
            let start = Node::new(&Position::new(rules), Player::X, &numbering);
            for _ in 0..300 {
                let mut node = start.clone();
                while node.empty.len() > 6 {
                    let mover = if rng.random() { Attacker } else { Defender };
                    let harmless = node.empty - node.winning_cells(mover);
                    let Some(cell) = harmless.iter().choose(&mut rng) else { break };
                    node = node.after(mover, cell);
                    let Ok(Proof::Defended(zone)) = search.attack(&node) else { continue };
                    if zone.len() <= MAX_ZONE {
                        let outside = (node.empty - zone).iter();
                        let worst =
                            outside.fold(node.clone(), |node, cell| node.after(Attacker, cell));
                        assert!(!attacker_wins(&worst, Attacker, &mut Cache::new()), "{rules:?}");
                        checked += 1;
                        with_forks += usize::from(node.can_fork(Defender));
                    }
                }
            }
        }
        assert!(checked > 1_000 && with_forks > 100, "{checked} and {with_forks}");
    }
}
