//! A network's weights as a list of layers, and their file format.

/// In the file a weight is a little-endian `i16`, in which this value stands for 1.
const FILE_SCALE: f32 = 1024.0;

/// The weights of a neural network. `bench/` has the trainer that makes them.
pub trait Layers: Clone {
    /// Weights that are all 0.
    fn zero() -> Box<Self>;

    /// The committed weights, which the engine plays by.
    fn built_in() -> Box<Self>;

    /// Every layer, in the order of the file. The first is the embedding table.
    fn layers(&mut self) -> Vec<&mut [f32]>;

    /// Reads what `to_bytes` wrote.
    fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut weights = Self::zero();
        for (weight, &bytes) in weights.layers().into_iter().flatten().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(bytes)) / FILE_SCALE;
        }
        weights
    }

    /// Writes the weights in the format of `weights.bin`.
    #[cfg(feature = "training")]
    fn to_bytes(&self) -> Vec<u8> {
        let to_fixed_point = |weight: &mut f32| (*weight * FILE_SCALE).round() as i16;
        self.clone()
            .layers()
            .into_iter()
            .flatten()
            .map(to_fixed_point)
            .flat_map(i16::to_le_bytes)
            .collect()
    }
}
