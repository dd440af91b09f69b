//! Compiles a solution with the user's JDK, and puts calls to it.

mod answer;
mod call;
mod jdk;
mod questions;
mod room;
mod workshop;

pub use answer::{Answer, Frame};
pub use call::{Call, Given};
pub use jdk::{Jdk, OLDEST_VERSION};
pub use questions::Answers;
pub use room::Room;
pub use workshop::Workshop;
