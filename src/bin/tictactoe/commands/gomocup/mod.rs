//! `tictactoe gomocup` plays over the Gomocup protocol, under the control of a manager: a gomoku
//! GUI or a match runner.

mod board;
mod requests;
mod settings;

use std::time::{Duration, Instant};

use noughts::{Engine, Level, Limit};

use crate::error::CliError;
use crate::output::print;
use board::{GomocupBoard, Owner};
use requests::GomocupRequest;
use settings::GomocupSettings;

/// The line to send to the manager, or the reason to send after `ERROR`.
type Reply = Result<String, String>;

pub fn run(think: Duration) -> Result<(), CliError> {
    let mut player =
        GomocupPlayer { board: None, settings: GomocupSettings::new(think), engine: Engine::new() };
    for request in requests::spawn_reader()? {
        match player.handle(request?) {
            Ok(None) => {}
            Ok(Some(reply)) => print(reply)?,
            Err(reason) => print(format!("ERROR {reason}"))?,
        }
    }
    Ok(())
}

/// The engine, with the board and the settings that the manager has sent.
struct GomocupPlayer {
    board: Option<GomocupBoard>,
    settings: GomocupSettings,
    engine: Engine,
}

impl GomocupPlayer {
    fn handle(&mut self, request: GomocupRequest) -> Result<Option<String>, String> {
        Ok(Some(match request {
            GomocupRequest::Info { key, value } => {
                self.settings.set(key, &value);
                return Ok(None);
            }
            GomocupRequest::Start(size) => self.start(GomocupBoard::new(&size)?)?,
            GomocupRequest::Restart => self.start(self.board()?.without_stones())?,
            GomocupRequest::Takeback(cell) => {
                self.board = Some(self.board()?.without_stone(&cell)?);
                "OK".into()
            }
            GomocupRequest::Begin if self.board()?.is_empty() => self.play_move(self.board()?)?,
            GomocupRequest::Begin => return Err("the game has already begun".into()),
            GomocupRequest::Turn(cell) => {
                self.play_move(self.board()?.with_stone(&cell, Owner::Opponent)?)?
            }
            GomocupRequest::Board(stones) => self.set_board(&stones)?,
            GomocupRequest::About => {
                format!("name=\"noughts\", version=\"{}\"", env!("CARGO_PKG_VERSION"))
            }
            GomocupRequest::Unknown => "UNKNOWN".into(),
            GomocupRequest::Unreadable(reason) => return Err(reason),
        }))
    }

    /// Returns a copy of the board, so that a command that fails changes nothing.
    fn board(&self) -> Result<GomocupBoard, String> {
        self.board.clone().ok_or_else(|| "there is no board yet; send START first".into())
    }

    fn start(&mut self, board: GomocupBoard) -> Reply {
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
        let mut board = self.board()?.without_stones();
        for stone in stones {
            board = match stone.rsplit_once(',').map(|(cell, owner)| (cell, owner.trim())) {
                Some((cell, "1")) => board.with_stone(cell, Owner::Engine)?,
                Some((cell, "2")) => board.with_stone(cell, Owner::Opponent)?,
                _ => return Err("expected x,y,1 or x,y,2".into()),
            };
        }
        self.play_move(board)
    }

    fn play_move(&mut self, board: GomocupBoard) -> Reply {
        let started = Instant::now();
        let limit = self.settings.limit()?;
        let position = board.position(self.settings.rule)?;
        let cell = Level::Best.choose_with(&mut self.engine, &position, rand::random(), &limit);
        let reply = board::COORDS.format(cell.ok_or("the game is over")?);
        self.board = Some(board.with_stone(&reply, Owner::Engine)?);
        self.settings.subtract_time(started.elapsed());
        Ok(reply)
    }
}
