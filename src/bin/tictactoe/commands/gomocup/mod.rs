//! `tictactoe gomocup`: the protocol that gomoku boards and match runners speak.

mod board;
mod requests;
mod settings;

use std::time::{Duration, Instant};

use noughts::{Engine, Level, Limit};

use crate::failure::Failure;
use crate::output::print;
use board::{Board, Owner};
use requests::Request;
use settings::Settings;

/// The reply, or the reason that follows `ERROR`.
type Reply = Result<String, String>;

pub fn run(think: Duration) -> Result<(), Failure> {
    let mut brain = Brain { board: None, settings: Settings::new(think), engine: Engine::new() };
    for request in requests::listen()? {
        match brain.obey(request?) {
            Ok(None) => {}
            Ok(Some(reply)) => print(reply)?,
            Err(reason) => print(format!("ERROR {reason}"))?,
        }
    }
    Ok(())
}

struct Brain {
    board: Option<Board>,
    settings: Settings,
    engine: Engine,
}

impl Brain {
    fn obey(&mut self, request: Request) -> Result<Option<String>, String> {
        Ok(Some(match request {
            Request::Info { key, value } => {
                self.settings.set(key, &value);
                return Ok(None);
            }
            Request::Start(size) => self.start(Board::new(&size)?)?,
            Request::Restart => self.start(self.board()?.cleared())?,
            Request::Takeback(cell) => {
                self.board = Some(self.board()?.without(&cell)?);
                "OK".into()
            }
            Request::Begin if self.board()?.is_empty() => self.move_on(self.board()?)?,
            Request::Begin => return Err("the game has already begun".into()),
            Request::Turn(cell) => self.move_on(self.board()?.with(&cell, Owner::Opponent)?)?,
            Request::Board(stones) => self.set_board(&stones)?,
            Request::About => {
                format!("name=\"noughts\", version=\"{}\"", env!("CARGO_PKG_VERSION"))
            }
            Request::Unknown => "UNKNOWN".into(),
            Request::Unreadable(reason) => return Err(reason),
        }))
    }

    /// A copy, so that a command which fails changes nothing.
    fn board(&self) -> Result<Board, String> {
        self.board.clone().ok_or_else(|| "there is no board yet; send START first".into())
    }

    fn start(&mut self, board: Board) -> Reply {
        // A trial search builds the engine's tables now, while no clock is running.
        self.engine.analyse(
            &board.position(self.settings.rule)?,
            1,
            &Limit::none().with_positions(1),
        );
        self.settings.start_match();
        self.board = Some(board);
        Ok("OK".into())
    }

    fn set_board(&mut self, stones: &[String]) -> Reply {
        let board = stones.iter().try_fold(self.board()?.cleared(), |board, stone| match stone
            .rsplit_once(',')
            .map(|(cell, owner)| (cell, owner.trim()))
        {
            Some((cell, "1")) => board.with(cell, Owner::Engine),
            Some((cell, "2")) => board.with(cell, Owner::Opponent),
            _ => Err("expected x,y,1 or x,y,2".into()),
        })?;
        self.move_on(board)
    }

    fn move_on(&mut self, board: Board) -> Reply {
        let started = Instant::now();
        let limit = self.settings.limit()?;
        let position = board.position(self.settings.rule)?;
        let cell = Level::Best.choose_with(&mut self.engine, &position, rand::random(), &limit);
        let reply = board::COORDS.format(cell.ok_or("the game is over")?);
        self.board = Some(board.with(&reply, Owner::Engine)?);
        self.settings.spend(started.elapsed());
        Ok(reply)
    }
}
