//! Gradient descent by Adam, in which patterns that are alike learn from each other.
//!
//! The dangerous patterns are rare. So each embedding is treated as a part of its own plus a part for
//! each of its *traits*, such as the most marks on one of its lines, which it shares with others.

use std::array;

use fearless_simd::{Level, dispatch};
use noughts_game::solver::training::{
    LINE_LENGTH, PATTERNS_PER_ROLE, Sample, Vector, Weights, live_patterns,
};
use rand::{Rng, RngExt};

use crate::gradient::add_gradient;

/// The number of traits of one role's patterns.
const TRAITS_PER_ROLE: usize = 50;

/// Each part of an embedding learns at this share of the rate, since they add up.
const EMBEDDING_RATE: f32 = 0.4;

/// Adam's decay rates for the running means of the gradients, and of their squares.
const BETAS: [f32; 2] = [0.9, 0.999];

/// The weights, and the state of their training.
pub struct Optimiser {
    pub weights: Weights,
    /// Which pattern has which trait.
    links: Vec<Link>,
    /// The moments for each vector of the weights.
    moments: Vec<Moments>,
    trait_moments: Vec<Moments>,
    steps: i32,
}

/// That a pattern has a trait, to some degree.
struct Link {
    pattern: usize,
    trait_index: usize,
    degree: f32,
}

impl Optimiser {
    /// Starts from random weights, in which all of a role's patterns are nearly the same.
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut random = |size: f32| Vector(array::from_fn(|_| rng.random_range(-size..size)));
        let mut weights = Weights::zero();
        let mut links = Vec::new();
        for role in 0..2 {
            let shared = random(0.025);
            for (pattern, sides) in (role * PATTERNS_PER_ROLE + 1..).zip(live_patterns()) {
                weights.embeddings[pattern] = shared + random(0.0015);
                for (index, degree) in traits(sides) {
                    links.push(Link {
                        pattern,
                        trait_index: role * TRAITS_PER_ROLE + index,
                        degree,
                    });
                }
            }
        }
        weights.hidden.fill_with(|| random(0.15));
        weights.output = random(0.2);
        let moments = weights.vectors().map(|_| Moments::default()).collect();
        let trait_moments = vec![Moments::default(); 2 * TRAITS_PER_ROLE];
        Self { weights, links, moments, trait_moments, steps: 0 }
    }

    /// Learns from `batch`, and returns the sum of the absolute errors on it.
    pub fn step(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        let mut gradient = Weights::zero();
        let error = dispatch!(Level::new(), _ => add_gradient(&self.weights, batch, &mut gradient));
        dispatch!(Level::new(), _ => self.descend(gradient, rate));
        error
    }

    #[inline(always)]
    fn descend(&mut self, mut gradient: Weights, rate: f32) {
        self.steps += 1;
        let rate = rate * (1.0 - BETAS[1].powi(self.steps)).sqrt();
        // A direction without a live line adds nothing to a cell.
        gradient.embeddings[0] = Vector::default();
        gradient.embeddings[PATTERNS_PER_ROLE] = Vector::default();

        let mut traits = vec![Vector::default(); self.trait_moments.len()];
        for link in &self.links {
            traits[link.trait_index] += gradient.embeddings[link.pattern] * link.degree;
        }
        for (slopes, moments) in traits.iter_mut().zip(&mut self.trait_moments) {
            *slopes = moments.direction(*slopes) * (EMBEDDING_RATE * rate);
        }
        for link in &self.links {
            self.weights.embeddings[link.pattern] += traits[link.trait_index] * link.degree;
        }

        let vectors = self.weights.vectors().zip(gradient.vectors()).zip(&mut self.moments);
        for (index, ((weights, slopes), moments)) in vectors.enumerate() {
            let share = if index < 2 * PATTERNS_PER_ROLE { EMBEDDING_RATE } else { 1.0 };
            *weights += moments.direction(*slopes) * (share * rate);
        }
    }
}

/// Adam's running means for one vector of weights.
#[derive(Clone, Default)]
struct Moments {
    slopes: Vector,
    squares: Vector,
}

impl Moments {
    /// Takes in new `slopes`, and returns the change to make at a rate of 1.
    #[inline(always)]
    fn direction(&mut self, slopes: Vector) -> Vector {
        // The tiny terms avoid subnormal numbers, which are slow.
        let blend = |beta: f32, mean: f32, new: f32| beta * mean + (1.0 - beta) * new + 1e-20;
        self.slopes = self.slopes.zip_with(slopes, |mean, slope| blend(BETAS[0], mean, slope));
        self.squares =
            self.squares.zip_with(slopes, |mean, slope| blend(BETAS[1], mean, slope * slope));
        self.slopes.zip_with(self.squares, |slope, square| -slope / (square.sqrt() + 0.01))
    }
}

/// The traits of a pattern, with their degrees. Each of its two sides has a bit for each usable cell,
/// which is set for a mark, and then a leading 1.
fn traits(sides: [u8; 2]) -> Vec<(usize, f32)> {
    let [first_room, second_room] = sides.map(|side| side.ilog2() as usize);
    let marks = |side: u8, cells: usize| (side & ((1 << cells) - 1)).count_ones() as usize;
    // How many of the lines through the cell have no mark, one mark, and so on.
    let mut lines = [0; LINE_LENGTH];
    for first in LINE_LENGTH - 1 - second_room..=first_room {
        lines[marks(sides[0], first) + marks(sides[1], LINE_LENGTH - 1 - first)] += 1;
    }
    let most_marks = lines.iter().rposition(|&count| count > 0).unwrap_or(0);

    // The traits are numbered in four groups: 5 counts of lines, 25 amounts of room, 5 for the most
    // marks on a line, and 15 for that together with whether one, two or more lines have so many.
    let counts = lines.iter().enumerate().map(|(marks, &count)| (marks, 0.4 * count as f32));
    let mut traits = Vec::from_iter(counts.filter(|&(_, degree)| degree > 0.0));
    traits.push((5 + 5 * first_room + second_room, 1.0));
    traits.push((30 + most_marks, 1.0));
    traits.push((35 + 3 * most_marks + lines[most_marks].min(3) - 1, 1.0));
    traits
}
