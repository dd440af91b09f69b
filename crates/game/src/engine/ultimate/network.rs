//! A small neural network, which estimates who stands better in Ultimate tic-tac-toe.
//!
//! 1. The embeddings of the patterns in all slots are summed, once for each rotation and mirror image
//!    of the board. So all eight get the same estimate, and each game teaches eight times as much.
//! 2. Each sum is clipped to the range 0 to 1 and squared, and the eight are added up.
//! 3. One hidden layer turns that into the log-odds that the mover wins.

use std::sync::{Arc, LazyLock};

use fearless_simd::Simd;

use super::input::{self, EMBEDDING_ROWS, SYMMETRIES};
use crate::engine::dense::{HIDDEN, Hidden, dense, dot, relu};
use crate::engine::features::{FEATURE_SCALE, FEATURES, Features, quantize};
use crate::engine::layers::Layers;

/// The number of features in an embedding.
pub const WIDTH: usize = 2 * FEATURES;

/// In the square of a feature this value stands for 1, so that a sum of eight fits in 16 bits.
const SQUARE_SCALE: i16 = FEATURE_SCALE * FEATURE_SCALE / 4;

/// The weights of the network, layer by layer.
#[derive(Clone)]
pub struct Weights {
    /// For each pattern in each slot, the vector that it adds to the features.
    pub embeddings: Vec<[f32; WIDTH]>,
    /// The hidden layer.
    pub hidden: [Hidden; WIDTH],
    /// The bias of the hidden layer.
    pub hidden_bias: Hidden,
    /// The value head, which gives the log-odds that the mover wins.
    pub value: Hidden,
}

impl Layers for Weights {
    fn built_in() -> Box<Self> {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    fn zero() -> Box<Self> {
        Box::new(Self {
            embeddings: vec![[0.0; WIDTH]; EMBEDDING_ROWS],
            hidden: [[0.0; HIDDEN]; WIDTH],
            hidden_bias: [0.0; HIDDEN],
            value: [0.0; HIDDEN],
        })
    }

    fn layers(&mut self) -> Vec<&mut [f32]> {
        vec![
            self.embeddings.as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
        ]
    }
}

/// A sum of embeddings for each rotation and mirror image of the board.
pub(super) type Accumulator = [Features; SYMMETRIES];

/// The weights, prepared for quick evaluation.
pub(crate) struct Network {
    /// For each row, its embedding in fixed point in every image of the board.
    embeddings: Vec<Accumulator>,
    weights: Box<Weights>,
}

/// The network with the committed weights, which all engines share.
pub(crate) static BUILT_IN: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::new(Weights::built_in())));

impl Network {
    pub fn new(weights: Box<Weights>) -> Self {
        let mut quantized = vec![Features::ZERO; EMBEDDING_ROWS];
        for row in (0..EMBEDDING_ROWS).filter(|&row| !input::is_blank(row)) {
            let embedding = weights.embeddings[row].map(|weight| quantize(weight, FEATURE_SCALE));
            quantized[row].0.as_flattened_mut().copy_from_slice(&embedding);
        }
        let in_every_image = |rows: [u16; SYMMETRIES]| rows.map(|row| quantized[usize::from(row)]);
        let embeddings = input::symmetric_rows().into_iter().map(in_every_image).collect();
        Self { embeddings, weights }
    }

    #[inline(always)]
    pub(super) fn embedding(&self, row: usize) -> &Accumulator {
        &self.embeddings[row]
    }

    /// Returns the log-odds that the mover wins. `sums` holds the embeddings of all slots but the one
    /// with the row `last_row`.
    #[inline(always)]
    pub(super) fn log_odds(&self, simd: impl Simd, sums: &Accumulator, last_row: usize) -> f32 {
        let mut pooled = Features::ZERO;
        for (sum, last) in sums.iter().zip(self.embedding(last_row)) {
            let features = sum.plus(simd, last).clipped_relu(simd);
            pooled = pooled.plus(simd, &features.squared(simd, SQUARE_SCALE));
        }
        let mut inputs = [0.0; WIDTH];
        for (input, &feature) in inputs.iter_mut().zip(pooled.0.as_flattened()) {
            *input = f32::from(feature) * (1.0 / f32::from(SQUARE_SCALE));
        }
        dot(&hidden_layer(simd, &self.weights, &inputs), &self.weights.value)
    }
}

/// Runs the hidden layer on the features, summed over the images of the board.
#[inline(always)]
pub fn hidden_layer(simd: impl Simd, weights: &Weights, inputs: &[f32; WIDTH]) -> Hidden {
    relu(dense(
        simd,
        inputs,
        #[inline(always)]
        |i| &weights.hidden[i],
        &weights.hidden_bias,
    ))
}
