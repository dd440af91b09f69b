//! PlayOK's records: tags as in PGN, then numbered moves in letters, with rows from the bottom.

use noughts_game::{Game, Player, Position, Rule, Rules};

use super::error::RecordFault;
use super::record::{self, Entry};
use super::{Note, Opened, SavedError};
use crate::naming::{Naming, OFF_BOARD};
use crate::reading::{BoardChoice, moves};

pub(super) const GAME_TYPE: &str = "[GameType ";

/// The site's number for five in a row. It writes its other games in the same way.
const GOMOKU: &str = "61";

pub(super) fn read(source: &str, given: BoardChoice) -> Result<Opened, SavedError> {
    let game_type = source.split(GAME_TYPE).nth(1).and_then(|rest| rest.split('"').nth(1));
    let numbers: Vec<&str> = game_type.unwrap_or_default().split(',').map(str::trim).collect();
    let side = match numbers[..] {
        [GOMOKU, .., side] => side.parse().ok(),
        [GOMOKU] => None,
        _ => return Err(SavedError::NotAGame),
    };
    let side = side.ok_or_else(|| SavedError::bad_value("GameType", "\"61,15\""))?;
    // A longer line does not win there.
    let rules = BoardChoice { rule: Rule::Exact, ..given }.on(Rules::sized(side, side)?)?;

    let entry = |(number, written): (usize, String)| match Naming::Letters.read(&written, rules) {
        Ok(cell) => Ok(Entry { written, player: None, place: (cell.row(), cell.column()) }),
        Err(error) => {
            let fault =
                if error == OFF_BOARD { RecordFault::OffBoard } else { RecordFault::NotInLetters };
            Err(SavedError::RecordedMove { number, written, fault })
        }
    };
    let written = moves::split(first_moves(source), Naming::Letters, rules);
    let entries: Vec<Entry> = (1..).zip(written).map(entry).collect::<Result<_, _>>()?;
    let others = source.matches(GAME_TYPE).count() - 1;
    let game = record::replay(Position::new(rules), &entries, None)?;
    let notes =
        [result(first_moves(source), &game), (others > 0).then_some(Note::GamesLeftOut(others))];
    Ok(Opened::record(game, None, notes.into_iter().flatten()))
}

/// The result names the first or the second seat. Once a colour has been chosen, the record does
/// not establish which seat has Black.
fn result(moves: &str, game: &Game) -> Option<Note> {
    let winner = match moves.split_whitespace().last()? {
        "1-0" => Player::X,
        "0-1" => Player::O,
        _ => return None,
    };
    let note = Note::of_result(Some(winner), game)?;
    let has_swap = moves.split_whitespace().any(|word| matches!(word, "black" | "white" | "--"));
    Some(if has_swap { Note::WinnerUnknown } else { note })
}

/// What stands between the tags of the first game and those of the next.
fn first_moves(source: &str) -> &str {
    let between_tags = source.split("\"]").map(|part| part.split('[').next().unwrap_or_default());
    between_tags.map(str::trim).find(|text| !text.is_empty()).unwrap_or_default()
}
