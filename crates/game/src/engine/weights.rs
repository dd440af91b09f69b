//! The numbers that the engine has learnt. `bench/` has the trainer that makes them.

use super::sight::ROWS;

/// How many features the network finds in a cell or a line, from one player's side.
pub const FEATURES: usize = 16;

/// How many numbers sum up a position.
pub const SUMMARY: usize = 32;

/// Features are counted in whole steps, of which this many make 1.
pub const STEPS_OF_A_FEATURE: i16 = 128;

/// The features' sums over the board are scaled by this, to be about as large as other numbers.
pub const POOLING: f32 = 1.0 / 8.0;

/// On file a weight is a little-endian `i16`, of which this many make 1.
const STEPS_ON_FILE: f32 = 1024.0;

/// One `T` for each feature: of cells and then of lines, from the mover's side and then the other's.
pub type Wide<T> = [[[T; FEATURES]; 2]; 2];

/// The weights, layer by layer. `network` says how they are used.
#[derive(Clone)]
pub struct Weights {
    /// What each row of `sight` adds to a cell's features.
    pub sights: Vec<[f32; FEATURES]>,
    /// Added to a line's features.
    pub line_bias: [f32; FEATURES],
    /// From the sums of the features to a first summary.
    pub summary: Wide<[f32; SUMMARY]>,
    /// Added to that.
    pub summary_bias: [f32; SUMMARY],
    /// From the first summary to a correction of it.
    pub correction: [[f32; SUMMARY]; SUMMARY],
    /// Added to that.
    pub correction_bias: [f32; SUMMARY],
    /// From the summary to the log-odds that the mover wins.
    pub value: [f32; SUMMARY],
    /// From the summary to the policy: how much each feature makes a cell a good move.
    pub policy: [Wide<f32>; SUMMARY],
    /// Added to the policy.
    pub policy_bias: Wide<f32>,
}

impl Weights {
    /// Those that the engine plays by.
    pub fn built_in() -> Box<Self> {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut weights = Self::zero();
        fill(weights.layers(), bytes);
        weights
    }

    /// The contents of `weights.bin`.
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = |weight: &mut f32| (*weight * STEPS_ON_FILE).round() as i16;
        self.clone().layers().into_iter().flatten().map(steps).flat_map(i16::to_le_bytes).collect()
    }
}

impl Weights {
    /// All weights at 0.
    pub fn zero() -> Box<Self> {
        Box::new(Self {
            sights: vec![[0.0; _]; ROWS],
            line_bias: [0.0; _],
            summary: [[[[0.0; _]; _]; _]; _],
            summary_bias: [0.0; _],
            correction: [[0.0; _]; _],
            correction_bias: [0.0; _],
            value: [0.0; _],
            policy: [[[[0.0; _]; _]; _]; _],
            policy_bias: [[[0.0; _]; _]; _],
        })
    }

    /// Every layer, in the order of the file.
    pub fn layers(&mut self) -> [&mut [f32]; 9] {
        [
            self.sights.as_flattened_mut(),
            &mut self.line_bias,
            flat_mut(&mut self.summary).as_flattened_mut(),
            &mut self.summary_bias,
            self.correction.as_flattened_mut(),
            &mut self.correction_bias,
            &mut self.value,
            self.policy.as_flattened_mut().as_flattened_mut().as_flattened_mut(),
            flat_mut(&mut self.policy_bias),
        ]
    }
}

fn fill<'a>(layers: impl IntoIterator<Item = &'a mut [f32]>, bytes: &[u8]) {
    for (weight, &bytes) in layers.into_iter().flatten().zip(bytes.as_chunks().0) {
        *weight = f32::from(i16::from_le_bytes(bytes)) / STEPS_ON_FILE;
    }
}

/// In one row.
#[inline(always)]
pub fn flat<T>(wide: &Wide<T>) -> &[T] {
    wide.as_flattened().as_flattened()
}

/// In one row.
#[inline(always)]
pub fn flat_mut<T>(wide: &mut Wide<T>) -> &mut [T] {
    wide.as_flattened_mut().as_flattened_mut()
}

/// A weight in the whole steps that features are counted in.
pub fn in_steps(weight: f32) -> i16 {
    (weight * f32::from(STEPS_OF_A_FEATURE)).round() as i16
}
