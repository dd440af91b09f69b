//! A fully connected layer in floating point.
//!
//! Every function is inlined, so that its caller can compile it for each set of SIMD instructions.

use fearless_simd::{Simd, f32x16, prelude::*};

/// The width of a hidden layer.
pub const HIDDEN: usize = 32;

/// The output of a hidden layer.
pub type Hidden = [f32; HIDDEN];

/// A fully connected layer: `start`, plus each input times its `row` of weights. The sums are made
/// in one fixed order, so that every processor gives exactly the same result.
#[inline(always)]
pub fn dense<'a, S: Simd>(
    simd: S,
    inputs: &[f32],
    row: impl Fn(usize) -> &'a Hidden,
    start: &Hidden,
) -> Hidden {
    let [mut low, mut high] = halves(simd, start);
    for (i, &input) in inputs.iter().enumerate() {
        let [low_weights, high_weights] = halves(simd, row(i));
        (low, high) = (low + low_weights * input, high + high_weights * input);
    }
    let mut outputs = [0.0; HIDDEN];
    low.store_slice(&mut outputs[..HIDDEN / 2]);
    high.store_slice(&mut outputs[HIDDEN / 2..]);
    outputs
}

/// Loads the numbers into two SIMD vectors.
#[inline(always)]
fn halves<S: Simd>(simd: S, numbers: &Hidden) -> [f32x16<S>; 2] {
    let (low, high) = numbers.split_at(HIDDEN / 2);
    [f32x16::from_slice(simd, low), f32x16::from_slice(simd, high)]
}

#[inline(always)]
pub fn relu(mut numbers: Hidden) -> Hidden {
    for number in &mut numbers {
        *number = if *number > 0.0 { *number } else { 0.0 };
    }
    numbers
}

/// The dot product. It is summed in eight lanes, so that the compiler can use SIMD instructions.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for i in 0..8 {
            lanes[i] += a[i] * b[i];
        }
    }
    let halves: [f32; 4] = std::array::from_fn(|i| lanes[i] + lanes[i + 4]);
    (halves[0] + halves[2]) + (halves[1] + halves[3])
}
