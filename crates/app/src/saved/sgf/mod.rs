//! Records in the Smart Game Format. Black is X.

mod branches;
pub(super) mod charset;
mod marks;
mod tree;

use super::record;
use super::rule::{self, RecordRule};
use super::{Note, Opened, SavedError, UnsupportedRule};
use crate::reading::BoardChoice;
use crate::variations::Variations;
use branches::{colour, escape, point};
use noughts_game::{Game, Player, Position, Rules};

/// The format's number for five in a row is 4. Renju programs also write those of Go and of 5.
const GAMES: [&str; 3] = ["4", "1", "5"];
const USUAL_SIDE: usize = 15;

/// The format has no property for the length of a line, so it goes in the name of the rules.
const IN_A_ROW: &str = " in a row";

pub(crate) fn write(
    game: &Game,
    variations: Variations,
    unsupported_rule: Option<&UnsupportedRule>,
) -> String {
    let (start, rules) = (game.start(), game.start().rules());
    let (rows, columns) = (rules.rows(), rules.columns());
    let size = if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") };
    let rule = escape(&rule_value(rules, unsupported_rule));
    let mut text = format!("(;FF[4]GM[4]SZ[{size}]RU[{rule}]");
    for player in [Player::X, Player::O] {
        let points: String =
            rules.cells().filter(|&cell| start.mark(cell) == Some(player)).map(point).collect();
        if !points.is_empty() {
            text += &format!("A{}{points}", colour(player));
        }
    }
    let moves = branches::write(game, variations);
    // Without this, a reader has to take the text for Latin-1.
    let charset = if text.is_ascii() && moves.is_ascii() { "" } else { "CA[UTF-8]" };
    format!("{text}{charset}{moves})\n")
}

fn rule_value(rules: Rules, unsupported_rule: Option<&UnsupportedRule>) -> String {
    let length = rules.line_length();
    let has_usual_length = Rules::sized(rules.rows(), rules.columns())
        .is_ok_and(|usual| usual.line_length() == length);
    match rule::name_in_record(rules.rule(), unsupported_rule) {
        None => format!("{length}{IN_A_ROW}"),
        // Other programs know their rule only by its bare name.
        Some(name) if unsupported_rule.is_some() && has_usual_length => name.into(),
        Some(name) => format!("{length}{IN_A_ROW}, {name}"),
    }
}

/// The variations of a record that is known to begin with `start`.
pub(crate) fn variations(source: &str, start: &Position) -> Variations {
    tree::read(source).map(|tree| branches::read(&tree, start).0).unwrap_or_default()
}

pub(super) fn read(source: &str, given: BoardChoice) -> Result<Opened, SavedError> {
    let tree = tree::read(source).map_err(|place| SavedError::NotSgf.at(place, source))?;
    let value =
        |name| Some(tree.main_line().find(|property| property.name == name)?.values[0].trim());
    if let Some(game) = value("GM").filter(|game| !GAMES.contains(game)) {
        return Err(SavedError::AnotherGame(game.into()));
    }
    let name = value("RU").unwrap_or_default();
    let ours =
        name.split_once(IN_A_ROW).and_then(|(length, rule)| Some((length.parse().ok()?, rule)));
    let named = RecordRule::read(ours.map_or(name, |(_, rule)| rule), given.rule);
    let win = ours.map(|(length, _)| length).or(given.win);
    let size = match (value("SZ"), given.size) {
        (Some(written), _) => size(written)?,
        (None, Some(size)) => size,
        (None, None) => Rules::sized(USUAL_SIDE, USUAL_SIDE)?,
    };
    let rules = BoardChoice { size: None, win, rule: named.rule }.on(size)?;
    let (start, entries) = marks::read(tree.main_line(), rules)?;
    let game = record::replay(start, &entries, named.unsupported.as_ref())?;
    let winner = value("RE").and_then(|result| marks::player(result.split_once('+')?.0));
    let (variations, cut_short) = branches::read(&tree, game.start());
    let (other_variations, other_games) = (tree.other_variations(), tree.other_games);
    let notes = [
        Note::of_result(winner, &game),
        (value("SZ").is_none() && given.size.is_none()).then_some(Note::SizeAssumed(rules)),
        (other_variations > 0).then_some(Note::Variations { count: other_variations, cut_short }),
        (other_games > 0).then_some(Note::GamesLeftOut(other_games)),
    ];
    Ok(Opened {
        variations,
        ..Opened::record(game, named.unsupported, notes.into_iter().flatten())
    })
}

fn size(size: &str) -> Result<Rules, SavedError> {
    let (columns, rows) = size.split_once(':').unwrap_or((size, size));
    let sides = rows.trim().parse().ok().zip(columns.trim().parse().ok());
    let (rows, columns) = sides.ok_or_else(|| SavedError::bad_value("SZ", "SZ[15]"))?;
    Ok(Rules::sized(rows, columns)?)
}
