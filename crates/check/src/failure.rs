//! Why nothing could be judged or written.

use std::io;

pub enum Failure {
    /// The work could not be done.
    Failed(String),
    /// The arguments make no sense, or the machine lacks something.
    Usage(String),
    System(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}
