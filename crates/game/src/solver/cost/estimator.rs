//! Estimates the cost of each defence: by the network, and for a costly one by looking ahead.

use std::sync::LazyLock;

use super::network::{Network, Weights};
use super::patterns::{LINE_LENGTH, Patterns};
use crate::Rules;
use crate::limit::{Budget, LimitReached};
use crate::solver::defence_table::DefenceTable;
use crate::solver::moves::{self, OrderedMove};
use crate::solver::node::Node;
use crate::solver::node::Role::{Attacker, Defender};
use crate::solver::numbering::Numbering;
use crate::solver::{pairing, static_defence};

/// The page does without the network, which would make it larger and helps only long proofs.
pub const IS_BUILT_IN: bool = !cfg!(target_family = "wasm");

/// The network was trained on boards of up to this many cells.
const MAX_CELLS: usize = 81;

/// The network estimates only this many defences, the first in the order of `moves`.
const MAX_ESTIMATED_DEFENCES: usize = 8;

/// The other defences are taken to cost this many times as much as the worst of those.
const OTHER_DEFENCES_FACTOR: f64 = 4.0;

/// The defences are compared by looking ahead where the cheapest costs more than this.
const MIN_COST_TO_LOOK_AHEAD: f64 = 200.0;

/// Only those that cost at most this many times as much as the cheapest are compared.
const LOOK_AHEAD_FACTOR: f64 = 2.7;

/// The share of the attacks' costs that is left once their proofs share positions.
const UNSHARED_PART: f64 = 0.5;

/// The cost of a position that needs no search of its own, such as one with a forced move.
const SMALL_COST: f64 = 0.15;

/// The cost of a position that has a pairing.
const PAIRING_COST: f64 = 0.4;

/// The cost of a position that the attacker wins, which is above that of any proof.
pub const LOST: f64 = 1e11;

static BUILT_IN: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));

/// The network, made ready for one board.
pub struct CostModel<'a> {
    pub weights: &'a Weights,
    pub patterns: Patterns,
}

impl CostModel<'static> {
    /// Whether there are weights that were trained for a game like this.
    pub fn is_built_in_for(rules: Rules) -> bool {
        IS_BUILT_IN && rules.line_length() == LINE_LENGTH && rules.cell_count() <= MAX_CELLS
    }

    /// The model with those weights.
    pub fn built_in(rules: Rules, numbering: &Numbering) -> Option<Self> {
        let model = || Self { weights: &BUILT_IN, patterns: Patterns::new(rules, numbering) };
        Self::is_built_in_for(rules).then(model)
    }
}

/// A move, and the estimated cost of the proof after it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: usize,
    pub cost: f64,
}

/// The index of the first of the cheapest `candidates`.
pub fn cheapest(candidates: &[Candidate]) -> Option<usize> {
    (0..candidates.len()).min_by(|&a, &b| candidates[a].cost.total_cmp(&candidates[b].cost))
}

/// What is known of the cost of a node with the defender to move.
pub enum Defences {
    /// Forced play decides the node, at this cost.
    Decided(f64),
    /// The most promising defences, of which there is at least one.
    Estimated(Vec<Candidate>),
}

impl Defences {
    /// The cost if the defender chooses well.
    pub fn cost(&self) -> f64 {
        match self {
            Self::Decided(cost) => *cost,
            Self::Estimated(candidates) => {
                cheapest(candidates).map_or(LOST, |i| candidates[i].cost)
            }
        }
    }
}

/// One thread's means to estimate costs.
pub struct Estimator<'a> {
    network: Network<'a>,
    /// A list that is reused, to save allocating it.
    moves: Vec<OrderedMove>,
}

impl<'a> Estimator<'a> {
    pub fn new(model: &'a CostModel) -> Self {
        Self { network: Network::new(model.weights, &model.patterns), moves: Vec::new() }
    }

    /// Estimates all of `defences`, which are in the order of `moves`, with the care that their cost
    /// is worth. Each position of a look ahead counts against `budget`.
    pub fn candidates<const WORDS: usize>(
        &mut self,
        node: &Node<WORDS>,
        mut defences: impl Iterator<Item = usize>,
        table: &DefenceTable<WORDS>,
        budget: &mut Budget,
    ) -> Result<Vec<Candidate>, LimitReached> {
        let mut candidates = ask_network(&mut self.network, node, defences.by_ref());
        let lowest = cheapest(&candidates).map_or(0.0, |index| candidates[index].cost);
        let highest = candidates.iter().map(|candidate| candidate.cost).fold(0.0, f64::max);
        if lowest > MIN_COST_TO_LOOK_AHEAD && lowest < LOST {
            self.look_ahead(node, &mut candidates, lowest, table, budget)?;
        }
        let cost = OTHER_DEFENCES_FACTOR * highest;
        candidates.extend(defences.map(|cell| Candidate { cell, cost }));
        Ok(candidates)
    }

    /// Improves the estimates that are close to the `lowest`, by adding up those after each attack.
    /// This also notices what the table has proved.
    fn look_ahead<const WORDS: usize>(
        &mut self,
        node: &Node<WORDS>,
        candidates: &mut [Candidate],
        lowest: f64,
        table: &DefenceTable<WORDS>,
        budget: &mut Budget,
    ) -> Result<(), LimitReached> {
        let is_close = |candidate: &&mut Candidate| candidate.cost < LOOK_AHEAD_FACTOR * lowest;
        let close = Vec::from_iter(candidates.iter_mut().filter(is_close));
        if close.len() < 2 {
            return Ok(());
        }
        for candidate in close {
            budget.spend()?;
            let child = node.after(Defender, candidate.cell);
            candidate.cost = cost_of_attacks(&child, table, |_, attacked| {
                budget.spend()?;
                Ok(self.defences(attacked).cost())
            })?;
        }
        Ok(())
    }

    /// Estimates the most promising defences in `node` by the network alone.
    pub fn defences<const WORDS: usize>(&mut self, node: &Node<WORDS>) -> Defences {
        if !node.winning_cells(Defender).is_empty() {
            return Defences::Decided(SMALL_COST);
        }
        let threats = node.winning_cells(Attacker);
        let candidates = match threats.len_up_to_two() {
            0 if node.can_fork(Defender) || node.potential_defence().is_some() => {
                return Defences::Decided(SMALL_COST);
            }
            0 => {
                moves::order(node, Defender, &mut self.moves);
                ask_network(&mut self.network, node, moves::defences(node, &self.moves))
            }
            1 => ask_network(&mut self.network, node, threats.iter()),
            _ => Vec::new(),
        };
        if candidates.is_empty() {
            Defences::Decided(LOST)
        } else {
            Defences::Estimated(candidates)
        }
    }
}

/// Estimates the first few of `defences`.
fn ask_network<const WORDS: usize>(
    network: &mut Network,
    node: &Node<WORDS>,
    defences: impl Iterator<Item = usize>,
) -> Vec<Candidate> {
    network.load(node);
    let mut candidates = Vec::with_capacity(MAX_ESTIMATED_DEFENCES);
    for cell in defences.take(MAX_ESTIMATED_DEFENCES) {
        let cost = f64::from(network.log_cost_after(cell).exp()).clamp(SMALL_COST, LOST);
        candidates.push(Candidate { cell, cost });
    }
    candidates
}

/// The cost of `node` with the attacker to move. For each attack that has to be searched,
/// `cost_after` is given its cell and the node after it.
pub fn cost_of_attacks<const WORDS: usize, E>(
    node: &Node<WORDS>,
    table: &DefenceTable<WORDS>,
    mut cost_after: impl FnMut(usize, &Node<WORDS>) -> Result<f64, E>,
) -> Result<f64, E> {
    if !node.winning_cells(Attacker).is_empty() {
        return Ok(LOST);
    }
    let threats = node.winning_cells(Defender);
    if let Some(block) = threats.first() {
        if threats.len_up_to_two() == 2 {
            return Ok(SMALL_COST);
        }
        return Ok(LOST.min(SMALL_COST + cost_after(block, &node.after(Attacker, block))?));
    }
    if node.can_fork(Attacker) {
        return Ok(LOST);
    }
    if pairing::defence(node).is_some() {
        return Ok(PAIRING_COST);
    }
    let mut attacks = Vec::new();
    moves::order(node, Attacker, &mut attacks);
    let unrefuted = static_defence::refute(node, &attacks, table).unrefuted();
    let mut child = Node::default();
    let mut sum = 0.0;
    for cell in moves::undominated(&attacks).filter(|&cell| unrefuted.contains(cell)) {
        child.set_after(node, Attacker, cell);
        let cost = cost_after(cell, &child)?;
        if cost >= LOST {
            return Ok(LOST);
        }
        sum += cost;
    }
    Ok(LOST.min(1.0 + UNSHARED_PART * sum))
}
