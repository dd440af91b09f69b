//! The `tictactoe` command. The game loop is in `console`, and the rules are in `crates/game`.

mod cli;
mod commands;
mod console;
mod failure;
mod files;
mod input;
mod look;
mod memory;
mod options;
mod output;
mod tui;

use std::process::ExitCode;

use cli::{TaskArgs, manual};
use commands::{analyse, check, gomocup, play, puzzle, review, serve, solve};
use failure::Failure;

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Failure> {
    let cli = cli::parse_or_exit();
    cli.look.colour().write_global();
    let look = cli.look.look();
    memory::prepare(look.voice.lang);
    let Some(task) = cli.task else { return play::run(&cli.play, look) };
    match task {
        TaskArgs::Solve(args) => solve::run(&args, look),
        TaskArgs::Review(args) => review::run(&args, look),
        TaskArgs::Analyse(args) => analyse::run(&args, look),
        TaskArgs::Puzzle(args) => puzzle::run(&args, look),
        TaskArgs::Serve(args) => serve::run(&args, look.voice.lang),
        TaskArgs::Check(args) => check::run(&args, look.voice.lang),
        TaskArgs::Grade(args) => check::grade(&args, look.voice.lang),
        TaskArgs::Exercise(args) => Ok(output::print(args.text())?),
        TaskArgs::Gomocup(args) => gomocup::run(args.time()),
        TaskArgs::Completions { shell } => manual::print_completions(shell),
        TaskArgs::Man => manual::print_page(),
    }
}
