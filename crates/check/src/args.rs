//! The arguments of `check` and `grade`. Their comments are the text of `--help`.

use std::ffi::OsString;
use std::num::{NonZero, NonZeroU8};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::Args;
use noughts_words::numbers::seconds;

use crate::console::Hints;
use crate::emit::Format;

#[derive(Args)]
pub struct CheckArgs {
    /// A solution in Java, Python, C, C++ or JavaScript: its files, a folder or a zip. Or, after
    /// --, a console game in any language with its arguments, which runs without a shell and without a sandbox
    #[arg(required_unless_present = "emit", trailing_var_arg = true, value_name = "SOLUTION")]
    pub command: Vec<OsString>,
    /// Whether `command` holds the paths of a solution.
    #[arg(skip)]
    pub is_submission: bool,
    #[command(flatten)]
    pub exercise: ExerciseArgs,
    /// Cover every legal move, and a taken cell in every position
    #[arg(long)]
    pub all: bool,
    #[command(flatten)]
    pub pace: PaceArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,
    /// Run nothing, but write the games for another judge
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "json", "junit"])]
    pub emit: Option<PathBuf>,
    /// What --emit writes [default: pairs]
    #[arg(long, requires = "emit", conflicts_with = "command")]
    pub format: Option<Format>,
}

#[derive(Args)]
pub struct GradeArgs {
    /// The zip or folder with everybody's source
    pub export: PathBuf,
    /// The folder for grades.csv, the overview and a page for each student
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Between the columns of grades.csv; Dutch and Norwegian spreadsheets expect ';'
    #[arg(long, value_name = "SIGN", value_parser = separator, default_value = ",")]
    pub separator: u8,
    #[command(flatten)]
    pub exercise: ExerciseArgs,
    #[command(flatten)]
    pub pace: PaceArgs,
}

#[derive(Args)]
pub struct ExerciseArgs {
    /// 'console' judges the rules of any console game, whatever its words and layout [default:
    /// console, but the Dutch or Norwegian exercise for Java, and the Dutch one for a command]
    #[arg(long, value_name = "EXERCISE", value_parser = ["console"])]
    pub exercise: Option<String>,
    #[command(flatten)]
    pub hints: Hints,
}

impl ExerciseArgs {
    pub fn is_console(&self) -> bool {
        self.exercise.is_some()
    }
}

#[derive(Args)]
pub struct PaceArgs {
    /// How many programs run at once, up to 255 [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroU8>,
    /// The most time for one game; with --exercise console, for one reply
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "5")]
    pub timeout: Duration,
}

impl PaceArgs {
    pub fn jobs(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        self.jobs.map_or_else(cores, |jobs| jobs.get().into())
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
