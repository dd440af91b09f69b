//! The kinds of program that can play in a match.

use std::fs;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use noughts::{Cell, Engine, Game, Level, Limit, Rule, Rules};
use noughts_bench::board_game;
use noughts_game::training::{Playable, in_a_row, ultimate};

use crate::process::{EngineProcess, MoveLimits};

pub const HELP: &str = "A Gomocup command; or `best` for level 10, `best=FILE` for that with other \
    weights, or `board-game` for that crate's tree search in Ultimate tic-tac-toe";

/// One side of one game.
pub enum Contestant {
    Process(EngineProcess),
    Best(Engine, MoveLimits),
    BoardGame(board_game::TreeSearch, MoveLimits),
}

impl Contestant {
    /// Starts the contestant with this name, as `HELP` describes it.
    pub fn start(name: &str, rules: Rules, limits: MoveLimits) -> Result<Self> {
        let is_ultimate = rules.rule() == Rule::Ultimate;
        if let Some(path) = name.strip_prefix("best=") {
            let bytes = fs::read(path).with_context(|| format!("cannot read {path}"))?;
            let engine = if is_ultimate {
                engine_with::<ultimate::Weights>(&bytes)?
            } else {
                engine_with::<in_a_row::Weights>(&bytes)?
            };
            return Ok(Self::Best(engine, limits));
        }
        Ok(match name {
            "best" => Self::Best(Engine::new(), limits),
            "board-game" => {
                ensure!(is_ultimate, "it plays only with --rule ultimate");
                Self::BoardGame(board_game::TreeSearch::default(), limits)
            }
            command => Self::Process(EngineProcess::start(command, rules, limits)?),
        })
    }

    /// Asks for a move in `game`, and returns that with the time that it took.
    pub fn play(&mut self, game: &Game) -> Result<(Cell, Duration)> {
        let asked = Instant::now();
        let cell = match self {
            Self::Process(process) => return process.play(game),
            Self::Best(engine, MoveLimits { time, positions, .. }) => {
                let limit = match *positions {
                    Some(positions) => Limit::none().with_positions(positions),
                    None => Limit::new(*time).with_threads(1),
                };
                Level::Best.choose_with(engine, game.position(), 0, &limit)
            }
            Self::BoardGame(search, limits) => search.choose(game, limits.time, limits.positions),
        };
        Ok((cell.context("there is no move")?, asked.elapsed()))
    }
}

fn engine_with<W: Playable>(bytes: &[u8]) -> Result<Engine> {
    ensure!(bytes.len() == W::zero().to_bytes().len(), "these are not the weights for this rule");
    Ok(W::from_bytes(bytes).engines()())
}
