//! The `tictactoe` command. The game loop is in `console`, and the rules are in the library.

mod cli;
mod commands;
mod console;
mod failure;
mod files;
mod input;
mod output;
mod tui;
mod view;

use std::process::ExitCode;

use cli::{Task, manual};
use commands::{analyse, check, gomocup, puzzle, review, solve};
use failure::Failure;

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Failure> {
    let (task, view) = cli::read()?;
    match task {
        Task::Console(session) => console::play(session, view),
        Task::FullScreen(session) => tui::play(session, view),
        Task::Solve(settings) => solve::run(&settings, view),
        Task::Review(settings) => review::run(&settings, view),
        Task::Analyse(settings) => analyse::run(&settings, view),
        Task::Puzzles(session, count) => console::pose(session, count, view),
        Task::ListPuzzles(settings) => puzzle::run(&settings, view.voice.lang),
        Task::Check(settings) => check::run(&settings, view.voice.lang),
        Task::Grade(settings) => check::grade(&settings, view.voice.lang),
        Task::Gomocup { think } => gomocup::run(think),
        Task::Completions(shell) => manual::print_completions(shell),
        Task::Manual => manual::print_page(),
    }
}
