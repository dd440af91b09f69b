//! The arguments. Their comments are the text of `--help` and of the manual page.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Args, Parser, Subcommand};
use noughts::{Rule, Rules};
use noughts_app::naming::Naming;
use noughts_app::seat::Seat;
use noughts_app::setup::BoardChoice;
use noughts_app::text::Voice;
use noughts_words::Lang;

use super::values::{board, count, lang, naming, rule, seat, size};
use crate::view::{BoardStyle, View};
use noughts_check::{CheckArgs, GradeArgs};
use noughts_words::numbers::seconds;

/// Tic-tac-toe for two people or against the computer, on boards up to 20×20
#[derive(Parser)]
#[command(name = "tictactoe", bin_name = "tictactoe", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub task: Option<TaskArgs>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub look: LookArgs,
}

#[derive(Subcommand)]
pub enum TaskArgs {
    /// Say who wins with best play, how soon, and with which move
    Solve(SolveArgs),
    /// Go through a game and explain its mistakes
    Review(ReviewArgs),
    /// List the best moves of a position, with their chances and lines
    #[command(alias = "analyze")]
    Analyse(AnalyseArgs),
    /// Solve puzzles: find the win, or the only move that holds
    #[command(alias = "puzzles")]
    Puzzle(PuzzleArgs),
    /// Test a solution of either exercise: tictactoe check TicTacToe.java
    Check(CheckArgs),
    /// Grade a whole class, as exported by Dodona, Moodle, Canvas or GitHub Classroom
    Grade(GradeArgs),
    /// Play five in a row over the Gomocup protocol
    Gomocup(ThinkArgs),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}

#[derive(Args, Default, PartialEq)]
pub struct PlayArgs {
    /// Play full-screen, with the mouse or the arrow keys
    #[arg(long)]
    pub tui: bool,
    /// Who plays X [default: human]
    #[arg(short, value_name = "LEVEL", value_parser = seat(), ignore_case = true)]
    pub x: Option<Seat>,
    /// Who plays O [default: human]
    #[arg(short, value_name = "LEVEL", value_parser = seat(), ignore_case = true)]
    pub o: Option<Seat>,
    #[command(flatten)]
    pub start: StartArgs,
    /// Continue a game, from a link or a file: ours, .psq or .sgf
    #[arg(long, value_name = "FILE", conflicts_with_all = START_ARGS)]
    pub load: Option<PathBuf>,
    /// Continue the last game played on a terminal
    #[arg(long, conflicts_with = "load", conflicts_with_all = START_ARGS)]
    pub resume: bool,
    /// Make the computer's choices repeat
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub think: ThinkArgs,
}

const START_ARGS: [&str; 4] = ["size", "win", "position", "moves"];

#[derive(Args, Default, PartialEq)]
pub struct StartArgs {
    #[command(flatten)]
    pub board: BoardArgs,
    /// Start from this position, written row by row: XO./.X./..O
    #[arg(long, value_parser = board, allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Start with these moves: "2,2 1,1" or h8i9
    #[arg(long)]
    pub moves: Option<String>,
}

#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct BoardArgs {
    /// Rows and columns, each from 3 to 20: 4x5, or 15 for a square [default: 3]
    #[arg(long, value_parser = size)]
    pub size: Option<Rules>,
    /// How many in a row win [default: the shorter side, at most 5]
    #[arg(long, value_name = "K")]
    pub win: Option<usize>,
    /// misere: a line loses (up to 16 cells). vanishing: a fourth mark removes your oldest (3x3).
    /// exact: a longer line does not count [default: normal]
    #[arg(long, value_parser = rule(), ignore_case = true)]
    pub rule: Option<Rule>,
}

impl BoardArgs {
    pub fn choice(self) -> BoardChoice {
        BoardChoice { size: self.size, win: self.win, rule: self.rule.unwrap_or_default() }
    }
}

#[derive(Args, Default, PartialEq)]
pub struct ThinkArgs {
    /// The most time for a move, a hint, an analysis, or one position of a review [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    think: Option<Duration>,
}

impl ThinkArgs {
    pub fn time(&self) -> Duration {
        self.think.unwrap_or(Duration::from_secs(1))
    }
}

#[derive(Args)]
pub struct SolveArgs {
    /// Written row by row (XO./.X./..O), or - to read one a line [default: the empty board]
    #[arg(value_parser = board, allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Make these moves first: "2,2 1,1" or h8i9
    #[arg(long)]
    pub moves: Option<String>,
    #[command(flatten)]
    pub board: BoardArgs,
    /// Show the value of every move
    #[arg(long)]
    pub each: bool,
    /// Print one line of JSON a position
    #[arg(long)]
    pub json: bool,
    /// Answer "unknown" after this long on one position
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    pub time_limit: Duration,
}

#[derive(Args)]
#[command(group = ArgGroup::new("start").args(["size", "win", "position"]).multiple(true).requires("moves"))]
pub struct ReviewArgs {
    /// A link, or a file: ours, .psq or .sgf [default: the last game played on a terminal]
    #[arg(conflicts_with_all = START_ARGS)]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub start: StartArgs,
    #[command(flatten)]
    pub think: ThinkArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct AnalyseArgs {
    /// A position (XO./.X./..O), or a game as a link or a file: ours, .psq or .sgf [default: the
    /// empty board]
    #[arg(value_parser = board, allow_hyphen_values = true, value_name = "POSITION|GAME", conflicts_with = "position")]
    pub subject: Option<String>,
    #[command(flatten)]
    pub start: StartArgs,
    /// How many moves to list
    #[arg(long, value_name = "N", value_parser = count, default_value = "3")]
    pub top: NonZeroUsize,
    #[command(flatten)]
    pub think: ThinkArgs,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// Start with the puzzle of this link
    #[arg(conflicts_with_all = ["size", "win", "rule", "json"])]
    pub link: Option<String>,
    #[command(flatten)]
    pub board: BoardArgs,
    /// Stop after this many [default: never; with --json, 1]
    #[arg(long, value_name = "N", value_parser = count)]
    pub count: Option<NonZeroUsize>,
    /// Make the puzzles repeat
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print each puzzle with its solution as a line of JSON, and ask nothing
    #[arg(long)]
    pub json: bool,
    /// Solve them full-screen
    #[arg(long, conflicts_with_all = ["json", "count"])]
    pub tui: bool,
    #[command(flatten)]
    pub think: ThinkArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Language and looks")]
pub struct LookArgs {
    /// English, Dutch or Norwegian Bokmål [default: from the locale]
    #[arg(long, global = true, value_parser = lang(), ignore_case = true)]
    lang: Option<Lang>,
    /// Name cells row first from 1, column first from 0, as h8 with row 1 at the bottom, or on 3×3
    /// from 1 to 9
    #[arg(long, global = true, value_parser = naming(), default_value = "row-column")]
    coords: Naming,
    /// Draw the board with box characters, in ASCII, or say it in words for a screen reader
    #[arg(long, global = true, value_name = "STYLE", default_value = "box")]
    board: BoardStyle,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
}

impl LookArgs {
    pub fn view(&self) -> View {
        let lang = self.lang.unwrap_or_else(language_of_locale);
        View { voice: Voice { lang, naming: self.coords }, style: self.board }
    }

    pub fn colour(&self) -> anstream::ColorChoice {
        match self.color {
            clap::ColorChoice::Auto => anstream::ColorChoice::Auto,
            clap::ColorChoice::Always => anstream::ColorChoice::Always,
            clap::ColorChoice::Never => anstream::ColorChoice::Never,
        }
    }
}

fn language_of_locale() -> Lang {
    // The C locale asks for no translation, whatever the settings after it say.
    Lang::preferred(sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX"))
}
