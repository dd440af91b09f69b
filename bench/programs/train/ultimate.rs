//! Training the network for Ultimate tic-tac-toe.
//!
//! `crates/game/src/engine/ultimate/network.rs` describes the network.

use std::sync::LazyLock;

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};
use noughts::{Cell, Position, Rules};
use noughts_game::training::ultimate::{self, SYMMETRIES, WIDTH, Weights, symmetric_rows};
use noughts_game::training::{FEATURE_SCALE, HIDDEN, Layers, dense, dot};
use rand::{Rng, RngExt};

use crate::network::{Loss, MAX_FEATURE, Network, add_scaled, rounded};

/// Every embedding starts at this, so that a sum of some 50 of them is not clipped.
const INITIAL_EMBEDDING: f32 = 0.004;

static SYMMETRIC_ROWS: LazyLock<Vec<[u16; SYMMETRIES]>> = LazyLock::new(symmetric_rows);

/// A position, with the mover's expected share of the point.
pub struct Sample {
    rows: Box<[u16]>,
    chance: f32,
}

impl Network for Weights {
    type Sample = Sample;

    const BATCH_SIZE: usize = 4096;

    /// The embeddings start nearly alike, so that a pattern which is seldom seen adds little noise.
    /// They must differ a little, since from equal ones the network learns much less.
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
        let mut pass = Backpropagation {
            weights: self,
            transposed_hidden: std::array::from_fn(|j| self.hidden.map(|row| row[j])),
            gradients: Self::zero(),
            loss: Loss::default(),
        };
        // The samples lie far apart in memory. Copying them first lets the processor fetch many at
        // a time.
        let all_rows = Vec::from_iter(batch.iter().map(|sample| &*sample.rows)).concat();
        let mut rest = &all_rows[..];
        for sample in batch {
            let rows;
            (rows, rest) = rest.split_at(sample.rows.len());
            dispatch!(Level::new(), simd => pass.add_sample(simd, rows, sample.chance));
        }
        (pass.gradients, pass.loss)
    }

    fn round(&mut self) {
        for weight in self.embeddings.as_flattened_mut() {
            *weight = rounded(*weight, FEATURE_SCALE);
        }
    }
}

/// The gradients summed over a batch so far.
struct Backpropagation<'a> {
    weights: &'a Weights,
    transposed_hidden: [[f32; WIDTH]; HIDDEN],
    gradients: Box<Weights>,
    loss: Loss,
}

impl Backpropagation<'_> {
    /// Runs the network on one sample, and adds its loss and gradients to the totals.
    #[inline(always)]
    fn add_sample(&mut self, simd: impl Simd, rows: &[u16], chance: f32) {
        let weights = self.weights;
        let symmetric_rows = &SYMMETRIC_ROWS[..];
        let mut sums = [[0.0; WIDTH]; SYMMETRIES];
        for &row in rows {
            for (sum, image) in sums.iter_mut().zip(symmetric_rows[usize::from(row)]) {
                add(simd, sum, &weights.embeddings[usize::from(image)]);
            }
        }
        let mut inputs = [0.0; WIDTH];
        for image in &sums {
            for (input, sum) in inputs.iter_mut().zip(image) {
                *input += sum.clamp(0.0, MAX_FEATURE).powi(2);
            }
        }
        let hidden = ultimate::hidden_layer(simd, weights, &inputs);
        let value_gradient = self.loss.add_value(dot(&hidden, &weights.value), chance);

        let gradients = &mut *self.gradients;
        add_scaled(&mut gradients.value, value_gradient, &hidden);
        let mut hidden_gradients = [0.0; HIDDEN];
        for i in 0..HIDDEN {
            hidden_gradients[i] = f32::from(hidden[i] > 0.0) * value_gradient * weights.value[i];
        }
        add_scaled(&mut gradients.hidden_bias, 1.0, &hidden_gradients);
        for (row, input) in gradients.hidden.iter_mut().zip(inputs) {
            add_scaled(row, input, &hidden_gradients);
        }
        let input_gradients =
            dense(simd, &hidden_gradients, |j| &self.transposed_hidden[j], &[0.0; WIDTH]);

        let mut sum_gradients = sums;
        for image in &mut sum_gradients {
            for (sum, input_gradient) in image.iter_mut().zip(input_gradients) {
                let is_clipped = *sum <= 0.0 || *sum >= MAX_FEATURE;
                *sum = if is_clipped { 0.0 } else { 2.0 * *sum * input_gradient };
            }
        }
        for &row in rows {
            for (gradient, image) in sum_gradients.iter().zip(symmetric_rows[usize::from(row)]) {
                add(simd, &mut gradients.embeddings[usize::from(image)], gradient);
            }
        }
    }
}

/// Adds `vector` to `sum`. Most of the training time is spent here, so the SIMD is explicit.
#[inline(always)]
fn add<S: Simd>(simd: S, sum: &mut [f32; WIDTH], vector: &[f32; WIDTH]) {
    for (sum, vector) in sum.as_chunks_mut::<16>().0.iter_mut().zip(vector.as_chunks::<16>().0) {
        (f32x16::from_slice(simd, sum) + f32x16::from_slice(simd, vector)).store_slice(sum);
    }
}
