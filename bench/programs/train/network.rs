//! What the training loop has to know of a network.

use noughts::{Cell, Position, Rules};
use noughts_game::training::{FEATURE_SCALE, Playable, quantize};
use rand::Rng;

/// Features are clipped at this, the largest value that the engine can hold in fixed point.
pub const MAX_FEATURE: f32 = (FEATURE_SCALE - 1) as f32 / FEATURE_SCALE as f32;

/// The weights of a network that can be trained by self-play.
pub trait Network: Playable + Send + Sync {
    /// A position, with the outputs that the network should learn for it.
    type Sample: Send + Sync;

    /// How many samples make one step of gradient descent.
    const BATCH_SIZE: usize;

    /// Weights to start from, with which no two features are alike.
    fn random(rng: &mut impl Rng) -> Box<Self>;

    /// The rules of one game of self-play.
    fn random_rules(rng: &mut impl Rng) -> anyhow::Result<Rules>;

    /// The sample for a position with this `best` move, in which the mover expects the share `chance`
    /// of the point. It is `None` if the search would not ask the network about the position.
    fn sample(position: &Position, best: Cell, chance: f32) -> Option<Self::Sample>;

    /// Returns the gradient of the loss for each weight, and the loss, both summed over `batch`.
    fn gradient(&self, batch: &[&Self::Sample]) -> (Box<Self>, Loss);

    /// Drops the precision that the engine does not use, so that the file compresses better.
    fn round(&mut self);
}

/// The cross-entropy of a network's outputs.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    /// The loss on the chance to win.
    pub value: f32,
    /// The loss on the choice of a move, for a network that has a policy head.
    pub policy: f32,
}

impl Loss {
    /// Adds the loss of estimating `log_odds` where `chance` is right, and returns its gradient.
    #[inline(always)]
    pub fn add_value(&mut self, log_odds: f32, chance: f32) -> f32 {
        let estimate = 1.0 / (1.0 + (-log_odds).exp());
        let ln = |x: f32| x.max(f32::EPSILON).ln();
        self.value -= chance * ln(estimate) + (1.0 - chance) * ln(1.0 - estimate);
        estimate - chance
    }
}

/// Adds `factor` times `vector` to `sum`.
#[inline(always)]
pub fn add_scaled(sum: &mut [f32], factor: f32, vector: &[f32]) {
    for (sum, number) in sum.iter_mut().zip(vector) {
        *sum += factor * number;
    }
}

/// A weight as the engine sees it, in a fixed-point format in which `scale` stands for 1.
pub fn rounded(weight: f32, scale: i16) -> f32 {
    f32::from(quantize(weight, scale)) / f32::from(scale)
}
