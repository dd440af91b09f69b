//! Records in the Smart Game Format. Black is X.

mod tree;

use super::error::RecordFault;
use super::record::{self, Entry, Named};
use super::{Note, Opened, SavedError};
use crate::reading::{BoardChoice, ReadError};
use noughts_game::{Cell, Game, Player, Position, Rule, Rules};
use tree::{MainLine, Property};

/// The format's number for five in a row is 4. Renju programs also write those of Go and of 5.
const GAMES: [&str; 3] = ["4", "1", "5"];
const USUAL_SIDE: &str = "15";

/// The format has no property for the length of a line, so it goes in the name of the rules.
const IN_A_ROW: &str = " in a row";

pub(super) fn write(game: &Game) -> String {
    let (start, rules) = (game.start(), game.start().rules());
    let (rows, columns) = (rules.rows(), rules.columns());
    let size = if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") };
    let rule = record::name_of(rules.rule()).map(|name| format!(", {name}")).unwrap_or_default();
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{}{IN_A_ROW}{rule}]", rules.line_length());
    for player in [Player::X, Player::O] {
        let points: String =
            rules.cells().filter(|&cell| start.mark(cell) == Some(player)).map(point).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(player));
        }
    }
    for (position, &cell) in game.positions().iter().zip(game.moves()) {
        text += &format!("\n;{}{}", colour(position.turn()), point(cell));
    }
    text + ")\n"
}

fn colour(player: Player) -> &'static str {
    if player == Player::X { "B" } else { "W" }
}

fn point(cell: Cell) -> String {
    let [column, row] = [cell.column(), cell.row()].map(|place| char::from(b'a' + place as u8));
    format!("[{column}{row}]")
}

pub(super) fn read(source: &str, usual: Rule) -> Result<Opened, SavedError> {
    let MainLine { properties, other_variations, other_games } =
        tree::main_line(source).map_err(|place| SavedError::NotSgf.at(place, source))?;
    let value = |name| {
        properties
            .iter()
            .find(|property| property.name == name)
            .map(|property| property.values[0].trim())
    };
    if let Some(game) = value("GM").filter(|game| !GAMES.contains(game)) {
        return Err(SavedError::AnotherGame(game.into()));
    }
    let name = value("RU").unwrap_or_default();
    let ours =
        name.split_once(IN_A_ROW).and_then(|(length, rule)| Some((length.parse().ok()?, rule)));
    let named = Named::read(ours.map_or(name, |(_, rule)| rule), usual);
    let board = BoardChoice { size: None, win: ours.map(|(length, _)| length), rule: named.rule };
    let rules = rules(value("SZ").unwrap_or(USUAL_SIDE), board)?;
    let (start, entries) = marks(&properties, rules)?;
    let notes = [
        value("SZ").is_none().then_some(Note::SizeAssumed(rules)),
        named.note(rules),
        (other_variations > 0).then_some(Note::VariationsLeftOut(other_variations)),
        (other_games > 0).then_some(Note::GamesLeftOut(other_games)),
    ];
    Ok(Opened::record(record::replay(start, &entries, named.other)?, notes.into_iter().flatten()))
}

fn rules(size: &str, board: BoardChoice) -> Result<Rules, SavedError> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let (rows, columns) = sides.ok_or_else(|| SavedError::bad_value("SZ", "SZ[15]"))?;
    Ok(board.on(Rules::sized(rows, columns)?)?)
}

/// The stones that are set up before the first move, and the moves.
fn marks(properties: &[Property], rules: Rules) -> Result<(Position, Vec<Entry>), SavedError> {
    let (mut set_up, mut entries) = (Vec::new(), Vec::new());
    for Property { name, values } in properties {
        let player = if name.ends_with('B') { Player::X } else { Player::O };
        for value in values {
            let written = format!("{name}[{value}]");
            let number = entries.len() + 1;
            let refuse =
                |fault| SavedError::RecordedMove { number, written: written.clone(), fault };
            // Up to 19×19, `tt` is a pass too.
            let is_pass =
                value.is_empty() || value == "tt" && rules.rows().max(rules.columns()) < 20;
            match (name.as_str(), place(value)) {
                ("B" | "W", _) if is_pass => return Err(refuse(RecordFault::Pass)),
                ("B" | "W", Some(place)) => {
                    entries.push(Entry { written, player: Some(player), place })
                }
                ("AB" | "AW", Some((row, column))) if entries.is_empty() => {
                    set_up.push((
                        rules.cell(row, column).ok_or_else(|| refuse(RecordFault::OffBoard))?,
                        player,
                    ));
                }
                ("B" | "W" | "AB" | "AW", None) => return Err(refuse(RecordFault::NotAPoint)),
                ("AB" | "AW" | "AE", _) => return Err(refuse(RecordFault::StonesChanged)),
                _ => {}
            }
        }
    }
    let start = Position::from_marks(rules, set_up)
        .map_err(|error| ReadError::Position(error.into(), rules.rule()))?;
    Ok((start, entries))
}

fn place(point: &str) -> Option<(usize, usize)> {
    let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.trim().as_bytes() else { return None };
    Some(((row - b'a').into(), (column - b'a').into()))
}
