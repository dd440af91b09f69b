//! The numbers that the engine has learnt. `bench/` has the trainer that makes them.

/// How many features the network finds in a cell, from one player's side.
pub const FEATURES: usize = 32;

/// A cell's features from the mover's side, and then from the other player's.
pub const BOTH_SIDES: usize = 2 * FEATURES;

/// How many numbers sum up a position.
pub const SUMMARY: usize = 32;

/// A cell's features are counted in whole steps, of which this many make 1.
pub const STEPS_OF_A_FEATURE: i16 = 128;

/// The features' sums over the board are scaled by this, to be about as large as other numbers.
pub const POOLING: f32 = 1.0 / 8.0;

/// On file a weight is a little-endian `i16`, of which this many make 1.
const STEPS_ON_FILE: f32 = 1024.0;

/// The weights, layer by layer. `network` says how they are used.
#[derive(Clone)]
pub struct Weights {
    /// What a line adds to a cell's features: for straight lines and for diagonals, and by a byte
    /// that has the shape of the player whose side it is in its low half, and the other's above.
    pub lines: [[[f32; FEATURES]; 256]; 2],
    /// From the sums of the features to the summary.
    pub summary: [[f32; SUMMARY]; BOTH_SIDES],
    /// Added to the summary.
    pub summary_bias: [f32; SUMMARY],
    /// From the summary to the log-odds that the mover wins.
    pub value: [f32; SUMMARY],
    /// From the summary to the policy: how much each of its features makes a cell a good move.
    pub policy: [[f32; BOTH_SIDES]; SUMMARY],
    /// Added to the policy.
    pub policy_bias: [f32; BOTH_SIDES],
}

impl Weights {
    /// Those that the engine plays by.
    pub fn built_in() -> Box<Self> {
        Self::from_bytes(include_bytes!("weights.bin"))
    }

    /// All weights at 0.
    pub fn zero() -> Box<Self> {
        Box::new(Self {
            lines: [[[0.0; _]; _]; _],
            summary: [[0.0; _]; _],
            summary_bias: [0.0; _],
            value: [0.0; _],
            policy: [[0.0; _]; _],
            policy_bias: [0.0; _],
        })
    }

    /// Every layer, in the order of the file.
    pub fn layers(&mut self) -> [&mut [f32]; 6] {
        [
            self.lines.as_flattened_mut().as_flattened_mut(),
            self.summary.as_flattened_mut(),
            &mut self.summary_bias,
            &mut self.value,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
        ]
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut weights = Self::zero();
        for (weight, &bytes) in weights.layers().into_iter().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / STEPS_ON_FILE;
        }
        weights
    }

    /// The contents of `weights.bin`.
    #[cfg(feature = "training")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = |weight: &mut f32| (*weight * STEPS_ON_FILE).round() as i16;
        self.clone().layers().into_iter().flatten().map(steps).flat_map(i16::to_le_bytes).collect()
    }
}

/// A line's weight in the whole steps that a cell's features are counted in.
pub fn in_steps(weight: f32) -> i16 {
    (weight * f32::from(STEPS_OF_A_FEATURE)).round() as i16
}
