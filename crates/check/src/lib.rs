//! `tictactoe check` and `tictactoe grade`: test anyone's solution of either exercise.

mod args;
mod cause;
mod class;
mod criterion;
mod emit;
mod failure;
mod games;
pub mod grade;
mod grid;
mod handin;
mod java;
mod missed_wins;
mod reading;
mod report;
mod run;
mod setup;
mod submission;
mod verdict;
mod words;

use std::ffi::OsString;
use std::fs;
use std::time::Instant;

use noughts_words::{Lang, excerpt, say};
use serde::Serialize;

pub use args::{CheckArgs, GradeArgs};
use emit::Format;
pub use failure::Failure;
use games::batch::Batch;
use noughts_words::files;
use report::junit::{self, Case};
use report::submission::Report;
use run::Program;
use submission::Judge;
use words::Words;

/// What there is to print.
pub struct Conclusion {
    pub output: Output,
    pub has_passed: bool,
    /// The report is still worth printing if the JUnit file could not be written.
    pub unwritten: Option<Failure>,
}

pub enum Output {
    Text(String),
    Json(String),
}

pub fn run(args: &CheckArgs, lang: Lang) -> Result<Conclusion, Failure> {
    let words = Words(lang);
    match &args.emit {
        Some(folder) => {
            let format = args.format.unwrap_or(Format::Pairs);
            let done = emit::write(games::scripts(args.all), folder, format, words)?;
            Ok(Conclusion { output: Output::Text(done), has_passed: true, unwritten: None })
        }
        None if args.is_submission => check_submission(&args.command, args, words),
        None => check_command(&args.command, args, words),
    }
}

fn check_command(
    command: &[OsString],
    args: &CheckArgs,
    words: Words,
) -> Result<Conclusion, Failure> {
    let program = Program { command: command.into(), timeout: args.pace.timeout, sandbox: None };
    let batch = Batch::new(&program, args.pace.jobs(), true);
    let findings =
        run::guarded(|| games::examine(games::scripts(args.all), &batch))?.map_err(|error| {
            Failure::Usage(say!(
                words,
                "cannot-start",
                program = excerpt(command[0].display()),
                cause = files::cause(&error, words.0)
            ))
        })?;
    let has_passed = findings.shortest.is_none();
    conclude(
        has_passed,
        &findings.report(words),
        &findings.json(),
        || findings.cases(words),
        args,
        words,
    )
}

fn check_submission(
    paths: &[OsString],
    args: &CheckArgs,
    words: Words,
) -> Result<Conclusion, Failure> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setup::read(path.as_ref(), None, words)?);
    }
    let (assessment, is_confined) = setup::with_toolchain(args.pace.timeout, words, |toolchain| {
        let judge = Judge { toolchain, all_games: args.all, jobs: args.pace.jobs() };
        Ok((judge.assess(entries)?, toolchain.is_confined()))
    })?;
    let report = Report { assessment: &assessment, is_confined, words };
    conclude(
        assessment.has_passed(),
        &report.text(),
        &report.json(),
        || report.cases(started.elapsed()),
        args,
        words,
    )
}

fn conclude(
    has_passed: bool,
    text: &str,
    json: &impl Serialize,
    cases: impl FnOnce() -> Vec<Case>,
    args: &CheckArgs,
    words: Words,
) -> Result<Conclusion, Failure> {
    let junit = args.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&cases(), text).and_then(|xml| fs::write(path, xml));
        written.map_err(|error| files::cannot_write(path, &error, words.0))
    });
    let output = if args.json {
        Output::Json(serde_json::to_string(json).map_err(std::io::Error::from)?)
    } else {
        Output::Text(text.into())
    };
    Ok(Conclusion { output, has_passed, unwritten: junit.err().map(Failure::Usage) })
}
