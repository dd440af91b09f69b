//! Piskvork's records: a heading, a line for each move, and a few lines about the game.

use super::record::{self, Entry};
use super::rule::{self, RecordRule};
use super::{Opened, SavedError, UnsupportedRule};
use crate::reading::{self, BoardChoice};
use crate::seat::{Seat, SeatedGame};
use noughts_game::{Position, Rules};

pub(super) const HEADING: &str = "Piskvorky";

/// The heading has one of these for each player.
const PERSON: u8 = 0;
const ENGINE: u8 = 11;

/// The format has no place for a start or for the length of a line.
pub(super) fn write(
    SeatedGame { game, seats }: &SeatedGame,
    unsupported_rule: Option<&UnsupportedRule>,
) -> Result<String, SavedError> {
    let rules = game.start().rules();
    let (rows, columns) = (rules.rows(), rules.columns());
    if reading::resized(rules, rows, columns).map(Position::new).as_ref() != Some(game.start()) {
        return Err(SavedError::NotForPsq);
    }
    let moves =
        game.moves().iter().map(|cell| format!("{},{},0\r\n", cell.column() + 1, cell.row() + 1));
    let rule = match rule::name_in_record(rules.rule(), unsupported_rule) {
        None => String::new(),
        Some(name) if is_rule_name(name) => format!("0,{name}\r\n"),
        Some(_) => return Err(SavedError::NotForPsq),
    };
    let [x, o] = [seats.x, seats.o].map(|seat| if seat == Seat::Human { PERSON } else { ENGINE });
    // The heading ends with who began; -1 says that nobody forfeited.
    Ok(format!(
        "{HEADING} {columns}x{rows}, {x}:{o}, 0\r\n{}-1\r\n{rule}",
        moves.collect::<String>()
    ))
}

/// As we write it once it has been opened, which is for two people.
pub(super) fn for_people(source: &str) -> String {
    let source = source.replacen(&format!(" {ENGINE}:"), &format!(" {PERSON}:"), 1);
    source.replacen(&format!(":{ENGINE},"), &format!(":{PERSON},"), 1)
}

pub(super) fn read(source: &str, given: BoardChoice) -> Result<Opened, SavedError> {
    let usual = given.rule;
    let lines = (1..).zip(source.lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());
    let (number, heading) = lines.next().unwrap_or_default();
    let (columns, rows) = size(heading).ok_or(SavedError::BadPsqHeading.on_line(number))?;
    let rules =
        Rules::sized(rows, columns).map_err(|error| SavedError::from(error).on_line(number))?;

    let (mut entries, mut named, mut has_ended) = (Vec::new(), RecordRule::read("", usual), false);
    for (number, line) in lines {
        let after_a_number =
            line.split_once(',').filter(|(first, _)| first.trim().parse::<i64>().is_ok());
        match (after_a_number, place(line)) {
            (_, Some(place)) if !has_ended => {
                entries.push(Entry { written: line.into(), player: None, place })
            }
            (Some((_, name)), _) if is_rule_name(name) => {
                (named, has_ended) = (RecordRule::read(name, usual), true);
            }
            (None, _) if !line.contains(',') => has_ended = true,
            _ => return Err(SavedError::BadPsqLine(line.into()).on_line(number)),
        }
    }
    let rules = BoardChoice { rule: named.rule, ..given }.on(rules)?;
    let game = record::replay(Position::new(rules), &entries, named.unsupported.as_ref())?;
    Ok(Opened::record(game, named.unsupported, []))
}

fn is_rule_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && !text.contains([',', '\n'])
}

fn size(heading: &str) -> Option<(usize, usize)> {
    let (columns, rows) = heading.strip_prefix(HEADING)?.split(',').next()?.split_once('x')?;
    columns.trim().parse().ok().zip(rows.trim().parse().ok())
}

/// Reads `x,y` or `x,y,ms`, from 1.
fn place(line: &str) -> Option<(usize, usize)> {
    let numbers: Vec<i64> =
        line.split(',').map(|number| number.trim().parse().ok()).collect::<Option<_>>()?;
    let ([x, y] | [x, y, _]) = numbers[..] else { return None };
    let from_zero = |number: i64| usize::try_from(number.saturating_sub(1)).unwrap_or(usize::MAX);
    Some((from_zero(y), from_zero(x)))
}
