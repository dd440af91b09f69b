//! Vectors of features in fixed point, with SIMD arithmetic.
//!
//! The SIMD is explicit because the code that the compiler vectorises by itself is several times
//! slower.

use fearless_simd::{Simd, i16x16, i32x8, prelude::*};

/// How many features a network finds in one thing, from one player's side.
pub const FEATURES: usize = 16;

/// Features are fixed-point numbers, in which this value stands for 1.
pub const FEATURE_SCALE: i16 = 128;

/// A square is shifted right by this, so that a sum of eight of them fits in 16 bits.
const SQUARE_SHIFT: u32 = 2;

/// In the square of a feature, this value stands for 1.
pub(super) const SQUARE_SCALE: i16 = (FEATURE_SCALE * FEATURE_SCALE) >> SQUARE_SHIFT;

/// How many features one SIMD vector holds.
const LANES: usize = 16;

/// What a network finds in a cell or a line, or a sum of those. In games of marks in a row, the
/// first half is for X and the second for O.
///
/// Each feature is below 128, so a sum over 400 cells fits in 16 bits if it is read as unsigned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Features(pub [[i16; FEATURES]; 2]);

impl Features {
    pub const ZERO: Self = Self([[0; _]; _]);

    const VECTORS: usize = 2 * FEATURES / LANES;

    #[inline(always)]
    pub fn plus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vectors(
            #[inline(always)]
            |i| self.vector(simd, i) + other.vector(simd, i),
        )
    }

    #[inline(always)]
    pub fn minus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vectors(
            #[inline(always)]
            |i| self.vector(simd, i) - other.vector(simd, i),
        )
    }

    #[inline(always)]
    pub fn halved<S: Simd>(&self, simd: S) -> Self {
        Self::from_vectors(
            #[inline(always)]
            |i| self.vector(simd, i) >> 1,
        )
    }

    /// The activation function: clamps each feature to the range from 0 to just below 1.
    #[inline(always)]
    pub fn clipped_relu<S: Simd>(&self, simd: S) -> Self {
        let [min, max] = [i16x16::splat(simd, 0), i16x16::splat(simd, FEATURE_SCALE - 1)];
        Self::from_vectors(
            #[inline(always)]
            |i| self.vector(simd, i).max(min).min(max),
        )
    }

    /// The square of each feature, which must be from 0 to 1, with `SQUARE_SCALE` standing for 1.
    #[inline(always)]
    pub fn squared<S: Simd>(&self, simd: S) -> Self {
        Self::from_vectors(
            #[inline(always)]
            |i| (self.vector(simd, i) * self.vector(simd, i)) >> SQUARE_SHIFT,
        )
    }

    /// The dot product, as eight partial sums that the caller adds up.
    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> i32x8<S> {
        let mut sums = i32x8::splat(simd, 0);
        for i in 0..Self::VECTORS {
            sums += simd.pairwise_dot_product_i16x16(self.vector(simd, i), other.vector(simd, i));
        }
        sums
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S, i: usize) -> i16x16<S> {
        i16x16::from_slice(simd, &self.0.as_flattened()[i * LANES..][..LANES])
    }

    #[inline(always)]
    fn from_vectors<S: Simd>(vector: impl Fn(usize) -> i16x16<S>) -> Self {
        let mut features = Self::ZERO;
        for i in 0..Self::VECTORS {
            vector(i).store_slice(&mut features.0.as_flattened_mut()[i * LANES..][..LANES]);
        }
        features
    }
}

/// Converts a weight to the fixed-point format of features.
pub fn quantize(weight: f32) -> i16 {
    (weight * f32::from(FEATURE_SCALE)).round() as i16
}
