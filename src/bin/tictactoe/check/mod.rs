//! `tictactoe check`: tests anyone's solution of the Dutch exercise.

mod cause;
mod emit;
mod games;
mod grid;
mod missed_wins;
mod report;
mod run;
mod words;

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use noughts::app::text::{Lang, excerpt};

use crate::failure::Failure;
use crate::files;
use crate::output::{print, print_json};
use games::batch::Batch;
use report::junit;
use run::Program;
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

pub fn run(settings: &Settings, lang: Lang) -> Result<(), Failure> {
    let (words, scripts) = (Words(lang), games::scripts(settings.all));
    if let Some(folder) = &settings.emit {
        return emit::write(&scripts, folder, words);
    }
    let program = Program { command: settings.command.clone(), timeout: settings.timeout };
    let batch = Batch::new(&program, settings.jobs, true);
    let findings = run::guarded(|| games::examine(&scripts, &batch))?.map_err(|error| {
        let name = excerpt(settings.command[0].display());
        Failure::Usage(words.cannot_start(name, files::cause(&error, lang)))
    })?;
    let junit = settings.junit.as_ref().map_or(Ok(()), |path| {
        let xml = junit::xml(&findings.cases(words), &findings.report(words));
        xml.and_then(|xml| fs::write(path, xml))
            .map_err(|error| files::cannot_write(path, &error, lang))
    });
    let printed =
        if settings.json { print_json(&findings.json()) } else { print(findings.report(words)) };
    junit.map_err(Failure::Usage)?;
    if findings.shortest.is_some() { Err(Failure::Reported) } else { Ok(printed?) }
}
