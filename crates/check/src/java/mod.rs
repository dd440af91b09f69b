//! Compiles a solution with the user's JDK, and puts calls to it.

mod answer;
mod build;
mod call;
mod jdk;
mod questions;
mod toolchain;

pub use answer::{Answer, Frame};
pub use build::Build;
pub use call::{Call, MarkArgument};
pub use jdk::{Jdk, OLDEST_VERSION};
pub use questions::{Answers, Input};
pub use toolchain::{COMPILERS_JVM_OPTIONS, JVM_OPTIONS, Toolchain};
