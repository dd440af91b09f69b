//! Guesses a layout from a single board, which is possible when an exercise prescribes the marks.

use std::cell::LazyCell;

use super::layout::{Fields, Layout, Splitter};
use crate::exercise::Marks;
use crate::games::position::place;
use crate::grid::Grid;

const MAX_GAP: usize = 3;
const USUAL_EMPTY_CELLS: [&str; 8] = ["", ".", "-", "_", "·", "*", "\0", "null"];

/// Returns the first board in a text such as the result of `toString`, whatever its frame.
pub fn first_board(text: &str, marks: &Marks) -> Option<Grid> {
    Some(find(&Vec::from_iter(text.lines()), marks)?.1)
}

/// Returns the layout of the first three evenly spaced lines that each have three cells.
pub fn guess(lines: &[String], marks: &Marks) -> Option<Layout> {
    Some(find(&Vec::from_iter(lines.iter().map(String::as_str)), marks)?.0)
}

/// Returns the first board with its layout. This runs for each of thousands of positions, so no
/// line is split twice in the same way.
fn find(lines: &[&str], marks: &Marks) -> Option<(Layout, Grid)> {
    let splittings = [Splitter::BarRuns, Splitter::Spaces].map(|splitter| {
        let rows = lines.iter().map(move |line| LazyCell::new(move || splitter.fields(line)));
        (splitter, Vec::from_iter(rows))
    });
    for top in 0..lines.len() {
        for gap in (1..=MAX_GAP).take_while(|gap| top + 2 * gap < lines.len()) {
            for (splitter, rows) in &splittings {
                let splitter = *splitter;
                let Some((first, cells)) = nine_cells(splitter, |row| &rows[top + row * gap])
                else {
                    continue;
                };
                let players = cells.map(|cell| marks.player(cell));
                if !(0..9)
                    .all(|it| players[it].is_some() || is_empty_cell(cells[it], splitter, marks))
                {
                    continue;
                }
                let spelling = |name: &String| spelling(name, rows.iter().map(|row| &**row));
                let layout = Layout {
                    splitter,
                    gap,
                    columns: [0, 1, 2].map(|column| first + column..first + column + 1),
                    frame: Vec::new(),
                    empty: std::array::from_fn(|it| {
                        players[it].is_none().then(|| cells[it].into())
                    }),
                    marks: marks.names.iter().map(spelling).collect(),
                    example_boards: Vec::new(),
                };
                return Some((layout, Grid::from_fn(|cell| players[place(cell)])));
            }
        }
    }
    None
}

/// If three rows have three cells each, returns the index of a row's first cell and all nine.
fn nine_cells<'r, 'a: 'r>(
    splitter: Splitter,
    row: impl Fn(usize) -> &'r Fields<'a>,
) -> Option<(usize, [&'a str; 9])> {
    let (mut cells, mut first) = ([""; 9], 0);
    for (number, own) in cells.chunks_mut(3).enumerate() {
        let fields = row(number);
        first = match fields.len() {
            3 => 0,
            5 if splitter == Splitter::BarRuns => 1,
            _ => return None,
        };
        own.copy_from_slice(&fields[first..first + 3]);
    }
    Some((first, cells))
}

fn is_empty_cell(cell: &str, splitter: Splitter, marks: &Marks) -> bool {
    // A line of numbers without bars labels the columns, and is not a row.
    let is_numbered = splitter == Splitter::BarRuns && matches!(cell.as_bytes(), [b'1'..=b'9']);
    is_numbered || USUAL_EMPTY_CELLS.contains(&cell) || cell == marks.drawn(None)
}

/// Returns a mark as the program prints it, in capitals or not.
fn spelling<'r, 'a: 'r>(name: &str, rows: impl Iterator<Item = &'r Fields<'a>>) -> String {
    let mut fields = rows.filter(|row| matches!(row.len(), 3 | 5)).flatten().copied();
    fields.find(|field| field.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}
