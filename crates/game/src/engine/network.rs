//! A small neural network, which guesses who stands better and which moves are worth a look.
//!
//! 1. Each of the four lines through an empty cell adds a vector, looked up by its shapes. The
//!    sum, cut off at 0 and 1, is the cell's *features*.
//! 2. The features of all the cells in play are summed, and one layer makes that a *summary*.
//! 3. The summary gives the score, and a *policy*. A cell's features times the policy is its *appeal*.
//!
//! It sees only shapes, so one network serves every size of board and length of line. The first
//! step follows Jin, Duan and Hang, "Rapfi: Distilling Efficient Neural Network for the Game of
//! Gomoku", arXiv 2503.13178.
//!
//! The loops are plain, and inlined so that `evaluator` can compile them for each kind of processor.

use std::array;
use std::sync::{Arc, LazyLock};

use super::weights::{self, BOTH_SIDES, FEATURES, POOLING, STEPS_OF_A_FEATURE, SUMMARY, Weights};
use crate::Player;
use crate::threats::Crossing;

/// Appeal is the logarithm of how likely a move is to be best; this many steps make 1.
pub(super) const STEPS_OF_APPEAL: i32 = 128;

const STEPS_OF_A_TASTE: i32 = 256;

/// X's side, and then O's. A row is kept within two cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Features(pub [i16; BOTH_SIDES]);

/// The features of many cells together. Each is below 128, so 400 of them fit.
pub(super) type Sums = [u16; BOTH_SIDES];

pub(super) type Summary = [f32; SUMMARY];

pub(super) struct Network {
    lines: [[Features; 256]; 2],
    weights: Box<Weights>,
}

impl Features {
    pub const NONE: Self = Self([0; _]);

    #[inline(always)]
    pub fn appeal(&self, policy: &Self) -> i32 {
        let products = self.0.iter().zip(&policy.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
        let steps = i32::from(STEPS_OF_A_FEATURE) * STEPS_OF_A_TASTE / STEPS_OF_APPEAL;
        products.fold(0, i32::wrapping_add) >> steps.ilog2()
    }
}

impl Network {
    pub fn built_in() -> Arc<Self> {
        static NETWORK: LazyLock<Arc<Network>> =
            LazyLock::new(|| Network::new(Weights::built_in()));
        NETWORK.clone()
    }

    pub fn new(weights: Box<Weights>) -> Arc<Self> {
        let both_sides = |lines: &[[f32; FEATURES]; 256], shapes: usize| {
            let swapped = usize::from(Crossing(shapes as u32).swapped().lines()[0]);
            let sides = [lines[shapes], lines[swapped]];
            Features(array::from_fn(|i| weights::in_steps(sides.as_flattened()[i])))
        };
        let lines = weights.lines.each_ref().map(|lines| array::from_fn(|i| both_sides(lines, i)));
        Arc::new(Self { lines, weights })
    }

    #[inline(always)]
    pub fn features(&self, crossing: Crossing) -> Features {
        let [across, down, falling, rising] = crossing.lines().map(usize::from);
        let [straight, diagonal] = &self.lines;
        let (a, b, c, d) =
            (&straight[across], &straight[down], &diagonal[falling], &diagonal[rising]);
        let mut features = Features::NONE;
        for (i, feature) in features.0.iter_mut().enumerate() {
            let sum = a.0[i].wrapping_add(b.0[i]).wrapping_add(c.0[i]).wrapping_add(d.0[i]);
            *feature = sum.clamp(0, STEPS_OF_A_FEATURE - 1);
        }
        features
    }

    #[inline(always)]
    pub fn summary(&self, sums: &Sums, mover: Player) -> Summary {
        let mut inputs = [0.0; BOTH_SIDES];
        for (input, sum) in inputs.iter_mut().zip(turned(*sums, mover)) {
            *input = f32::from(sum) * (POOLING / f32::from(STEPS_OF_A_FEATURE));
        }
        let mut summary = layer(&inputs, &self.weights.summary, self.weights.summary_bias);
        summary.iter_mut().for_each(|number| *number = number.max(0.0));
        summary
    }

    /// The logarithm of the mover's odds.
    #[inline(always)]
    pub fn value(&self, summary: &Summary) -> f32 {
        summary.iter().zip(&self.weights.value).map(|(number, weight)| number * weight).sum()
    }

    #[inline(always)]
    pub fn policy(&self, summary: &Summary, mover: Player) -> Features {
        let policy = layer(summary, &self.weights.policy, self.weights.policy_bias);
        let mut steps = [0; BOTH_SIDES];
        for (step, liking) in steps.iter_mut().zip(policy) {
            *step = (liking * STEPS_OF_A_TASTE as f32) as i16;
        }
        Features(turned(steps, mover))
    }
}

/// From X's side first to the mover's side first, or back.
#[inline(always)]
fn turned<T: Copy>(mut sides: [T; BOTH_SIDES], mover: Player) -> [T; BOTH_SIDES] {
    if mover == Player::O {
        let (first, second) = sides.split_at_mut(FEATURES);
        first.swap_with_slice(second);
    }
    sides
}

/// Each output is summed in one fixed order, so every processor gets the same bits.
#[inline(always)]
pub fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    weights: &[[f32; OUT]; IN],
    mut outputs: [f32; OUT],
) -> [f32; OUT] {
    for (input, weights) in inputs.iter().zip(weights) {
        for i in 0..OUT {
            outputs[i] += input * weights[i];
        }
    }
    outputs
}
