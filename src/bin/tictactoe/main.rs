//! The `tictactoe` command. The game loop is in `console`, and the rules are in the library.

mod check;
mod cli;
mod console;
mod failure;
mod gomocup;
mod input;
mod manual;
mod output;
mod review;
mod save;
mod seat;
mod session;
mod setup;
mod solve;
mod text;
mod tui;
mod view;

use std::process::ExitCode;

use cli::{Cli, Task};
use failure::Failure;

fn main() -> ExitCode {
    run(Cli::read()).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(cli: Cli) -> Result<(), Failure> {
    cli.look.colour().write_global();
    let view = cli.look.view();
    match cli.task {
        None if cli.play.tui => tui::play(setup::session(&cli.play, view.text)?, view),
        None => console::play(setup::session(&cli.play, view.text)?, view),
        Some(Task::Solve(args)) => solve::run(&args, view),
        Some(Task::Review(args)) => review::run(&args, view),
        Some(Task::Check(args)) => check::run(&args, view.text),
        Some(Task::Gomocup(args)) => gomocup::run(&args),
        Some(Task::Completions { shell }) => manual::print_completions(shell),
        Some(Task::Man) => manual::print_page(),
    }
}
