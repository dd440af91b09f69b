//! The application under the front ends, one file a topic.

mod saved;
mod session;
mod text;
#[cfg(feature = "wire")]
mod wire;

use std::time::Duration;

use noughts::app::seat::{Seat, SeatedGame, Seats};
use noughts::app::session::{Command, Session};
use noughts::app::setup;
use noughts::app::text::Text;
use noughts::{Coords, Position, Rules};

/// X wins, after O's first move has lost.
const O_LOSES: &str = "1,1 1,2 2,2 3,3 3,1 2,1 1,3";

fn seated(x: &str, o: &str, moves: &str) -> SeatedGame {
    let game = setup::game(Position::new(Rules::CLASSIC), moves, Text::ENGLISH).unwrap();
    SeatedGame { game, seats: Seats { x: Seat::named(x).unwrap(), o: Seat::named(o).unwrap() } }
}

fn session(x: &str, o: &str, moves: &str) -> Session {
    Session::new(seated(x, o, moves), 1, Duration::MAX)
}

fn play(cell: &str) -> Command {
    Command::Play(Coords::RowColumn.parse(cell, Rules::CLASSIC).unwrap())
}
