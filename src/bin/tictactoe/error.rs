//! The ways in which the command can end early, and the exit status of each.

use std::io;
use std::process::ExitCode;

use noughts_formats::parse::ParseError;
use noughts_i18n::Lang;

use crate::files::FileError;
use crate::output;

/// Why the program ends before its work is done.
#[derive(Debug)]
pub enum CliError {
    /// The work could not be done. The message says why.
    Failed(String),
    /// The work failed, and the output has already said how.
    Reported,
    /// The arguments are invalid. The message says why.
    Usage(String),
    /// Standard output was closed by its reader, as `head` does.
    OutputClosed,
}

impl CliError {
    pub fn from_parse_error(lang: Lang) -> impl Fn(ParseError) -> Self {
        move |error| Self::Usage(error.localize(lang))
    }

    pub fn from_file_error(lang: Lang) -> impl Fn(FileError) -> Self {
        move |error| Self::Failed(error.message(lang))
    }

    /// Prints the message, if there is one, and returns the exit status.
    pub fn report(self) -> ExitCode {
        if let Self::Failed(message) | Self::Usage(message) = &self {
            output::print_stderr(message);
        }
        ExitCode::from(match self {
            Self::OutputClosed => 0,
            Self::Failed(_) | Self::Reported => 1,
            Self::Usage(_) => 2,
        })
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Failed(format!("tictactoe: {error}")),
        }
    }
}
