//! Samples of what proofs cost, for the trainer in `bench/`.
//!
//! A random game is played from the empty board. Early in it a proof would take too long, so the
//! cost to learn is the sum of the network's own estimates one move later. Once a proof seems cheap
//! it is carried out, and each of its positions is a sample. That also finds the rare positions
//! that the network underestimates badly.

use std::collections::HashMap;
use std::convert::Infallible;

use rand::{Rng, RngExt};

pub use super::estimator::LOST;
use super::estimator::{Candidate, CostModel, Defences, Estimator, cost_of_attacks};
pub use super::network::{Vector, WIDTH, Weights};
use super::patterns::Patterns;
pub use super::patterns::{LINE_LENGTH, PATTERNS_PER_ROLE, live_patterns};
use crate::bits::BitSet;
use crate::solver::defence_table::DefenceTable;
use crate::solver::moves;
use crate::solver::node::Role::{Attacker, Defender};
use crate::solver::numbering::Numbering;
use crate::{Player, Position, Rules};

/// Two words hold every board that the network is trained on.
type Node = crate::solver::node::Node<2>;

/// The first two attacks of a game have few positions to teach, so this share of them is skipped.
const SKIPPED_OPENINGS: f64 = 0.9;

// A move is chosen in proportion to one of these powers of its cost. So the games have mostly costly
// attacks and cheap defences, as a proof has.
const ATTACK_POWER: f64 = 0.6;
const DEFENCE_POWER: f64 = -2.0;
const OTHER_DEFENCE_POWER: f64 = -0.3;

/// A proof that is carried out visits at most this many positions, and estimates the rest.
const MAX_PROOF_POSITIONS: usize = 300;

/// In such a proof, another defence is tried if it seems this many times cheaper than the best so far.
const RETRY_FACTOR: f64 = 4.5;

/// Most positions of a proof are cheap. One that costs less than this is a sample only by chance.
const COST_TO_KEEP_ALWAYS: f64 = 6.0;

/// A position with the attacker to move, and its cost.
pub struct Sample {
    /// The patterns of each empty cell.
    pub cells: Vec<[u16; 8]>,
    pub log_cost: f32,
}

/// Plays games under `rules` until they have given `count` samples. Their proofs are carried out only
/// if `prove` is set, which needs weights that have learnt a little.
pub fn samples(
    rules: Rules,
    weights: &Weights,
    count: usize,
    prove: bool,
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let numbering = Numbering::new(rules);
    let model = CostModel { weights, patterns: Patterns::new(rules, &numbering) };
    let start = Node::new(&Position::new(rules), Player::X, &numbering);
    let mut sampler = Sampler {
        estimator: Estimator::new(&model),
        patterns: &model.patterns,
        empty_table: &DefenceTable::new(Default::default(), 0),
        proved: HashMap::new(),
        samples: Vec::new(),
        rng,
    };
    while sampler.samples.len() < count {
        let max_proof_cost = if prove { sampler.rng.random_range(1.5..4.5_f64).exp() } else { 0.0 };
        sampler.play(start.clone(), max_proof_cost);
    }
    sampler.samples
}

/// Chooses a candidate with a chance in proportion to this `power` of its cost, and returns that
/// chance too.
pub(in crate::solver) fn choose(
    candidates: &[Candidate],
    power: f64,
    rng: &mut impl Rng,
) -> Option<(Candidate, f64)> {
    let weight = |candidate: &Candidate| candidate.cost.powf(power);
    let total: f64 = candidates.iter().map(weight).sum();
    let mut left = rng.random::<f64>() * total;
    let chosen = candidates.iter().find(|candidate| {
        left -= weight(candidate);
        left <= 0.0
    })?;
    Some((*chosen, weight(chosen) / total))
}

struct Sampler<'a, R> {
    estimator: Estimator<'a>,
    patterns: &'a Patterns,
    /// A sample's cost must not depend on what was proved before.
    empty_table: &'a DefenceTable<2>,
    /// The cost of each position of the current proof.
    proved: HashMap<[BitSet<2>; 2], f64>,
    samples: Vec<Sample>,
    rng: &'a mut R,
}

impl<R: Rng> Sampler<'_, R> {
    /// Plays one game, until a proof seems to cost less than `max_proof_cost`.
    fn play(&mut self, mut node: Node, max_proof_cost: f64) -> Option<()> {
        for turn in 0.. {
            let is_skipped = turn < 2 && self.rng.random_bool(SKIPPED_OPENINGS);
            let attack = if is_skipped {
                // The cube favours the first attacks, which are the strongest.
                let attacks = moves::candidates(&node, Attacker);
                attacks[(self.rng.random::<f64>().powi(3) * attacks.len() as f64) as usize]
            } else {
                let attacks = self.add_estimated_sample(&node);
                choose(&attacks, ATTACK_POWER, self.rng)?.0.cell
            };
            node = node.after(Attacker, attack);
            let Defences::Estimated(defences) = self.estimator.defences(&node) else { break };
            if !is_skipped && defences.len() > 1 {
                // The network has to know the bad defences too, or it might come to prefer them.
                let (other, _) = choose(&defences, OTHER_DEFENCE_POWER, self.rng)?;
                self.add_estimated_sample(&node.after(Defender, other.cell));
            }
            let (defence, _) = choose(&defences, DEFENCE_POWER, self.rng)?;
            node = node.after(Defender, defence.cell);
            if defence.cost < max_proof_cost {
                self.proved.clear();
                self.prove_attacks(&node, defence.cost);
                break;
            }
        }
        None
    }

    /// Adds `node` with the cost that the estimates after its attacks give, and returns those.
    fn add_estimated_sample(&mut self, node: &Node) -> Vec<Candidate> {
        let mut attacks = Vec::new();
        let Ok(cost) = cost_of_attacks(node, self.empty_table, |cell, attacked| {
            let cost = self.estimator.defences(attacked).cost();
            attacks.push(Candidate { cell, cost });
            Ok::<_, Infallible>(cost)
        });
        self.add_sample(node, cost);
        attacks
    }

    /// Measures the cost of `node` with the attacker to move, for which the network gave `estimate`.
    fn prove_attacks(&mut self, node: &Node, estimate: f64) -> f64 {
        if let Some(&cost) = self.proved.get(&node.key()) {
            return cost;
        }
        let Ok(cost) = cost_of_attacks(node, self.empty_table, |_, attacked| {
            Ok::<_, Infallible>(self.prove_defences(attacked))
        });
        self.proved.insert(node.key(), cost);
        if self.rng.random::<f64>() * COST_TO_KEEP_ALWAYS < cost.max(estimate).max(1.0) {
            self.add_sample(node, cost);
        }
        cost
    }

    /// Measures the cost of `node` with the defender to move.
    fn prove_defences(&mut self, node: &Node) -> f64 {
        let mut defences = match self.estimator.defences(node) {
            Defences::Decided(cost) => return cost,
            Defences::Estimated(defences) => defences,
        };
        defences.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut lowest = LOST;
        for Candidate { cell, cost } in defences {
            if self.proved.len() >= MAX_PROOF_POSITIONS {
                return lowest.min(cost);
            }
            if RETRY_FACTOR * cost > lowest {
                // An estimate is less certain than a measured cost, so it counts as larger.
                return lowest.min(RETRY_FACTOR.sqrt() * cost);
            }
            lowest = lowest.min(self.prove_attacks(&node.after(Defender, cell), cost));
        }
        lowest
    }

    fn add_sample(&mut self, node: &Node, cost: f64) {
        let mut rays = Vec::new();
        self.patterns.find_rays(node, &mut rays);
        let patterns = |cell: usize| self.patterns.around(rays[cell]).map(|pattern| pattern as u16);
        let cells = node.empty.iter().map(patterns).collect();
        self.samples.push(Sample { cells, log_cost: cost.ln() as f32 });
    }
}
