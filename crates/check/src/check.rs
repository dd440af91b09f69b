//! `tictactoe check`: judges one solution or command, or writes the games for another judge.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use noughts_game::Player;
use noughts_i18n::Lang;
use serde::Serialize;

use crate::args::CheckArgs;
use crate::assess::{Assessment, Assessor, NotJudged, Reason, accepts};
use crate::emit::{self, Format};
use crate::error::{CheckError, WriteError};
use crate::exercise::{Exercise, catalogue};
use crate::fixed_text::batch::Batch;
use crate::report::junit::{self, TestResult};
use crate::report::submission::Report;
use crate::sandbox::{self, Program};
use crate::submission::versions::Versions;
use crate::{console, fixed_text, games, setup, submission};

/// The result of `check`, ready to print.
pub struct Conclusion {
    pub output: Output,
    pub has_passed: bool,
    /// The report is still worth printing if the JUnit file could not be written.
    pub write_error: Option<CheckError>,
}

pub enum Output {
    Text(String),
    Json(String),
}

pub fn run(args: &CheckArgs, lang: Lang) -> Result<Conclusion, CheckError> {
    let chosen = args.exercise.open()?;
    let exercise = chosen.as_ref().unwrap_or_else(|| catalogue::dutch());
    match &args.emit {
        Some(folder) => {
            let done = emit::write(
                exercise,
                args.all,
                args.format.unwrap_or(Format::Pairs),
                args.starter,
                folder,
                lang,
            )?;
            Ok(Conclusion { output: Output::Text(done), has_passed: true, write_error: None })
        }
        None if !args.solution.is_empty() => {
            check_submission(&args.solution, chosen.as_ref(), args, lang)
        }
        None if exercise.is_any_game() => check_game(&args.command, exercise, args, lang),
        None if chosen.is_none()
            && (args.exercise.hints.are_given()
                || has_own_words(&args.command, exercise, args)?) =>
        {
            check_game(&args.command, catalogue::console(), args, lang)
        }
        None if args.exercise.hints.are_given() => Err(CheckError::HintsWithoutConsole),
        None if exercise.has_fixed_game() => check_command(&args.command, exercise, args, lang),
        None => Err(CheckError::NoFixedGame),
    }
}

/// Plays one game, to see whether the command is a game whose prompts are nothing like the exercise's.
fn has_own_words(
    command: &[OsString],
    exercise: &Exercise,
    args: &CheckArgs,
) -> Result<bool, CheckError> {
    const MIN_SIMILARITY: f64 = 0.6;
    let program = Program { command: command.into(), timeout: args.limits.timeout, sandbox: None };
    let input = games::scripts(exercise, false)[0].input(exercise);
    let run = sandbox::with_cleanup(|| program.run(&input))?
        .map_err(|error| cannot_start(command, error))?;
    let output = String::from_utf8_lossy(&run.stdout);
    let prompt = exercise.prompt(Player::X);
    let is_like_prompt = |line: &str| {
        line.contains(&prompt) || strsim::normalized_levenshtein(line, &prompt) >= MIN_SIMILARITY
    };
    Ok(run.read_input && !output.trim().is_empty() && !output.lines().any(is_like_prompt))
}

fn check_command(
    command: &[OsString],
    exercise: &Arc<Exercise>,
    args: &CheckArgs,
    lang: Lang,
) -> Result<Conclusion, CheckError> {
    let program = Program { command: command.into(), timeout: args.limits.timeout, sandbox: None };
    let batch = Batch::new(&program, exercise, args.limits.jobs(), true);
    let scripts = games::scripts(exercise, args.all);
    let findings = sandbox::with_cleanup(|| fixed_text::examine(&scripts, &batch))?
        .map_err(|error| cannot_start(command, error))?;
    let has_passed = findings.shortest.is_none();
    conclude(has_passed, &findings.report(lang), &findings.json(), || findings.cases(lang), args)
}

fn check_game(
    command: &[OsString],
    exercise: &Arc<Exercise>,
    args: &CheckArgs,
    lang: Lang,
) -> Result<Conclusion, CheckError> {
    let started = Instant::now();
    let program = Program { command: command.into(), timeout: args.limits.timeout, sandbox: None };
    let findings = sandbox::with_cleanup(|| {
        console::examine(&program, "", exercise, &args.exercise.hints, args.limits.jobs())
    })?
    .map_err(|error| cannot_start(command, error))?;
    let assessment = Assessment::of_game(exercise, None, findings, &[], Vec::new());
    report_on(&assessment, &[], false, started, args, lang)
}

fn cannot_start(command: &[OsString], error: io::Error) -> CheckError {
    CheckError::CannotStart { program: command[0].display().to_string(), error }
}

fn check_submission(
    paths: &[OsString],
    exercise: Option<&Arc<Exercise>>,
    args: &CheckArgs,
    lang: Lang,
) -> Result<Conclusion, CheckError> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setup::read(path.as_ref(), None)?);
    }
    entries.extend(submission::files::within_zips(&entries));
    let versions = Versions::of(&entries, catalogue::candidates(exercise));
    let language = submission::files::language(&entries).filter(|&it| accepts(exercise, it));
    let hints = &args.exercise.hints;
    let (assessment, is_confined) =
        setup::with_tools(language.as_slice(), args.limits.timeout, |tools| {
            let assessor =
                Assessor { tools, exercise, hints, all_games: args.all, jobs: args.limits.jobs() };
            match assessor.assess(entries)? {
                // With one solution, a fault of the machine is the command's own failure.
                Assessment::NotJudged(NotJudged { reason: Reason::SystemError(error), .. }) => {
                    Err(error)
                }
                assessment => Ok((assessment, tools.is_confined())),
            }
        })?;
    report_on(&assessment, &versions.besides(assessment.file()), is_confined, started, args, lang)
}

fn report_on(
    assessment: &Assessment,
    others: &[String],
    is_confined: bool,
    started: Instant,
    args: &CheckArgs,
    lang: Lang,
) -> Result<Conclusion, CheckError> {
    let report = Report { assessment, others, is_confined, lang };
    conclude(
        assessment.has_passed(),
        &report.text(),
        &report.json(),
        || report.cases(started.elapsed()),
        args,
    )
}

fn conclude(
    has_passed: bool,
    text: &str,
    json: &impl Serialize,
    cases: impl FnOnce() -> Vec<TestResult>,
    args: &CheckArgs,
) -> Result<Conclusion, CheckError> {
    let junit = args.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&cases(), text).and_then(|xml| fs::write(path, xml));
        written.map_err(WriteError::at(path))
    });
    let output = if args.json {
        Output::Json(serde_json::to_string(json).map_err(io::Error::from)?)
    } else {
        Output::Text(text.into())
    };
    Ok(Conclusion { output, has_passed, write_error: junit.err().map(CheckError::CannotSave) })
}
