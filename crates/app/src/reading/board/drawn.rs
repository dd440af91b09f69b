//! Boards as pictures: rows of marks, perhaps with spaces, bars, ruled lines and labels.

use super::cells;
use super::diagram::{Rows, letters, rows_of};

const BARS: [char; 4] = ['|', '║', '│', '┃'];

/// The likelier readings come first.
pub(super) fn readings(written: &str) -> Vec<Rows> {
    let mut lines = rows_of(written);
    // The last line of an indented block holds only its indentation.
    if lines.len() > 1
        && lines.last().is_some_and(|last| last.trim().is_empty() && last.len() != lines[0].len())
    {
        lines.pop();
    }
    // Where cells are numbers, a row may look like a heading, and a column like labels.
    let below_heading = lines.split_first().filter(|(first, _)| is_heading(first));
    let bodies = below_heading.map(|(_, rest)| rest).into_iter().chain([&lines[..]]).map(rows);
    let bodies = bodies.flat_map(|lines| without_labels(&lines).into_iter().chain([lines]));
    let bodies = bodies.flat_map(|lines| without_dashes(&lines).into_iter().chain([lines]));
    bodies.flat_map(|lines| cells(&lines)).collect()
}

/// `[X][ ][O]` with bars. Among other cells, brackets are how the console shows the last move.
/// A border loses its slanted corners, and a row its quotes.
pub(super) fn plain(line: &str) -> String {
    let between = |ends: [char; 2]| line.trim().strip_prefix(ends[0])?.strip_suffix(ends[1]);
    let border = between(['/', '\\']).or(between(['\\', '/']));
    if let Some(border) = border.filter(|border| border.contains("--")) {
        return format!("+{border}+\n");
    }
    if let Some(row) = between(['"', '"']).filter(|row| !row.contains(['"', ',', '/'])) {
        return format!("{row}\n");
    }
    let cells = between(['[', ']']).unwrap_or_default().replace("] [", "][").replace("][", "|");
    let is_cell = |cell: &str| !cell.contains(['[', ']']) && cell.trim().chars().count() <= 1;
    if cells.split('|').count() > 2 && cells.split('|').all(is_cell) {
        return format!("|{cells}|\n");
    }
    line.replace("[X]", " X ").replace("[O]", " O ")
}

/// Nobody closes a frame above without putting spaces between the cells in it.
pub(super) fn is_boxed(written: &str) -> bool {
    let mut lines = written.trim().lines();
    lines.next().is_some_and(|top| is_ruled(top, true))
        && lines.next().is_some_and(|row| row.trim().starts_with(BARS))
}

/// The lines that hold cells.
fn rows<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let has_bars = lines.iter().any(|line| line.contains(BARS));
    // Underscores either rule lines of their own, or underline the cells themselves.
    let is_underlined = |line: &&str| {
        line.contains("__") && line.contains(char::is_alphanumeric)
            || ["_X_", "_O_", "_x_", "_o_"].iter().any(|cell| line.contains(cell))
    };
    let underscores_rule = has_bars && lines.len() > 4 && !lines.iter().any(is_underlined);
    let is_rule = |line: &&str| is_ruled(line, has_bars) || underscores_rule && line.contains("__");
    let bands: Vec<&[&str]> = lines.split(is_rule).filter(|band| !band.is_empty()).collect();
    match bands[..] {
        // A table in Markdown must have a header, and has no other rule than the one below it.
        [[header], body @ [_, _, _, ..]] if is_blank(header) => body.to_vec(),
        [[header], body] => [&[*header], body].concat(),
        [_, _, ..] => bands.into_iter().flat_map(without_spacers).collect(),
        _ => bands.concat(),
    }
}

fn cells(lines: &[&str]) -> Vec<Rows> {
    // Two bars are no frame, but the sides of the middle column.
    let unframed: Option<Vec<&str>> = (lines.iter())
        .map(|line| line.trim().strip_prefix(BARS)?.strip_suffix(BARS))
        .collect::<Option<Vec<_>>>()
        .filter(|rows| {
            rows.iter().any(|row| {
                row.trim().chars().count() > 1 || row.chars().count() > 5 || row.contains(BARS)
            })
        });
    let lines = unframed.as_deref().unwrap_or(lines);
    let each =
        |split: fn(&str) -> Vec<String>| -> Rows { lines.iter().map(|line| split(line)).collect() };
    if lines.iter().any(|line| line.contains(BARS)) {
        return vec![each(|line| {
            line.split(BARS).map(|cell| cell.trim().trim_matches('_').into()).collect()
        })];
    }
    let words = each(|line| line.split_whitespace().map(String::from).collect());
    let as_gaps = match &words[..] {
        _ if words.iter().flatten().all(|word| cells::is_one(word)) => Some(words),
        [rows] => Some(rows.iter().map(|row| letters(row)).collect()),
        _ if words.iter().all(|row| row.len() == 1) => Some(each(|line| letters(line.trim()))),
        _ => None,
    };
    let by_place = by_place(lines, unframed.is_some());
    [by_place.or(as_gaps), Some(each(letters))].into_iter().flatten().collect()
}

/// Where every other character is a space, as in `X   O`, an empty cell shows by its place.
/// Without a frame that is taken only for a square board, or any few marks could be read so.
fn by_place(lines: &[&str], is_framed: bool) -> Option<Rows> {
    let first = usize::from(is_framed);
    let is_spaced = |line: &&str| line.chars().skip(1 - first).step_by(2).all(|gap| gap == ' ');
    let is_square = lines.iter().all(|line| line.chars().count() + 1 == 2 * lines.len());
    let has_marks = lines.iter().any(|line| !line.trim().is_empty());
    let cells = |line: &&str| letters(line).into_iter().skip(first).step_by(2).collect();
    (lines.iter().all(is_spaced) && (is_framed || is_square && has_marks))
        .then(|| lines.iter().map(cells).collect())
}

/// Between two ruled lines is one row, however tall it is drawn.
fn without_spacers<'a>(band: &[&'a str]) -> Vec<&'a str> {
    let filled: Vec<&str> = band.iter().copied().filter(|line| !is_blank(line)).collect();
    if filled.is_empty() { band[..1].to_vec() } else { filled }
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter == ' ' || BARS.contains(&letter))
}

/// Whether the line is sure to hold no cells. One like `-|-|-` could.
fn is_ruled(line: &str, has_bars: bool) -> bool {
    let is_box =
        |letter: char| ('\u{2500}'..='\u{257f}').contains(&letter) && !BARS.contains(&letter);
    let is_only_lines = line
        .chars()
        .all(|letter| " -+=_:".contains(letter) || BARS.contains(&letter) || is_box(letter));
    let is_unmistakable = line.contains(is_box)
        || ["-+", "+-", "==", ":-", "-:"].iter().any(|part| line.contains(part));
    is_only_lines && (is_unmistakable || has_bars && (!line.contains(BARS) || line.contains("--")))
}

/// Without every other line, if those could all be ruled ones.
fn without_dashes<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_dashes =
        |line: &&str| line.contains('-') && line.chars().all(|letter| " -|".contains(letter));
    let every_other = |first| lines.iter().copied().skip(first).step_by(2);
    // Between dashes for empty cells, nobody rules lines of the same.
    let first = [0, 1].into_iter().find(|&first| {
        every_other(1 - first).all(|line| is_dashes(&line))
            && every_other(first).all(|line| !line.contains('-'))
    })?;
    (lines.len() % 2 == 1 && lines.len() >= 5 + 2 * first).then(|| every_other(first).collect())
}

/// Of a label: a number, or a letter from `a`, which is 0.
fn place(label: &str) -> Option<usize> {
    match label.to_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => label.parse().ok(),
    }
}

/// `1 2 3`, `0 1 2` or `a b c`, perhaps between bars.
fn is_heading(line: &str) -> bool {
    let labels = line.split(BARS).flat_map(str::split_whitespace);
    let places: Option<Vec<usize>> = labels.map(place).collect();
    places.is_some_and(|places| places.len() >= 3 && places[0] <= 1 && counts_up(&places))
}

/// The lines without their rows' labels, if they have those.
fn without_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let split = |line: &&'a str| {
        let line = line.trim_start().trim_start_matches(BARS).trim_start();
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let (label, rest) = line.split_at_checked(digits.max(1))?;
        Some((place(label)?, rest))
    };
    let (mut numbers, rests): (Vec<_>, Vec<_>) =
        lines.iter().map(split).collect::<Option<Vec<_>>>()?.into_iter().unzip();
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    (numbers.len() > 1 && counts_up(&numbers)).then_some(rests)
}

fn counts_up(numbers: &[usize]) -> bool {
    numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}
