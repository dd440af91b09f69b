//! Arguments become typed settings, once. Nothing but `main` imports this.

mod args;
mod games;
pub mod manual;
mod usage;
mod values;

use std::num::NonZero;
use std::thread;

use noughts_app::session::Session;

use crate::commands::{analyse, puzzle, review, solve};
use crate::failure::Failure;
use crate::view::View;
use args::{CheckArgs, GradeArgs, SolveArgs, TaskArgs};
use noughts_check as check;

pub enum Task {
    Console(Session),
    FullScreen(Session),
    Solve(solve::Settings),
    Review(review::Settings),
    Analyse(analyse::Settings),
    /// In the console, until so many are solved.
    Puzzles(Session, Option<usize>),
    ListPuzzles(puzzle::Settings),
    Check(check::Settings),
    Grade(check::grade::Settings),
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
        Some(TaskArgs::Check(args)) => Task::Check(checking(args)),
        Some(TaskArgs::Grade(args)) => Task::Grade(grading(args)),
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

fn checking(args: CheckArgs) -> check::Settings {
    let CheckArgs { command, is_submission, all, pace, json, junit, emit, format } = args;
    let work = match emit {
        Some(folder) => check::Work::Emit(folder, format.unwrap_or(check::Format::Pairs)),
        None if is_submission => {
            check::Work::Submission(command.into_iter().map(Into::into).collect())
        }
        None => check::Work::Command(command),
    };
    check::Settings {
        work,
        all,
        jobs: jobs_or_cores(pace.jobs),
        timeout: pace.timeout,
        json,
        junit,
    }
}

fn grading(GradeArgs { export, out, separator, pace }: GradeArgs) -> check::grade::Settings {
    check::grade::Settings {
        export,
        out,
        separator,
        jobs: jobs_or_cores(pace.jobs),
        timeout: pace.timeout,
    }
}

fn jobs_or_cores(jobs: Option<NonZero<u8>>) -> usize {
    jobs.map_or_else(
        || thread::available_parallelism().map_or(1, NonZero::get),
        |jobs| jobs.get().into(),
    )
}
