//! Records in the Smart Game Format. Black is X.

mod tree;

use super::record::{self, Entry, Named};
use super::{Opened, line_of};
use crate::setup::BoardChoice;
use crate::text::Text;
use crate::text::{Voice, size_name};
use noughts_game::{Cell, Game, Player, Position, Rule, Rules};
use noughts_words::{Lang, excerpt, say};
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

pub(super) fn read(source: &str, usual: Rule, lang: Lang) -> Result<Opened, String> {
    let MainLine { properties, other_variations, other_games } =
        tree::main_line(source).map_err(|place| {
            say!(lang, "on-line", line = line_of(source, place), cause = say!(lang, "not-sgf"))
        })?;
    let value = |name| {
        properties
            .iter()
            .find(|property| property.name == name)
            .map(|property| property.values[0].trim())
    };
    if let Some(game) = value("GM").filter(|game| !GAMES.contains(game)) {
        return Err(say!(lang, "another-game", number = excerpt(game)));
    }
    let name = value("RU").unwrap_or_default();
    let ours =
        name.split_once(IN_A_ROW).and_then(|(length, rule)| Some((length.parse().ok()?, rule)));
    let named = Named::read(ours.map_or(name, |(_, rule)| rule), usual);
    let board = BoardChoice { size: None, win: ours.map(|(length, _)| length), rule: named.rule };
    let rules = rules(value("SZ").unwrap_or(USUAL_SIDE), board, lang)?;
    let (start, entries) = marks(&properties, rules, lang)?;
    let notes = [
        value("SZ").is_none().then(|| say!(lang, "no-size-given", size = size_name(rules))),
        named.note(rules, lang),
        (other_variations > 0).then(|| say!(lang, "variations-left-out", count = other_variations)),
        (other_games > 0).then(|| say!(lang, "games-left-out", count = other_games)),
    ];
    Ok(Opened::record(
        record::replay(start, &entries, named.other, lang)?,
        notes.into_iter().flatten(),
    ))
}

fn rules(size: &str, board: BoardChoice, lang: Lang) -> Result<Rules, String> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let (rows, columns) =
        sides.ok_or_else(|| say!(lang, "bad-value", key = "SZ", example = "SZ[15]"))?;
    Rules::sized(rows, columns)
        .and_then(|size| board.on(size))
        .map_err(|error| Text::from(lang).rules_error(error))
}

/// The stones that are set up before the first move, and the moves.
fn marks(
    properties: &[Property],
    rules: Rules,
    lang: Lang,
) -> Result<(Position, Vec<Entry>), String> {
    let (mut set_up, mut entries) = (Vec::new(), Vec::new());
    for Property { name, values } in properties {
        let player = if name.ends_with('B') { Player::X } else { Player::O };
        for value in values {
            let written = format!("{name}[{value}]");
            let refuse = |cause| {
                say!(
                    lang,
                    "bad-move",
                    number = entries.len() + 1,
                    written = excerpt(&written),
                    cause
                )
            };
            // Up to 19×19, `tt` is a pass too.
            let is_pass =
                value.is_empty() || value == "tt" && rules.rows().max(rules.columns()) < 20;
            match (name.as_str(), place(value)) {
                ("B" | "W", _) if is_pass => return Err(refuse(say!(lang, "a-pass"))),
                ("B" | "W", Some(place)) => {
                    entries.push(Entry { written, player: Some(player), place })
                }
                ("AB" | "AW", Some((row, column))) if entries.is_empty() => {
                    set_up.push((
                        rules
                            .cell(row, column)
                            .ok_or_else(|| refuse(say!(lang, "off-board") + "."))?,
                        player,
                    ));
                }
                ("B" | "W" | "AB" | "AW", None) => return Err(refuse(say!(lang, "not-a-point"))),
                ("AB" | "AW" | "AE", _) => return Err(refuse(say!(lang, "stones-changed"))),
                _ => {}
            }
        }
    }
    let text = Voice::usual(lang).on(rules);
    let start =
        Position::from_marks(rules, set_up).map_err(|error| text.position_error(error.into()))?;
    Ok((start, entries))
}

fn place(point: &str) -> Option<(usize, usize)> {
    let [column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.trim().as_bytes() else { return None };
    Some(((row - b'a').into(), (column - b'a').into()))
}
