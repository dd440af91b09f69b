//! Writes an exercise as files, for students and for other judges.

mod description;
mod dodona;
mod file;
mod gradescope;
mod handout;
mod junit;
mod starter;

use std::path::Path;

use noughts_i18n::{Lang, excerpt, say};

use crate::error::CheckError;
use crate::exercise::{CodeLanguage, Exercise};
use crate::games::{self, script::Script};
use file::OutputFile;

pub use handout::EXERCISE_FILE;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// An .in and an .out file for each game
    Pairs,
    /// What students get: the task, a starter file, and how to test it
    Handout,
    /// An exercise for Dodona's judge
    Dodona,
    /// An autograder for Gradescope
    Gradescope,
    /// A JUnit 5 test, for students to run themselves
    Junit,
}

/// Writes the exercise in this `format`, and returns the message to show.
pub fn write(
    exercise: &Exercise,
    all_games: bool,
    format: Format,
    starter: Option<CodeLanguage>,
    folder: &Path,
    lang: Lang,
) -> Result<String, CheckError> {
    let scripts = || games::scripts(exercise, all_games);
    let shown = excerpt(folder.display());
    let (files, done) = match format {
        Format::Handout => {
            let files = handout::files(exercise, starter.unwrap_or(exercise.language), lang)?;
            (files, say!(lang, "emitted-handout", folder = shown))
        }
        _ if starter.is_some() => return Err(CheckError::StarterWithoutHandout),
        Format::Pairs if !exercise.has_fixed_game() => return Err(CheckError::NoFixedGame),
        Format::Dodona | Format::Junit if !exercise.has_class() => {
            return Err(CheckError::NoClass);
        }
        Format::Pairs => {
            let scripts = scripts();
            (
                pairs(exercise, &scripts),
                say!(lang, "emitted", games = scripts.len(), folder = shown),
            )
        }
        Format::Dodona => {
            let mut done = say!(lang, "emitted-exercise", folder = shown);
            if !dodona::LANGUAGES.contains(&lang.code()) {
                done = format!("{done} {}", say!(lang, "dodona-lacks-language"));
            }
            (dodona::files(exercise, &scripts(), lang), done)
        }
        Format::Junit => {
            let done = say!(lang, "emitted-test", class = exercise.class, folder = shown);
            (junit::files(exercise, &scripts(), lang), done)
        }
        Format::Gradescope => {
            let mut files = gradescope::files(exercise, all_games, lang);
            let mut done = say!(lang, "emitted-autograder", folder = shown);
            match gradescope::own_program()? {
                Ok(program) => files.push(program),
                Err(unfit) => done = format!("{done} {}", unfit.in_words(lang)),
            }
            (files, done)
        }
    };
    file::write_all(files, folder).map_err(CheckError::CannotEmit)?;
    Ok(done)
}

fn pairs(exercise: &Exercise, scripts: &[Script]) -> Vec<OutputFile> {
    let digits = scripts.len().to_string().len();
    let pair = |(number, script): (usize, &Script)| {
        let file = |ending, text| OutputFile::new(format!("{number:0digits$}.{ending}"), text);
        [file("in", script.input(exercise)), file("out", script.transcript(exercise))]
    };
    (1..).zip(scripts).flat_map(pair).collect()
}
