//! The SGF properties for the players, the date, the result and the identity of a game.
//!
//! What SGF has no property for goes in private ones, which other programs ignore.

use noughts_game::{Outcome, Player};

use super::syntax::{GameTree, colour, parse_colour, write_property};
use crate::files::{FormatError, GameFile};
use crate::info::{GameInfo, RecordedResult, SharedId, parse_id};

/// The players' names, where it is unknown which of them has Black.
const NAMES: &str = "NOUGHTSNAMES";
/// A result without a known winner, by the name that our TOML files use.
const RESULT: &str = "NOUGHTSRESULT";
/// The tag of a game by link, and the colour of the player who saved it: `[5f3a9c01b7e2:B]`.
const LINK: &str = "NOUGHTSLINK";
/// The id of a live game.
const LIVE: &str = "NOUGHTSLIVE";

pub(super) fn read(tree: &GameTree) -> GameInfo {
    let text = |name| tree.value(name).map(str::to_owned);
    let standard_result = tree.value("RE").and_then(parse_result);
    GameInfo {
        x_name: text("PB"),
        o_name: text("PW"),
        names_without_sides: tree.values(NAMES).to_vec(),
        date: text("DT"),
        result: standard_result.or_else(|| RecordedResult::from_name(tree.value(RESULT)?)),
    }
}

pub(super) fn read_shared_id(tree: &GameTree) -> Result<Option<SharedId>, FormatError> {
    let parse_link = |value: &str| {
        let (tag, side) = value.split_once(':')?;
        Some(SharedId::ByLink { tag: parse_id(tag)?, side: parse_colour(side)? })
    };
    let bad_value = |name, example| FormatError::bad_value(name, &format!("{name}[{example}]"));
    match (tree.value(LINK), tree.value(LIVE)) {
        (None, None) => Ok(None),
        (Some(link), None) => parse_link(link).map(Some).ok_or(bad_value(LINK, "5f3a9c01b7e2:B")),
        (None, Some(id)) => {
            let id = parse_id(id).ok_or(bad_value(LIVE, "5f3a9c01b7e2"))?;
            Ok(Some(SharedId::Live(id)))
        }
        (Some(_), Some(_)) => Err(FormatError::LiveAndByLink),
    }
}

/// Reads a value of `RE`, such as `B+R`, `W+Time`, `B+` or `0`. `?` and `Void` give no result.
fn parse_result(value: &str) -> Option<RecordedResult> {
    let value = value.to_lowercase();
    if ["0", "draw", "jigo"].contains(&value.as_str()) {
        return Some(RecordedResult::Draw);
    }
    let (winner, reason) = value.split_once('+')?;
    let winner = parse_colour(winner)?;
    Some(match reason.trim() {
        "r" | "resign" => RecordedResult::WinByResignation(winner),
        "t" | "time" => RecordedResult::WinOnTime(winner),
        _ => RecordedResult::Win(winner),
    })
}

/// Returns the properties to add to the root node.
pub(super) fn write(file: &GameFile) -> String {
    let info = file.info_to_write();
    let mut text = write_property("PB", &info.x_name);
    text += &write_property("PW", &info.o_name);
    text += &write_property(NAMES, &info.names_without_sides);
    text += &write_property("DT", &info.date);

    // Other programs list a game by its names and result, so a record with names or a date also
    // states a result that the board shows. A bare game is written as every release has written it.
    let states_board_result = !text.is_empty() && file.unsupported_rule.is_none();
    let board_result = match file.seated.game.position().outcome() {
        Some(Outcome::Win(winner)) if states_board_result => Some(RecordedResult::Win(winner)),
        Some(Outcome::Draw) if states_board_result => Some(RecordedResult::Draw),
        _ => None,
    };
    if let Some(result) = info.result.or(board_result) {
        text += &write_result(result);
    }
    text + &match file.shared_id.as_ref().and_then(SharedId::sanitized) {
        Some(SharedId::ByLink { tag, side }) => format!("{LINK}[{tag}:{}]", colour(side)),
        Some(SharedId::Live(id)) => format!("{LIVE}[{id}]"),
        None => String::new(),
    }
}

fn write_result(result: RecordedResult) -> String {
    let win = |winner: Player, reason| format!("RE[{}+{reason}]", colour(winner));
    match result {
        RecordedResult::WinByResignation(winner) => win(winner, "R"),
        RecordedResult::WinOnTime(winner) => win(winner, "T"),
        RecordedResult::Win(winner) => win(winner, ""),
        RecordedResult::Draw => "RE[0]".into(),
        RecordedResult::UnknownWinner | RecordedResult::UnknownWinnerByResignation => {
            format!("RE[?]{RESULT}[{}]", result.name())
        }
    }
}
