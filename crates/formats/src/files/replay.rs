//! Replays the moves of another program's record, and explains a move that our rules forbid.

use noughts_game::{Cell, Game, Outcome, PlayError, Player, Position};

use super::error::{LikelyRule, RecordedMoveError};
use super::{FormatError, UnsupportedRule};

/// A move from a record, not yet checked against the board or the rules.
pub(super) struct RecordedMove {
    /// The move as the file writes it, for error messages.
    pub written: String,
    /// Who made the move, if the record says so.
    pub player: Option<Player>,
    /// The row and the column, from 0.
    pub point: (usize, usize),
}

/// Plays the moves from `start`. An error mentions `unsupported_rule`, which may be its cause.
pub(super) fn replay(
    start: Position,
    moves: &[RecordedMove],
    unsupported_rule: Option<&UnsupportedRule>,
) -> Result<Game, FormatError> {
    let mut game = Game::new(start);
    for (number, recorded) in (1..).zip(moves) {
        play(&mut game, recorded, unsupported_rule).map_err(|cause| FormatError::RecordedMove {
            number,
            written: recorded.written.clone(),
            cause,
        })?;
    }
    Ok(game)
}

fn play(
    game: &mut Game,
    recorded: &RecordedMove,
    unsupported_rule: Option<&UnsupportedRule>,
) -> Result<(), RecordedMoveError> {
    let position = game.position();
    let (row, column) = recorded.point;
    let cell = position.rules().cell(row, column).ok_or(RecordedMoveError::OffBoard)?;
    match position.outcome() {
        Some(Outcome::Draw) => Err(RecordedMoveError::AfterDraw),
        Some(Outcome::Win(winner)) => Err(RecordedMoveError::AfterWin {
            winner,
            likely: likely_rule(position),
            named: unsupported_rule.cloned(),
        }),
        None if recorded.player == Some(position.turn().other()) => {
            Err(RecordedMoveError::OutOfTurn(position.turn()))
        }
        None => game.play(cell).map_err(|error| match error {
            PlayError::WrongBoard(_) | PlayError::ClosedBoard(_) => RecordedMoveError::WrongBoard,
            _ => RecordedMoveError::Taken,
        }),
    }
}

/// Guesses under which rule the winning line of this position would not have ended the game.
fn likely_rule(position: &Position) -> LikelyRule {
    let line = position.winning_cells();
    if line.len() > position.rules().line_length() {
        return LikelyRule::Exact;
    }
    if let [first, second, ..] = line[..]
        && let [.., second_last, last] = line[..]
        && is_blocked_beyond(position, first, second)
        && is_blocked_beyond(position, last, second_last)
    {
        return LikelyRule::Caro;
    }
    LikelyRule::Continuous
}

/// Returns whether the loser has the cell that extends the line from `neighbour` through `end`.
fn is_blocked_beyond(position: &Position, end: Cell, neighbour: Cell) -> bool {
    let row = (2 * end.row()).checked_sub(neighbour.row());
    let column = (2 * end.column()).checked_sub(neighbour.column());
    let beyond = row.zip(column).and_then(|(row, column)| position.rules().cell(row, column));
    beyond.is_some_and(|cell| position.mark(cell) == Some(position.turn()))
}
