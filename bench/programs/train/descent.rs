//! Gradient descent, by Adam: Kingma and Ba, "Adam: A Method for Stochastic Optimization", 2015.

use std::f32::consts::PI;

use noughts_game::training::{FEATURES, SHAPE_ROWS, Weights};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::gradient::{Loss, add_scaled, gradient};
use crate::sample::Sample;

const BATCH_SIZE: usize = 1024;

/// The learning rate rises to this during the warm-up, and then falls along a cosine.
const LEARNING_RATE: f32 = 0.005;
const WARM_UP_STEPS: f32 = 50.0;
const WEIGHT_DECAY: f32 = 0.01;

/// Adam's decay rates for the running means of the gradients, and of their squares.
const BETAS: [f32; 2] = [0.9, 0.995];

/// The bias of a line starts below 0, so that one cell alone does not show in its features.
const INITIAL_LINE_BIAS: f32 = -0.2;

/// Random weights. The embedding of a pair of shapes starts as the sum of a vector for each shape,
/// since some pairs are too rare to be learnt by themselves.
pub fn random_weights(rng: &mut impl Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    let mut small = || rng.random_range(-0.1..0.1);
    weights.layers().into_iter().flatten().for_each(|weight| *weight = small());
    let [own, other]: [[[f32; FEATURES]; 16]; 2] =
        [[[(); _]; _]; _].map(|side| side.map(|shape| shape.map(|()| small())));
    for (row, embedding) in weights.embeddings.iter_mut().enumerate() {
        let of_shapes = |i: usize| own[row & 0xf][i] + other[row >> 4 & 0xf][i];
        *embedding = if row < SHAPE_ROWS { std::array::from_fn(of_shapes) } else { [0.0; _] };
    }
    weights.line_bias = [INITIAL_LINE_BIAS; _];
    weights
}

/// Trains `weights` on `draws` samples in all, drawn at random in batches.
pub fn fit(weights: &mut Weights, samples: &[&Sample], draws: usize, rng: &mut impl Rng) {
    let mut means = Weights::zero();
    let mut squares = Weights::zero();
    let steps = draws / BATCH_SIZE;
    for step in 1..=steps {
        let batch: Vec<&Sample> = samples.sample(rng, BATCH_SIZE).copied().collect();
        // The batch is always split in two, so that the result does not depend on the number of
        // cores.
        let half = |samples| gradient(weights, samples).0;
        let (mut gradients, mut second_half) =
            rayon::join(|| half(&batch[..BATCH_SIZE / 2]), || half(&batch[BATCH_SIZE / 2..]));
        for (gradients, second_half) in gradients.layers().into_iter().zip(second_half.layers()) {
            add_scaled(gradients, 1.0, second_half);
        }
        let warm_up = (step as f32 / WARM_UP_STEPS).min(1.0);
        let rate = LEARNING_RATE * warm_up * (1.0 + (PI * step as f32 / steps as f32).cos()) / 2.0;
        let [mean_scale, square_scale] = BETAS.map(|beta| 1.0 / (1.0 - beta.powi(step as i32)));
        let moments = means.layers().into_iter().zip(squares.layers());
        for ((weights, gradients), (means, squares)) in
            weights.layers().into_iter().zip(gradients.layers()).zip(moments)
        {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // The tiny terms avoid subnormal numbers, which are slow.
                *mean += (1.0 - BETAS[0]) * (*slope + 1e-20 - *mean);
                *square += (1.0 - BETAS[1]) * (*slope * *slope + 1e-6 - *square);
                *weight -= rate
                    * (*mean * mean_scale / (*square * square_scale).sqrt()
                        + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// The mean loss over `samples`.
pub fn loss(weights: &Weights, samples: &[&Sample]) -> Loss {
    let (_, loss) = gradient(weights, samples);
    let with_a_move = samples.iter().filter(|sample| sample.best.is_some()).count();
    Loss { value: loss.value / samples.len() as f32, policy: loss.policy / with_a_move as f32 }
}
