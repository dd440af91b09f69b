//! Vectors of features in fixed point, with SIMD arithmetic.
//!
//! The SIMD is explicit because the code that the compiler vectorises by itself is several times
//! slower.

use fearless_simd::{Simd, i16x32, i32x16, prelude::*};

/// How many features a network finds in one thing, from one player's side.
pub const FEATURES: usize = 16;

/// Features are fixed-point numbers, in which this value stands for 1.
pub const FEATURE_SCALE: i16 = 128;

/// What a network finds in a cell or a line, or a sum of those. In games of marks in a row, the
/// first half is for X and the second for O.
///
/// Each feature is below 128, so a sum over 400 cells fits in 16 bits if it is read as unsigned.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Features(pub [[i16; FEATURES]; 2]);

impl Features {
    pub const ZERO: Self = Self([[0; _]; _]);

    #[inline(always)]
    pub fn plus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vector(self.vector(simd) + other.vector(simd))
    }

    #[inline(always)]
    pub fn minus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vector(self.vector(simd) - other.vector(simd))
    }

    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::from_vector(self.vector(simd) * other.vector(simd))
    }

    /// Divides each feature by `divisor`, which must be a power of two, and rounds down.
    #[inline(always)]
    pub fn divided<S: Simd>(&self, simd: S, divisor: i16) -> Self {
        Self::from_vector(self.vector(simd) >> divisor.ilog2())
    }

    /// The activation function: clamps each feature to the range from 0 to just below 1.
    #[inline(always)]
    pub fn clipped_relu<S: Simd>(&self, simd: S) -> Self {
        let [min, max] = [i16x32::splat(simd, 0), i16x32::splat(simd, FEATURE_SCALE - 1)];
        Self::from_vector(self.vector(simd).max(min).min(max))
    }

    /// The square of each feature, which must be from 0 to 1. In the result `scale` stands for 1.
    #[inline(always)]
    pub fn squared<S: Simd>(&self, simd: S, scale: i16) -> Self {
        self.times(simd, self).divided(simd, FEATURE_SCALE * FEATURE_SCALE / scale)
    }

    /// The dot product, as partial sums that the caller adds up.
    #[inline(always)]
    pub fn dot<S: Simd>(&self, simd: S, other: &Self) -> i32x16<S> {
        simd.pairwise_dot_product_i16x32(self.vector(simd), other.vector(simd))
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::from_slice(simd, self.0.as_flattened())
    }

    #[inline(always)]
    fn from_vector<S: Simd>(vector: i16x32<S>) -> Self {
        let mut features = Self::ZERO;
        vector.store_slice(features.0.as_flattened_mut());
        features
    }
}

/// Converts a weight to a fixed-point number, in which `scale` stands for 1.
pub fn quantize(weight: f32, scale: i16) -> i16 {
    (weight * f32::from(scale)).round() as i16
}
