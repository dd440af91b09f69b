//! Backpropagation: the engine's network in floating point, with the gradient of its loss.
//!
//! `crates/game/src/engine/in_a_row/network.rs` describes the network.

use std::array;

use fearless_simd::{Level, Simd, dispatch};
use noughts::Player;
use noughts_game::training::in_a_row::{
    self as training, EMBEDDING_ROWS, LINES, POOLING_SCALE, PerFeature, Weights, flat, flat_mut,
    lines_through, swap_players,
};
use noughts_game::training::{FEATURES, HIDDEN, Layers, dot};

use super::sample::Sample;
use crate::network::{Loss, MAX_FEATURE, add_scaled, rounded};

/// How much the policy loss counts, where the value loss counts as 1.
const POLICY_LOSS_WEIGHT: f32 = 0.25;

/// A line's features are this much of the sum of its cells' features.
const CELL_WEIGHT_IN_LINE: f32 = 0.5;

/// The features of a cell or a line: first for X, and then for O.
type Features = [f32; 2 * FEATURES];

/// One vector that belongs to the features of cells, and one that belongs to those of lines.
type CellsAndLines = [Features; 2];

/// Returns the gradient of the loss for each weight, and the loss, both summed over `batch`.
pub fn gradient(weights: &Weights, batch: &[&Sample]) -> (Box<Weights>, Loss) {
    let joined = |sides: [[f32; FEATURES]; 2]| array::from_fn(|i| sides.as_flattened()[i]);
    let embeddings = Vec::from_iter(weights.embeddings.iter().map(|row| row.map(rounded)));
    let mut pass = Backpropagation {
        weights,
        embeddings: (0..EMBEDDING_ROWS)
            .map(|row| joined([embeddings[row], embeddings[swap_players(row)]]))
            .collect(),
        empty_line: joined([weights.line_bias.map(rounded); 2]),
        gradients: Weights::zero(),
        embedding_gradients: vec![[0.0; _]; EMBEDDING_ROWS],
        loss: Loss::default(),
        cells: Vec::new(),
        lines: [[0.0; _]; _],
        cell_logit_gradients: Vec::new(),
        line_logit_gradients: [0.0; _],
    };
    for sample in batch {
        dispatch!(Level::new(), simd => pass.add_sample(simd, sample));
    }
    for (row, gradients) in pass.embedding_gradients.iter().enumerate() {
        add_scaled(&mut pass.gradients.embeddings[row], 1.0, &gradients[..FEATURES]);
        add_scaled(&mut pass.gradients.embeddings[swap_players(row)], 1.0, &gradients[FEATURES..]);
    }
    (pass.gradients, pass.loss)
}

/// The gradients summed over a batch so far, and the intermediate results for the current sample.
struct Backpropagation<'a> {
    weights: &'a Weights,
    /// The embedding table, rounded as the engine rounds it.
    embeddings: Vec<Features>,
    /// The features of a line before any cell is added.
    empty_line: Features,
    gradients: Box<Weights>,
    /// The gradients of the embeddings, which are added to `gradients` at the end of the batch.
    embedding_gradients: Vec<Features>,
    loss: Loss,
    /// The features of each cell of the current sample.
    cells: Vec<Features>,
    /// The features of each line of the current sample.
    lines: [Features; LINES],
    /// The gradient of the loss for the logit of each cell.
    cell_logit_gradients: Vec<f32>,
    /// For each line, the sum of `cell_logit_gradients` over its cells.
    line_logit_gradients: [f32; LINES],
}

impl Backpropagation<'_> {
    /// Runs the network on one sample, and adds its loss and gradients to the totals.
    #[inline(always)]
    fn add_sample(&mut self, simd: impl Simd, sample: &Sample) {
        let weights = self.weights;
        let mover = sample.mover;
        let sums = mover_first(&self.sum_features(sample), mover);
        let [first, hidden] = training::hidden_layers(simd, weights, &sums);
        let policy = x_first(&training::policy(simd, weights, &hidden), mover);

        let value_gradient = self.loss.add_value(dot(&hidden, &weights.value), sample.chance);
        let policy_gradients = mover_first(&self.policy_gradient(sample, &policy), mover);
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
        self.backpropagate_to_embeddings(sample, &x_first(&sum_gradients, mover), &policy);
    }

    /// Computes the features of all cells and lines, and returns their scaled sums.
    #[inline(always)]
    fn sum_features(&mut self, sample: &Sample) -> CellsAndLines {
        let [mut of_cells, mut of_lines] = [[0.0; _]; 2];
        self.cells.clear();
        self.lines.fill(self.empty_line);
        for input in &sample.cells {
            let mut features = [0.0; _];
            for row in input.rows {
                add_scaled(&mut features, 1.0, &self.embeddings[usize::from(row)]);
            }
            clipped_relu(&mut features);
            add_scaled(&mut of_cells, POOLING_SCALE, &features);
            for line in lines_through(input.cell) {
                add_scaled(&mut self.lines[line], CELL_WEIGHT_IN_LINE, &features);
            }
            self.cells.push(features);
        }
        for line in &mut self.lines {
            clipped_relu(line);
            add_scaled(&mut of_lines, POOLING_SCALE, line);
        }
        [of_cells, of_lines]
    }

    /// Returns the gradient of the softmax loss for the output of the policy head. It also fills in
    /// the
    /// gradients for the logits of the cells and lines.
    #[inline(always)]
    fn policy_gradient(&mut self, sample: &Sample, policy: &CellsAndLines) -> CellsAndLines {
        let [mut of_cells, mut of_lines] = [[0.0; _]; 2];
        self.cell_logit_gradients.clear();
        self.cell_logit_gradients.resize(sample.cells.len(), 0.0);
        self.line_logit_gradients.fill(0.0);
        let Some(best) = sample.best else { return [of_cells, of_lines] };
        let mut line_logits = [0.0; LINES];
        for (logit, line) in line_logits.iter_mut().zip(&self.lines) {
            *logit = dot(line, &policy[1]);
        }
        let candidates = || sample.cells.iter().enumerate().filter(|(_, input)| input.is_candidate);
        for (i, input) in candidates() {
            let of_lines: f32 =
                lines_through(input.cell).iter().map(|&line| line_logits[line]).sum();
            self.cell_logit_gradients[i] = dot(&self.cells[i], &policy[0]) + of_lines;
        }
        // The buffer holds the logits, then their exponentials, and finally their gradients.
        let best_logit = self.cell_logit_gradients[best];
        for (i, _) in candidates() {
            let logit = self.cell_logit_gradients[i];
            self.cell_logit_gradients[i] = (logit - best_logit).clamp(-20.0, 30.0).exp();
        }
        let total: f32 = self.cell_logit_gradients.iter().sum();
        self.loss.policy += total.ln();
        for (i, input) in candidates() {
            self.cell_logit_gradients[i] =
                POLICY_LOSS_WEIGHT * (self.cell_logit_gradients[i] / total - f32::from(i == best));
            add_scaled(&mut of_cells, self.cell_logit_gradients[i], &self.cells[i]);
            for line in lines_through(input.cell) {
                self.line_logit_gradients[line] += self.cell_logit_gradients[i];
            }
        }
        for (line, &logit_gradient) in self.lines.iter().zip(&self.line_logit_gradients) {
            add_scaled(&mut of_lines, logit_gradient, line);
        }
        [of_cells, of_lines]
    }

    /// Passes the gradients back through the features of the lines and cells, to the embeddings.
    #[inline(always)]
    fn backpropagate_to_embeddings(
        &mut self,
        sample: &Sample,
        sum_gradients: &CellsAndLines,
        policy: &CellsAndLines,
    ) {
        let mut bias_gradients = [0.0; 2 * FEATURES];
        // From here on, `lines` holds their gradients.
        for (line, &logit_gradient) in self.lines.iter_mut().zip(&self.line_logit_gradients) {
            let mut gradients = sum_gradients[1];
            add_scaled(&mut gradients, logit_gradient, &policy[1]);
            *line = clipped_relu_gradient(gradients, line);
            add_scaled(&mut bias_gradients, 1.0, line);
        }
        for side in bias_gradients.as_chunks::<FEATURES>().0 {
            add_scaled(&mut self.gradients.line_bias, 1.0, side);
        }
        for ((input, features), &logit_gradient) in
            sample.cells.iter().zip(&self.cells).zip(&self.cell_logit_gradients)
        {
            let mut gradients = sum_gradients[0];
            add_scaled(&mut gradients, logit_gradient, &policy[0]);
            for line in lines_through(input.cell) {
                add_scaled(&mut gradients, CELL_WEIGHT_IN_LINE, &self.lines[line]);
            }
            let gradients = clipped_relu_gradient(gradients, features);
            for row in input.rows {
                add_scaled(&mut self.embedding_gradients[usize::from(row)], 1.0, &gradients);
            }
        }
    }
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
