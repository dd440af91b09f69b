//! `tictactoe check` and `tictactoe grade`. The work is in `crates/check`.

use noughts_check::{CheckArgs, Conclusion, GradeArgs, Output};
use noughts_i18n::Lang;

use crate::error::CliError;
use crate::output::{print, print_serialized_json, print_stderr};

pub fn run(args: &CheckArgs, lang: Lang) -> Result<(), CliError> {
    let Conclusion { output, has_passed, write_error } =
        noughts_check::check(args, lang).map_err(|error| in_words(error, lang))?;
    let printed = match output {
        Output::Text(text) => print(text),
        Output::Json(json) => print_serialized_json(&json),
    };
    match write_error {
        Some(error) => Err(in_words(error, lang)),
        None if has_passed => Ok(printed?),
        None => Err(CliError::Reported),
    }
}

pub fn grade(args: &GradeArgs, lang: Lang) -> Result<(), CliError> {
    let done =
        noughts_check::grade(args, lang, print_stderr).map_err(|error| in_words(error, lang))?;
    Ok(print(done)?)
}

/// Status 1 says that a solution is wrong, so what keeps it from being judged is status 2.
fn in_words(error: noughts_check::CheckError, lang: Lang) -> CliError {
    match error {
        noughts_check::CheckError::System(error) => error.into(),
        noughts_check::CheckError::CannotEmit(_) => CliError::Failed(error.in_words(lang)),
        _ => CliError::Usage(error.in_words(lang)),
    }
}
