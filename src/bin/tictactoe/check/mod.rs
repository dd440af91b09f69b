//! `tictactoe check` and `tictactoe grade`: test anyone's solution of either exercise.

mod cause;
mod class;
mod criterion;
mod emit;
mod games;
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
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use noughts::app::text::{Lang, excerpt};
use serde::Serialize;

use crate::failure::Failure;
use crate::files;
use crate::output::{print, print_json};
use games::batch::Batch;
use games::script::Script;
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
    Emit(PathBuf),
}

pub fn run(settings: &Settings, lang: Lang) -> Result<(), Failure> {
    let (words, scripts) = (Words(lang), games::scripts(settings.all));
    match &settings.work {
        Work::Command(command) => check_command(command, &scripts, settings, words),
        Work::Submission(paths) => check_submission(paths, &scripts, settings, words),
        Work::Emit(folder) => emit::write(&scripts, folder, words),
    }
}

fn check_command(
    command: &[OsString],
    scripts: &[Script],
    settings: &Settings,
    words: Words,
) -> Result<(), Failure> {
    let program =
        Program { command: command.into(), timeout: settings.timeout, surroundings: None };
    let batch = Batch::new(&program, settings.jobs, true);
    let findings = run::guarded(|| games::examine(scripts, &batch))?.map_err(|error| {
        Failure::Usage(
            words.cannot_start(excerpt(command[0].display()), files::cause(&error, words.0)),
        )
    })?;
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
    scripts: &[Script],
    settings: &Settings,
    words: Words,
) -> Result<(), Failure> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setting_up::read(path, None, words)?);
    }
    let (assessment, is_confined) = setting_up::in_workshop(settings.timeout, words, |workshop| {
        thread::scope(|scope| {
            // Our harness compiles beside the solution. Without a thread, it does so when first needed.
            let _ = thread::Builder::new().spawn_scoped(scope, || workshop.harness().map(drop));
            Ok((
                Examiner { workshop, scripts, jobs: settings.jobs }.assess(entries)?,
                workshop.is_confined(),
            ))
        })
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
