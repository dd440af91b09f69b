//! Random parts of the proof of an empty board, from which `bench/` estimates the whole.
//!
//! A part is the position after a few attacks, each but the last answered by the defence that seems
//! cheapest. Its cost, divided by the chance of choosing it, is on average that of all parts together.
//! Attacks that seem costly are chosen more often, which makes that estimate vary less.
//!
//! Knuth, "Estimating the efficiency of backtrack programs", Mathematics of Computation 29, 1975.

use std::convert::Infallible;

use rand::Rng;

use super::and_or::AndOrSearch;
use super::cost::{self, Candidate, CostModel, Estimator};
use super::knowledge::Knowledge;
use super::moves;
use super::node::Role::{Attacker, Defender};
use super::numbering::Numbering;
use super::parallel::Worker;
use super::symmetry::Symmetry;
use super::zone::Proof;
use crate::bits::BitSet;
use crate::limit::Budget;
use crate::{Limit, Player, Position, Rules};

/// Two words hold every board that the network is trained on.
type Node = super::node::Node<2>;

/// An attack is chosen in proportion to this power of its estimated cost. Below 1, an estimate that
/// is far too low does less harm.
const POWER_OF_COST: f64 = 0.5;

/// A part of a proof that has been solved.
pub struct Subproblem {
    /// The chance that this part was chosen.
    pub chance: f64,
    /// The positions that were searched for it.
    pub positions: u64,
    /// Whether X wins it, so that the whole proof would need another defence on the way to it.
    pub is_lost: bool,
}

/// Chooses a position that is `attacks` moves of X deep, and solves it with empty tables.
/// Returns `None` if the network was not trained for a game like this.
pub fn solve_random_subproblem(
    rules: Rules,
    attacks: usize,
    rng: &mut impl Rng,
) -> Option<Subproblem> {
    let numbering = Numbering::new(rules);
    let model = CostModel::built_in(rules, &numbering)?;
    let limit = Limit::none();
    let knowledge = Knowledge::new(rules, &numbering, limit.table_bytes());
    let symmetries = Symmetry::all(rules, &numbering);
    let mut estimator = Estimator::new(&model);
    let mut node = Node::new(&Position::new(rules), Player::X, &numbering);
    let mut chance = 1.0;
    for attacks_left in (0..attacks).rev() {
        let mut candidates = Vec::new();
        let Ok(cost) = cost::cost_of_attacks(&node, &knowledge.defences, |cell, attacked| {
            if is_first_of_its_images(cell, &node, &symmetries) {
                candidates.push(Candidate { cell, cost: estimator.defences(attacked).cost() });
            }
            Ok::<_, Infallible>(0.0)
        });
        let Some((attack, its_chance)) = cost::choose(&candidates, POWER_OF_COST, rng) else {
            return Some(Subproblem { chance, positions: 0, is_lost: cost >= cost::LOST });
        };
        chance *= its_chance;
        let attacked = node.after(Attacker, attack.cell);
        if attacks_left > 0
            && let Some(defence) = cheapest_defence(&attacked, &mut estimator, &knowledge)
        {
            node = attacked.after(Defender, defence);
            continue;
        }

        let proof = AndOrSearch::new(&knowledge, Some(&model), Worker::ALONE, Budget::new(&limit))
            .solve_move(&node, Attacker, attack.cell);
        let is_lost = proof.ok()? == Proof::Win;
        return Some(Subproblem { chance, positions: limit.positions_searched(), is_lost });
    }
    None
}

/// Whether no symmetry of `node` takes `cell` to a lower one. The proof searches only one of
/// the attacks that are each other's images.
fn is_first_of_its_images(cell: usize, node: &Node, symmetries: &[Symmetry]) -> bool {
    let attack = BitSet::<2>::EMPTY.with(cell);
    symmetries.iter().all(|symmetry| {
        let is_symmetric =
            [node.empty, node.defender_marks].iter().all(|&cells| symmetry.apply(cells) == cells);
        !is_symmetric || symmetry.apply(attack).first() >= Some(cell)
    })
}

/// The defence that the search would try first, or `None` if forced play decides `node`.
fn cheapest_defence(
    node: &Node,
    estimator: &mut Estimator,
    knowledge: &Knowledge<2>,
) -> Option<usize> {
    if let cost::Defences::Decided(_) = estimator.defences(node) {
        return None;
    }
    if let Some(block) = node.winning_cells(Attacker).first() {
        return Some(block);
    }
    let mut ordered = Vec::new();
    moves::order(node, Defender, &mut ordered);
    let defences = moves::defences(node, &ordered);
    let budget = &mut Budget::new(&Limit::none());
    let candidates = estimator.candidates(node, defences, &knowledge.defences, budget).ok()?;
    Some(candidates[cost::cheapest(&candidates)?].cell)
}
