//! The weights of the network, layer by layer.

use super::input::{EMBEDDING_ROWS, SHAPE_ROWS};
use crate::engine::dense::HIDDEN;
use crate::engine::features::FEATURES;
use crate::engine::layers::Layers;

/// The sums of the features over the board are multiplied by this, to keep them near 1.
pub const POOLING_SCALE: f32 = 1.0 / 8.0;

/// Gates are rounded to fixed-point numbers in which this value stands for 1. It is so coarse to leave
/// room in 16 bits for a line's sum of gates times features.
pub const GATE_SCALE: i16 = 8;

/// One `T` for each feature, indexed by cells or lines, then by mover or opponent, then by feature.
pub type PerFeature<T> = [[[T; FEATURES]; 2]; 2];

/// The weights of the engine's neural network, layer by layer.
#[derive(Clone)]
pub struct Weights {
    /// For each pattern that a cell can have round it, the vector that it adds to the cell's
    /// features.
    pub embeddings: Vec<[f32; FEATURES]>,
    /// For each pair of shapes that a cell can have on a line, how much each of the cell's features
    /// counts in that line.
    pub line_gates: Vec<[f32; FEATURES]>,
    /// For each such pair, the vector that it adds to the line's features.
    pub line_embeddings: Vec<[f32; FEATURES]>,
    /// For each such pair, how much each of the line's features counts in the cell's logit.
    pub policy_gates: Vec<[f32; FEATURES]>,
    /// The bias of a line's features.
    pub line_bias: [f32; FEATURES],
    /// The first hidden layer, whose inputs are the sums of the features over the board.
    pub hidden: PerFeature<[f32; HIDDEN]>,
    /// The bias of the first hidden layer.
    pub hidden_bias: [f32; HIDDEN],
    /// The second hidden layer, whose output is added to that of the first.
    pub residual: [[f32; HIDDEN]; HIDDEN],
    /// The bias of the second hidden layer.
    pub residual_bias: [f32; HIDDEN],
    /// The value head, which gives the log-odds that the mover wins.
    pub value: [f32; HIDDEN],
    /// The policy head, which gives how much each feature makes a cell a good move.
    pub policy: [PerFeature<f32>; HIDDEN],
    /// The bias of the policy head.
    pub policy_bias: PerFeature<f32>,
}

impl Layers for Weights {
    fn built_in() -> Box<Self> {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    fn zero() -> Box<Self> {
        Box::new(Self {
            embeddings: vec![[0.0; _]; EMBEDDING_ROWS],
            line_gates: vec![[0.0; _]; SHAPE_ROWS],
            line_embeddings: vec![[0.0; _]; SHAPE_ROWS],
            policy_gates: vec![[0.0; _]; SHAPE_ROWS],
            line_bias: [0.0; _],
            hidden: [[[[0.0; _]; _]; _]; _],
            hidden_bias: [0.0; _],
            residual: [[0.0; _]; _],
            residual_bias: [0.0; _],
            value: [0.0; _],
            policy: [[[[0.0; _]; _]; _]; _],
            policy_bias: [[[0.0; _]; _]; _],
        })
    }

    fn layers(&mut self) -> Vec<&mut [f32]> {
        vec![
            self.embeddings.as_flattened_mut(),
            self.line_gates.as_flattened_mut(),
            self.line_embeddings.as_flattened_mut(),
            self.policy_gates.as_flattened_mut(),
            &mut self.line_bias,
            flat_mut(&mut self.hidden).as_flattened_mut(),
            &mut self.hidden_bias,
            self.residual.as_flattened_mut(),
            &mut self.residual_bias,
            &mut self.value,
            self.policy.as_flattened_mut().as_flattened_mut().as_flattened_mut(),
            flat_mut(&mut self.policy_bias),
        ]
    }
}

/// Views the values for all features as one slice.
#[inline(always)]
pub fn flat<T>(values: &PerFeature<T>) -> &[T] {
    values.as_flattened().as_flattened()
}

/// Views the values for all features as one mutable slice.
#[inline(always)]
pub fn flat_mut<T>(values: &mut PerFeature<T>) -> &mut [T] {
    values.as_flattened_mut().as_flattened_mut()
}
