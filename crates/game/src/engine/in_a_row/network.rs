//! A small neural network, which estimates who stands better and which moves are worth searching.
//!
//! 1. The *features* of an empty cell are the sum of six embeddings, clipped to the range 0 to 1.
//! 2. The features of a row, a column or a diagonal are half the sum of its cells' features,
//!    clipped likewise. They show threats that can follow from each other.
//! 3. The features of all cells and of all lines are summed, and go through two hidden layers.
//! 4. The value head gives the score. The policy head gives a vector, whose dot product with the
//!    features of a cell and of its lines is the *logit* of a move there.
//!
//! One network serves every size of board and length of line. The first step follows Jin, Duan and
//! Hang, "Rapfi: Distilling Efficient Neural Network for the Game of Gomoku", arXiv 2503.13178.
//!
//! Every function is inlined, so that its caller can compile it for each set of SIMD instructions.

use fearless_simd::{Simd, prelude::*};

use super::input;
use super::weights::{POOLING_SCALE, PerFeature, Weights, flat, flat_mut};
use crate::Player;
use crate::engine::dense::{Hidden, dense, dot, relu};
use crate::engine::features::{FEATURE_SCALE, FEATURES, Features, quantize};

/// A move's logit is a fixed-point number, in which this value stands for 1.
pub(super) const LOGIT_SCALE: i32 = 128;

/// The output of the policy head is in fixed point, in which this value stands for 1.
const POLICY_SCALE: i32 = 256;

/// The weights, prepared for quick evaluation.
pub(crate) struct Network {
    /// The embedding table in fixed point, with each row from the points of view of both X and O.
    embeddings: Vec<Features>,
    weights: Box<Weights>,
}

impl Network {
    pub fn new(weights: Box<Weights>) -> Self {
        let both_sides = |row| {
            Features(
                [row, input::swap_players(row)].map(|row| weights.embeddings[row].map(quantize)),
            )
        };
        Self { embeddings: (0..input::EMBEDDING_ROWS).map(both_sides).collect(), weights }
    }

    /// The value that a line's sum starts from. It is twice the bias, since the sum is halved
    /// later.
    pub(super) fn empty_line(&self) -> Features {
        Features([self.weights.line_bias.map(|bias| 2 * quantize(bias)); 2])
    }

    /// The features of a cell that has these `rows` of the embedding table.
    #[inline(always)]
    pub(super) fn features(&self, simd: impl Simd, rows: [usize; 6]) -> Features {
        let mut sum = Features::ZERO;
        for row in rows {
            sum = sum.plus(simd, &self.embeddings[row]);
        }
        sum.clipped_relu(simd)
    }

    /// Runs the hidden layers on `sums`: those of the cells' features, and those of the lines'.
    #[inline(always)]
    pub(super) fn hidden(&self, simd: impl Simd, sums: [Features; 2], mover: Player) -> Hidden {
        let sums = [swap_if_o(sums[0].0, mover), swap_if_o(sums[1].0, mover)];
        let mut inputs: PerFeature<f32> = [[[0.0; _]; _]; _];
        for (input, sum) in flat_mut(&mut inputs).iter_mut().zip(flat(&sums)) {
            *input = f32::from(sum.cast_unsigned()) * (POOLING_SCALE / f32::from(FEATURE_SCALE));
        }
        hidden_layers(simd, &self.weights, &inputs)[1]
    }

    /// Runs the value head, which gives the log-odds that the mover wins.
    #[inline(always)]
    pub fn value(&self, hidden: &Hidden) -> f32 {
        dot(hidden, &self.weights.value)
    }

    /// Runs the policy head, which gives a weight for each feature of a cell, and of its lines.
    #[inline(always)]
    pub(super) fn policy(&self, simd: impl Simd, hidden: &Hidden, mover: Player) -> [Features; 2] {
        let policy = policy(simd, &self.weights, hidden);
        let mut fixed_point = [[[0; FEATURES]; 2]; 2];
        for (quantized, weight) in flat_mut(&mut fixed_point).iter_mut().zip(flat(&policy)) {
            *quantized = (weight * POLICY_SCALE as f32) as i16;
        }
        [Features(swap_if_o(fixed_point[0], mover)), Features(swap_if_o(fixed_point[1], mover))]
    }
}

/// A line's features. `sum` is `Network::empty_line` plus the features of the line's cells.
#[inline(always)]
pub(super) fn line_features(simd: impl Simd, sum: &Features) -> Features {
    sum.halved(simd).clipped_relu(simd)
}

/// The logit of a move, from the features of its `cell` and the sum of those of its four `lines`.
#[inline(always)]
pub(super) fn logit(
    simd: impl Simd,
    cell: &Features,
    lines: &Features,
    policy: &[Features; 2],
) -> i32 {
    let divisor = i32::from(FEATURE_SCALE) * POLICY_SCALE / LOGIT_SCALE;
    (cell.dot(simd, &policy[0]) + lines.dot(simd, &policy[1])).reduce_sum() >> divisor.ilog2()
}

/// Swaps the two sides if O is to move, which converts between the orders [X, O] and [mover,
/// opponent].
#[inline(always)]
fn swap_if_o<T: Copy>(sides: [T; 2], mover: Player) -> [T; 2] {
    [sides[mover as usize], sides[mover.other() as usize]]
}

/// The outputs of the first hidden layer and of the second, which has a skip connection.
#[inline(always)]
pub fn hidden_layers(simd: impl Simd, weights: &Weights, inputs: &PerFeature<f32>) -> [Hidden; 2] {
    let rows = flat(&weights.hidden);
    let first = dense(
        simd,
        flat(inputs),
        #[inline(always)]
        |i| &rows[i],
        &weights.hidden_bias,
    );
    let first = relu(first);
    let mut start = weights.residual_bias;
    for (bias, skipped) in start.iter_mut().zip(&first) {
        *bias += skipped;
    }
    let second = dense(
        simd,
        &first,
        #[inline(always)]
        |i| &weights.residual[i],
        &start,
    );
    [first, relu(second)]
}

/// Runs the policy head in floating point. It gives how much each feature makes a cell a good move.
#[inline(always)]
pub fn policy(simd: impl Simd, weights: &Weights, hidden: &Hidden) -> PerFeature<f32> {
    let mut policy = weights.policy_bias;
    for (index, part) in flat_mut(&mut policy).as_chunks_mut().0.iter_mut().enumerate() {
        *part = dense(
            simd,
            hidden,
            #[inline(always)]
            |i| &flat(&weights.policy[i]).as_chunks().0[index],
            part,
        );
    }
    policy
}
