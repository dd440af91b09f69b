//! The network of `crates/game/src/engine/network.rs` in floating point, forwards and backwards.

use std::array;

use fearless_simd::{Level, Simd, dispatch};
use noughts::Player;
use noughts_game::training::{
    self, FEATURES, LINES, POOLING, ROWS, STEPS_OF_A_FEATURE, SUMMARY, Weights, Wide, flat,
    flat_mut, in_steps, lines_through, swapped,
};

use crate::sample::Sample;

/// How much the choice of a move counts in the loss, beside the chance.
const WEIGHT_OF_MOVES: f32 = 0.25;

/// What each of its cells adds to a line.
const SHARE_OF_A_CELL: f32 = 0.5;

const MOST_OF_A_FEATURE: f32 = (STEPS_OF_A_FEATURE - 1) as f32 / STEPS_OF_A_FEATURE as f32;

/// From X's side, and then from O's.
type Features = [f32; 2 * FEATURES];

/// Of the cells, and then of the lines.
type Pair = [Features; 2];

/// Cross-entropies, summed over samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub chance: f32,
    pub moves: f32,
}

/// How the loss on `batch` changes with each weight.
pub fn gradient(weights: &Weights, batch: &[&Sample]) -> (Box<Weights>, Loss) {
    let rounded = |weight| f32::from(in_steps(weight)) / f32::from(STEPS_OF_A_FEATURE);
    let joined = |sides: [[f32; FEATURES]; 2]| array::from_fn(|i| sides.as_flattened()[i]);
    let sights = Vec::from_iter(weights.sights.iter().map(|row| row.map(rounded)));
    let mut pass = Pass {
        weights,
        sights: (0..ROWS).map(|row| joined([sights[row], sights[swapped(row)]])).collect(),
        empty_line: joined([weights.line_bias.map(rounded); 2]),
        slopes: Weights::zero(),
        sight_slopes: vec![[0.0; _]; ROWS],
        loss: Loss::default(),
        cells: Vec::new(),
        lines: [[0.0; _]; _],
        odds: Vec::new(),
        line_odds: [0.0; _],
    };
    for sample in batch {
        dispatch!(Level::new(), simd => pass.learn(simd, sample));
    }
    for (row, slopes) in pass.sight_slopes.iter().enumerate() {
        add(&mut pass.slopes.sights[row], 1.0, &slopes[..FEATURES]);
        add(&mut pass.slopes.sights[swapped(row)], 1.0, &slopes[FEATURES..]);
    }
    (pass.slopes, pass.loss)
}

struct Pass<'a> {
    weights: &'a Weights,
    sights: Vec<Features>,
    empty_line: Features,
    slopes: Box<Weights>,
    sight_slopes: Vec<Features>,
    loss: Loss,
    /// Of the sample at hand: the features, and the slopes of the appeal.
    cells: Vec<Features>,
    lines: [Features; LINES],
    odds: Vec<f32>,
    line_odds: [f32; LINES],
}

impl Pass<'_> {
    #[inline(always)]
    fn learn(&mut self, simd: impl Simd, sample: &Sample) {
        let (weights, mover) = (self.weights, sample.mover);
        let sums = for_mover(&self.pool(sample), mover);
        let [first, summary] = training::summarise(simd, weights, &sums);
        let policy = for_x(&training::policy(simd, weights, &summary), mover);

        let chance = 1.0 / (1.0 + (-dot(&summary, &weights.value)).exp());
        let ln = |x: f32| x.max(f32::EPSILON).ln();
        self.loss.chance -= sample.chance * ln(chance) + (1.0 - sample.chance) * ln(1.0 - chance);
        let value_slope = chance - sample.chance;
        let policy_slopes = for_mover(&self.judge_moves(sample, &policy), mover);
        let (policy_slopes, slopes) = (flat(&policy_slopes), &mut *self.slopes);

        let mut summary_slopes = [0.0; SUMMARY];
        for i in (0..SUMMARY).filter(|&i| summary[i] > 0.0) {
            summary_slopes[i] =
                value_slope * weights.value[i] + dot(policy_slopes, flat(&weights.policy[i]));
            add(flat_mut(&mut slopes.policy[i]), summary[i], policy_slopes);
        }
        add(&mut slopes.value, value_slope, &summary);
        add(flat_mut(&mut slopes.policy_bias), 1.0, policy_slopes);
        add(&mut slopes.correction_bias, 1.0, &summary_slopes);
        let mut first_slopes = [0.0; SUMMARY];
        for i in (0..SUMMARY).filter(|&i| first[i] > 0.0) {
            first_slopes[i] = summary_slopes[i] + dot(&summary_slopes, &weights.correction[i]);
            add(&mut slopes.correction[i], first[i], &summary_slopes);
        }
        add(&mut slopes.summary_bias, 1.0, &first_slopes);
        let mut sum_slopes = [[[0.0; FEATURES]; 2]; 2];
        for (i, slope) in flat_mut(&mut sum_slopes).iter_mut().enumerate() {
            *slope = POOLING * dot(&first_slopes, &flat(&weights.summary)[i]);
            add(&mut flat_mut(&mut slopes.summary)[i], flat(&sums)[i], &first_slopes);
        }
        self.blame_sights(sample, &for_x(&sum_slopes, mover), &policy);
    }

    /// Works out the features, and returns their scaled sums.
    #[inline(always)]
    fn pool(&mut self, sample: &Sample) -> Pair {
        let [mut of_cells, mut of_lines] = [[0.0; _]; 2];
        self.cells.clear();
        self.lines.fill(self.empty_line);
        for seen in &sample.cells {
            let mut features = [0.0; _];
            for row in seen.rows {
                add(&mut features, 1.0, &self.sights[usize::from(row)]);
            }
            cut_off(&mut features);
            add(&mut of_cells, POOLING, &features);
            for line in lines_through(seen.cell) {
                add(&mut self.lines[line], SHARE_OF_A_CELL, &features);
            }
            self.cells.push(features);
        }
        for line in &mut self.lines {
            cut_off(line);
            add(&mut of_lines, POOLING, line);
        }
        [of_cells, of_lines]
    }

    /// Leaves the slope of each cell's and line's appeal in the odds, and returns that of the policy.
    #[inline(always)]
    fn judge_moves(&mut self, sample: &Sample, policy: &Pair) -> Pair {
        let [mut of_cells, mut of_lines] = [[0.0; _]; 2];
        self.odds.clear();
        self.odds.resize(sample.cells.len(), 0.0);
        self.line_odds.fill(0.0);
        let Some(best) = sample.best else { return [of_cells, of_lines] };
        let mut line_appeals = [0.0; LINES];
        for (appeal, line) in line_appeals.iter_mut().zip(&self.lines) {
            *appeal = dot(line, &policy[1]);
        }
        let choices = || sample.cells.iter().enumerate().filter(|(_, seen)| seen.is_choice);
        for (i, seen) in choices() {
            let of_lines: f32 =
                lines_through(seen.cell).iter().map(|&line| line_appeals[line]).sum();
            self.odds[i] = dot(&self.cells[i], &policy[0]) + of_lines;
        }
        let best_appeal = self.odds[best];
        choices().for_each(|(i, _)| {
            self.odds[i] = (self.odds[i] - best_appeal).clamp(-20.0, 30.0).exp()
        });
        let total: f32 = self.odds.iter().sum();
        self.loss.moves += total.ln();
        for (i, seen) in choices() {
            self.odds[i] = WEIGHT_OF_MOVES * (self.odds[i] / total - f32::from(i == best));
            add(&mut of_cells, self.odds[i], &self.cells[i]);
            for line in lines_through(seen.cell) {
                self.line_odds[line] += self.odds[i];
            }
        }
        for (line, &odds) in self.lines.iter().zip(&self.line_odds) {
            add(&mut of_lines, odds, line);
        }
        [of_cells, of_lines]
    }

    #[inline(always)]
    fn blame_sights(&mut self, sample: &Sample, sum_slopes: &Pair, policy: &Pair) {
        let mut bias_slopes = [0.0; 2 * FEATURES];
        // From here on, `lines` holds their slopes.
        for (line, &odds) in self.lines.iter_mut().zip(&self.line_odds) {
            let mut slopes = sum_slopes[1];
            add(&mut slopes, odds, &policy[1]);
            *line = unless_cut_off(slopes, line);
            add(&mut bias_slopes, 1.0, line);
        }
        for side in bias_slopes.as_chunks::<FEATURES>().0 {
            add(&mut self.slopes.line_bias, 1.0, side);
        }
        for ((seen, features), &odds) in sample.cells.iter().zip(&self.cells).zip(&self.odds) {
            let mut slopes = sum_slopes[0];
            add(&mut slopes, odds, &policy[0]);
            for line in lines_through(seen.cell) {
                add(&mut slopes, SHARE_OF_A_CELL, &self.lines[line]);
            }
            let slopes = unless_cut_off(slopes, features);
            for row in seen.rows {
                add(&mut self.sight_slopes[usize::from(row)], 1.0, &slopes);
            }
        }
    }
}

#[inline(always)]
fn cut_off(features: &mut Features) {
    features.iter_mut().for_each(|feature| *feature = feature.clamp(0.0, MOST_OF_A_FEATURE));
}

#[inline(always)]
fn unless_cut_off(mut slopes: Features, features: &Features) -> Features {
    for (slope, &feature) in slopes.iter_mut().zip(features) {
        *slope = if (feature <= 0.0) | (feature >= MOST_OF_A_FEATURE) { 0.0 } else { *slope };
    }
    slopes
}

#[inline(always)]
fn for_mover(pair: &Pair, mover: Player) -> Wide<f32> {
    let side = |part: usize, player: Player| pair[part].as_chunks().0[player as usize];
    [0, 1].map(|part| [side(part, mover), side(part, mover.other())])
}

#[inline(always)]
fn for_x(wide: &Wide<f32>, mover: Player) -> Pair {
    wide.map(|sides| array::from_fn(|i| sides[(i / FEATURES) ^ mover as usize][i % FEATURES]))
}

/// Summed in eight lanes, which vector instructions can do at once.
#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for i in 0..8 {
            lanes[i] += a[i] * b[i];
        }
    }
    let halves: [f32; 4] = array::from_fn(|i| lanes[i] + lanes[i + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}

#[inline(always)]
pub fn add(sum: &mut [f32], factor: f32, vector: &[f32]) {
    for (sum, number) in sum.iter_mut().zip(vector) {
        *sum += factor * number;
    }
}
