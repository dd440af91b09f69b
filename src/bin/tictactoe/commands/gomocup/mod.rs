//! `tictactoe gomocup`: the protocol that gomoku boards and match runners speak.

mod board;
mod settings;

use std::io;
use std::time::{Duration, Instant};

use noughts::app::text::Lang;
use noughts::{Level, Limit};

use crate::failure::Failure;
use crate::input::{BadLine, Lines};
use crate::output::print;
use board::{Board, Owner};
use settings::Settings;

/// The reply, or the reason that follows `ERROR`.
type Reply = Result<String, String>;

pub fn run(think: Duration) -> Result<(), Failure> {
    let mut brain = Brain { board: None, settings: Settings::new(think) };
    let mut lines = Lines::new();
    let mut complaint = None;
    while let Some(line) = lines.next_filled()? {
        let reply = match line.as_deref().map(split) {
            Err(&bad) => Err(reason(bad)),
            Ok((command, _)) if command == "END" => break,
            Ok((command, setting)) if command == "INFO" => {
                let (key, value) = split(setting);
                // INFO has no reply of its own, so a refusal waits for the next command.
                complaint = complaint.or(brain.settings.set(&key.to_lowercase(), value).err());
                continue;
            }
            Ok((command, _)) if command == "BOARD" => {
                let Some(stones) = read_stones(&mut lines)? else { break };
                complaint.take().map_or(stones, Err).and_then(|stones| brain.set_board(&stones))
            }
            Ok((command, argument)) => {
                complaint.take().map_or_else(|| brain.obey(&command, argument), Err)
            }
        };
        print(reply.unwrap_or_else(|reason| format!("ERROR {reason}")))?;
    }
    Ok(())
}

/// The first word in capitals, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word.to_uppercase(), rest.trim())
}

fn reason(bad: BadLine) -> String {
    bad.cause(Lang::En)
}

/// Reads up to `DONE` even after a bad line, so that one reply answers the whole command.
/// `None` if the input or the match ends first.
fn read_stones(lines: &mut Lines) -> io::Result<Option<Result<Vec<String>, String>>> {
    /// One more than any board holds, which is enough to make the command fail.
    const MOST_LINES_KEPT: usize = 20 * 20 + 1;
    let mut stones = Vec::new();
    while let Some(line) = lines.next_filled()? {
        match line.as_deref().map(|line| split(line).0).as_deref() {
            Ok("DONE") => return Ok(Some(stones.into_iter().collect())),
            Ok("END") => break,
            _ if stones.len() < MOST_LINES_KEPT => stones.push(line.map_err(reason)),
            _ => {}
        }
    }
    Ok(None)
}

struct Brain {
    board: Option<Board>,
    settings: Settings,
}

impl Brain {
    fn obey(&mut self, command: &str, argument: &str) -> Reply {
        match command {
            "START" => self.start(Board::new(argument, argument)?),
            "RECTSTART" => {
                let (width, height) = argument.split_once(',').ok_or("expected width,height")?;
                self.start(Board::new(width, height)?)
            }
            "RESTART" => self.start(self.board()?.cleared()),
            "TAKEBACK" => {
                self.board = Some(self.board()?.without(argument)?);
                Ok("OK".into())
            }
            "BEGIN" if self.board()?.is_empty() => self.move_on(self.board()?),
            "BEGIN" => Err("the game has already begun".into()),
            "TURN" => self.move_on(self.board()?.with(argument, Owner::Opponent)?),
            "ABOUT" => Ok(format!("name=\"noughts\", version=\"{}\"", env!("CARGO_PKG_VERSION"))),
            _ => Ok("UNKNOWN".into()),
        }
    }

    /// A copy, so that a command which fails changes nothing.
    fn board(&self) -> Result<Board, String> {
        self.board.clone().ok_or_else(|| "there is no board yet; send START first".into())
    }

    fn start(&mut self, board: Board) -> Reply {
        // A trial move builds the engine's tables now, while no clock is running.
        Level::Medium.choose(&board.position()?, 0, &Limit::none());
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
        let limit = self.settings.limit();
        let cell = Level::Best.choose(&board.position()?, rand::random(), &limit);
        let reply = board::COORDS.format(cell.ok_or("the game is over")?);
        self.board = Some(board.with(&reply, Owner::Engine)?);
        self.settings.spend(started.elapsed());
        Ok(reply)
    }
}
