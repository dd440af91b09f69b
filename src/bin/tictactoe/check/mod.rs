//! `tictactoe check` and `tictactoe grade`: test anyone's solution of either exercise.

mod cause;
mod class;
mod criterion;
mod emit;
mod games;
pub mod grade;
mod grid;
mod handin;
mod java;
mod missed_wins;
mod reading;
mod report;
mod run;
mod setting_up;
mod submission;
mod verdict;
mod words;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use noughts_app::text::{Lang, excerpt};
use serde::Serialize;

use crate::failure::Failure;
use crate::files;
use crate::output::{print, print_json};
pub use emit::Format;
use games::batch::Batch;
use report::junit::{self, Case};
use report::submission::Report;
use run::Program;
use submission::Examiner;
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

pub fn run(settings: &Settings, lang: Lang) -> Result<(), Failure> {
    let words = Words(lang);
    match &settings.work {
        Work::Command(command) => check_command(command, settings, words),
        Work::Submission(paths) => check_submission(paths, settings, words),
        Work::Emit(folder, format) => {
            emit::write(games::scripts(settings.all), folder, *format, words)
        }
    }
}

fn check_command(command: &[OsString], settings: &Settings, words: Words) -> Result<(), Failure> {
    let program =
        Program { command: command.into(), timeout: settings.timeout, surroundings: None };
    let batch = Batch::new(&program, settings.jobs, true);
    let findings = run::guarded(|| games::examine(games::scripts(settings.all), &batch))?.map_err(
        |error| {
            Failure::Usage(
                words.cannot_start(excerpt(command[0].display()), files::cause(&error, words.0)),
            )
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

fn check_submission(paths: &[PathBuf], settings: &Settings, words: Words) -> Result<(), Failure> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setting_up::read(path, None, words)?);
    }
    let (assessment, is_confined) = setting_up::in_workshop(settings.timeout, words, |workshop| {
        let examiner = Examiner { workshop, all_games: settings.all, jobs: settings.jobs };
        Ok((examiner.assess(entries)?, workshop.is_confined()))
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
) -> Result<(), Failure> {
    let junit = settings.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&cases(), text).and_then(|xml| fs::write(path, xml));
        written.map_err(|error| files::cannot_write(path, &error, words.0))
    });
    let printed = if settings.json { print_json(json) } else { print(text) };
    junit.map_err(Failure::Usage)?;
    if has_passed { Ok(printed?) } else { Err(Failure::Reported) }
}
