//! The application under the front ends, one file a topic.

mod coaching;
mod courses;
mod fuzz;
mod imports;
mod library;
mod migration;
mod puzzles;
mod reading;
mod records;
mod rescue;
mod saved;
mod session;
mod setup;
mod storage;
mod study;
mod tabs;
mod text;
mod wire;

use std::time::Duration;

use noughts_app::modes::{Command, Status, play, puzzle, review};
use noughts_app::seat::{Seat, SeatedGame, Seats};
use noughts_app::session::Session;
use noughts_app::text::Voice;
use noughts_game::{Cell, Coords, Game, Limit, Outcome, Position, Rules, solver};
use noughts_words::Lang;
use proptest::test_runner::{Config, RngSeed};

const ENGLISH: Voice = Voice::usual(Lang::ENGLISH);

/// X wins, after O's first move has lost.
const O_LOSES: &str = "1,1 1,2 2,2 3,3 3,1 2,1 1,3";

fn seated(x: &str, o: &str, moves: &str) -> SeatedGame {
    let game =
        noughts_app::reading::game(Position::new(Rules::CLASSIC), moves, ENGLISH.naming).unwrap();
    SeatedGame { game, seats: Seats { x: Seat::named(x).unwrap(), o: Seat::named(o).unwrap() } }
}

fn session(x: &str, o: &str, moves: &str) -> Session {
    Session::new(seated(x, o, moves), 1, Duration::MAX)
}

fn mark(cell: &str) -> Command {
    Command::Move(Coords::RowColumn.parse(cell, Rules::CLASSIC).unwrap())
}

#[track_caller]
fn playing(session: &Session) -> play::Status {
    let Status::Play(status) = session.view().status else { panic!("another mode is on") };
    status
}

#[track_caller]
fn reviewing(session: &Session) -> review::Status<'_> {
    let Status::Review(status) = session.view().status else { panic!("another mode is on") };
    status
}

#[track_caller]
fn puzzling(session: &Session) -> puzzle::Status<'_> {
    let Status::Puzzle(status) = session.view().status else { panic!("another mode is on") };
    status
}

fn large(moves: &str) -> Game {
    noughts_app::reading::game(Position::new(Rules::sized(15, 15).unwrap()), moves, ENGLISH.naming)
        .unwrap()
}

fn after(position: &Position, cell: Cell) -> Position {
    let mut next = position.clone();
    next.play(cell).unwrap();
    next
}

/// With best play. The library's tests check the solver against naive searches.
fn outcome(position: &Position) -> Outcome {
    solver::solve(position, &Limit::none()).unwrap().value.outcome()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
