//! The commands that start from a game: flags, a file or a link become that game.

use std::path::Path;

use noughts::{Game, Rule};
use noughts_app::saved::link;
use noughts_app::seat::{SeatedGame, Seats};
use noughts_app::session::{Command, Session};
use noughts_app::setup;
use noughts_app::text::Voice;
use noughts_words::say;

use super::Task;
use super::args::{AnalyseArgs, PlayArgs, PuzzleArgs, ReviewArgs, StartArgs};
use crate::commands::{analyse, puzzle, review};
use crate::failure::Failure;
use crate::files;

pub fn session(args: &PlayArgs, voice: Voice) -> Result<Session, Failure> {
    let rule = args.start.board.rule;
    let SeatedGame { game, seats } = match &args.load {
        Some(path) => load(path, rule, voice)?,
        None if args.resume => {
            under(files::resume(voice.lang).map_err(Failure::Failed)?, rule, voice)?
        }
        None => SeatedGame { game: game(None, &args.start, voice)?, seats: Seats::default() },
    };
    let seats = Seats { x: args.x.unwrap_or(seats.x), o: args.o.unwrap_or(seats.o) };
    let seed = args.seed.unwrap_or_else(rand::random);
    Ok(Session::new(SeatedGame { game, seats }, seed, args.think.time()))
}

pub fn reviewing(args: &ReviewArgs, voice: Voice) -> Result<review::Settings, Failure> {
    let rule = args.start.board.rule;
    let game = match &args.file {
        Some(path) => load(path, rule, voice)?.game,
        None if args.start.moves.is_some() => game(None, &args.start, voice)?,
        None => {
            let last = files::last_game(voice.lang).map_err(Failure::Failed)?;
            under(
                last.ok_or_else(|| Failure::Usage(say!(voice.lang, "nothing-to-review")))?,
                rule,
                voice,
            )?
            .game
        }
    };
    Ok(review::Settings { game, think: args.think.time(), json: args.json })
}

pub fn analysing(args: &AnalyseArgs, voice: Voice) -> Result<analyse::Settings, Failure> {
    let (subject, start) = (args.subject.as_deref(), &args.start);
    let game = match subject.filter(|subject| files::names_a_game(subject)) {
        Some(_) if start.board.size.is_some() || start.board.win.is_some() => {
            return Err(Failure::Usage(
                "a game has its own board, so --size and --win cannot go with it".into(),
            ));
        }
        Some(source) => {
            let game = load(Path::new(source), start.board.rule, voice)?.game;
            setup::continued(game, start.moves.as_deref().unwrap_or_default(), voice)
                .map_err(Failure::Usage)?
        }
        None => game(subject, start, voice)?,
    };
    let position = game.position().clone();
    Ok(analyse::Settings {
        position,
        top: args.top.get(),
        think: args.think.time(),
        json: args.json,
    })
}

pub fn puzzles(args: &PuzzleArgs, voice: Voice) -> Result<Task, Failure> {
    let start = setup::position(None, args.board.choice(), voice).map_err(Failure::Usage)?;
    let (seed, count) = (args.seed.unwrap_or_else(rand::random), args.count.map(usize::from));
    if args.json {
        return Ok(Task::ListPuzzles(puzzle::Settings {
            rules: start.rules(),
            count: count.unwrap_or(1),
            seed,
        }));
    }
    let first = match args.link.as_deref().map(|text| link::read(text, voice.lang)) {
        Some(Ok(seated)) => Command::OpenPuzzle(seated.game),
        Some(Err(cause)) => {
            return Err(Failure::Failed(say!(voice.lang, "cannot-open-link", cause)));
        }
        None => Command::NextPuzzle,
    };
    let seated = SeatedGame { game: Game::new(start), seats: Seats::default() };
    let mut session = Session::new(seated, seed, args.think.time());
    session.obey(first);
    Ok(if args.tui { Task::FullScreen(session) } else { Task::Puzzles(session, count) })
}

/// A `position` takes the place of the one in `args`.
fn game(position: Option<&str>, args: &StartArgs, voice: Voice) -> Result<Game, Failure> {
    setup::position(position.or(args.position.as_deref()), args.board.choice(), voice)
        .and_then(|start| setup::game(start, args.moves.as_deref().unwrap_or_default(), voice))
        .map_err(Failure::Usage)
}

fn load(source: &Path, rule: Option<Rule>, voice: Voice) -> Result<SeatedGame, Failure> {
    let seated = files::load(source, rule.unwrap_or_default(), voice.lang);
    under(seated.map_err(Failure::Failed)?, rule, voice)
}

/// `--rule` can tell the rule of a record that names none, but cannot change that of a game.
fn under(seated: SeatedGame, wanted: Option<Rule>, voice: Voice) -> Result<SeatedGame, Failure> {
    let actual = seated.game.start().rules().rule();
    match wanted {
        Some(wanted) if wanted != actual => {
            Err(Failure::Usage(say!(voice.lang, "rule-differs", actual, wanted)))
        }
        _ => Ok(seated),
    }
}
