//! A whole sitting as text and back, for a front end that must survive being closed.
//! docs/saved-games.md describes the format.

use serde::{Deserialize, Serialize};

use super::history::History;
use super::table::Table;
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
struct Sitting {
    format: usize,
    earlier: Vec<StoredTable>,
    game: StoredTable,
    later: Vec<StoredTable>,
    values: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredTable {
    /// With the moves that can be redone.
    link: String,
    undone: usize,
    score: Score,
    begun: bool,
    interrupts: bool,
}

pub(super) fn write(history: &History, shows_values: bool) -> String {
    let nearest = |tables: &[Table]| {
        tables[tables.len().saturating_sub(GAMES_EACH_WAY)..].iter().map(StoredTable::of).collect()
    };
    let sitting = Sitting {
        format: FORMAT,
        earlier: nearest(&history.earlier),
        game: StoredTable::of(&history.table),
        later: nearest(&history.later),
        values: shows_values,
    };
    serde_json::to_string(&sitting).expect("numbers, strings and lists are all JSON")
}

/// The games, and whether values are shown.
pub(super) fn read(text: &str, seed: u64) -> Result<(History, bool), SavedError> {
    if text.len() > MOST_BYTES {
        return Err(SavedError::TooLarge);
    }
    let damaged = |error: serde_json::Error| SavedError::Damaged(error.to_string());
    let Header { format } = serde_json::from_str(text).map_err(damaged)?;
    if format > FORMAT {
        return Err(SavedError::NewerFormat { format, known: FORMAT });
    }
    let Sitting { earlier, game, later, values, .. } =
        serde_json::from_str(text).map_err(damaged)?;
    let all = |stored: Vec<StoredTable>| -> Result<Vec<Table>, SavedError> {
        stored.iter().map(|table| table.restore(seed)).collect()
    };
    Ok((History { earlier: all(earlier)?, table: game.restore(seed)?, later: all(later)? }, values))
}

impl StoredTable {
    fn of(table: &Table) -> Self {
        let mut seated = table.seated.clone();
        let undone = std::iter::from_fn(|| seated.game.redo()).count();
        Self {
            link: link::write(&seated),
            undone,
            score: table.earlier_games,
            begun: table.is_begun,
            interrupts: table.interrupts,
        }
    }

    fn restore(&self, seed: u64) -> Result<Table, SavedError> {
        let mut seated = link::game_in(&self.link)?;
        for _ in 0..self.undone {
            seated.game.undo().ok_or_else(|| SavedError::bad_value("undone", "0"))?;
        }
        Ok(Table {
            seated,
            seed,
            earlier_games: self.score,
            is_begun: self.begun,
            interrupts: self.interrupts,
        })
    }
}
