//! Arguments become typed settings, once. Nothing but `main` imports this.

mod args;
pub mod manual;
mod usage;

use std::num::NonZero;
use std::thread;

use noughts::Game;
use noughts::app::seat::{SeatedGame, Seats};
use noughts::app::session::Session;
use noughts::app::setup;
use noughts::app::text::Voice;

use crate::commands::{review, solve};
use crate::failure::Failure;
use crate::view::View;
use crate::{check, files};
use args::{CheckArgs, GradeArgs, PlayArgs, ReviewArgs, SolveArgs, StartArgs, TaskArgs};

pub enum Task {
    Console(Session),
    FullScreen(Session),
    Solve(solve::Settings),
    Review(review::Settings),
    Check(check::Settings),
    Grade(check::grade::Settings),
    Gomocup { think: std::time::Duration },
    Completions(clap_complete::Shell),
    Manual,
}

pub fn read() -> Result<(Task, View), Failure> {
    let cli = usage::parse_or_exit();
    cli.look.colour().write_global();
    let view = cli.look.view();
    let task = match cli.task {
        None if cli.play.tui => Task::FullScreen(session(&cli.play, view.voice)?),
        None => Task::Console(session(&cli.play, view.voice)?),
        Some(TaskArgs::Solve(args)) => Task::Solve(solving(args)?),
        Some(TaskArgs::Review(args)) => Task::Review(reviewing(&args, view.voice)?),
        Some(TaskArgs::Check(args)) => Task::Check(checking(args)),
        Some(TaskArgs::Grade(args)) => Task::Grade(grading(args)),
        Some(TaskArgs::Gomocup(args)) => Task::Gomocup { think: args.time() },
        Some(TaskArgs::Completions { shell }) => Task::Completions(shell),
        Some(TaskArgs::Man) => Task::Manual,
    };
    Ok((task, view))
}

fn session(args: &PlayArgs, voice: Voice) -> Result<Session, Failure> {
    let SeatedGame { game, seats } = match &args.load {
        Some(path) => files::load(path, voice.lang).map_err(Failure::Failed)?,
        None if args.resume => files::resume(voice.lang).map_err(Failure::Failed)?,
        None => SeatedGame { game: game(&args.start, voice)?, seats: Seats::default() },
    };
    let seats = Seats { x: args.x.unwrap_or(seats.x), o: args.o.unwrap_or(seats.o) };
    let seed = args.seed.unwrap_or_else(rand::random);
    Ok(Session::new(SeatedGame { game, seats }, seed, args.think.time()))
}

fn game(args: &StartArgs, voice: Voice) -> Result<Game, Failure> {
    setup::position(args.position.as_deref(), args.board.choice(), voice)
        .and_then(|start| setup::game(start, args.moves.as_deref().unwrap_or_default(), voice))
        .map_err(Failure::Usage)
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

fn reviewing(args: &ReviewArgs, voice: Voice) -> Result<review::Settings, Failure> {
    let game = match &args.file {
        Some(path) => files::load(path, voice.lang).map_err(Failure::Failed)?.game,
        None if args.start.moves.is_some() => game(&args.start, voice)?,
        None => {
            files::last_game(voice.lang)
                .map_err(Failure::Failed)?
                .ok_or_else(|| Failure::Usage(voice.lang.nothing_to_review()))?
                .game
        }
    };
    Ok(review::Settings { game, think: args.think.time(), json: args.json })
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
