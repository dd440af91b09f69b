//! Gradient descent, by Adam: Kingma and Ba, "Adam: A Method for Stochastic Optimization", 2015.

use std::f32::consts::PI;

use noughts_game::training::{FEATURES, SHAPE_ROWS, Weights};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::gradient::{Loss, add, gradient};
use crate::sample::Sample;

const BATCH: usize = 1024;

/// The step size rises to this, and falls away along a cosine.
const RATE: f32 = 0.005;
const STEPS_TO_WARM_UP: f32 = 50.0;
const DECAY: f32 = 0.01;

/// How long the means of the slopes, and of their squares, remember.
const MEMORY: [f32; 2] = [0.9, 0.995];

/// Below 0, so that one cell alone does not show in a line's features.
const FIRST_LINE_BIAS: f32 = -0.2;

/// Random weights. Lines that share a shape start out alike, since some pairs are seldom seen.
pub fn random_weights(rng: &mut impl Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    let mut small = || rng.random_range(-0.1..0.1);
    weights.layers().into_iter().flatten().for_each(|weight| *weight = small());
    let [own, other]: [[[f32; FEATURES]; 16]; 2] =
        [[[(); _]; _]; _].map(|side| side.map(|shape| shape.map(|()| small())));
    for (row, sight) in weights.sights.iter_mut().enumerate() {
        let of_shapes = |i: usize| own[row & 0xf][i] + other[row >> 4 & 0xf][i];
        *sight = if row < SHAPE_ROWS { std::array::from_fn(of_shapes) } else { [0.0; _] };
    }
    weights.line_bias = [FIRST_LINE_BIAS; _];
    weights
}

/// Learns from `draws` samples, drawn at random.
pub fn fit(weights: &mut Weights, samples: &[&Sample], draws: usize, rng: &mut impl Rng) {
    let (mut means, mut squares) = (Weights::zero(), Weights::zero());
    let steps = draws / BATCH;
    for step in 1..=steps {
        let batch: Vec<&Sample> = samples.sample(rng, BATCH).copied().collect();
        // Always two halves, so that the number of cores changes nothing.
        let half = |samples| gradient(weights, samples).0;
        let (mut slopes, mut more) =
            rayon::join(|| half(&batch[..BATCH / 2]), || half(&batch[BATCH / 2..]));
        for (slopes, more) in slopes.layers().into_iter().zip(more.layers()) {
            add(slopes, 1.0, more);
        }
        let warmth = (step as f32 / STEPS_TO_WARM_UP).min(1.0);
        let rate = RATE * warmth * (1.0 + (PI * step as f32 / steps as f32).cos()) / 2.0;
        let [mean_scale, square_scale] =
            MEMORY.map(|memory| 1.0 / (1.0 - memory.powi(step as i32)));
        let moments = means.layers().into_iter().zip(squares.layers());
        for ((weights, slopes), (means, squares)) in
            weights.layers().into_iter().zip(slopes.layers()).zip(moments)
        {
            for ((weight, slope), (mean, square)) in
                weights.iter_mut().zip(slopes).zip(means.iter_mut().zip(squares))
            {
                // The tiny terms keep clear of subnormal numbers, which are slow.
                *mean += (1.0 - MEMORY[0]) * (*slope + 1e-20 - *mean);
                *square += (1.0 - MEMORY[1]) * (*slope * *slope + 1e-6 - *square);
                *weight -=
                    rate * (*mean * mean_scale / (*square * square_scale).sqrt() + DECAY * *weight);
            }
        }
    }
}

/// The mean loss.
pub fn loss(weights: &Weights, samples: &[&Sample]) -> Loss {
    let (_, loss) = gradient(weights, samples);
    let with_a_move = samples.iter().filter(|sample| sample.best.is_some()).count();
    Loss { chance: loss.chance / samples.len() as f32, moves: loss.moves / with_a_move as f32 }
}
