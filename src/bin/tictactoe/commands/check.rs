//! `tictactoe check` and `tictactoe grade`. The work is in `crates/check`.

use noughts_check::{CheckArgs, Conclusion, GradeArgs, Output};
use noughts_words::Lang;

use crate::failure::Failure;
use crate::output::{print, print_written_json, tell};

pub fn run(args: &CheckArgs, lang: Lang) -> Result<(), Failure> {
    let Conclusion { output, has_passed, unwritten } = noughts_check::run(args, lang)?;
    let printed = match output {
        Output::Text(text) => print(text),
        Output::Json(json) => print_written_json(&json),
    };
    match unwritten {
        Some(failure) => Err(failure.into()),
        None if has_passed => Ok(printed?),
        None => Err(Failure::Reported),
    }
}

pub fn grade(args: &GradeArgs, lang: Lang) -> Result<(), Failure> {
    Ok(print(noughts_check::grade::run(args, lang, tell)?)?)
}

impl From<noughts_check::Failure> for Failure {
    fn from(failure: noughts_check::Failure) -> Self {
        match failure {
            noughts_check::Failure::Failed(message) => Self::Failed(message),
            noughts_check::Failure::Usage(message) => Self::Usage(message),
            noughts_check::Failure::System(error) => error.into(),
        }
    }
}
