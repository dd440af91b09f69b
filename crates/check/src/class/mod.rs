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
pub mod sequences;
mod tally;
mod under_test;
mod view;
mod winner;

pub use causes::of_game_over as cause_of_game_over;
pub use examine::examine;
pub use findings::ClassFindings;
pub use tally::Tally;
pub use under_test::ClassUnderTest;
pub use winner::causes as causes_of_winner;
