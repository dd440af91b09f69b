//! `tictactoe check`: judges one solution or command, or writes the games for another judge.

use std::ffi::OsString;
use std::time::Instant;
use std::{fs, io};

use noughts_words::Lang;
use serde::Serialize;

use crate::args::CheckArgs;
use crate::emit::{self, Format};
use crate::failure::{Failure, Unwritten};
use crate::games::batch::Batch;
use crate::handin::versions::Versions;
use crate::report::junit::{self, Case};
use crate::report::submission::Report;
use crate::run::{self, Program, Quota};
use crate::submission::{Assessment, Judge};
use crate::words::Words;
use crate::{console, games, handin, setup};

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
            let done = emit::write(games::scripts(args.all), folder, format, words)
                .map_err(Failure::CannotEmit)?;
            Ok(Conclusion { output: Output::Text(done), has_passed: true, unwritten: None })
        }
        None if args.is_submission => check_submission(&args.command, args, words),
        None if args.exercise.is_console() => check_game(&args.command, args, words),
        None if args.exercise.hints.are_given() => Err(Failure::HintsWithoutConsole),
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
    let findings = run::guarded(|| games::examine(games::scripts(args.all), &batch))?
        .map_err(|error| cannot_start(command, error))?;
    let has_passed = findings.shortest.is_none();
    conclude(has_passed, &findings.report(words), &findings.json(), || findings.cases(words), args)
}

fn check_game(command: &[OsString], args: &CheckArgs, words: Words) -> Result<Conclusion, Failure> {
    let started = Instant::now();
    let program = Program { command: command.into(), timeout: args.pace.timeout, sandbox: None };
    let findings =
        run::guarded(|| console::examine(&program, &args.exercise.hints, args.pace.jobs()))?
            .map_err(|error| cannot_start(command, error))?;
    report_on(&Assessment::of_game(None, findings), &[], false, started, args, words)
}

fn cannot_start(command: &[OsString], error: io::Error) -> Failure {
    Failure::CannotStart { program: command[0].display().to_string(), error }
}

fn check_submission(
    paths: &[OsString],
    args: &CheckArgs,
    words: Words,
) -> Result<Conclusion, Failure> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setup::read(path.as_ref(), None)?);
    }
    entries.extend(handin::files::within_zips(&entries));
    let versions = Versions::of(&entries);
    let language = handin::files::language(&entries);
    let (is_console, hints) = (args.exercise.is_console(), &args.exercise.hints);
    let (assessment, is_confined) =
        setup::with_tools(language.as_slice(), args.pace.timeout, |tools| {
            let judge =
                Judge { tools, is_console, hints, all_games: args.all, jobs: args.pace.jobs() };
            let assessment = match judge.assess(entries) {
                Err(error) if Quota::behind(&error).is_some() => Assessment::Stopped(error),
                assessed => assessed?,
            };
            Ok((assessment, tools.is_confined()))
        })?;
    report_on(&assessment, &versions.besides(assessment.file()), is_confined, started, args, words)
}

fn report_on(
    assessment: &Assessment,
    others: &[String],
    is_confined: bool,
    started: Instant,
    args: &CheckArgs,
    words: Words,
) -> Result<Conclusion, Failure> {
    let report = Report { assessment, others, is_confined, words };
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
    cases: impl FnOnce() -> Vec<Case>,
    args: &CheckArgs,
) -> Result<Conclusion, Failure> {
    let junit = args.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&cases(), text).and_then(|xml| fs::write(path, xml));
        written.map_err(Unwritten::at(path))
    });
    let output = if args.json {
        Output::Json(serde_json::to_string(json).map_err(io::Error::from)?)
    } else {
        Output::Text(text.into())
    };
    Ok(Conclusion { output, has_passed, unwritten: junit.err().map(Failure::CannotSave) })
}
