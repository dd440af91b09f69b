//! Piskvork's `.psq` records.
//!
//! ```text
//! Piskvorky 15x15, 0:11, 0    columns x rows, the kind of each player, and which of them began
//! 8,8,350                     a move: column and row from 1, and milliseconds
//! Ann                         the two players' names (optional)
//! Bob
//! -1                          an error code
//! 0,Standard                  the rule (optional)
//! ```

use noughts_game::{Position, Rules};

use super::replay::{RecordedMove, replay};
use super::rule_name::{RecordRule, name_in_record};
use super::{FormatError, GameFile, Note};
use crate::info::GameInfo;
use crate::parse::BoardOptions;
use crate::seat::{Seat, SeatedGame};

/// The first word of every `.psq` file.
pub(super) const SIGNATURE: &str = "Piskvorky";

/// The numbers that the heading has for the two kinds of player.
const HUMAN: u8 = 0;
const ENGINE: u8 = 11;

/// What Piskvork writes in place of a name for a human player.
const UNNAMED: [&str; 2] = ["homo-1", "homo-2"];

/// Piskvork writes this error code when it has none to report.
const NO_ERROR_CODE: &str = "-1";

/// Fails for a start position or an unusual line length, which the format cannot hold. The date,
/// the result and names without sides are left out.
pub(super) fn write(file: &GameFile) -> Result<String, FormatError> {
    let SeatedGame { game, seats } = &file.seated;
    let rules = game.start().rules();
    let (rows, columns) = (rules.rows(), rules.columns());
    if !can_hold(file) {
        return Err(FormatError::NotForPsq);
    }
    let [x, o] = [seats.x, seats.o].map(|seat| if seat == Seat::Human { HUMAN } else { ENGINE });
    let mut lines = vec![format!("{SIGNATURE} {columns}x{rows}, {x}:{o}, 0")];
    for cell in game.moves() {
        lines.push(format!("{},{},0", cell.column() + 1, cell.row() + 1));
    }
    let info = file.info_to_write();
    if info.x_name.is_some() || info.o_name.is_some() {
        lines.push(name_line(info.x_name.as_deref(), UNNAMED[0]));
        lines.push(name_line(info.o_name.as_deref(), UNNAMED[1]));
    }
    lines.push(NO_ERROR_CODE.into());
    if let Some(name) = name_in_record(rules.rule(), file.unsupported_rule.as_ref()) {
        lines.push(format!("0,{name}"));
    }
    Ok(lines.join("\r\n") + "\r\n")
}

/// Whether the format has a place for the game's start, the length of its line and the name of its rule.
pub(super) fn can_hold(file: &GameFile) -> bool {
    let start = file.seated.game.start();
    let rules = start.rules();
    // A reader takes the length of a line from the size, so only the usual one can be written.
    let has_usual_length = Rules::sized(rules.rows(), rules.columns())
        .is_ok_and(|usual| usual.line_length() == rules.line_length());
    let rule_name = name_in_record(rules.rule(), file.unsupported_rule.as_ref());
    has_usual_length && *start == Position::new(rules) && rule_name.is_none_or(is_rule_name)
}

/// The format has no escapes. With a comma a name could be read as a move, and Piskvork takes a
/// name for the path of an engine to start, so commas and path separators become spaces.
fn name_line(name: Option<&str>, unnamed: &str) -> String {
    let name = name.unwrap_or_default().replace([',', '/', '\\', ':'], " ");
    let words: Vec<&str> = name.split_whitespace().collect();
    if words.is_empty() { unnamed.into() } else { words.join(" ") }
}

/// Rewrites the heading to say that both players are human, as they are once a record is opened.
pub(super) fn with_human_players(source: &str) -> String {
    let source = source.replacen(&format!(" {ENGINE}:"), &format!(" {HUMAN}:"), 1);
    source.replacen(&format!(":{ENGINE},"), &format!(":{HUMAN},"), 1)
}

pub(super) fn read(source: &str, defaults: BoardOptions) -> Result<GameFile, FormatError> {
    let mut lines = (1..).zip(source.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let (number, heading) = lines.next().unwrap_or_default();
    let (columns, rows) = parse_size(heading).ok_or(FormatError::BadPsqHeading.on_line(number))?;
    let size =
        Rules::sized(rows, columns).map_err(|error| FormatError::from(error).on_line(number))?;

    let mut moves = Vec::new();
    let mut names_and_code = Vec::new();
    let mut rule_name = None;
    for (number, line) in lines {
        let is_past_the_moves = !names_and_code.is_empty() || rule_name.is_some();
        if !is_past_the_moves && let Some(point) = parse_move(line) {
            moves.push(RecordedMove { written: line.into(), player: None, point });
        } else if let Some(name) = parse_rule_line(line) {
            rule_name = Some(name);
        } else if !line.contains(',') {
            names_and_code.push(line);
        } else {
            return Err(FormatError::BadPsqLine(line.into()).on_line(number));
        }
    }
    let rule = RecordRule::read(rule_name.unwrap_or_default(), defaults.rule);
    let rules = BoardOptions { rule: rule.rule, ..defaults }.apply_to(size)?;
    let game = replay(Position::new(rules), &moves, rule.unsupported.as_ref())?;
    let mut file = GameFile::from_record(game, rule.unsupported);
    if rule_name.is_none() {
        file.notes.push(Note::RuleAssumed(rules.rule()));
    }
    Ok(file.with_info(&names(heading, &names_and_code)))
}

/// Assigns the two names to X and O. The heading's last number is the index of the player who made
/// the first move: see `savePsq` and `openPsq` in Piskvork's `game.cpp`.
fn names(heading: &str, names_and_code: &[&str]) -> GameInfo {
    let is_code = |line: &str| line.parse::<i64>().is_ok();
    let names = match *names_and_code {
        [first, second, code] if is_code(code) => [first, second],
        [first, second] if !is_code(first) && !is_code(second) => [first, second],
        _ => return GameInfo::default(),
    };
    let [first, second] = names.map(|name| (!UNNAMED.contains(&name)).then(|| name.to_owned()));
    match heading.split(',').nth(2).map(str::trim) {
        Some("0") => GameInfo { x_name: first, o_name: second, ..GameInfo::default() },
        Some("1") => GameInfo { x_name: second, o_name: first, ..GameInfo::default() },
        _ => GameInfo {
            names_without_sides: first.into_iter().chain(second).collect(),
            ..GameInfo::default()
        },
    }
}

/// Returns the rule's name from a line such as `1,Renju`. The number is not the winner's colour.
fn parse_rule_line(line: &str) -> Option<&str> {
    let (number, name) = line.split_once(',')?;
    (number.trim().parse::<i64>().is_ok() && is_rule_name(name)).then_some(name)
}

fn is_rule_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains([',', '\n'])
}

/// Returns the numbers of columns and of rows.
fn parse_size(heading: &str) -> Option<(usize, usize)> {
    let (columns, rows) = heading.strip_prefix(SIGNATURE)?.split(',').next()?.split_once('x')?;
    Some((columns.trim().parse().ok()?, rows.trim().parse().ok()?))
}

/// Reads `x,y` or `x,y,ms`, and returns the row and the column from 0. A number below 1 becomes
/// one that is off every board.
fn parse_move(line: &str) -> Option<(usize, usize)> {
    let numbers: Vec<i64> =
        line.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let ([x, y] | [x, y, _]) = numbers[..] else { return None };
    let from_zero = |number: i64| usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX);
    Some((from_zero(y), from_zero(x)))
}
