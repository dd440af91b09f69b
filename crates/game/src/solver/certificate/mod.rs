//! Writes the proof that an empty board is a draw, so that another program can check it.
//!
//! That program is `verify` in `bench/`, where the format is described too.

mod encoder;
mod prover;

pub use prover::{CertificateError, write_certificate};
