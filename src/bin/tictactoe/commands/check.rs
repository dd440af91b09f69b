//! `tictactoe check` and `tictactoe grade`. The work is in `crates/check`.

use noughts_check::{CheckArgs, Conclusion, GradeArgs, Output};
use noughts_words::Lang;

use crate::failure::Failure;
use crate::output::{print, print_written_json, tell};

pub fn run(args: &CheckArgs, lang: Lang) -> Result<(), Failure> {
    let Conclusion { output, has_passed, unwritten } =
        noughts_check::check(args, lang).map_err(|failure| in_words(failure, lang))?;
    let printed = match output {
        Output::Text(text) => print(text),
        Output::Json(json) => print_written_json(&json),
    };
    match unwritten {
        Some(failure) => Err(in_words(failure, lang)),
        None if has_passed => Ok(printed?),
        None => Err(Failure::Reported),
    }
}

pub fn grade(args: &GradeArgs, lang: Lang) -> Result<(), Failure> {
    let done = noughts_check::grade(args, lang, tell).map_err(|failure| in_words(failure, lang))?;
    Ok(print(done)?)
}

/// Status 1 says that a solution is wrong, so what keeps it from being judged is status 2.
fn in_words(failure: noughts_check::Failure, lang: Lang) -> Failure {
    match failure {
        noughts_check::Failure::System(error) => error.into(),
        noughts_check::Failure::CannotEmit(_) => Failure::Failed(failure.in_words(lang)),
        _ => Failure::Usage(failure.in_words(lang)),
    }
}
