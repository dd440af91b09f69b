//! Gradient descent, by Adam: Kingma and Ba, "Adam: A Method for Stochastic Optimization", 2015.

use std::f32::consts::PI;

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::network::{Loss, Network, add_scaled};

/// The learning rate rises to its peak in this many steps, and then falls along a cosine.
const WARM_UP_STEPS: f32 = 50.0;

/// Adam's decay rates for the running means of the gradients, and of their squares.
const BETAS: [f32; 2] = [0.9, 0.995];

/// How fast the weights change.
#[derive(clap::Args)]
pub struct Rates {
    /// The peak of the learning rate for the first table of embeddings
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The peak of the learning rate for the other layers
    #[arg(long, default_value_t = 0.003)]
    dense_rate: f32,
    /// The weight decay, as a share of the learning rate
    #[arg(long, default_value_t = 0.01)]
    decay: f32,
}

/// Trains `weights` on `draws` samples in all, drawn at random in batches.
pub fn fit<N: Network>(
    weights: &mut N,
    samples: &[&N::Sample],
    draws: usize,
    rates: &Rates,
    rng: &mut impl Rng,
) {
    let mut means = N::zero();
    let mut squares = N::zero();
    let steps = draws / N::BATCH_SIZE;
    for step in 1..=steps {
        let batch: Vec<&N::Sample> = samples.sample(rng, N::BATCH_SIZE).copied().collect();
        // The batch is always split in two, so that the result does not depend on the number of
        // cores.
        let (first, second) = batch.split_at(batch.len() / 2);
        let (mut gradients, mut second_half) =
            rayon::join(|| weights.gradient(first).0, || weights.gradient(second).0);
        for (gradients, second_half) in gradients.layers().into_iter().zip(second_half.layers()) {
            add_scaled(gradients, 1.0, second_half);
        }
        let warm_up = (step as f32 / WARM_UP_STEPS).min(1.0);
        let schedule = warm_up * (1.0 + (PI * step as f32 / steps as f32).cos()) / 2.0;
        let [mean_scale, square_scale] = BETAS.map(|beta| 1.0 / (1.0 - beta.powi(step as i32)));
        let moments = means.layers().into_iter().zip(squares.layers());
        let layers = weights.layers().into_iter().zip(gradients.layers()).zip(moments);
        for (layer, ((weights, gradients), (means, squares))) in layers.enumerate() {
            let rate = schedule * if layer == 0 { rates.rate } else { rates.dense_rate };
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // The tiny terms avoid subnormal numbers, which are slow.
                *mean += (1.0 - BETAS[0]) * (*slope + 1e-20 - *mean);
                *square += (1.0 - BETAS[1]) * (*slope * *slope + 1e-6 - *square);
                *weight -= rate
                    * (*mean * mean_scale / (*square * square_scale).sqrt()
                        + rates.decay * *weight);
            }
        }
    }
}

/// The mean loss over `samples`.
pub fn loss<N: Network>(weights: &N, samples: &[&N::Sample]) -> Loss {
    let (_, loss) = weights.gradient(samples);
    let count = samples.len() as f32;
    Loss { value: loss.value / count, policy: loss.policy / count }
}
