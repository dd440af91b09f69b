//! Tries a solution's class in every legal position, and finds the member at fault.

mod blame;
mod causes;
mod examine;
pub mod expected;
mod findings;
mod helpers;
mod interference;
mod members;
mod observation;
mod sequences;
pub mod slips;
mod tally;
mod under_test;
mod view;
mod winner;

pub use examine::examine;
pub use findings::ClassFindings;
pub use under_test::ClassUnderTest;
