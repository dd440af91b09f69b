//! Records in the Smart Game Format. Black is X.

pub(super) mod charset;
mod info;
mod main_line;
mod syntax;
mod variations;

use noughts_game::{Game, Player, Position, Rules};

use super::replay::replay;
use super::rule_name::{RecordRule, name_in_record};
use super::{FormatError, GameFile, Note, UnsupportedRule};
use crate::parse::BoardOptions;
use crate::variations::Variations;
use syntax::{GameTree, colour, point, write_property};

/// The values of `GM` that are read. Five in a row is 4, but renju programs also write 1 and 5.
const GAME_NUMBERS: [&str; 3] = ["4", "1", "5"];

/// The side of the board in a record without `SZ`.
const DEFAULT_SIDE: usize = 15;

/// SGF has no property for the length of a line, so we put it in the rule: `RU[4 in a row, misere]`.
const IN_A_ROW: &str = " in a row";

/// Writes a game with its variations and comments, and nothing about its players or result.
pub fn write(
    game: &Game,
    variations: Variations,
    unsupported_rule: Option<&UnsupportedRule>,
) -> String {
    write_game(game, variations, unsupported_rule, "")
}

pub(super) fn write_file(file: &GameFile) -> String {
    let variations = file.variations.clone();
    write_game(&file.seated.game, variations, file.unsupported_rule.as_ref(), &info::write(file))
}

fn write_game(
    game: &Game,
    variations: Variations,
    unsupported_rule: Option<&UnsupportedRule>,
    info_properties: &str,
) -> String {
    let start = game.start();
    let rules = start.rules();
    let (rows, columns) = (rules.rows(), rules.columns());
    let size = if rows == columns { rows.to_string() } else { format!("{columns}:{rows}") };
    let mut head = format!("(;FF[4]GM[4]SZ[{size}]");
    head += &write_property("RU", [write_rule(rules, unsupported_rule)]);
    for player in [Player::X, Player::O] {
        let points = rules.cells().filter(|&cell| start.mark(cell) == Some(player)).map(point);
        head += &write_property(&format!("A{}", colour(player)), points);
    }
    let body = info_properties.to_owned() + &variations::write(game, variations);
    // Without `CA`, other programs take the text for Latin-1. It precedes the names and comments, so
    // that no text in those can be mistaken for it.
    let charset = if head.is_ascii() && body.is_ascii() { "" } else { "CA[UTF-8]" };
    format!("{head}{charset}{body})\n")
}

fn write_rule(rules: Rules, unsupported_rule: Option<&UnsupportedRule>) -> String {
    let length = rules.line_length();
    let has_default_length = Rules::sized(rules.rows(), rules.columns())
        .is_ok_and(|default| default.line_length() == length);
    match name_in_record(rules.rule(), unsupported_rule) {
        None => format!("{length}{IN_A_ROW}"),
        // Other programs know their rule only by its bare name.
        Some(name) if unsupported_rule.is_some() && has_default_length => name.into(),
        Some(name) => format!("{length}{IN_A_ROW}, {name}"),
    }
}

/// Reads only the variations of a record that begins at `start`. Invalid SGF has none.
pub fn variations(source: &str, start: &Position) -> Variations {
    GameTree::parse(source).map(|tree| variations::read(&tree, start).0).unwrap_or_default()
}

pub(super) fn read(source: &str, defaults: BoardOptions) -> Result<GameFile, FormatError> {
    let tree =
        GameTree::parse(source).map_err(|offset| FormatError::NotSgf.at_offset(offset, source))?;
    if let Some(number) = tree.value("GM").filter(|number| !GAME_NUMBERS.contains(number)) {
        return Err(FormatError::AnotherGame(number.into()));
    }
    let stated_rule = tree.value("RU").filter(|rule| !rule.is_empty());
    let stated_rule = stated_rule.or(looks_like_go(&tree).then_some("Go"));
    let (line_length, rule_name) = split_rule(stated_rule.unwrap_or_default());
    let rule = RecordRule::read(rule_name, defaults.rule);
    let stated_size = tree.value("SZ").map(parse_size).transpose()?.or(defaults.size);
    let size = stated_size.unwrap_or(Rules::sized(DEFAULT_SIDE, DEFAULT_SIDE)?);
    let options = BoardOptions { size: None, win: line_length.or(defaults.win), rule: rule.rule };
    let rules = options.apply_to(size)?;

    let (start, moves) = main_line::read(&tree, rules)?;
    let game = replay(start, &moves, rule.unsupported.as_ref())?;
    let (variations, cut_short) = variations::read(&tree, game.start());

    let mut file = GameFile::from_record(game, rule.unsupported).with_info(&info::read(&tree));
    file.shared_id = info::read_shared_id(&tree)?;
    file.variations = variations;
    if stated_size.is_none() {
        file.notes.push(Note::SizeAssumed(rules));
    }
    if stated_rule.is_none() {
        file.notes.push(Note::RuleAssumed(rules.rule()));
    }
    if let count @ 1.. = tree.variation_count() {
        file.notes.push(Note::Variations { count, cut_short });
    }
    if tree.other_games > 0 {
        file.notes.push(Note::GamesLeftOut(tree.other_games));
    }
    Ok(file)
}

/// `GM[1]` means Go, but renju programs write it too. Only Go gives White points as komi.
fn looks_like_go(tree: &GameTree) -> bool {
    let komi = tree.value("KM").and_then(|komi| komi.parse::<f32>().ok());
    tree.value("GM") != Some("4") && komi.is_some_and(|komi| komi != 0.0)
}

/// Splits a value of `RU` into the line length, if we wrote one, and the name of the rule.
fn split_rule(value: &str) -> (Option<usize>, &str) {
    if let Some((length, name)) = value.split_once(IN_A_ROW)
        && let Ok(length) = length.parse()
    {
        return (Some(length), name);
    }
    (None, value)
}

/// Reads a value of `SZ`: one side, or `columns:rows`.
fn parse_size(value: &str) -> Result<Rules, FormatError> {
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    match (rows.trim().parse(), columns.trim().parse()) {
        (Ok(rows), Ok(columns)) => Ok(Rules::sized(rows, columns)?),
        _ => Err(FormatError::bad_value("SZ", "SZ[15]")),
    }
}
