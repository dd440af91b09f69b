//! Tries a solution's class in every legal position, and finds the member at fault.

mod causes;
mod examine;
pub mod expected;
mod fault_location;
mod findings;
mod helpers;
pub mod intended;
mod interference;
mod members;
mod observation;
mod sequences;
mod tally;
mod under_test;
mod view;
mod winner;

pub use examine::examine;
pub use findings::ClassFindings;
pub use under_test::ClassUnderTest;
