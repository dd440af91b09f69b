//! Guesses a layout from a single board, which is possible when an exercise prescribes the marks.

use super::layout::{Layout, Splitter};
use crate::exercise::Marks;
use crate::grid::Grid;

const MAX_GAP: usize = 3;
const USUAL_EMPTY_CELLS: [&str; 8] = ["", ".", "-", "_", "·", "*", "\0", "null"];

/// Returns the first board in a text such as the result of `toString`, whatever its frame.
pub fn first_board(text: &str, marks: &Marks) -> Option<Grid> {
    let lines: Vec<String> = text.lines().map(String::from).collect();
    guess(&lines, marks)?.locate(&lines).first().map(|(_, board)| *board)
}

/// Returns the layout of the first three evenly spaced lines that each have three cells.
pub fn guess(lines: &[String], marks: &Marks) -> Option<Layout> {
    let places = (0..lines.len()).flat_map(|top| (1..=MAX_GAP).map(move |gap| (top, gap)));
    let mut candidates = places
        .flat_map(|place| [Splitter::BarRuns, Splitter::Spaces].map(|splitter| (place, splitter)));
    candidates.find_map(|((top, gap), splitter)| {
        let (mut cells, mut first) = (Vec::new(), 0);
        for row in 0..3 {
            let fields = splitter.fields(lines.get(top + row * gap)?);
            first = match fields.len() {
                3 => 0,
                5 if splitter == Splitter::BarRuns => 1,
                _ => return None,
            };
            cells.extend_from_slice(&fields[first..first + 3]);
        }
        let is_mark = |cell: &str| marks.player(cell).is_some();
        if !cells.iter().all(|cell| is_mark(cell) || is_empty_cell(cell, splitter, marks)) {
            return None;
        }
        Some(Layout {
            splitter,
            gap,
            columns: [0, 1, 2].map(|column| first + column..first + column + 1),
            frame: Vec::new(),
            empty: std::array::from_fn(|place| {
                (!is_mark(cells[place])).then(|| cells[place].into())
            }),
            marks: marks.names.iter().map(|name| spelling(name, lines, splitter)).collect(),
            example_boards: Vec::new(),
        })
    })
}

fn is_empty_cell(cell: &str, splitter: Splitter, marks: &Marks) -> bool {
    // A line of numbers without bars labels the columns, and is not a row.
    let is_numbered = splitter == Splitter::BarRuns && matches!(cell.as_bytes(), [b'1'..=b'9']);
    is_numbered || USUAL_EMPTY_CELLS.contains(&cell) || cell == marks.drawn(None)
}

/// Returns a mark as the program prints it, in capitals or not.
fn spelling(name: &str, lines: &[String], splitter: Splitter) -> String {
    let rows =
        lines.iter().map(|line| splitter.fields(line)).filter(|row| matches!(row.len(), 3 | 5));
    rows.flatten().find(|field| field.eq_ignore_ascii_case(name)).unwrap_or(name).into()
}
