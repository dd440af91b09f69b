//! Work that was handed in, and that the checker could not judge. A person has to mark it.

use std::io;
use std::sync::Arc;

use crate::console::NotUnderstoodReason;
use crate::exercise::Exercise;
use crate::judge::transcript::Excerpt;
use crate::submission::files::ReadError;
use crate::submission::language::Language;
use crate::submission::unsupported::Unsupported;

/// A submission that has no score, and why.
pub struct NotJudged {
    pub reason: Reason,
    /// The paths of the files that were found, but for empty ones. A command has none.
    pub files: Vec<String>,
}

/// Why a submission could not be judged.
pub enum Reason {
    /// No file has code in a language that the checker knows.
    NoSource,
    /// The program is not a console game that this machine can run.
    Unsupported(Unsupported),
    /// The exercise asks for a class, and the source is in this language.
    NotJavaOrPython(Language),
    /// The exercise asks for functions, and the source is in this language.
    NotPython(Language),
    /// The code has too few of the methods of the exercise that was asked for.
    OtherExercise(Arc<Exercise>),
    /// A console game whose way of playing could not be learned.
    NotUnderstood {
        exercise: Arc<Exercise>,
        /// The source that was started, if one was.
        file: Option<String>,
        reason: NotUnderstoodReason,
        seen: Option<Excerpt>,
        /// The files with code for a window. The game may be one of them.
        windows: Vec<String>,
    },
    /// This machine has nothing that runs the language.
    NoTool(Language, Arc<Exercise>),
    /// The file at this path could not be read, and may be a part of the solution.
    Unreadable(String, ReadError),
    /// The compiler crashed, or ran out of time, memory or disk space, so it has found no fault.
    CompilerStopped,
    SystemError(io::Error),
}
