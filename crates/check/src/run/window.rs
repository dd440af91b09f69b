//! The size of the terminal that a program is given: roomy enough for any banner.

use std::num::NonZero;

pub const ROWS: NonZero<u16> = NonZero::new(60).unwrap();
pub const COLUMNS: NonZero<u16> = NonZero::new(200).unwrap();
