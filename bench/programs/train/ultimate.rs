//! Training the network for Ultimate tic-tac-toe.
//!
//! `crates/game/src/engine/ultimate/network.rs` describes the network.

use fearless_simd::{Level, Simd, dispatch};
use noughts::{Cell, Position, Rules};
use noughts_game::training::ultimate::{
    self, EMBEDDING_ROWS, SYMMETRIES, WIDTH, Weights, symmetric_rows,
};
use noughts_game::training::{HIDDEN, Layers, dot};
use rand::{Rng, RngExt};

use crate::network::{Loss, MAX_FEATURE, Network, add_scaled, rounded};

/// Every embedding starts at this, so that a sum of some 50 of them is not clipped.
const INITIAL_EMBEDDING: f32 = 0.004;

/// The features of each rotation and mirror image of the board, one after the other.
type Images = [f32; SYMMETRIES * WIDTH];

/// A position, with the mover's expected share of the point.
pub struct Sample {
    rows: Box<[u16]>,
    chance: f32,
}

impl Network for Weights {
    type Sample = Sample;

    const BATCH_SIZE: usize = 8192;

    /// The embeddings start nearly alike, so that a pattern which is seldom seen adds little noise.
    fn random(rng: &mut impl Rng) -> Box<Self> {
        let mut weights = Self::zero();
        for weight in weights.layers().into_iter().flatten() {
            *weight = rng.random_range(-0.2..0.2);
        }
        for weight in weights.embeddings.as_flattened_mut() {
            *weight = INITIAL_EMBEDDING + rng.random_range(-0.01..0.01);
        }
        weights
    }

    fn random_rules(_: &mut impl Rng) -> anyhow::Result<Rules> {
        Ok(Rules::ULTIMATE)
    }

    fn sample(position: &Position, _: Cell, chance: f32) -> Option<Sample> {
        Some(Sample { rows: ultimate::encode(position)?, chance })
    }

    fn gradient(&self, batch: &[&Sample]) -> (Box<Self>, Loss) {
        let embeddings = Vec::from_iter(self.embeddings.iter().map(|row| row.map(rounded)));
        let in_every_image = |row| {
            let mut images = [0.0; _];
            images.copy_from_slice(symmetric_rows(row).map(|row| embeddings[row]).as_flattened());
            images
        };
        let mut pass = Backpropagation {
            weights: self,
            embeddings: (0..EMBEDDING_ROWS).map(in_every_image).collect(),
            gradients: Self::zero(),
            embedding_gradients: vec![[0.0; _]; EMBEDDING_ROWS],
            loss: Loss::default(),
        };
        for sample in batch {
            dispatch!(Level::new(), simd => pass.add_sample(simd, sample));
        }
        for (row, gradients) in pass.embedding_gradients.iter().enumerate() {
            for (image, gradients) in symmetric_rows(row).into_iter().zip(gradients.chunks(WIDTH)) {
                add_scaled(&mut pass.gradients.embeddings[image], 1.0, gradients);
            }
        }
        (pass.gradients, pass.loss)
    }

    fn round(&mut self) {
        for weight in self.embeddings.as_flattened_mut() {
            *weight = rounded(*weight);
        }
    }
}

/// The gradients summed over a batch so far.
struct Backpropagation<'a> {
    weights: &'a Weights,
    /// The embedding table, rounded as the engine rounds it.
    embeddings: Vec<Images>,
    gradients: Box<Weights>,
    /// The gradients of `embeddings`, which are added to `gradients` at the end of the batch.
    embedding_gradients: Vec<Images>,
    loss: Loss,
}

impl Backpropagation<'_> {
    /// Runs the network on one sample, and adds its loss and gradients to the totals.
    #[inline(always)]
    fn add_sample(&mut self, simd: impl Simd, sample: &Sample) {
        let weights = self.weights;
        let mut sums: Images = [0.0; _];
        for &row in &sample.rows {
            add_scaled(&mut sums, 1.0, &self.embeddings[usize::from(row)]);
        }
        let mut inputs = [0.0; WIDTH];
        for image in sums.as_chunks::<WIDTH>().0 {
            for (input, sum) in inputs.iter_mut().zip(image) {
                *input += sum.clamp(0.0, MAX_FEATURE).powi(2);
            }
        }
        let hidden = ultimate::hidden_layer(simd, weights, &inputs);
        let value_gradient = self.loss.add_value(dot(&hidden, &weights.value), sample.chance);

        let gradients = &mut *self.gradients;
        add_scaled(&mut gradients.value, value_gradient, &hidden);
        let mut hidden_gradients = [0.0; HIDDEN];
        for i in 0..HIDDEN {
            hidden_gradients[i] =
                if hidden[i] > 0.0 { value_gradient * weights.value[i] } else { 0.0 };
        }
        add_scaled(&mut gradients.hidden_bias, 1.0, &hidden_gradients);
        let mut input_gradients = [0.0; WIDTH];
        for i in 0..WIDTH {
            add_scaled(&mut gradients.hidden[i], inputs[i], &hidden_gradients);
            input_gradients[i] = dot(&weights.hidden[i], &hidden_gradients);
        }

        let mut sum_gradients = sums;
        for image in sum_gradients.as_chunks_mut::<WIDTH>().0 {
            for (sum, input_gradient) in image.iter_mut().zip(input_gradients) {
                let is_clipped = *sum <= 0.0 || *sum >= MAX_FEATURE;
                *sum = if is_clipped { 0.0 } else { 2.0 * *sum * input_gradient };
            }
        }
        for &row in &sample.rows {
            add_scaled(&mut self.embedding_gradients[usize::from(row)], 1.0, &sum_gradients);
        }
    }
}
