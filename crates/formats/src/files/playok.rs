//! PlayOK's records: tags as in PGN, then numbered moves in letters, with rows from the bottom.

use noughts_game::{Position, Rule, Rules};

use super::error::RecordedMoveError;
use super::replay::{RecordedMove, replay};
use super::{FormatError, GameFile, Note};
use crate::info::GameInfo;
use crate::notation::{Notation, OFF_BOARD};
use crate::parse::{BoardOptions, ending, moves};

/// The start of the tag that every record of the site has.
pub(super) const GAME_TYPE_TAG: &str = "[GameType ";

/// The site's number for five in a row. It writes its other games in the same format.
const GOMOKU: &str = "61";

/// Reads the first game of the text.
pub(super) fn read(source: &str, defaults: BoardOptions) -> Result<GameFile, FormatError> {
    let (tags, move_list) = first_game(source);
    let side = board_side(source)?;
    // On PlayOK a line of more than five does not win.
    let rules =
        BoardOptions { rule: Rule::Exact, ..defaults }.apply_to(Rules::sized(side, side)?)?;
    let moves = (1..)
        .zip(moves::split(move_list, Notation::Letters, rules))
        .map(|(number, written)| parse_move(number, written, rules))
        .collect::<Result<Vec<_>, _>>()?;
    let game = replay(Position::new(rules), &moves, None)?;

    let mut file = GameFile::from_record(game, None).with_info(&info(tags, move_list));
    let other_games = source.matches(GAME_TYPE_TAG).count() - 1;
    if other_games > 0 {
        file.notes.push(Note::GamesLeftOut(other_games));
    }
    Ok(file)
}

/// Reads the board's side from the end of a tag such as `[GameType "61,15"]`.
fn board_side(source: &str) -> Result<usize, FormatError> {
    let game_type = tag(source, "GameType").unwrap_or_default();
    let numbers: Vec<&str> = game_type.split(',').map(str::trim).collect();
    let side = match numbers[..] {
        [GOMOKU, .., side] => side.parse().ok(),
        [GOMOKU] => None,
        _ => return Err(FormatError::NotAGame),
    };
    side.ok_or_else(|| FormatError::bad_value("GameType", "\"61,15\""))
}

fn parse_move(number: usize, written: String, rules: Rules) -> Result<RecordedMove, FormatError> {
    let cause = match Notation::Letters.read(&written, rules) {
        Ok(cell) => {
            return Ok(RecordedMove { written, player: None, point: (cell.row(), cell.column()) });
        }
        Err(OFF_BOARD) => RecordedMoveError::OffBoard,
        Err(_) => RecordedMoveError::NotInLetters,
    };
    Err(FormatError::RecordedMove { number, written, cause })
}

/// The tags `Black` and `White` name the first and the second seat. Those are X and O only if
/// nobody chose a colour after the opening.
fn info(tags: &str, move_list: &str) -> GameInfo {
    let owned_tag = |name| tag(tags, name).map(str::to_owned);
    let result = ending::split(move_list).1.or_else(|| {
        let score = tag(tags, "Result")?;
        ending::split(&format!("{move_list} {score}")).1
    });
    let mut info = GameInfo { date: owned_tag("Date"), result, ..GameInfo::default() };
    if ending::has_colour_choice(move_list) {
        info.names_without_sides = ["Black", "White"].into_iter().filter_map(owned_tag).collect();
    } else {
        info.x_name = owned_tag("Black");
        info.o_name = owned_tag("White");
    }
    info
}

/// Returns the value of the first tag of the form `[name "value"]`.
fn tag<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (_, after_name) = text.split_once(&format!("[{name} "))?;
    after_name.split('"').nth(1)
}

/// Returns the tags of the first game, and its moves, which end where the next game's tags begin.
fn first_game(source: &str) -> (&str, &str) {
    let mut rest = source.trim_start();
    while rest.starts_with('[') {
        rest = rest.split_once("\"]").map_or("", |(_, after_tag)| after_tag.trim_start());
    }
    let tags = &source[..source.len() - rest.len()];
    (tags, rest.split('[').next().unwrap_or_default())
}
