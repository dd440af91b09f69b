//! The network that estimates the logarithm of a proof's cost.
//!
//! An empty cell's features are the sum of the embeddings of its patterns, clipped at 0. Their sum
//! over all empty cells goes through one hidden layer. A move changes few cells, so the estimate
//! after it is computed from the one before.
//!
//! The small functions are inlined, so that they are compiled for each set of SIMD instructions.

use std::array;
use std::ops::{Add, AddAssign, Mul, Sub};

use fearless_simd::{Level, dispatch};

use super::patterns::{DEFENDER_MARK, Neighbour, PATTERNS_PER_ROLE, Patterns, Rays};
use crate::bits::BitSet;
use crate::solver::node::Node;

/// The number of features of a cell, and the width of the hidden layer.
pub const WIDTH: usize = 32;

/// In the file a weight is a little-endian `i16`, in which this value stands for 1.
const FILE_SCALE: f32 = 4096.0;

/// The features of a cell, or the outputs of a layer.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Vector(pub [f32; WIDTH]);

impl Vector {
    /// Combines the two vectors number by number.
    #[inline(always)]
    pub fn zip_with(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for (number, other) in self.0.iter_mut().zip(other.0) {
            *number = combine(*number, other);
        }
        self
    }

    #[inline(always)]
    pub fn relu(self) -> Self {
        self.zip_with(self, |number, _| if number > 0.0 { number } else { 0.0 })
    }

    /// The dot product. It is summed in eight lanes, so that the compiler can use SIMD instructions.
    #[inline(always)]
    pub fn dot(self, other: Self) -> f32 {
        let products = self.zip_with(other, f32::mul).0;
        let lane =
            |i: usize| (products[i] + products[i + 16]) + (products[i + 8] + products[i + 24]);
        array::from_fn::<f32, 8, _>(lane).iter().sum()
    }
}

impl Add for Vector {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip_with(other, f32::add)
    }
}

impl AddAssign for Vector {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vector {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip_with(other, f32::sub)
    }
}

impl Mul<f32> for Vector {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self.zip_with(Self([factor; WIDTH]), f32::mul)
    }
}

/// The network's weights. `bench/` has the trainer that makes them.
#[derive(Clone)]
pub struct Weights {
    /// A vector for each of the attacker's patterns, and then for each of the defender's.
    pub embeddings: Vec<Vector>,
    /// A vector for each feature.
    pub hidden: [Vector; WIDTH],
    pub hidden_bias: Vector,
    pub output: Vector,
}

impl Weights {
    /// Weights that are all 0.
    pub fn zero() -> Self {
        let zero = Vector::default();
        let embeddings = vec![zero; 2 * PATTERNS_PER_ROLE];
        Self { embeddings, hidden: [zero; WIDTH], hidden_bias: zero, output: zero }
    }

    /// All the weights, in the order of the file.
    pub fn vectors(&mut self) -> impl Iterator<Item = &mut Vector> {
        let last = [&mut self.hidden_bias, &mut self.output];
        self.embeddings.iter_mut().chain(&mut self.hidden).chain(last)
    }

    /// Reads what `to_bytes` wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = Self::zero();
        let numbers = weights.vectors().flat_map(|vector| &mut vector.0);
        for (number, &bytes) in numbers.zip(bytes.as_chunks().0) {
            *number = f32::from(i16::from_le_bytes(bytes)) / FILE_SCALE;
        }
        weights
    }

    /// Writes the weights in the format of `weights.bin`.
    #[cfg(feature = "training")]
    pub fn to_bytes(mut self) -> Vec<u8> {
        let numbers = self.vectors().flat_map(|vector| vector.0);
        numbers.flat_map(|number| ((number * FILE_SCALE).round() as i16).to_le_bytes()).collect()
    }

    /// The sum of the embeddings of `patterns`.
    #[inline(always)]
    pub fn embed<const COUNT: usize>(&self, patterns: [usize; COUNT]) -> Vector {
        let mut sum = self.embeddings[patterns[0]];
        for &pattern in &patterns[1..] {
            sum += self.embeddings[pattern];
        }
        sum
    }

    /// The outputs of the hidden layer, for the sum of all cells' features.
    #[inline(always)]
    pub fn hidden_layer(&self, features: &Vector) -> Vector {
        let mut sum = self.hidden_bias;
        for (&weights, &feature) in self.hidden.iter().zip(&features.0) {
            sum += weights * feature;
        }
        sum.relu()
    }
}

/// Runs the network, and holds the intermediate results for one node.
pub struct Network<'a> {
    weights: &'a Weights,
    patterns: &'a Patterns,
    /// The set of SIMD instructions to use.
    instructions: Level,
    rays: Vec<Rays>,
    /// For each empty cell, the sum of its embeddings.
    cells: Vec<Vector>,
    /// The sum of the features of all empty cells.
    features: Vector,
}

impl<'a> Network<'a> {
    pub fn new(weights: &'a Weights, patterns: &'a Patterns) -> Self {
        let (rays, cells, features) = Default::default();
        Self { weights, patterns, instructions: Level::new(), rays, cells, features }
    }

    /// Makes `node` the one that later estimates start from.
    pub fn load<const WORDS: usize>(&mut self, node: &Node<WORDS>) {
        self.patterns.find_rays(node, &mut self.rays);
        self.cells.resize(self.rays.len(), Vector::default());
        dispatch!(self.instructions, _ => self.compute_features(node.empty));
    }

    /// Estimates the logarithm of the cost after the defender takes the empty `cell`.
    pub fn log_cost_after(&self, cell: usize) -> f32 {
        dispatch!(self.instructions, _ => {
            self.weights.hidden_layer(&self.features_after(cell)).dot(self.weights.output)
        })
    }

    #[inline(always)]
    fn compute_features<const WORDS: usize>(&mut self, empty: BitSet<WORDS>) {
        let mut features = Vector::default();
        for cell in empty.iter() {
            let sum = self.weights.embed(self.patterns.around(self.rays[cell]));
            self.cells[cell] = sum;
            features += sum.relu();
        }
        self.features = features;
    }

    #[inline(always)]
    fn features_after(&self, taken: usize) -> Vector {
        let mut features = self.features - self.cells[taken].relu();
        let neighbours = self.patterns.empty_neighbours(taken, self.rays[taken]);
        for Neighbour { cell, direction, gap } in neighbours {
            let (towards, away) = (self.rays[cell][direction ^ 1], self.rays[cell][direction]);
            let old = self.weights.embed(self.patterns.between(towards, away));
            let new =
                self.weights.embed(self.patterns.between(towards | DEFENDER_MARK << gap, away));
            features += (self.cells[cell] - old + new).relu() - self.cells[cell].relu();
        }
        features
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::solver::node::Role;
    use crate::solver::numbering::Numbering;
    use crate::{Player, Position, Rules};

    #[test]
    fn the_file_holds_every_weight() {
        let count = WIDTH * Weights::zero().vectors().count();
        assert_eq!(include_bytes!("weights.bin").len(), count * size_of::<i16>());
    }

    #[test]
    fn the_features_after_a_move_are_those_of_the_node_after_it() {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let mut weights = Weights::zero();
        weights.vectors().for_each(|vector| vector.0.fill_with(|| rng.random_range(-1.0..1.0)));
        let rules = Rules::new(8, 9, 5).unwrap();
        let numbering = Numbering::new(rules);
        let patterns = Patterns::new(rules, &numbering);
        let mut network = Network::new(&weights, &patterns);
        let mut node = Node::<2>::new(&Position::new(rules), Player::X, &numbering);
        for _ in 0..30 {
            node = node.after(Role::Attacker, node.empty.iter().choose(&mut rng).unwrap());
            network.load(&node);
            let cell = node.empty.iter().choose(&mut rng).unwrap();
            let updated = network.features_after(cell);
            node = node.after(Role::Defender, cell);
            network.load(&node);
            assert!((updated - network.features).0.iter().all(|error| error.abs() < 0.01));
        }
    }
}
