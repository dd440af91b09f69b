//! The top-level arguments. clap uses the doc comments of all arguments as the text of `--help`.

use clap::{Parser, Subcommand};
use noughts_check::{CheckArgs, GradeArgs, ShowArgs};

use crate::commands::analyse::AnalyseArgs;
use crate::commands::play::PlayArgs;
use crate::commands::puzzle::PuzzleArgs;
use crate::commands::review::ReviewArgs;
use crate::commands::serve::ServeArgs;
use crate::commands::solve::SolveArgs;
use crate::options::{DisplayArgs, ThinkArgs};

/// Tic-tac-toe for two people or against the computer, on boards up to 20×20
#[derive(Parser)]
#[command(name = "tictactoe", bin_name = "tictactoe", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub subcommand: Option<CliCommand>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Subcommand)]
pub enum CliCommand {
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
    /// Serve the page, and live games between friends
    Serve(ServeArgs),
    /// Test a solution of an exercise: tictactoe check TicTacToe.java
    Check(CheckArgs),
    /// Grade a whole class, as exported by Dodona, Moodle, Canvas, Brightspace or Blackboard
    Grade(GradeArgs),
    /// Print an exercise's file, to change and use with --exercise
    Exercise(ShowArgs),
    /// Play five in a row over the Gomocup protocol
    Gomocup(ThinkArgs),
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
}
