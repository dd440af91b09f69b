//! `tictactoe check`: judges one solution or command, or writes the games for another judge.

use std::ffi::OsString;
use std::fs;
use std::io;
use std::sync::Arc;
use std::time::Instant;

use noughts_game::Player;
use noughts_words::Lang;
use serde::Serialize;

use crate::args::CheckArgs;
use crate::emit::{self, Format};
use crate::exercise::{Exercise, catalogue};
use crate::failure::{Failure, Unwritten};
use crate::fixed_text::batch::Batch;
use crate::handin::versions::Versions;
use crate::report::junit::{self, Case};
use crate::report::submission::Report;
use crate::run::{self, Program};
use crate::submission::{Assessment, Judge, NotJudged, Reason, accepts};
use crate::{console, fixed_text, games, handin, setup};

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
    let chosen = args.exercise.open()?;
    let exercise = chosen.as_ref().unwrap_or_else(|| catalogue::dutch());
    match &args.emit {
        Some(folder) => {
            let done = emit::write(
                exercise,
                args.all,
                args.format.unwrap_or(Format::Pairs),
                folder,
                lang,
            )?;
            Ok(Conclusion { output: Output::Text(done), has_passed: true, unwritten: None })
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
        None if args.exercise.hints.are_given() => Err(Failure::HintsWithoutConsole),
        None if exercise.has_fixed_game() => check_command(&args.command, exercise, args, lang),
        None => Err(Failure::NoFixedGame),
    }
}

/// Plays one game, to see whether the command is a game whose prompts are nothing like the exercise's.
fn has_own_words(
    command: &[OsString],
    exercise: &Exercise,
    args: &CheckArgs,
) -> Result<bool, Failure> {
    const MIN_SIMILARITY: f64 = 0.6;
    let program = Program { command: command.into(), timeout: args.pace.timeout, sandbox: None };
    let input = games::scripts(exercise, false)[0].input(exercise);
    let run =
        run::guarded(|| program.run(&input))?.map_err(|error| cannot_start(command, error))?;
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
) -> Result<Conclusion, Failure> {
    let program = Program { command: command.into(), timeout: args.pace.timeout, sandbox: None };
    let batch = Batch::new(&program, exercise, args.pace.jobs(), true);
    let scripts = games::scripts(exercise, args.all);
    let findings = run::guarded(|| fixed_text::examine(&scripts, &batch))?
        .map_err(|error| cannot_start(command, error))?;
    let has_passed = findings.shortest.is_none();
    conclude(has_passed, &findings.report(lang), &findings.json(), || findings.cases(lang), args)
}

fn check_game(
    command: &[OsString],
    exercise: &Arc<Exercise>,
    args: &CheckArgs,
    lang: Lang,
) -> Result<Conclusion, Failure> {
    let started = Instant::now();
    let program = Program { command: command.into(), timeout: args.pace.timeout, sandbox: None };
    let findings =
        run::guarded(|| console::examine(&program, &args.exercise.hints, args.pace.jobs()))?
            .map_err(|error| cannot_start(command, error))?;
    report_on(&Assessment::of_game(exercise, None, findings, &[]), &[], false, started, args, lang)
}

fn cannot_start(command: &[OsString], error: io::Error) -> Failure {
    Failure::CannotStart { program: command[0].display().to_string(), error }
}

fn check_submission(
    paths: &[OsString],
    exercise: Option<&Arc<Exercise>>,
    args: &CheckArgs,
    lang: Lang,
) -> Result<Conclusion, Failure> {
    let (started, mut entries) = (Instant::now(), Vec::new());
    for path in paths {
        entries.extend(setup::read(path.as_ref(), None)?);
    }
    entries.extend(handin::files::within_zips(&entries));
    let versions = Versions::of(&entries, catalogue::candidates(exercise));
    let language = handin::files::language(&entries).filter(|&it| accepts(exercise, it));
    let hints = &args.exercise.hints;
    let (assessment, is_confined) =
        setup::with_tools(language.as_slice(), args.pace.timeout, |tools| {
            let judge =
                Judge { tools, exercise, hints, all_games: args.all, jobs: args.pace.jobs() };
            match judge.assess(entries)? {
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
) -> Result<Conclusion, Failure> {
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
