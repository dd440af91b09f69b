//! The gradient of the loss, by backpropagation.

use noughts_game::solver::training::{LOST, Sample, Vector, WIDTH, Weights};

/// The steepest slope of the loss for an estimate that is too low. For one that is too high it is 1.
/// Too low is worse, since the search then takes a defence that may cost far more.
const MAX_SLOPE: f32 = 1.8;

/// Adds the gradient for each of `batch` to `gradient`, and returns the sum of the absolute errors.
#[inline(always)]
pub fn add_gradient(weights: &Weights, batch: &[&Sample], gradient: &mut Weights) -> f32 {
    let mut total_error = 0.0;
    let mut cells = Vec::new();
    for sample in batch {
        let mut features = Vector::default();
        cells.clear();
        for patterns in &sample.cells {
            let cell = weights.embed(patterns.map(usize::from));
            features += cell.relu();
            cells.push(cell);
        }
        let hidden = weights.hidden_layer(&features);
        // Any estimate from that of a lost position upwards means the same.
        let error = hidden.dot(weights.output).min(LOST.ln() as f32) - sample.log_cost;
        total_error += error.abs();

        // Without the bound, this loss would make the estimate the logarithm of the mean cost.
        let slope = (1.0 - (-error).exp()).max(-MAX_SLOPE);
        gradient.output += hidden * slope;
        let hidden_slopes = through_relu(weights.output * slope, hidden);
        gradient.hidden_bias += hidden_slopes;
        let mut feature_slopes = Vector::default();
        for i in 0..WIDTH {
            gradient.hidden[i] += hidden_slopes * features.0[i];
            feature_slopes.0[i] = hidden_slopes.dot(weights.hidden[i]);
        }
        for (patterns, &cell) in sample.cells.iter().zip(&cells) {
            let slopes = through_relu(feature_slopes, cell);
            for &pattern in patterns {
                gradient.embeddings[usize::from(pattern)] += slopes;
            }
        }
    }
    total_error
}

/// The slopes before a ReLU with these `inputs`, given those after it.
#[inline(always)]
fn through_relu(slopes: Vector, inputs: Vector) -> Vector {
    slopes.zip_with(inputs, |slope, input| if input > 0.0 { slope } else { 0.0 })
}
