//! Compiles a solution with the user's JDK, and starts it with the harness for Java.

mod build;
mod jdk;
mod toolchain;

pub use build::Build;
pub use jdk::{Jdk, OLDEST_VERSION};
pub use toolchain::{COMPILERS_JVM_OPTIONS, JVM_OPTIONS, Toolchain};
