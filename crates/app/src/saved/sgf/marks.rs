//! The properties that change a game: stones that are set up, whose turn it is, and moves.

use noughts_game::{Player, Position, Rules};

use super::tree::Property;
use crate::reading::ReadError;
use crate::saved::SavedError;
use crate::saved::error::RecordFault;
use crate::saved::record::Entry;

/// The start, and the moves.
pub(super) fn read<'a>(
    properties: impl Iterator<Item = &'a Property>,
    rules: Rules,
) -> Result<(Position, Vec<Entry>), SavedError> {
    let (mut stones, mut entries, mut turns) = (Stones::new(rules), Vec::new(), Vec::new());
    for Property { name, values } in properties {
        let player = player(name.trim_start_matches('A'));
        for value in values {
            let (written, number) = (|| format!("{name}[{value}]"), entries.len() + 1);
            let refuse = |fault| SavedError::RecordedMove { number, written: written(), fault };
            match name.as_str() {
                "B" | "W" => {
                    let place = move_of(value, rules).map_err(refuse)?;
                    entries.push(Entry { written: written(), player, place });
                }
                "AB" | "AW" | "AE" if value.is_empty() => {}
                "AB" | "AW" | "AE" if entries.is_empty() => {
                    stones.set(value, player).map_err(refuse)?
                }
                "AB" | "AW" | "AE" => return Err(refuse(RecordFault::StonesChanged)),
                "PL" => turns.push((entries.len(), value)),
                _ => {}
            }
        }
    }
    let start = stones.position()?;
    // Of several before one move, the last counts.
    for same_move in turns.chunk_by(|one, other| one.0 == other.0) {
        let (moves, value) = same_move[same_move.len() - 1];
        let named = player(value).ok_or_else(|| SavedError::bad_value("PL", "PL[B]"))?;
        let turn = if moves % 2 == 0 { start.turn() } else { start.turn().other() };
        if named != turn && start.outcome().is_none() {
            return Err(SavedError::OtherTurn { named, moves });
        }
    }
    Ok((start, entries))
}

/// Old files number the colours.
pub(super) fn player(colour: &str) -> Option<Player> {
    match colour.trim() {
        "B" | "b" | "1" => Some(Player::X),
        "W" | "w" | "2" => Some(Player::O),
        _ => None,
    }
}

pub(super) fn move_of(value: &str, rules: Rules) -> Result<(usize, usize), RecordFault> {
    // Up to 19×19, `tt` is a pass too.
    if value.is_empty() || value == "tt" && rules.rows().max(rules.columns()) < 20 {
        return Err(RecordFault::Pass);
    }
    place(value)
}

fn place(point: &str) -> Result<(usize, usize), RecordFault> {
    match point.trim().as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
            Ok(((row - b'a').into(), (column - b'a').into()))
        }
        _ => Err(RecordFault::NotAPoint),
    }
}

/// For each row and player, a bit for each column: a file may hold very many large rectangles.
struct Stones {
    rules: Rules,
    rows: Vec<[u32; 2]>,
}

impl Stones {
    fn new(rules: Rules) -> Self {
        Self { rules, rows: vec![[0; 2]; rules.rows()] }
    }

    /// Fills or empties a point, or a rectangle such as `aa:cb`, whatever was there.
    fn set(&mut self, points: &str, player: Option<Player>) -> Result<(), RecordFault> {
        let (one, other) = points.split_once(':').unwrap_or((points, points));
        let (one, other) = (place(one)?, place(other)?);
        let (top, left) = (one.0.min(other.0), one.1.min(other.1));
        let (bottom, right) = (one.0.max(other.0), one.1.max(other.1));
        self.rules.cell(bottom, right).ok_or(RecordFault::OffBoard)?;
        let columns = (2 << right) - (1 << left);
        for row in &mut self.rows[top..=bottom] {
            *row = [row[0] & !columns, row[1] & !columns];
            if let Some(player) = player {
                row[player as usize] |= columns;
            }
        }
        Ok(())
    }

    fn position(&self) -> Result<Position, ReadError> {
        let marks = self.rules.cells().filter_map(|cell| {
            let has =
                |&player: &Player| self.rows[cell.row()][player as usize] >> cell.column() & 1 == 1;
            Some((cell, [Player::X, Player::O].into_iter().find(has)?))
        });
        Position::from_marks(self.rules, marks)
            .map_err(|error| ReadError::Position(error.into(), self.rules.rule()))
    }
}
