//! The network of `src/engine/network.rs` in floating point, forwards and backwards.

use std::array;

use fearless_simd::{Level, dispatch};
use noughts_game::training::{
    BOTH_SIDES, FEATURES, POOLING, STEPS_OF_A_FEATURE, SUMMARY, Weights, in_steps, layer,
};

use crate::sample::Sample;

/// How much the choice of a move counts in the loss, beside the chance.
const WEIGHT_OF_MOVES: f32 = 0.25;

const MOST_OF_A_FEATURE: f32 = (STEPS_OF_A_FEATURE - 1) as f32 / STEPS_OF_A_FEATURE as f32;

type Features = [f32; BOTH_SIDES];

/// For straight lines and then diagonals, by shapes: the weights from both players' sides.
type Lines = Vec<Features>;

/// Cross-entropies, summed over samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub chance: f32,
    pub moves: f32,
}

/// How the loss on `batch` changes with each weight.
pub fn gradient(weights: &Weights, batch: &[&Sample]) -> (Box<Weights>, Loss) {
    let sides = |row: usize| {
        [row as u8, (row as u8).rotate_left(4)].map(|both| (row / 256, usize::from(both)))
    };
    let rounded = |weight| f32::from(in_steps(weight)) / f32::from(STEPS_OF_A_FEATURE);
    let both_sides = |row| {
        let sides = sides(row).map(|(kind, both)| weights.lines[kind][both].map(rounded));
        array::from_fn(|i| sides.as_flattened()[i])
    };
    let mut pass = Pass {
        weights,
        lines: (0..2 * 256).map(both_sides).collect(),
        slopes: Weights::zero(),
        line_slopes: vec![[0.0; _]; 2 * 256],
        loss: Loss::default(),
        features: Vec::new(),
        odds: Vec::new(),
    };
    for sample in batch {
        dispatch!(Level::new(), _ => pass.learn(sample));
    }
    for (row, slopes) in pass.line_slopes.iter().enumerate() {
        for ((kind, both), slopes) in sides(row).into_iter().zip(slopes.as_chunks::<FEATURES>().0) {
            add(&mut pass.slopes.lines[kind][both], 1.0, slopes);
        }
    }
    (pass.slopes, pass.loss)
}

struct Pass<'a> {
    weights: &'a Weights,
    lines: Lines,
    slopes: Box<Weights>,
    line_slopes: Lines,
    loss: Loss,
    /// For each group of the sample at hand.
    features: Vec<Features>,
    odds: Vec<f32>,
}

impl Pass<'_> {
    #[inline(always)]
    fn learn(&mut self, sample: &Sample) {
        let weights = self.weights;
        let sums = self.pool(sample);
        let mut summary = layer(&sums, &weights.summary, weights.summary_bias);
        summary.iter_mut().for_each(|number| *number = number.max(0.0));
        let policy = layer(&summary, &weights.policy, weights.policy_bias);

        let chance = 1.0 / (1.0 + (-dot(&summary, &weights.value)).exp());
        let ln = |x: f32| x.max(f32::EPSILON).ln();
        self.loss.chance -= sample.chance * ln(chance) + (1.0 - sample.chance) * ln(1.0 - chance);
        let value_slope = chance - sample.chance;
        let policy_slopes = self.judge_moves(sample, &policy);

        let mut summary_slopes = [0.0; SUMMARY];
        for i in (0..SUMMARY).filter(|&i| summary[i] > 0.0) {
            summary_slopes[i] =
                value_slope * weights.value[i] + dot(&policy_slopes, &weights.policy[i]);
            add(&mut self.slopes.policy[i], summary[i], &policy_slopes);
        }
        add(&mut self.slopes.value, value_slope, &summary);
        add(&mut self.slopes.policy_bias, 1.0, &policy_slopes);
        add(&mut self.slopes.summary_bias, 1.0, &summary_slopes);
        let mut sum_slopes = [0.0; BOTH_SIDES];
        for i in 0..BOTH_SIDES {
            sum_slopes[i] = POOLING * dot(&summary_slopes, &weights.summary[i]);
            add(&mut self.slopes.summary[i], sums[i], &summary_slopes);
        }
        self.blame_lines(sample, &sum_slopes, &policy);
    }

    /// Works out `features`, and returns their scaled sums.
    #[inline(always)]
    fn pool(&mut self, sample: &Sample) -> Features {
        let mut sums = [0.0; _];
        self.features.clear();
        for group in &sample.groups {
            let mut features = [0.0; _];
            for row in rows(group.lines) {
                add(&mut features, 1.0, &self.lines[row]);
            }
            features
                .iter_mut()
                .for_each(|feature| *feature = feature.clamp(0.0, MOST_OF_A_FEATURE));
            add(&mut sums, POOLING * f32::from(group.cells), &features);
            self.features.push(features);
        }
        sums
    }

    /// Leaves the slope of each group's appeal in `odds`, and returns that of the policy.
    #[inline(always)]
    fn judge_moves(&mut self, sample: &Sample, policy: &Features) -> Features {
        let mut policy_slopes = [0.0; _];
        self.odds.clear();
        self.odds.resize(sample.groups.len(), 0.0);
        let Some(best) = sample.best else { return policy_slopes };
        let best_appeal = dot(&self.features[best], policy);
        for (i, group) in sample.groups.iter().enumerate().filter(|(_, group)| group.choices > 0) {
            let lead = dot(&self.features[i], policy) - best_appeal;
            self.odds[i] = f32::from(group.choices) * lead.clamp(-30.0, 30.0).exp();
        }
        let total: f32 = self.odds.iter().sum();
        self.loss.moves += total.ln();
        for (i, odds) in self.odds.iter_mut().enumerate() {
            *odds = WEIGHT_OF_MOVES * (*odds / total - f32::from(i == best));
            add(&mut policy_slopes, *odds, &self.features[i]);
        }
        policy_slopes
    }

    #[inline(always)]
    fn blame_lines(&mut self, sample: &Sample, sum_slopes: &Features, policy: &Features) {
        for ((group, features), &appeal_slope) in
            sample.groups.iter().zip(&self.features).zip(&self.odds)
        {
            let mut slopes = [0.0; BOTH_SIDES];
            for i in 0..BOTH_SIDES {
                let slope = f32::from(group.cells) * sum_slopes[i] + appeal_slope * policy[i];
                let is_cut_off = (features[i] <= 0.0) | (features[i] >= MOST_OF_A_FEATURE);
                slopes[i] = if is_cut_off { 0.0 } else { slope };
            }
            for row in rows(group.lines) {
                add(&mut self.line_slopes[row], 1.0, &slopes);
            }
        }
    }
}

#[inline(always)]
fn rows(lines: [u8; 4]) -> [usize; 4] {
    let [a, b, c, d] = lines.map(usize::from);
    [a, b, 256 + c, 256 + d]
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], factor: f32, vector: &[f32; N]) {
    for i in 0..N {
        sum[i] += factor * vector[i];
    }
}

/// Summed in eight lanes, which vector instructions can do at once.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for i in 0..8 {
            lanes[i] += a[i] * b[i];
        }
    }
    lanes.iter().sum()
}
