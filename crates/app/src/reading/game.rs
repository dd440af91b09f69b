//! From a size, a position and moves as text to a game.

use noughts_game::{Cell, Coords, Game, Position, Rules};

use super::{BoardChoice, MoveError, ReadError, board, moves};
use crate::naming::{Misnamed, Naming};

/// Reads `4x5` or `15`.
pub fn size(written: &str) -> Result<Rules, ReadError> {
    let (rows, columns) = written.split_once(['x', 'X', '×']).unwrap_or((written, written));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    sides.and_then(|(rows, columns)| Rules::sized(rows, columns).ok()).ok_or(ReadError::Size)
}

/// The position as written, or else the empty board.
pub fn position(
    written: Option<&str>,
    board: BoardChoice,
    naming: Naming,
) -> Result<Position, ReadError> {
    match written {
        Some(written) => board::read(written, board, naming),
        None => Ok(Position::new(board.on(board.size.unwrap_or(Rules::CLASSIC))?)),
    }
}

/// The game from `start` in which the moves of `list` have been made.
pub fn game(start: Position, list: &str, naming: Naming) -> Result<Game, ReadError> {
    continued(Game::new(start), list, naming)
}

pub fn continued(mut game: Game, list: &str, naming: Naming) -> Result<Game, ReadError> {
    let rules = game.start().rules();
    let naming = if moves::is_playok(list) { Naming::Letters } else { naming };
    let moves = moves::split(list, naming, rules);
    if let Some(from_one) = counted_from_one(&moves, naming, rules) {
        return Err(ReadError::FromZero(from_one));
    }
    for written in moves {
        replay(&mut game, &written, naming.read(&written, rules), naming)?;
    }
    Ok(game)
}

/// The moves as we count them, if they have a 0 and all fit the board when counted from there.
fn counted_from_one(moves: &[String], naming: Naming, rules: Rules) -> Option<String> {
    let turned =
        Rules::sized(rules.columns(), rules.rows()).ok().filter(|_| naming == Naming::USUAL)?;
    // `Xy` counts from 0, but has the column first.
    let cell = |written: &String| {
        let cell = Coords::Xy
            .parse(written, turned)
            .ok()
            .filter(|_| !written.contains(char::is_alphabetic))?;
        rules.cell(cell.column(), cell.row())
    };
    let cells: Vec<Cell> = moves.iter().map(cell).collect::<Option<_>>()?;
    let has_zero = cells.iter().any(|cell| cell.row() == 0 || cell.column() == 0);
    has_zero.then(|| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "))
}

/// Plays one move of a list, which was `written` and has been `read`.
pub(crate) fn replay(
    game: &mut Game,
    written: &str,
    read: Result<Cell, Misnamed>,
    naming: Naming,
) -> Result<(), ReadError> {
    let (number, rules) = (game.moves().len() + 1, game.start().rules());
    read.map_err(MoveError::Misnamed)
        .and_then(|cell| game.play(cell).map_err(|error| MoveError::Illegal(cell, error)))
        .map_err(|cause| ReadError::Move { number, written: written.into(), cause, naming, rules })
}
