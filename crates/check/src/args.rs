//! The arguments of `check`, `grade` and `exercise`. Their comments are the text of `--help`.

use std::ffi::OsString;
use std::num::{NonZero, NonZeroU8};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use clap::Args;
use clap::builder::{OsStringValueParser, TypedValueParser};
use noughts_i18n::numbers::seconds;

use crate::console::Hints;
use crate::emit::Format;
use crate::error::CheckError;
use crate::exercise::{CodeLanguage, Exercise, catalogue};
use crate::submission::files::is_source;

#[derive(Args)]
pub struct CheckArgs {
    /// A solution in Java, Python, C, C++, C#, Go, JavaScript, Kotlin, Ruby or Rust: its files, a
    /// notebook, a folder or a zip
    #[arg(
        required_unless_present_any = ["command", "emit"],
        conflicts_with_all = ["command", "emit", "format"],
        value_parser = OsStringValueParser::new().try_map(solution_path)
    )]
    pub solution: Vec<OsString>,
    /// A console game in any language with its arguments, which runs without a shell and without a sandbox
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub exercise: ExerciseArgs,
    /// Cover every legal move, and a taken cell in every position
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Run nothing, but write the exercise for students or for another judge
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "json", "junit"])]
    pub emit: Option<PathBuf>,
    /// What --emit writes [default: pairs]
    #[arg(long, requires = "emit", conflicts_with = "command")]
    pub format: Option<Format>,
    /// The language of the starter file, for --format handout [default: java, or python for functions]
    #[arg(long, value_name = "LANGUAGE", requires = "format")]
    pub starter: Option<CodeLanguage>,
}

#[derive(Args)]
pub struct GradeArgs {
    /// The zip or folder with everybody's source, and any further ones with late work
    #[arg(required = true, value_name = "EXPORT")]
    pub exports: Vec<PathBuf>,
    /// The folder for grades.csv, the overview and a page for each student. Your own corrections
    /// go in overrides.csv there, with the columns student, score and remark
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// The sheet from Moodle, Canvas, Brightspace or Blackboard, to fill in as upload.csv
    #[arg(long, value_name = "FILE")]
    pub gradebook: Option<PathBuf>,
    /// The gradebook's column for these grades, if it has several
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub column: Option<String>,
    /// Also fill in the grades for which the gradebook already has another
    #[arg(long, requires = "gradebook")]
    pub replace_grades: bool,
    /// Also judge the work that has not changed since the last run
    #[arg(long)]
    pub rejudge: bool,
    /// Between the columns of grades.csv; Dutch and Norwegian spreadsheets expect ';'
    #[arg(long, value_name = "SIGN", value_parser = separator, default_value = ",")]
    pub separator: u8,
    /// Go on where the students' code cannot be confined. It then runs with your own rights, so
    /// use this only in a container or a virtual machine
    #[arg(long)]
    pub unconfined: bool,
    #[command(flatten)]
    pub exercise: ExerciseArgs,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Args)]
pub struct ExerciseArgs {
    /// dutch, norwegian, norwegian-later, cs50, console, unbeatable, or a file such as `tictactoe exercise` prints.
    /// 'console' judges the rules of any console game, whatever its words and layout [default: one of
    /// ours if the work is clearly an attempt at it, and otherwise console]
    #[arg(long, value_name = "NAME|FILE")]
    exercise: Option<PathBuf>,
    #[command(flatten)]
    pub hints: Hints,
}

impl ExerciseArgs {
    pub(crate) fn open(&self) -> Result<Option<Arc<Exercise>>, CheckError> {
        let open = |name: &PathBuf| {
            catalogue::open(name).map_err(|error| CheckError::BadExercise(name.clone(), error))
        };
        self.exercise.as_ref().map(open).transpose()
    }
}

#[derive(Args)]
pub struct ShowArgs {
    #[arg(value_parser = catalogue::NAMES)]
    name: String,
}

impl ShowArgs {
    /// The exercise's file, with its comments.
    pub fn text(&self) -> &'static str {
        catalogue::ours(self.name.as_ref()).map_or("", |exercise| exercise.source.trim_end())
    }
}

#[derive(Args)]
pub struct LimitArgs {
    /// How many programs run at once, up to 255 [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroU8>,
    /// The most time for one game; with --exercise console, for one reply
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
    pub timeout: Duration,
}

impl LimitArgs {
    pub fn jobs(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.map_or_else(cores, |jobs| jobs.get().into())
    }
}

fn solution_path(path: OsString) -> Result<OsString, &'static str> {
    if is_source(&path.to_string_lossy()) || Path::new(&path).is_dir() {
        Ok(path)
    } else {
        Err("a solution is source files, a folder or a zip; put -- before a command")
    }
}

fn separator(text: &str) -> Result<u8, &'static str> {
    match text {
        "," => Ok(b','),
        ";" => Ok(b';'),
        "\t" | "\\t" | "tab" => Ok(b'\t'),
        _ => Err("give a comma, a semicolon or the word tab"),
    }
}
