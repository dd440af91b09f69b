//! `tictactoe check` and `tictactoe grade`: test anyone's solution of either exercise.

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
use std::path::PathBuf;
use std::time::{Duration, Instant};

use noughts_words::{Lang, excerpt, say};
use serde::Serialize;

pub use emit::Format;
pub use failure::Failure;
use games::batch::Batch;
use noughts_words::files;
use report::junit::{self, Case};
use report::submission::Report;
use run::Program;
use submission::Judge;
use words::Words;

pub struct Settings {
    pub work: Work,
    pub all: bool,
    pub jobs: usize,
    pub timeout: Duration,
    pub json: bool,
    pub junit: Option<PathBuf>,
}

pub enum Work {
    /// A program and its arguments.
    Command(Vec<OsString>),
    /// Java files, folders or zips, which together are one solution.
    Submission(Vec<PathBuf>),
    Emit(PathBuf, Format),
}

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

pub fn run(settings: &Settings, lang: Lang) -> Result<Conclusion, Failure> {
    let words = Words(lang);
    match &settings.work {
        Work::Command(command) => check_command(command, settings, words),
        Work::Submission(paths) => check_submission(paths, settings, words),
        Work::Emit(folder, format) => {
            let done = emit::write(games::scripts(settings.all), folder, *format, words)?;
            Ok(Conclusion { output: Output::Text(done), has_passed: true, unwritten: None })
        }
    }
}

fn check_command(
    command: &[OsString],
    settings: &Settings,
    words: Words,
) -> Result<Conclusion, Failure> {
    let program = Program { command: command.into(), timeout: settings.timeout, sandbox: None };
    let batch = Batch::new(&program, settings.jobs, true);
    let findings = run::guarded(|| games::examine(games::scripts(settings.all), &batch))?.map_err(
        |error| {
            Failure::Usage(say!(
                words,
                "cannot-start",
                program = excerpt(command[0].display()),
                cause = files::cause(&error, words.0)
            ))
        },
    )?;
    let has_passed = findings.shortest.is_none();
    conclude(
        has_passed,
        &findings.report(words),
        &findings.json(),
        || findings.cases(words),
        settings,
        words,
    )
}

fn check_submission(
    paths: &[PathBuf],
    settings: &Settings,
    words: Words,
) -> Result<Conclusion, Failure> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setup::read(path, None, words)?);
    }
    let (assessment, is_confined) = setup::with_toolchain(settings.timeout, words, |toolchain| {
        let judge = Judge { toolchain, all_games: settings.all, jobs: settings.jobs };
        Ok((judge.assess(entries)?, toolchain.is_confined()))
    })?;
    let report = Report { assessment: &assessment, is_confined, words };
    conclude(
        assessment.has_passed(),
        &report.text(),
        &report.json(),
        || report.cases(started.elapsed()),
        settings,
        words,
    )
}

fn conclude(
    has_passed: bool,
    text: &str,
    json: &impl Serialize,
    cases: impl FnOnce() -> Vec<Case>,
    settings: &Settings,
    words: Words,
) -> Result<Conclusion, Failure> {
    let junit = settings.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&cases(), text).and_then(|xml| fs::write(path, xml));
        written.map_err(|error| files::cannot_write(path, &error, words.0))
    });
    let output = if settings.json {
        Output::Json(serde_json::to_string(json).map_err(std::io::Error::from)?)
    } else {
        Output::Text(text.into())
    };
    Ok(Conclusion { output, has_passed, unwritten: junit.err().map(Failure::Usage) })
}
