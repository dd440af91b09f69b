//! Reads the start position and the moves from the main line of an SGF game.

use noughts_game::{Cell, Player, Position, Rules};

use super::syntax::{GameTree, Property, parse_colour, parse_move, parse_point};
use crate::files::FormatError;
use crate::files::error::RecordedMoveError;
use crate::files::replay::RecordedMove;
use crate::parse::ParseError;

pub(super) fn read(
    tree: &GameTree,
    rules: Rules,
) -> Result<(Position, Vec<RecordedMove>), FormatError> {
    let mut setup = SetupStones::new(rules);
    let mut moves = Vec::new();
    // The value of `PL`, by the number of moves before it. Of several in a row, the last counts.
    let mut stated_turns = Vec::new();
    for Property { name, values } in tree.main_line() {
        let player = parse_colour(name.trim_start_matches('A'));
        for value in values {
            let written = || format!("{name}[{value}]");
            let number = moves.len() + 1;
            let to_error = |cause| FormatError::RecordedMove { number, written: written(), cause };
            match name.as_str() {
                "B" | "W" => {
                    let point = parse_move(value, rules).map_err(to_error)?;
                    moves.push(RecordedMove { written: written(), player, point });
                }
                "AB" | "AW" | "AE" if value.is_empty() => {}
                "AB" | "AW" | "AE" if moves.is_empty() => {
                    setup.set(value, player).map_err(to_error)?
                }
                "AB" | "AW" | "AE" => return Err(to_error(RecordedMoveError::StonesChanged)),
                // Gomoku Quest puts opening stones in these, and we know of no description of them.
                "QPR" | "QSLB" | "QSLW" => return Err(FormatError::PrivateOpening(name.clone())),
                "PL" => {
                    stated_turns.pop_if(|(moves_made, _)| *moves_made == moves.len());
                    stated_turns.push((moves.len(), value));
                }
                _ => {}
            }
        }
    }
    let start = setup.position()?;
    for (moves_made, colour) in stated_turns {
        check_turn(&start, moves_made, colour)?;
    }
    Ok((start, moves))
}

/// Checks that the colour which `PL` names is the one to move by our rules.
fn check_turn(start: &Position, moves_made: usize, colour: &str) -> Result<(), FormatError> {
    let named = parse_colour(colour).ok_or_else(|| FormatError::bad_value("PL", "PL[B]"))?;
    let turn = if moves_made.is_multiple_of(2) { start.turn() } else { start.turn().other() };
    if named != turn && start.outcome().is_none() {
        return Err(FormatError::OtherTurn { named, moves: moves_made });
    }
    Ok(())
}

/// The stones that `AB`, `AW` and `AE` add and remove before the first move.
struct SetupStones {
    rules: Rules,
    /// For each row and player, a bit for each column. Bits keep a file with very many large
    /// rectangles quick to read.
    rows: Vec<[u32; 2]>,
}

impl SetupStones {
    fn new(rules: Rules) -> Self {
        Self { rules, rows: vec![[0; 2]; rules.rows()] }
    }

    /// Gives a point, or a rectangle such as `aa:cb`, to `player`, or empties it for `None`.
    fn set(&mut self, points: &str, player: Option<Player>) -> Result<(), RecordedMoveError> {
        let (corner, opposite) = points.split_once(':').unwrap_or((points, points));
        let (row, column) = parse_point(corner)?;
        let (opposite_row, opposite_column) = parse_point(opposite)?;
        let (top, bottom) = (row.min(opposite_row), row.max(opposite_row));
        let (left, right) = (column.min(opposite_column), column.max(opposite_column));
        self.rules.cell(bottom, right).ok_or(RecordedMoveError::OffBoard)?;
        let column_mask = (2 << right) - (1 << left);
        for row in &mut self.rows[top..=bottom] {
            *row = row.map(|columns| columns & !column_mask);
            if let Some(player) = player {
                row[player as usize] |= column_mask;
            }
        }
        Ok(())
    }

    fn owner(&self, cell: Cell) -> Option<Player> {
        let row = self.rows[cell.row()];
        let bit = 1 << cell.column();
        [Player::X, Player::O].into_iter().find(|&player| row[player as usize] & bit != 0)
    }

    fn position(&self) -> Result<Position, ParseError> {
        let marks = self.rules.cells().filter_map(|cell| Some((cell, self.owner(cell)?)));
        Position::from_marks(self.rules, marks)
            .map_err(|error| ParseError::Position(error.into(), self.rules.rule()))
    }
}
