//! Where a program draws its board, and how to read it from any screen.

use std::borrow::Cow;
use std::ops::Range;

use noughts_game::Player;

use super::text::has_word;
use crate::games::position::{self, cell_at};
use crate::grid::Grid;

/// A way to split lines into fields, such that each cell is always in the same fields.
#[derive(Clone, Copy, PartialEq)]
pub enum Splitter {
    Characters,
    /// Splits at vertical bars. This and the following ways work where a mark and an empty cell
    /// differ in width.
    Bars,
    /// Splits at bars, after dropping the number or letter that labels the row.
    LabelledBars,
    Commas,
    LabelledCommas,
    Spaces,
    /// Splits at each single space, for empty cells that have no width.
    SingleSpaces,
    /// Splits at spaces and brackets, which NumPy varies with the width of its numbers.
    Values,
    /// Takes each visible character, ignoring the spaces that pad an emoji.
    Signs,
    /// Splits at each run of bars or other box characters, even garbled ones. Only a layout whose
    /// marks are known uses this.
    BarRuns,
}

pub type Fields<'a> = Vec<&'a str>;

impl Splitter {
    /// The ways that are tried on a program whose marks are not known.
    pub const DISCOVERABLE: [Self; 9] = [
        Self::Characters,
        Self::Bars,
        Self::LabelledBars,
        Self::Commas,
        Self::LabelledCommas,
        Self::Spaces,
        Self::Signs,
        Self::SingleSpaces,
        Self::Values,
    ];

    /// Splits a screen into rows of fields, each with the index of its line.
    pub fn rows(self, lines: &[String]) -> Vec<(usize, Fields<'_>)> {
        let mut rows = Vec::new();
        for (number, line) in lines.iter().enumerate() {
            let fields = self.fields(line);
            // A printed list of nine values has the whole board on one line.
            if self == Self::Commas && fields.len() == 9 {
                rows.extend(fields.chunks(3).map(|row| (number, row.to_vec())));
            } else {
                rows.push((number, fields));
            }
        }
        rows
    }

    /// Whether a row is long enough to hold its `last` cell. A row of characters always is, since
    /// trailing spaces are trimmed.
    pub fn is_whole(self, fields: &[&str], last: &Range<usize>) -> bool {
        self == Self::Characters || fields.len() >= last.end
    }

    pub fn fields(self, line: &str) -> Fields<'_> {
        fn bare(field: &str) -> &str {
            let field = field.trim_matches([' ', '\'', '"', '[', ']', '(', ')']);
            // Underscores beside a mark underline its cell. By themselves they are an empty cell.
            let mark = field.trim_matches([' ', '_']);
            if mark.is_empty() { field } else { mark }
        }
        let is_bar = |sign: char| matches!(sign, '|' | '!' | ':' | '[' | '¦' | '¤' | '─'..='╿');
        let unlabelled = line.trim_start().strip_prefix(char::is_alphanumeric).unwrap_or_default();
        // These code points turn the digit before them into a keycap emoji.
        let is_sign = |sign: &&str| !["", "\u{fe0f}", "\u{20e3}"].contains(sign);
        match self {
            Self::Characters => line.split_inclusive(|_| true).map(str::trim).collect(),
            Self::Bars => line.split(is_bar).map(bare).collect(),
            Self::LabelledBars => Self::Bars.fields(unlabelled),
            Self::Commas => line.split(',').map(bare).collect(),
            Self::LabelledCommas => Self::Commas.fields(unlabelled),
            Self::Signs => Self::Characters.fields(line).into_iter().filter(is_sign).collect(),
            Self::Spaces => line.split_whitespace().map(bare).collect(),
            Self::SingleSpaces => line.split(' ').collect(),
            Self::Values => line.split([' ', '[', ']']).filter(|it| !it.is_empty()).collect(),
            Self::BarRuns => between_bar_runs(line),
        }
    }
}

/// Splits at each run of frame characters. Every line of every piped game passes through here, so
/// it reads bytes: the only character beyond ASCII that is not part of a frame is the middle dot.
fn between_bar_runs(line: &str) -> Fields<'_> {
    let (bytes, mut fields) = (line.as_bytes(), Vec::new());
    let (mut start, mut index) = (0, 0);
    while index < bytes.len() {
        match bytes[index..] {
            [0xc2, 0xb7, ..] => index += 1,
            [b'|' | b'?' | b'[' | b']' | 0x80.., ..] => {
                if index == 0 || start < index {
                    fields.push(line[start..index].trim_ascii());
                }
                start = index + 1;
            }
            _ => {}
        }
        index += 1;
    }
    fields.push(line[start..].trim_ascii());
    fields
}

/// Returns a field, or the empty string past the end of the line.
pub fn field<'a>(fields: &[&'a str], number: usize) -> &'a str {
    fields.get(number).copied().unwrap_or_default()
}

pub fn content(fields: &[&str], span: &Range<usize>) -> String {
    span.clone().map(|number| field(fields, number)).collect()
}

/// Where a program draws the cells of its board, and what it draws in them.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub splitter: Splitter,
    /// The number of lines from one row of the board to the next.
    pub gap: usize,
    /// The fields of each column.
    pub columns: [Range<usize>; 3],
    /// The fields around the cells that never change, as (line from the top row, field index,
    /// text).
    pub frame: Vec<(usize, usize, String)>,
    /// What each cell shows while it is empty, where that was seen.
    pub empty: [Option<String>; 9],
    /// The text of each mark. The first is read as X, and the second as O.
    pub marks: Vec<String>,
    /// Boards with marks that are part of a banner or an example.
    pub example_boards: Vec<Grid>,
}

/// A screen, separated into its boards and its text.
#[derive(Default)]
pub struct ParsedScreen {
    /// The boards on the screen, from the top down.
    pub boards: Vec<Grid>,
    /// All other lines that are not blank.
    pub text: Vec<String>,
}

impl Layout {
    pub fn mark(&self, player: Player) -> Option<&str> {
        self.marks.get(usize::from(player == Player::O)).map(String::as_str)
    }

    pub fn swap_marks(&mut self) {
        self.marks.reverse();
        self.example_boards
            .iter_mut()
            .for_each(|example| *example = position::with_marks_swapped(*example));
    }

    /// Returns each board in a long output, with the range of its lines.
    pub fn locate(&self, lines: &[String]) -> Vec<(Range<usize>, Grid)> {
        let rows = self.splitter.rows(lines);
        let (mut boards, mut top) = (Vec::new(), 0);
        while top + 2 * self.gap < rows.len() {
            if let Some(board) = self.board_at(&rows, top) {
                let bottom = top + 2 * self.gap;
                boards.push((rows[top].0..rows[bottom].0 + 1, board));
                top = bottom;
            }
            top += 1;
        }
        boards
    }

    pub fn read(&self, lines: &[String]) -> ParsedScreen {
        let rows = self.splitter.rows(lines);
        let (mut boards, mut text, mut example_boards) =
            (Vec::new(), lines.to_vec(), self.example_boards.clone());
        for (top, board) in self.boards_on_screen(&rows, lines) {
            let own = [0, 1, 2].map(|row| &rows[top + row * self.gap]);

            match example_boards.iter().position(|&example| example == board) {
                Some(found) => drop(example_boards.remove(found)),
                None => boards.push(board),
            }
            // Words beside the board or between its rows may well be a message.
            let around = own[0].0.saturating_sub(self.gap - 1)..own[2].0 + self.gap;
            for line in text.iter_mut().take(around.end).skip(around.start) {
                if !has_word(line) {
                    line.clear();
                }
            }
            for (number, fields) in own {
                let is_character = self.splitter == Splitter::Characters;
                let rest = fields.iter().skip(self.columns[2].end);
                let rest = rest.map(|&field| if field.is_empty() { " " } else { field });
                let rest = rest.collect::<Vec<_>>().join(if is_character { "" } else { " " });
                text[*number] = if has_word(&rest) { rest } else { String::new() };
            }
        }
        let text = text.iter().map(|line| line.trim()).filter(|line| !line.is_empty());
        ParsedScreen { boards, text: text.map(String::from).collect() }
    }

    /// Returns each board with its top row. Where only a message separates two boards, the rows on
    /// either side of it look like a third, which is left out.
    fn boards_on_screen(&self, rows: &[(usize, Fields)], lines: &[String]) -> Vec<(usize, Grid)> {
        let height = 2 * self.gap;
        let tops = 0..rows.len().saturating_sub(height);
        let found: Vec<_> = tops.filter_map(|top| Some((top, self.board_at(rows, top)?))).collect();
        let spans_message = |top: usize| {
            (1..height).any(|row| row != self.gap && has_word(&lines[rows[top + row].0]))
        };
        let is_real = |&(top, _): &(usize, Grid)| {
            !spans_message(top)
                || found
                    .iter()
                    .all(|&(other, _)| other.abs_diff(top) > height || spans_message(other))
        };
        let real: Vec<_> = found.iter().copied().filter(is_real).collect();
        real.iter().copied().filter(|&(top, _)| !self.straddles_two_boards(top, &real)).collect()
    }

    /// Where boards follow each other without a break, any three of their rows look like a board.
    /// If the rows of such a run make whole boards, only every third one starts a real board.
    fn straddles_two_boards(&self, top: usize, found: &[(usize, Grid)]) -> bool {
        let is_found = |top: &usize| found.iter().any(|(other, _)| other == top);
        let above = (0..=top).rev().step_by(self.gap).skip(1).take_while(is_found).count();
        let below = (top..).step_by(self.gap).skip(1).take_while(is_found).count();
        (above + below).is_multiple_of(3) && !above.is_multiple_of(3)
    }

    fn board_at(&self, rows: &[(usize, Fields)], top: usize) -> Option<Grid> {
        let is_framed = self
            .frame
            .iter()
            .all(|(row, number, fixed)| field(&rows[top + row].1, *number) == fixed);
        let rows = [0, 1, 2].map(|row| &rows[top + row * self.gap].1[..]);
        if !is_framed || !rows.iter().all(|row| self.splitter.is_whole(row, &self.columns[2])) {
            return None;
        }
        let (mut grid, cross, nought) =
            (Grid::default(), self.mark(Player::X), self.mark(Player::O));
        for (place, empty) in self.empty.iter().enumerate() {
            let (row, span) = (rows[place / 3], &self.columns[place % 3]);
            let shown = match span.end - span.start {
                1 => Cow::Borrowed(field(row, span.start)),
                _ => Cow::Owned(content(row, span)),
            };
            if cross == Some(&shown) {
                grid = grid.with(cell_at(place), Some(Player::X));
            } else if nought == Some(&shown) {
                grid = grid.with(cell_at(place), Some(Player::O));
            } else if empty.as_ref().is_some_and(|empty| *empty != shown) {
                return None;
            }
        }
        Some(grid)
    }
}

#[test]
fn two_boards_with_a_message_between_them_are_not_read_as_more() {
    let layout = Layout {
        splitter: Splitter::Bars,
        gap: 2,
        columns: [0..1, 1..2, 2..3],
        frame: Vec::new(),
        empty: std::array::from_fn(|_| Some(String::new())),
        marks: vec!["X".into(), "O".into()],
        example_boards: Vec::new(),
    };
    let screen = " |X| \n-----\n | | \n-----\n | | \nMy turn\nO|X| \n-----\n | | \n-----\n | | ";
    let boards = layout.read(&Vec::from_iter(screen.lines().map(String::from))).boards;
    assert_eq!(Vec::from_iter(boards.into_iter().map(position::marks)), [1, 2]);
}
