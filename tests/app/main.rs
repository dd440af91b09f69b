//! The application under the front ends, one file a topic.

mod reading;
mod records;
mod saved;
mod session;
mod text;
#[cfg(feature = "wire")]
mod wire;

use std::time::Duration;

use noughts::app::seat::{Seat, SeatedGame, Seats};
use noughts::app::session::{Command, Session};
use noughts::app::setup;
use noughts::app::text::{Lang, Voice};
use noughts::{Coords, Position, Rules};
use proptest::test_runner::{Config, RngSeed};

const ENGLISH: Voice = Voice::usual(Lang::En);

/// X wins, after O's first move has lost.
const O_LOSES: &str = "1,1 1,2 2,2 3,3 3,1 2,1 1,3";

fn seated(x: &str, o: &str, moves: &str) -> SeatedGame {
    let game = setup::game(Position::new(Rules::CLASSIC), moves, ENGLISH).unwrap();
    SeatedGame { game, seats: Seats { x: Seat::named(x).unwrap(), o: Seat::named(o).unwrap() } }
}

fn session(x: &str, o: &str, moves: &str) -> Session {
    Session::new(seated(x, o, moves), 1, Duration::MAX)
}

fn play(cell: &str) -> Command {
    Command::Play(Coords::RowColumn.parse(cell, Rules::CLASSIC).unwrap())
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
