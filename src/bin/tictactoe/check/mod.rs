//! `tictactoe check`: tests anyone's solution of the Dutch exercise.

mod batch;
mod causes;
mod emit;
mod every_move;
mod junit;
mod process;
mod report;
mod script;
mod shrink;
mod strays;
mod suite;
mod symptom;
mod trial;
mod words;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

use noughts::app::text::{Lang, excerpt};

use crate::failure::Failure;
use crate::files;
use crate::output::{print, print_json};
use batch::Batch;
use process::Program;
use report::Findings;
use script::Script;
use words::Words;

pub struct Settings {
    pub command: Vec<OsString>,
    pub all: bool,
    pub jobs: usize,
    pub timeout: Duration,
    pub json: bool,
    pub junit: Option<PathBuf>,
    pub emit: Option<PathBuf>,
}

/// After this many games have run out of time, the rest is skipped.
const MOST_TIME_OUTS: usize = 3;

pub fn run(settings: &Settings, lang: Lang) -> Result<(), Failure> {
    let words = Words(lang);
    let mut scripts = suite::games();
    if settings.all {
        scripts.extend(every_move::games());
    }
    // Short games come first, so that whatever is skipped, the shortest failure is not.
    scripts.sort();
    scripts.dedup();
    if let Some(folder) = &settings.emit {
        return emit::write(&scripts, folder, words);
    }

    let findings = examine(&scripts, settings, words)?;
    let junit = settings.junit.as_ref().map_or(Ok(()), |path| {
        let written = junit::xml(&findings, words).and_then(|xml| fs::write(path, xml));
        written.map_err(|error| files::cannot_write(path, &error, lang))
    });
    let printed =
        if settings.json { print_json(&findings.json()) } else { print(findings.report(words)) };
    junit.map_err(Failure::Usage)?;
    if findings.shortest.is_some() { Err(Failure::Reported) } else { Ok(printed?) }
}

fn examine<'a>(
    scripts: &'a [Script],
    settings: &Settings,
    words: Words,
) -> Result<Findings<'a>, Failure> {
    let program = Program::new(&settings.command, settings.timeout)?;
    let batch = Batch { program: &program, jobs: settings.jobs };
    let run = || -> io::Result<Findings> {
        let trials = batch.run(scripts, MOST_TIME_OUTS)?;
        let shortest = shrink::shortest_failure(&trials, &batch)?;
        Ok(Findings {
            skipped: &scripts[trials.len()..],
            causes: causes::of(&trials),
            trials,
            shortest,
        })
    };
    strays::adopt();
    let findings = run();
    strays::kill();
    program.pass_on_signal()?;
    findings.map_err(|error| {
        let name = excerpt(settings.command[0].display());
        Failure::Usage(words.cannot_start(name, files::cause(&error, words.0)))
    })
}
