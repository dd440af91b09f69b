//! Fills the grades into the sheet that a course platform exported, so that it can import them.

mod feedback_zip;
mod hand_in;
mod layout;
mod matching;
mod upload;

pub use upload::{Gradebook, Upload};
