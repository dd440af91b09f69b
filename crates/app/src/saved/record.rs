//! What the records of other programs have in common: moves that our rules may not allow.

use noughts_game::{Cell, Game, Outcome, Player, Position};

use super::error::{LikelyRule, RecordFault};
use super::{SavedError, UnsupportedRule};

/// A move as a record has it.
pub(super) struct Entry {
    /// As the file writes it, for messages.
    pub written: String,
    /// `None` where the record leaves that to the order.
    pub player: Option<Player>,
    /// The row and column, from 0.
    pub place: (usize, usize),
}

/// `rule` is the rule that the record names, if that is not ours.
pub(super) fn replay(
    start: Position,
    entries: &[Entry],
    rule: Option<&UnsupportedRule>,
) -> Result<Game, SavedError> {
    let mut game = Game::new(start);
    for (number, entry) in (1..).zip(entries) {
        play(&mut game, entry, rule).map_err(|fault| SavedError::RecordedMove {
            number,
            written: entry.written.clone(),
            fault,
        })?;
    }
    Ok(game)
}

fn play(game: &mut Game, entry: &Entry, rule: Option<&UnsupportedRule>) -> Result<(), RecordFault> {
    let (position, (row, column)) = (game.position(), entry.place);
    let cell = position.rules().cell(row, column).ok_or(RecordFault::OffBoard)?;
    match position.outcome() {
        Some(Outcome::Draw) => Err(RecordFault::AfterDraw),
        Some(Outcome::Win(winner)) => Err(RecordFault::AfterWin {
            winner,
            likely: likely_rule(position),
            named: rule.cloned(),
        }),
        None if entry.player == Some(position.turn().other()) => {
            Err(RecordFault::OutOfTurn(position.turn()))
        }
        None => game.play(cell).map_err(|_| RecordFault::Taken),
    }
}

fn likely_rule(position: &Position) -> LikelyRule {
    let cells = position.winning_cells();
    let is_blocked_beyond = |end: Cell, inner: Cell| {
        let beyond = |end: usize, inner: usize| (2 * end).checked_sub(inner);
        let place = beyond(end.row(), inner.row()).zip(beyond(end.column(), inner.column()));
        let cell = place.and_then(|(row, column)| position.rules().cell(row, column));
        cell.is_some_and(|cell| position.mark(cell) == Some(position.turn()))
    };
    match cells[..] {
        _ if cells.len() > position.rules().line_length() => LikelyRule::Exact,
        [a, b, ..]
            if let [.., y, z] = cells[..]
                && is_blocked_beyond(a, b)
                && is_blocked_beyond(z, y) =>
        {
            LikelyRule::Caro
        }
        _ => LikelyRule::Continuous,
    }
}
