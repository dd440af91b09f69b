//! The features of a cell or a line, and sums of them, in vectors of whole numbers.
//!
//! Left to itself, the compiler makes code for these that is several times slower.

use fearless_simd::{Simd, i16x16, i32x8, prelude::*};

use super::weights::{FEATURES, STEPS_OF_A_FEATURE};

const LANES: usize = 16;

/// X's side, and then O's. Sums wrap: each feature is below 128, so 400 of them fit in 16 bits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Features(pub [[i16; FEATURES]; 2]);

impl Features {
    pub const NONE: Self = Self([[0; _]; _]);

    const VECTORS: usize = 2 * FEATURES / LANES;

    #[inline(always)]
    pub fn plus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::of(
            #[inline(always)]
            |i| self.vector(simd, i) + other.vector(simd, i),
        )
    }

    #[inline(always)]
    pub fn minus<S: Simd>(&self, simd: S, other: &Self) -> Self {
        Self::of(
            #[inline(always)]
            |i| self.vector(simd, i) - other.vector(simd, i),
        )
    }

    #[inline(always)]
    pub fn halved<S: Simd>(&self, simd: S) -> Self {
        Self::of(
            #[inline(always)]
            |i| self.vector(simd, i) >> 1,
        )
    }

    /// At 0 and at 1.
    #[inline(always)]
    pub fn cut_off<S: Simd>(&self, simd: S) -> Self {
        let [least, most] = [i16x16::splat(simd, 0), i16x16::splat(simd, STEPS_OF_A_FEATURE - 1)];
        Self::of(
            #[inline(always)]
            |i| self.vector(simd, i).max(least).min(most),
        )
    }

    /// The products of the features, partly summed.
    #[inline(always)]
    pub fn times<S: Simd>(&self, simd: S, other: &Self) -> i32x8<S> {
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
    fn of<S: Simd>(vector: impl Fn(usize) -> i16x16<S>) -> Self {
        let mut features = Self::NONE;
        for i in 0..Self::VECTORS {
            vector(i).store_slice(&mut features.0.as_flattened_mut()[i * LANES..][..LANES]);
        }
        features
    }
}
