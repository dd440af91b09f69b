//! Parses sizes, boards and lists of moves, as people and other programs write them.

mod board;
pub(crate) mod ending;
mod error;
pub mod moves;
mod options;

use noughts_game::{Cell, Coords, Game, Position, Rules};

use crate::notation::{CellError, Notation};
pub use board::is_header;
pub use error::{MoveError, ParseError};
pub use options::{BoardOptions, change_rule, change_size};

/// Reads `4x5` or `15`.
pub fn size(written: &str) -> Result<Rules, ParseError> {
    let (rows, columns) = written.split_once(['x', 'X', '×']).unwrap_or((written, written));
    match (rows.trim().parse(), columns.trim().parse()) {
        (Ok(rows), Ok(columns)) => Rules::sized(rows, columns).map_err(|_| ParseError::Size),
        _ => Err(ParseError::Size),
    }
}

/// Reads a position, or returns the empty board if none is written.
pub fn position(written: Option<&str>, options: BoardOptions) -> Result<Position, ParseError> {
    match written {
        Some(written) => board::read(written, options),
        None => Ok(Position::new(options.apply_to(options.board())?)),
    }
}

/// Returns the game in which the moves of `list` have been made from `start`.
pub fn game(start: Position, list: &str, notation: Notation) -> Result<Game, ParseError> {
    play_moves(Game::new(start), list, notation)
}

/// Makes the moves of `list` in a game that may already have some.
pub fn play_moves(mut game: Game, list: &str, notation: Notation) -> Result<Game, ParseError> {
    let rules = game.start().rules();
    let notation = if moves::is_playok(list) { Notation::Letters } else { notation };
    let moves = moves::split(list, notation, rules);
    if notation == Notation::DEFAULT
        && let Some(corrected) = correct_zero_based(&moves, rules)
    {
        return Err(ParseError::FromZero(corrected));
    }
    for written in moves {
        play_move(&mut game, &written, notation.read(&written, rules), notation)?;
    }
    Ok(game)
}

/// If the moves contain a 0, and all fit the board when counted from 0, returns them counted from 1.
fn correct_zero_based(moves: &[String], rules: Rules) -> Option<String> {
    // `Coords::Xy` counts from 0 but has the column first, so it is used on the transposed board.
    let transposed = Rules::sized(rules.columns(), rules.rows()).ok()?;
    let mut cells = Vec::new();
    for written in moves {
        if written.contains(char::is_alphabetic) {
            return None;
        }
        let cell = Coords::Xy.parse(written, transposed).ok()?;
        cells.push(rules.cell(cell.column(), cell.row())?);
    }
    let has_zero = cells.iter().any(|cell| cell.row() == 0 || cell.column() == 0);
    has_zero.then(|| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
}

/// Plays `cell`, which was parsed from `written`. An error gives the move's number and its text.
pub(crate) fn play_move(
    game: &mut Game,
    written: &str,
    cell: Result<Cell, CellError>,
    notation: Notation,
) -> Result<(), ParseError> {
    let number = game.moves().len() + 1;
    let rules = game.start().rules();
    let to_error =
        |cause| ParseError::Move { number, written: written.into(), cause, notation, rules };
    let cell = cell.map_err(|error| to_error(MoveError::Cell(error)))?;
    game.play(cell).map_err(|error| to_error(MoveError::Illegal(cell, error)))
}
