//! A small neural network, which estimates who stands better and which moves are worth searching.
//!
//! 1. The *features* of an empty cell are the sum of six embeddings, clipped to the range 0 to 1.
//! 2. The features of a row, a column or a diagonal are a sum over its cells, clipped likewise. They
//!    show threats that can follow from each other. The shapes that a cell has on the line choose a
//!    *gate*, by which the cell's features are multiplied, and an embedding that is added to them.
//! 3. The squared features of all cells are summed, as are the features of all lines. The sums go
//!    through two hidden layers.
//! 4. The value head gives the score. The policy head gives a vector, whose dot product with the
//!    features of a cell and of its lines is the *logit* of a move there. Here too the lines are
//!    multiplied by gates, since a move matters more on a line where it makes or blocks more.
//!
//! One network serves every size of board and length of line. The first step follows Jin, Duan and
//! Hang, "Rapfi: Distilling Efficient Neural Network for the Game of Gomoku", arXiv 2503.13178.
//!
//! Every function is inlined, so that its caller can compile it for each set of SIMD instructions.

use fearless_simd::{Simd, prelude::*};

use super::input::{self, EMBEDDING_ROWS, SHAPE_ROWS};
use super::weights::{GATE_SCALE, POOLING_SCALE, PerFeature, Weights, flat, flat_mut};
use crate::Player;
use crate::engine::dense::{Hidden, dense, dot, relu};
use crate::engine::features::{FEATURE_SCALE, FEATURES, Features, quantize};

/// A move's logit is a fixed-point number, in which this value stands for 1.
pub(super) const LOGIT_SCALE: i32 = 128;

/// The output of the policy head is in fixed point, in which this value stands for 1.
const POLICY_SCALE: i32 = 256;

/// In the sum that a line's features are made from, this value stands for 1.
const LINE_SUM_SCALE: i16 = FEATURE_SCALE * GATE_SCALE;

/// The weights, prepared for quick evaluation. Its tables are in fixed point, with each row from the
/// points of view of both X and O.
pub(crate) struct Network {
    embeddings: Box<[Features; EMBEDDING_ROWS]>,
    line_gates: Box<[Features; SHAPE_ROWS]>,
    line_embeddings: Box<[Features; SHAPE_ROWS]>,
    policy_gates: Box<[Features; SHAPE_ROWS]>,
    weights: Box<Weights>,
}

impl Network {
    pub fn new(weights: Box<Weights>) -> Self {
        let mut line_embeddings = fixed_point_table(&weights.line_embeddings, LINE_SUM_SCALE);
        // A taken cell has dead shapes too, and must add nothing to its lines.
        for row in (0..SHAPE_ROWS).filter(|&row| input::is_dead(row)) {
            line_embeddings[row] = Features::ZERO;
        }
        Self {
            embeddings: fixed_point_table(&weights.embeddings, FEATURE_SCALE),
            line_gates: fixed_point_table(&weights.line_gates, GATE_SCALE),
            line_embeddings,
            policy_gates: fixed_point_table(&weights.policy_gates, GATE_SCALE),
            weights,
        }
    }

    /// The value that a line's sum starts from: the bias, and half a step so that the sum is rounded
    /// to the nearest.
    pub(super) fn empty_line(&self) -> Features {
        let start = |bias| GATE_SCALE * quantize(bias, FEATURE_SCALE) + GATE_SCALE / 2;
        Features([self.weights.line_bias.map(start); 2])
    }

    /// What a cell with these `features` adds to the sum of a line on which its shapes have `row`.
    #[inline(always)]
    pub(super) fn term_in_line(
        &self,
        simd: impl Simd,
        features: &Features,
        row: usize,
    ) -> Features {
        features.times(simd, &self.line_gates[row]).plus(simd, &self.line_embeddings[row])
    }

    /// What a `line` adds to the input of the policy, for a cell whose shapes on it have `row`.
    #[inline(always)]
    pub(super) fn term_in_policy(&self, simd: impl Simd, line: &Features, row: usize) -> Features {
        line.times(simd, &self.policy_gates[row])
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

    /// Runs the hidden layers on `sums`: those of the cells' squared features, and those of the lines'.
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

/// Converts `rows` to fixed point, in which `scale` stands for 1, and adds O's point of view.
fn fixed_point_table<const ROWS: usize>(
    rows: &[[f32; FEATURES]],
    scale: i16,
) -> Box<[Features; ROWS]> {
    let convert = |row: usize| rows[row].map(|weight| quantize(weight, scale));
    let both_sides = |row| Features([row, input::swap_players(row)].map(convert));
    Vec::from_iter((0..ROWS).map(both_sides)).try_into().expect("it was made with that length")
}

/// A line's features. `sum` is `Network::empty_line` plus `Network::term_in_line` for each cell.
#[inline(always)]
pub(super) fn line_features(simd: impl Simd, sum: &Features) -> Features {
    sum.divided(simd, GATE_SCALE).clipped_relu(simd)
}

/// The logit of a move, from the features of its `cell` and the sum of `Network::term_in_policy`
/// over its four `lines`.
#[inline(always)]
pub(super) fn logit(
    simd: impl Simd,
    cell: &Features,
    lines: &Features,
    policy: &[Features; 2],
) -> i32 {
    let divisor = i32::from(FEATURE_SCALE) * POLICY_SCALE / LOGIT_SCALE;
    let lines = lines.divided(simd, GATE_SCALE);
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
