//! Backpropagation: the engine's network in floating point, with the gradient of its loss.
//!
//! `crates/game/src/engine/in_a_row/network.rs` describes the network.

use std::array;

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};
use noughts::Player;
use noughts_game::training::in_a_row::{
    self as training, CellInput, GATE_SCALE, LINES, POOLING_SCALE, PerFeature, Weights, flat,
    flat_mut, is_dead, lines_through,
};
use noughts_game::training::{FEATURE_SCALE, FEATURES, HIDDEN, Layers, dot};

use super::sample::Sample;
use super::table::{Features, Table, joined};
use crate::network::{Loss, MAX_FEATURE, add_scaled, rounded};

/// How much the policy loss counts, beside the value loss.
const POLICY_LOSS_WEIGHT: f32 = 0.12;

/// The value loss is this much of the cross-entropy, plus twice the squared error. The squared error
/// favours even positions, which is where an error changes the choice of a move.
const CROSS_ENTROPY_WEIGHT: f32 = 0.2;

/// One vector that belongs to the features of cells, and one that belongs to those of lines.
type CellsAndLines = [Features; 2];

/// Returns the gradient of the loss for each weight, and the loss, both summed over `batch`.
pub fn gradient(weights: &Weights, batch: &[&Sample]) -> (Box<Weights>, Loss) {
    let mut pass = Backpropagation {
        weights,
        embeddings: Table::new(&weights.embeddings, FEATURE_SCALE),
        line_gates: Table::new(&weights.line_gates, GATE_SCALE),
        line_embeddings: Table::new(&weights.line_embeddings, FEATURE_SCALE),
        policy_gates: Table::new(&weights.policy_gates, GATE_SCALE),
        empty_line: joined([weights.line_bias.map(|bias| rounded(bias, FEATURE_SCALE)); 2]),
        gradients: Weights::zero(),
        loss: Loss::default(),
        cells: Vec::new(),
        lines: [[0.0; _]; _],
        logit_gradients: Vec::new(),
        line_gradients: [[0.0; _]; _],
    };
    for sample in batch {
        dispatch!(Level::new(), simd => pass.add_sample(simd, sample));
    }
    pass.gradients.embeddings = pass.embeddings.into_gradients();
    pass.gradients.line_gates = pass.line_gates.into_gradients();
    pass.gradients.line_embeddings = pass.line_embeddings.into_gradients();
    pass.gradients.policy_gates = pass.policy_gates.into_gradients();
    (pass.gradients, pass.loss)
}

/// The gradients summed over a batch so far, and the intermediate results for the current sample.
struct Backpropagation<'a> {
    weights: &'a Weights,
    embeddings: Table,
    line_gates: Table,
    line_embeddings: Table,
    policy_gates: Table,
    /// The features of a line before any cell is added.
    empty_line: Features,
    /// The gradients for all weights but the tables, which keep their own.
    gradients: Box<Weights>,
    loss: Loss,
    /// The features of each cell of the current sample.
    cells: Vec<Features>,
    /// The features of each line of the current sample.
    lines: [Features; LINES],
    /// The gradient of the loss for the logit of each cell.
    logit_gradients: Vec<f32>,
    /// The gradient of the loss for the features of each line.
    line_gradients: [Features; LINES],
}

impl Backpropagation<'_> {
    /// Runs the network on one sample, and adds its loss and gradients to the totals.
    #[inline(always)]
    fn add_sample(&mut self, simd: impl Simd, sample: &Sample) {
        let weights = self.weights;
        let mover = sample.mover;
        let sums = mover_first(&self.sum_features(simd, sample), mover);
        let [first, hidden] = training::hidden_layers(simd, weights, &sums);
        let policy = x_first(&training::policy(simd, weights, &hidden), mover);

        let error = self.loss.add_value(dot(&hidden, &weights.value), sample.chance);
        let estimate = sample.chance + error;
        let value_gradient = error * (CROSS_ENTROPY_WEIGHT + 4.0 * estimate * (1.0 - estimate));
        let policy_gradients = mover_first(&self.policy_gradient(simd, sample, &policy), mover);
        let policy_gradients = flat(&policy_gradients);
        let gradients = &mut *self.gradients;

        let mut hidden_gradients = [0.0; HIDDEN];
        for i in (0..HIDDEN).filter(|&i| hidden[i] > 0.0) {
            hidden_gradients[i] =
                value_gradient * weights.value[i] + dot(policy_gradients, flat(&weights.policy[i]));
            add_scaled(flat_mut(&mut gradients.policy[i]), hidden[i], policy_gradients);
        }
        add_scaled(&mut gradients.value, value_gradient, &hidden);
        add_scaled(flat_mut(&mut gradients.policy_bias), 1.0, policy_gradients);
        add_scaled(&mut gradients.residual_bias, 1.0, &hidden_gradients);
        let mut first_gradients = [0.0; HIDDEN];
        for i in (0..HIDDEN).filter(|&i| first[i] > 0.0) {
            first_gradients[i] = hidden_gradients[i] + dot(&hidden_gradients, &weights.residual[i]);
            add_scaled(&mut gradients.residual[i], first[i], &hidden_gradients);
        }
        add_scaled(&mut gradients.hidden_bias, 1.0, &first_gradients);
        let mut sum_gradients = [[[0.0; FEATURES]; 2]; 2];
        for (i, slope) in flat_mut(&mut sum_gradients).iter_mut().enumerate() {
            *slope = POOLING_SCALE * dot(&first_gradients, &flat(&weights.hidden)[i]);
            add_scaled(&mut flat_mut(&mut gradients.hidden)[i], flat(&sums)[i], &first_gradients);
        }
        let [of_cells, of_lines] = x_first(&sum_gradients, mover);
        self.backpropagate_to_lines(simd, &of_lines);
        self.backpropagate_to_cells(simd, sample, &of_cells, &policy[0]);
    }

    /// Computes the features of all cells and lines, and returns the input of the hidden layers.
    #[inline(always)]
    fn sum_features(&mut self, simd: impl Simd, sample: &Sample) -> CellsAndLines {
        let [mut of_cells, mut of_lines] = [[0.0; _]; 2];
        let steps = f32::from(FEATURE_SCALE);
        self.cells.clear();
        self.lines.fill(self.empty_line);
        for input in &sample.cells {
            let mut features = [0.0; _];
            for row in input.rows {
                add(simd, &mut features, 1.0, &self.embeddings.rows[usize::from(row)]);
            }
            clipped_relu(&mut features);
            // The engine rounds each square down, which adds up over the cells.
            for (sum, feature) in of_cells.iter_mut().zip(&features) {
                *sum += (feature * feature * steps).floor() * (POOLING_SCALE / steps);
            }
            for (line, row) in lines_and_rows(input) {
                add_product(simd, &mut self.lines[line], &features, &self.line_gates.rows[row]);
                if !is_dead(row) {
                    add(simd, &mut self.lines[line], 1.0, &self.line_embeddings.rows[row]);
                }
            }
            self.cells.push(features);
        }
        for line in &mut self.lines {
            clipped_relu(line);
            add(simd, &mut of_lines, POOLING_SCALE, line);
        }
        [of_cells, of_lines]
    }

    /// The sum of the features of a cell's four lines, each multiplied by its gate for the policy.
    #[inline(always)]
    fn gated_lines(&self, simd: impl Simd, input: &CellInput) -> Features {
        let mut sum = [0.0; _];
        for (line, row) in lines_and_rows(input) {
            add_product(simd, &mut sum, &self.lines[line], &self.policy_gates.rows[row]);
        }
        sum
    }

    /// Returns the gradient of the softmax loss for the output of the policy head. It also passes
    /// that loss back to the logits, the policy's gates and the lines.
    #[inline(always)]
    fn policy_gradient(
        &mut self,
        simd: impl Simd,
        sample: &Sample,
        policy: &CellsAndLines,
    ) -> CellsAndLines {
        let [mut of_cells, mut of_lines] = [[0.0; _]; 2];
        self.logit_gradients.clear();
        self.logit_gradients.resize(sample.cells.len(), 0.0);
        self.line_gradients.fill([0.0; _]);
        let Some(best) = sample.best else { return [of_cells, of_lines] };
        let candidates = || sample.cells.iter().enumerate().filter(|(_, input)| input.is_candidate);
        // The buffer holds the logits, then their exponentials, and finally their gradients.
        for (i, input) in candidates() {
            self.logit_gradients[i] =
                dot(&self.cells[i], &policy[0]) + dot(&self.gated_lines(simd, input), &policy[1]);
        }
        let best_logit = self.logit_gradients[best];
        for (i, _) in candidates() {
            self.logit_gradients[i] =
                (self.logit_gradients[i] - best_logit).clamp(-20.0, 30.0).exp();
        }
        let total: f32 = self.logit_gradients.iter().sum();
        self.loss.policy += total.ln();
        for (i, input) in candidates() {
            let slope =
                POLICY_LOSS_WEIGHT * (self.logit_gradients[i] / total - f32::from(i == best));
            self.logit_gradients[i] = slope;
            add(simd, &mut of_cells, slope, &self.cells[i]);
            add(simd, &mut of_lines, slope, &self.gated_lines(simd, input));
            let mut of_gated_lines = [0.0; _];
            add(simd, &mut of_gated_lines, slope, &policy[1]);
            for (line, row) in lines_and_rows(input) {
                let gates = &mut self.policy_gates;
                add_product(
                    simd,
                    &mut self.line_gradients[line],
                    &of_gated_lines,
                    &gates.rows[row],
                );
                add_product(simd, &mut gates.gradients[row], &of_gated_lines, &self.lines[line]);
            }
        }
        [of_cells, of_lines]
    }

    /// Adds the gradient for the sum of all lines to each line's, and passes that through the
    /// clipping.
    #[inline(always)]
    fn backpropagate_to_lines(&mut self, simd: impl Simd, sum_gradients: &Features) {
        let mut bias_gradients = [0.0; 2 * FEATURES];
        for (gradients, features) in self.line_gradients.iter_mut().zip(&self.lines) {
            add(simd, gradients, 1.0, sum_gradients);
            *gradients = clipped_relu_gradient(*gradients, features);
            add(simd, &mut bias_gradients, 1.0, gradients);
        }
        for side in bias_gradients.as_chunks::<FEATURES>().0 {
            add_scaled(&mut self.gradients.line_bias, 1.0, side);
        }
    }

    /// Passes the gradients back to each cell from the sum of squares, its logit and its lines, and
    /// from there to the tables.
    #[inline(always)]
    fn backpropagate_to_cells(
        &mut self,
        simd: impl Simd,
        sample: &Sample,
        sum_gradients: &Features,
        policy: &Features,
    ) {
        for ((input, features), &logit_gradient) in
            sample.cells.iter().zip(&self.cells).zip(&self.logit_gradients)
        {
            let mut gradients = *sum_gradients;
            for (slope, feature) in gradients.iter_mut().zip(features) {
                *slope *= 2.0 * feature;
            }
            add(simd, &mut gradients, logit_gradient, policy);
            for (line, row) in lines_and_rows(input) {
                let of_line = &self.line_gradients[line];
                add_product(simd, &mut gradients, of_line, &self.line_gates.rows[row]);
                add_product(simd, &mut self.line_gates.gradients[row], of_line, features);
                if !is_dead(row) {
                    add(simd, &mut self.line_embeddings.gradients[row], 1.0, of_line);
                }
            }
            let gradients = clipped_relu_gradient(gradients, features);
            for row in input.rows {
                add(simd, &mut self.embeddings.gradients[usize::from(row)], 1.0, &gradients);
            }
        }
    }
}

/// The four lines through a cell, each with the row for the cell's shapes on it.
#[inline(always)]
fn lines_and_rows(input: &CellInput) -> impl Iterator<Item = (usize, usize)> {
    lines_through(input.cell).into_iter().zip(input.rows.iter().map(|&row| usize::from(row)))
}

/// Adds the product of `a` and `b` to `sum`, feature by feature. The SIMD is explicit, because the
/// compiler does not vectorise these loops by itself.
#[inline(always)]
fn add_product(simd: impl Simd, sum: &mut Features, a: &Features, b: &Features) {
    for half in [0..FEATURES, FEATURES..2 * FEATURES] {
        let product =
            f32x16::from_slice(simd, &a[half.clone()]) * f32x16::from_slice(simd, &b[half.clone()]);
        (f32x16::from_slice(simd, &sum[half.clone()]) + product).store_slice(&mut sum[half]);
    }
}

/// Adds `factor` times `features` to `sum`.
#[inline(always)]
fn add(simd: impl Simd, sum: &mut Features, factor: f32, features: &Features) {
    add_product(simd, sum, &[factor; _], features);
}

#[inline(always)]
fn clipped_relu(features: &mut Features) {
    features.iter_mut().for_each(|feature| *feature = feature.clamp(0.0, MAX_FEATURE));
}

/// Zeroes the gradient of each feature that was clipped.
#[inline(always)]
fn clipped_relu_gradient(mut gradients: Features, features: &Features) -> Features {
    for (slope, &feature) in gradients.iter_mut().zip(features) {
        *slope = if (feature <= 0.0) | (feature >= MAX_FEATURE) { 0.0 } else { *slope };
    }
    gradients
}

/// Reorders features from X first to the mover first.
#[inline(always)]
fn mover_first(pair: &CellsAndLines, mover: Player) -> PerFeature<f32> {
    let side = |part: usize, player: Player| pair[part].as_chunks().0[player as usize];
    [0, 1].map(|part| [side(part, mover), side(part, mover.other())])
}

/// Reorders features from the mover first to X first.
#[inline(always)]
fn x_first(values: &PerFeature<f32>, mover: Player) -> CellsAndLines {
    values.map(|sides| array::from_fn(|i| sides[(i / FEATURES) ^ mover as usize][i % FEATURES]))
}
