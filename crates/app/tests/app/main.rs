//! The application under the front ends, with one file for each subject.

mod browser;
mod coaching;
mod courses;
mod format_1;
mod friends;
mod game_list;
mod imports;
mod mistakes;
mod puzzles;
mod reload;
mod score;
mod search_requests;
mod session;
mod setup;
mod storage_failures;
mod stored_reviews;
mod stored_samples;
mod study;
mod text;
mod two_tabs;

use std::time::Duration;

use noughts_app::message::ChallengeEvent;
use noughts_app::modes::challenge::{self, LessonPlace, SourceStatus};
use noughts_app::modes::{self, Command, Status, play};
use noughts_app::progress::PuzzleProgress;
use noughts_app::record::Opponent;
use noughts_app::session::{GameCommand, Session};
use noughts_app::setup::{Interface, Setup};
use noughts_app::text::Locale;
use noughts_formats::seat::{Seat, SeatedGame, Seats};
use noughts_game::{Cell, Coords, Game, Limit, Outcome, Player, Position, Rules, solver};
use noughts_i18n::Lang;

const ENGLISH: Locale = Locale::new(Lang::ENGLISH);

/// X wins, after O's first move has lost.
const O_LOSES: &str = "1,1 1,2 2,2 3,3 3,1 2,1 1,3";

const X_WINS: &str = "1,1 2,1 1,2 2,2 1,3";

fn seated(x: &str, o: &str, moves: &str) -> SeatedGame {
    let game = noughts_formats::parse::game(Position::new(Rules::CLASSIC), moves, ENGLISH.notation)
        .unwrap();
    SeatedGame {
        game,
        seats: Seats { x: Seat::from_name(x).unwrap(), o: Seat::from_name(o).unwrap() },
    }
}

fn session(x: &str, o: &str, moves: &str) -> Session {
    Session::new(seated(x, o, moves), 1, Duration::MAX)
}

fn move_to(cell: &str) -> Command {
    Command::Move(Coords::RowColumn.parse(cell, Rules::CLASSIC).unwrap())
}

#[track_caller]
fn play_status(session: &Session) -> play::Status {
    let Status::Play(status) = session.view().status else { panic!("another mode is on") };
    status
}

#[track_caller]
fn study_status(session: &Session) -> modes::study::Status<'_> {
    let Status::Study(status) = session.view().status else { panic!("another mode is on") };
    status
}

#[track_caller]
fn challenge_status(session: &Session) -> challenge::Status<'_> {
    let Status::Challenge(status) = session.view().status else { panic!("another mode is on") };
    status
}

#[track_caller]
fn puzzle_progress(session: &Session) -> PuzzleProgress {
    let SourceStatus::Puzzles { progress, .. } = challenge_status(session).source else {
        panic!("no puzzles are being solved")
    };
    progress
}

/// What has last happened in the challenge.
#[track_caller]
fn last_event(session: &Session) -> ChallengeEvent {
    let message = session.view().message;
    let event = message.and_then(|message| message.challenge_event());
    event.unwrap_or_else(|| panic!("{message:?} is not about a challenge")).clone()
}

fn open_lesson(id: &str) -> Command {
    Command::Challenge(challenge::Command::Lesson(LessonPlace::start_of(id)))
}

fn new_game(rules: Rules, opponent: Opponent, side: Player) -> GameCommand {
    GameCommand::Start(Setup::new(Interface::Page, rules, opponent, side))
}

/// Does all the work that the player waits for, with so many positions for each search.
fn think_within(session: &mut Session, positions: u64) {
    let mut engine = noughts_game::Engine::new();
    while let Some(request) = session.requests().iter().find(|request| !request.is_background) {
        let limit = Limit::none().with_positions(positions).with_threads(1);
        session.receive(request.run(&mut engine, &limit).unwrap());
    }
}

fn large_game(moves: &str) -> Game {
    noughts_formats::parse::game(
        Position::new(Rules::sized(15, 15).unwrap()),
        moves,
        ENGLISH.notation,
    )
    .unwrap()
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

/// The outcome with best play. The library's tests check the solver against naive searches.
fn outcome(position: &Position) -> Outcome {
    solver::solve(position, &Limit::none()).unwrap().value.outcome()
}
