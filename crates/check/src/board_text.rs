//! Reads a board from a single text, such as the result of `toString`, whatever its frame.

use noughts_game::{Player, Rules};

use super::exercise::Marks;
use super::grid::Grid;

pub type Row = [Option<Player>; 3];

/// Returns the board in a text that has exactly three board rows.
pub fn board(text: &str, marks: &Marks) -> Option<Grid> {
    let rows: Vec<Row> = text.lines().filter_map(|line| row(line, marks)).collect();
    Some(of_rows(rows.try_into().ok()?))
}

pub fn of_rows(rows: [Row; 3]) -> Grid {
    Rules::CLASSIC
        .cells()
        .fold(Grid::default(), |grid, cell| grid.with(cell, rows[cell.row()][cell.column()]))
}

/// Parses a line with three cells, separated by bars of any kind or by spaces.
pub fn row(line: &str, marks: &Marks) -> Option<Row> {
    // A bar in the wrong encoding shows as several characters, which leave empty pieces between
    // them.
    let is_bar = |sign: char| "|?[]".contains(sign) || !sign.is_ascii() && sign != '·';
    let mut pieces: Vec<&str> = line.split(is_bar).collect();
    let last = pieces.len() - 1;
    let mut place = 0..;
    pieces.retain(|piece| {
        place.next().is_some_and(|place| place == 0 || place == last) || !piece.is_empty()
    });
    let cells = match pieces[..] {
        // A line of numbers without bars labels the columns, and is not a row.
        [bare] if !bare.contains(|sign: char| sign.is_ascii_digit()) => {
            bare.split_whitespace().collect()
        }
        [a, b, c] if !a.is_empty() || !c.is_empty() => vec![a, b, c],
        [_, a, b, c, _] => vec![a, b, c],
        _ => return None,
    };
    cells.into_iter().map(|text| cell(text, marks)).collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn cell(text: &str, marks: &Marks) -> Option<Option<Player>> {
    match text.trim() {
        "" | "." | "-" | "_" | "·" | "*" | "\0" | "null" => Some(None),
        number if number.parse().is_ok_and(|number: u8| (1..=9).contains(&number)) => Some(None),
        empty if empty == marks.drawn(None) => Some(None),
        mark => marks.player(mark).map(Some),
    }
}
