//! Arguments become typed settings, once. Nothing but `main` imports this.

mod args;
mod games;
pub mod manual;
mod usage;
mod values;

use noughts_app::session::Session;

use crate::commands::{analyse, puzzle, review, solve};
use crate::failure::Failure;
use crate::view::View;
use args::{SolveArgs, TaskArgs};
use noughts_check::{CheckArgs, GradeArgs};

pub enum Task {
    Console(Session),
    FullScreen(Session),
    Solve(solve::Settings),
    Review(review::Settings),
    Analyse(analyse::Settings),
    /// In the console, until so many are solved.
    Puzzles(Session, Option<usize>),
    ListPuzzles(puzzle::Settings),
    Check(CheckArgs),
    Grade(GradeArgs),
    Gomocup {
        think: std::time::Duration,
    },
    Completions(clap_complete::Shell),
    Manual,
}

pub fn read() -> Result<(Task, View), Failure> {
    let cli = usage::parse_or_exit();
    cli.look.colour().write_global();
    let view = cli.look.view();
    let task = match cli.task {
        None if cli.play.tui => Task::FullScreen(games::session(&cli.play, view.voice)?),
        None => Task::Console(games::session(&cli.play, view.voice)?),
        Some(TaskArgs::Solve(args)) => Task::Solve(solving(args)?),
        Some(TaskArgs::Review(args)) => Task::Review(games::reviewing(&args, view.voice)?),
        Some(TaskArgs::Analyse(args)) => Task::Analyse(games::analysing(&args, view.voice)?),
        Some(TaskArgs::Puzzle(args)) => games::puzzles(&args, view.voice)?,
        Some(TaskArgs::Check(args)) => Task::Check(args),
        Some(TaskArgs::Grade(args)) => Task::Grade(args),
        Some(TaskArgs::Gomocup(args)) => Task::Gomocup { think: args.time() },
        Some(TaskArgs::Completions { shell }) => Task::Completions(shell),
        Some(TaskArgs::Man) => Task::Manual,
    };
    Ok((task, view))
}

fn solving(args: SolveArgs) -> Result<solve::Settings, Failure> {
    let SolveArgs { position, moves, board, each, json, time_limit } = args;
    let source = match position {
        None => solve::Source::EmptyBoard,
        Some(written) if written != "-" => solve::Source::Written(written),
        Some(_) if moves.is_none() => solve::Source::StandardInput,
        Some(_) => {
            return Err(Failure::Usage(
                "--moves needs one position, so it cannot go with -".into(),
            ));
        }
    };
    Ok(solve::Settings {
        source,
        moves: moves.unwrap_or_default(),
        board: board.choice(),
        each,
        json,
        time_limit,
    })
}
