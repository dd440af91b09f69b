//! A small neural network, which guesses who stands better and which moves are worth a look.
//!
//! 1. Each thing in an empty cell's `sight` adds a vector. The sum, cut off at 0 and 1, is the
//!    cell's *features*.
//! 2. Half the sum of its cells' features, cut off likewise, is the features of a row, a column or
//!    a diagonal. They show threats that can follow from each other.
//! 3. The features of all cells in play and of all lines are summed, and two layers make that a *summary*.
//! 4. The summary gives the score, and a *policy*. The policy times the features of a cell and of
//!    its lines is its *appeal*.
//!
//! One network serves every size of board and length of line. The first step follows Jin, Duan and
//! Hang, "Rapfi: Distilling Efficient Neural Network for the Game of Gomoku", arXiv 2503.13178.
//!
//! All is inlined, so that `evaluator` can compile them for each kind of processor.

use std::sync::{Arc, LazyLock};

use fearless_simd::{Simd, f32x16, prelude::*};

use super::features::Features;
use super::sight;
use super::weights::{
    self, FEATURES, POOLING, STEPS_OF_A_FEATURE, SUMMARY, Weights, Wide, flat, flat_mut,
};
use crate::Player;

/// Appeal is the logarithm of how likely a move is to be best; this many steps make 1.
pub(super) const STEPS_OF_APPEAL: i32 = 128;

const STEPS_OF_A_TASTE: i32 = 256;

pub(super) type Summary = [f32; SUMMARY];

pub(super) struct Network {
    sights: Vec<Features>,
    weights: Box<Weights>,
}

impl Network {
    /// The network with the committed weights, which all engines share.
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::new(Weights::built_in())));
        Arc::clone(&NETWORK)
    }

    pub fn new(weights: Box<Weights>) -> Self {
        let both_sides = |row| {
            Features(
                [row, sight::swapped(row)].map(|row| weights.sights[row].map(weights::in_steps)),
            )
        };
        Self { sights: (0..sight::ROWS).map(both_sides).collect(), weights }
    }

    pub fn empty_line(&self) -> Features {
        Features([self.weights.line_bias.map(|bias| 2 * weights::in_steps(bias)); 2])
    }

    #[inline(always)]
    pub fn features(&self, simd: impl Simd, rows: [usize; 6]) -> Features {
        let mut sum = Features::NONE;
        for row in rows {
            sum = sum.plus(simd, &self.sights[row]);
        }
        sum.cut_off(simd)
    }

    /// From the sums over the cells and over the lines.
    #[inline(always)]
    pub fn summary(&self, simd: impl Simd, sums: [Features; 2], mover: Player) -> Summary {
        let sums = [turned(sums[0].0, mover), turned(sums[1].0, mover)];
        let mut inputs: Wide<f32> = [[[0.0; _]; _]; _];
        for (input, sum) in flat_mut(&mut inputs).iter_mut().zip(flat(&sums)) {
            *input = f32::from(sum.cast_unsigned()) * (POOLING / f32::from(STEPS_OF_A_FEATURE));
        }
        summarise(simd, &self.weights, &inputs)[1]
    }

    /// The logarithm of the mover's odds.
    #[inline(always)]
    pub fn value(&self, summary: &Summary) -> f32 {
        summary.iter().zip(&self.weights.value).map(|(number, weight)| number * weight).sum()
    }

    #[inline(always)]
    pub fn policy(&self, simd: impl Simd, summary: &Summary, mover: Player) -> [Features; 2] {
        let (policy, mut steps) = (policy(simd, &self.weights, summary), [[[0; FEATURES]; 2]; 2]);
        for (step, liking) in flat_mut(&mut steps).iter_mut().zip(flat(&policy)) {
            *step = (liking * STEPS_OF_A_TASTE as f32) as i16;
        }
        [Features(turned(steps[0], mover)), Features(turned(steps[1], mover))]
    }
}

/// A line's features, from the `empty_line` plus those of its cells.
#[inline(always)]
pub(super) fn of_line(simd: impl Simd, sum: &Features) -> Features {
    sum.halved(simd).cut_off(simd)
}

/// Of a cell with these features, and that sum of its lines' features.
#[inline(always)]
pub(super) fn appeal(
    simd: impl Simd,
    cell: &Features,
    lines: &Features,
    policy: &[Features; 2],
) -> i32 {
    let steps = i32::from(STEPS_OF_A_FEATURE) * STEPS_OF_A_TASTE / STEPS_OF_APPEAL;
    (cell.times(simd, &policy[0]) + lines.times(simd, &policy[1])).reduce_sum() >> steps.ilog2()
}

/// From X's side first to the mover's side first, or back.
#[inline(always)]
fn turned<T: Copy>(sides: [T; 2], mover: Player) -> [T; 2] {
    [sides[mover as usize], sides[mover.other() as usize]]
}

/// The summary before and after its correction.
#[inline(always)]
pub fn summarise(simd: impl Simd, weights: &Weights, inputs: &Wide<f32>) -> [Summary; 2] {
    let rows = flat(&weights.summary);
    let first = layer(
        simd,
        flat(inputs),
        #[inline(always)]
        |i| &rows[i],
        &weights.summary_bias,
    );
    let (first, mut start) = (at_least_zero(first), weights.correction_bias);
    start.iter_mut().zip(&first).for_each(|(bias, number)| *bias += number);
    let second = layer(
        simd,
        &first,
        #[inline(always)]
        |i| &weights.correction[i],
        &start,
    );
    [first, at_least_zero(second)]
}

#[inline(always)]
fn at_least_zero(mut numbers: Summary) -> Summary {
    numbers.iter_mut().for_each(|number| *number = if *number > 0.0 { *number } else { 0.0 });
    numbers
}

/// How much each feature makes a cell a good move.
#[inline(always)]
pub fn policy(simd: impl Simd, weights: &Weights, summary: &Summary) -> Wide<f32> {
    let mut policy = weights.policy_bias;
    for (place, part) in flat_mut(&mut policy).as_chunks_mut().0.iter_mut().enumerate() {
        *part = layer(
            simd,
            summary,
            #[inline(always)]
            |i| &flat(&weights.policy[i]).as_chunks().0[place],
            part,
        );
    }
    policy
}

/// `start`, plus each input times its row. Each number is summed in one fixed order, so every
/// processor gets the same bits.
#[inline(always)]
fn layer<'a, S: Simd>(
    simd: S,
    inputs: &[f32],
    row: impl Fn(usize) -> &'a Summary,
    start: &Summary,
) -> Summary {
    let [mut low, mut high] = halves(simd, start);
    for (i, &input) in inputs.iter().enumerate() {
        let [low_weights, high_weights] = halves(simd, row(i));
        (low, high) = (low + low_weights * input, high + high_weights * input);
    }
    let mut outputs = [0.0; SUMMARY];
    low.store_slice(&mut outputs[..SUMMARY / 2]);
    high.store_slice(&mut outputs[SUMMARY / 2..]);
    outputs
}

#[inline(always)]
fn halves<S: Simd>(simd: S, numbers: &Summary) -> [f32x16<S>; 2] {
    let (low, high) = numbers.split_at(SUMMARY / 2);
    [f32x16::from_slice(simd, low), f32x16::from_slice(simd, high)]
}
