//! A whole session as text and back, for a front end that must survive being closed.
//! docs/saved-games.md describes the format.

use serde::{Deserialize, Serialize};

use super::history::Games;
use super::round::Round;
use crate::saved::{SavedError, link};
use crate::score::Score;

const FORMAT: usize = 1;

/// How many games before the one on the board are stored, and how many after it.
const GAMES_EACH_WAY: usize = 20;
const MOST_BYTES: usize = 1 << 20;

#[derive(Deserialize)]
struct Header {
    format: usize,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: usize,
    earlier: Vec<StoredRound>,
    game: StoredRound,
    later: Vec<StoredRound>,
    values: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    /// With the moves that can be redone.
    link: String,
    undone: usize,
    score: Score,
    begun: bool,
    interrupts: bool,
}

pub(crate) fn write(games: &Games, shows_values: bool) -> String {
    let nearest = |rounds: &[Round]| {
        rounds[rounds.len().saturating_sub(GAMES_EACH_WAY)..].iter().map(StoredRound::of).collect()
    };
    let stored = Stored {
        format: FORMAT,
        earlier: nearest(&games.earlier),
        game: StoredRound::of(&games.current),
        later: nearest(&games.later),
        values: shows_values,
    };
    serde_json::to_string(&stored).expect("numbers, strings and lists are all JSON")
}

/// The games, and whether values are shown.
pub(crate) fn read(text: &str, seed: u64) -> Result<(Games, bool), SavedError> {
    if text.len() > MOST_BYTES {
        return Err(SavedError::TooLarge);
    }
    let damaged = |error: serde_json::Error| SavedError::Damaged(error.to_string());
    let Header { format } = serde_json::from_str(text).map_err(damaged)?;
    if format > FORMAT {
        return Err(SavedError::NewerFormat { format, known: FORMAT });
    }
    let Stored { earlier, game, later, values, .. } =
        serde_json::from_str(text).map_err(damaged)?;
    let all = |stored: Vec<StoredRound>| -> Result<Vec<Round>, SavedError> {
        stored.iter().map(|round| round.restore(seed)).collect()
    };
    Ok((Games { earlier: all(earlier)?, current: game.restore(seed)?, later: all(later)? }, values))
}

impl StoredRound {
    fn of(round: &Round) -> Self {
        let mut seated = round.seated.clone();
        let undone = std::iter::from_fn(|| seated.game.redo()).count();
        Self {
            link: link::write(&seated),
            undone,
            score: round.earlier_games,
            begun: round.is_begun,
            interrupts: round.interrupts,
        }
    }

    fn restore(&self, seed: u64) -> Result<Round, SavedError> {
        let mut seated = link::game_in(&self.link)?;
        for _ in 0..self.undone {
            seated.game.undo().ok_or_else(|| SavedError::bad_value("undone", "0"))?;
        }
        Ok(Round {
            seated,
            seed,
            earlier_games: self.score,
            is_begun: self.begun,
            interrupts: self.interrupts,
        })
    }
}
