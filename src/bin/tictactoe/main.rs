//! The `tictactoe` command. The game loop is in `console`, and the rules are in `crates/game`.

mod cli;
mod commands;
mod console;
mod display;
mod error;
mod files;
mod input;
mod options;
mod output;
mod tui;

use std::process::ExitCode;

use cli::{CliCommand, manual};
use commands::{analyse, check, gomocup, play, puzzle, review, serve, solve};
use error::CliError;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}

fn run() -> Result<(), CliError> {
    let cli = cli::parse_or_exit();
    cli.display.color_choice().write_global();
    let display = cli.display.options();
    let Some(subcommand) = cli.subcommand else { return play::run(&cli.play, display) };
    match subcommand {
        CliCommand::Solve(args) => solve::run(&args, display),
        CliCommand::Review(args) => review::run(&args, display),
        CliCommand::Analyse(args) => analyse::run(&args, display),
        CliCommand::Puzzle(args) => puzzle::run(&args, display),
        CliCommand::Serve(args) => serve::run(&args, display.locale.lang),
        CliCommand::Check(args) => check::run(&args, display.locale.lang),
        CliCommand::Grade(args) => check::grade(&args, display.locale.lang),
        CliCommand::Exercise(args) => Ok(output::print(args.text())?),
        CliCommand::Gomocup(args) => gomocup::run(args.time()),
        CliCommand::Completions { shell } => manual::print_completions(shell),
        CliCommand::Man => manual::print_man_page(),
    }
}
