//! Training the network for marks in a row.

mod gradient;
mod sample;
mod table;

use noughts::{Cell, Position, Rules};
use noughts_game::training::in_a_row::{GATE_SCALE, SHAPE_ROWS, Weights};
use noughts_game::training::{FEATURE_SCALE, FEATURES, Layers};
use rand::{Rng, RngExt};

use crate::network::{Loss, Network, rounded};
use sample::Sample;

/// The side of each game's board is drawn from these.
const SIDES: [usize; 8] = [11, 15, 15, 15, 15, 15, 15, 20];

/// The bias of a line starts below 0, so that one cell alone does not show in its features.
const INITIAL_LINE_BIAS: f32 = -0.2;

/// Gates start alike, so that at first a cell counts the same in each of its lines.
const INITIAL_GATE: f32 = 0.5;

impl Network for Weights {
    type Sample = Sample;

    const BATCH_SIZE: usize = 1024;

    /// The embedding of a pair of shapes starts as the sum of a vector for each shape,
    /// since some pairs are too rare to be learnt by themselves.
    fn random(rng: &mut impl Rng) -> Box<Self> {
        let mut weights = Self::zero();
        let mut small = || rng.random_range(-0.1..0.1);
        weights.layers().into_iter().flatten().for_each(|weight| *weight = small());
        let [own, other]: [[[f32; FEATURES]; 16]; 2] =
            [[[(); _]; _]; _].map(|side| side.map(|shape| shape.map(|()| small())));
        for (row, embedding) in weights.embeddings.iter_mut().enumerate() {
            let of_shapes = |i: usize| own[row & 0xf][i] + other[row >> 4 & 0xf][i];
            *embedding = if row < SHAPE_ROWS { std::array::from_fn(of_shapes) } else { [0.0; _] };
        }
        weights.line_gates.fill([INITIAL_GATE; _]);
        weights.line_embeddings.fill([0.0; _]);
        weights.policy_gates.fill([INITIAL_GATE; _]);
        weights.line_bias = [INITIAL_LINE_BIAS; _];
        weights
    }

    fn random_rules(rng: &mut impl Rng) -> anyhow::Result<Rules> {
        let side = SIDES[rng.random_range(0..SIDES.len())];
        Ok(Rules::sized(side, side)?)
    }

    fn sample(position: &Position, best: Cell, chance: f32) -> Option<Sample> {
        Sample::new(position, best, chance)
    }

    fn gradient(&self, batch: &[&Sample]) -> (Box<Self>, Loss) {
        gradient::gradient(self, batch)
    }

    fn round(&mut self) {
        for (table, scale) in [
            (&mut self.embeddings, FEATURE_SCALE),
            (&mut self.line_gates, GATE_SCALE),
            (&mut self.line_embeddings, FEATURE_SCALE),
            (&mut self.policy_gates, GATE_SCALE),
        ] {
            for weight in table.as_flattened_mut() {
                *weight = rounded(*weight, scale);
            }
        }
    }
}
