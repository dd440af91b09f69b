//! The ways in which the command can end early, and the exit status of each.

use std::io;
use std::process::ExitCode;

use noughts_app::reading::ReadError;
use noughts_words::Lang;

use crate::files::FileError;
use crate::output;

#[derive(Debug)]
pub enum Failure {
    /// The work could not be done.
    Failed(String),
    /// The work failed, and the output has already said how.
    Reported,
    /// The arguments make no sense.
    Usage(String),
    /// Nobody reads the output any more, as after `| head`.
    OutputClosed,
}

impl Failure {
    pub fn usage(lang: Lang) -> impl Fn(ReadError) -> Self {
        move |error| Self::Usage(error.in_words(lang))
    }

    pub fn of_file(lang: Lang) -> impl Fn(FileError) -> Self {
        move |error| Self::Failed(error.in_words(lang))
    }

    pub fn report(self) -> ExitCode {
        if let Self::Failed(message) | Self::Usage(message) = &self {
            output::tell(message);
        }
        ExitCode::from(match self {
            Self::OutputClosed => 0,
            Self::Failed(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        })
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("tictactoe: {error}")),
        }
    }
}
