//! Splits a board that is drawn in text: rows of marks, perhaps with spaces, vertical bars,
//! horizontal dividers and labels.

use super::cells::is_single_cell;
use super::grid::{Rows, split_characters, split_rows};

const VERTICAL_BARS: [char; 4] = ['|', '║', '│', '┃'];

/// Returns each way in which the text can be split into cells as a drawing, likeliest first.
pub(super) fn splits(text: &str) -> Vec<Rows> {
    let mut lines = split_rows(text);
    // The last line of an indented block holds only its indentation.
    if let [first, .., last] = lines[..]
        && last.trim().is_empty()
        && last.len() != first.len()
    {
        lines.pop();
    }
    // A row of cells can look like column labels or like a divider, and a column like row labels.
    // So each of those is tried both removed and kept.
    let mut splits = Vec::new();
    for lines in removed_and_kept(lines, remove_column_labels) {
        for lines in removed_and_kept(remove_dividers(&lines), remove_row_labels) {
            for lines in removed_and_kept(lines, remove_dashed_dividers) {
                splits.extend(split_cells(&lines));
            }
        }
    }
    splits
}

/// Returns the result of `remove`, if it has one, and then the lines unchanged.
fn removed_and_kept<'a>(
    lines: Vec<&'a str>,
    remove: fn(&[&'a str]) -> Option<Vec<&'a str>>,
) -> impl Iterator<Item = Vec<&'a str>> {
    remove(&lines).into_iter().chain([lines])
}

/// Rewrites the less common ways of drawing a line as the common ones.
pub(super) fn simplify_line(line: &str) -> String {
    let between = |open, close| line.trim().strip_prefix(open)?.strip_suffix(close);
    // A border with slanted corners: `/---\`.
    if let Some(border) = between('/', '\\').or(between('\\', '/'))
        && border.contains("--")
    {
        return format!("+{border}+\n");
    }
    // A row in quotes: `"XO "`.
    if let Some(row) = between('"', '"')
        && !row.contains(['"', ',', '/'])
    {
        return format!("{row}\n");
    }
    // Each cell in brackets: `[X][ ][O]`.
    let cells = between('[', ']').unwrap_or_default().replace("] [", "][").replace("][", "|");
    let is_cell = |cell: &str| !cell.contains(['[', ']']) && cell.trim().chars().count() <= 1;
    if cells.split('|').count() > 2 && cells.split('|').all(is_cell) {
        return format!("|{cells}|\n");
    }
    // Our own console shows the last move in brackets.
    line.replace("[X]", " X ").replace("[O]", " O ")
}

/// Returns whether the drawing has a border at the top and the left. In such a box, spaces between
/// marks are always gaps.
pub(super) fn is_boxed(text: &str) -> bool {
    let mut lines = text.trim().lines();
    lines.next().is_some_and(|top| is_divider(top, true))
        && lines.next().is_some_and(|row| row.trim().starts_with(VERTICAL_BARS))
}

/// Returns the lines that hold cells, without dividers and the padding of tall cells.
fn remove_dividers<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let has_bars = lines.iter().any(|line| line.contains(VERTICAL_BARS));
    // Underscores either form dividers of their own, or underline the cells themselves.
    let has_underlined_cells = |line: &&str| {
        (line.contains("__") && line.contains(char::is_alphanumeric))
            || ["_X_", "_O_", "_x_", "_o_"].iter().any(|cell| line.contains(cell))
    };
    let underscores_divide = has_bars && lines.len() > 4 && !lines.iter().any(has_underlined_cells);
    let divides =
        |line: &&str| is_divider(line, has_bars) || (underscores_divide && line.contains("__"));
    let sections: Vec<&[&str]> =
        lines.split(divides).filter(|section| !section.is_empty()).collect();
    match sections[..] {
        // A Markdown table must have a header, and its only divider is below that.
        [[header], body @ [_, _, _, ..]] if is_blank(header) => body.to_vec(),
        [[header], body] => [&[*header], body].concat(),
        [_, _, ..] => sections.into_iter().flat_map(remove_padding).collect(),
        _ => sections.concat(),
    }
}

/// Removes the blank lines between two dividers, but keeps one if the whole row is empty.
fn remove_padding<'a>(section: &[&'a str]) -> Vec<&'a str> {
    let filled: Vec<&str> = section.iter().copied().filter(|line| !is_blank(line)).collect();
    if filled.is_empty() { section[..1].to_vec() } else { filled }
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|character| character == ' ' || VERTICAL_BARS.contains(&character))
}

/// Returns whether the line is certainly a divider. A line such as `-|-|-` could be empty cells.
/// `has_bars` says whether the drawing has vertical bars anywhere.
fn is_divider(line: &str, has_bars: bool) -> bool {
    let is_bar = |character: char| VERTICAL_BARS.contains(&character);
    let is_box_drawing =
        |character: char| ('\u{2500}'..='\u{257f}').contains(&character) && !is_bar(character);
    let has_no_marks = line.chars().all(|character| {
        " -+=_:".contains(character) || is_bar(character) || is_box_drawing(character)
    });
    let has_joints = line.contains(is_box_drawing)
        || ["-+", "+-", "==", ":-", "-:"].iter().any(|joint| line.contains(joint));
    let is_unlike_a_row = has_bars && (!line.contains(is_bar) || line.contains("--"));
    has_no_marks && (has_joints || is_unlike_a_row)
}

/// Removes every other line, if those consist of dashes and the rows between them have none.
/// Nobody draws dividers with the character that they use for an empty cell.
fn remove_dashed_dividers<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_dashed =
        |line: &str| line.contains('-') && line.chars().all(|character| " -|".contains(character));
    let every_other_from = |index| lines.iter().copied().skip(index).step_by(2);
    // The first row has index 1 if there are dividers above and below the board too.
    let first_row = [0, 1].into_iter().find(|&first_row| {
        every_other_from(1 - first_row).all(is_dashed)
            && every_other_from(first_row).all(|line| !line.contains('-'))
    })?;
    let has_three_rows = lines.len() % 2 == 1 && lines.len() >= 5 + 2 * first_row;
    has_three_rows.then(|| every_other_from(first_row).collect())
}

/// Returns each way to split lines that hold only cells, likeliest first.
fn split_cells(lines: &[&str]) -> Vec<Rows> {
    let inside_borders = remove_side_borders(lines);
    let lines = inside_borders.as_deref().unwrap_or(lines);
    let split_each =
        |split: fn(&str) -> Vec<String>| -> Rows { lines.iter().map(|line| split(line)).collect() };
    if lines.iter().any(|line| line.contains(VERTICAL_BARS)) {
        return vec![split_each(split_at_bars)];
    }
    let with_spaces_as_gaps =
        split_evenly_spaced(lines, inside_borders.is_some()).or_else(|| split_at_spaces(lines));
    let with_spaces_as_cells = split_each(split_characters);
    with_spaces_as_gaps.into_iter().chain([with_spaces_as_cells]).collect()
}

/// Removes the bar from both ends of every line, if those are borders.
fn remove_side_borders<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let strip =
        |line: &&'a str| line.trim().strip_prefix(VERTICAL_BARS)?.strip_suffix(VERTICAL_BARS);
    let rows: Vec<&str> = lines.iter().map(strip).collect::<Option<_>>()?;
    // Two bars round a single cell are the sides of the middle column, as in ` |X| `.
    let is_wider_than_a_cell = |row: &&str| {
        row.trim().chars().count() > 1 || row.chars().count() > 5 || row.contains(VERTICAL_BARS)
    };
    rows.iter().any(is_wider_than_a_cell).then_some(rows)
}

fn split_at_bars(line: &str) -> Vec<String> {
    line.split(VERTICAL_BARS).map(|cell| cell.trim().trim_matches('_').into()).collect()
}

/// Takes spaces for gaps between cells (`X O .`), between rows (`XO. .X. ..O`) or round rows.
fn split_at_spaces(lines: &[&str]) -> Option<Rows> {
    let words: Rows =
        lines.iter().map(|line| line.split_whitespace().map(String::from).collect()).collect();
    if words.iter().flatten().all(|word| is_single_cell(word)) {
        return Some(words);
    }
    let each_word_is_a_row = words.len() == 1 || words.iter().all(|line| line.len() == 1);
    each_word_is_a_row.then(|| words.iter().flatten().map(|row| split_characters(row)).collect())
}

/// Splits rows such as `X   O`, in which every other character is a gap and a space is an empty cell.
/// Without borders only a square board is read so, since almost any few marks would fit.
fn split_evenly_spaced(lines: &[&str], had_borders: bool) -> Option<Rows> {
    let (first_gap, first_cell) = if had_borders { (0, 1) } else { (1, 0) };
    let has_gaps = |line: &&str| line.chars().skip(first_gap).step_by(2).all(|gap| gap == ' ');
    let is_square = lines.iter().all(|line| line.chars().count() + 1 == 2 * lines.len());
    let has_marks = lines.iter().any(|line| !line.trim().is_empty());
    let cells = |line: &&str| line.chars().skip(first_cell).step_by(2).map(String::from).collect();
    let fits = lines.iter().all(has_gaps) && (had_borders || (is_square && has_marks));
    fits.then(|| lines.iter().map(cells).collect())
}

/// Removes a first line such as `1 2 3`, `0 1 2` or `a b c`, which may have bars in it.
fn remove_column_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (first, rest) = lines.split_first()?;
    let labels = first.split(VERTICAL_BARS).flat_map(str::split_whitespace);
    let numbers: Vec<usize> = labels.map(parse_label).collect::<Option<_>>()?;
    (numbers.len() >= 3 && numbers[0] <= 1 && is_consecutive(&numbers)).then(|| rest.to_vec())
}

/// Removes the label from the start of every line, if the labels count up or down.
fn remove_row_labels<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let mut numbers = Vec::new();
    let mut rows = Vec::new();
    for line in lines {
        let line = line.trim_start().trim_start_matches(VERTICAL_BARS).trim_start();
        let digits = line.bytes().take_while(u8::is_ascii_digit).count();
        let (label, row) = line.split_at_checked(digits.max(1))?;
        numbers.push(parse_label(label)?);
        rows.push(row);
    }
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    (numbers.len() > 1 && is_consecutive(&numbers)).then_some(rows)
}

/// Reads a number, or a letter, of which `a` is 0.
fn parse_label(label: &str) -> Option<usize> {
    match label.to_lowercase().as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
        _ => label.parse().ok(),
    }
}

fn is_consecutive(numbers: &[usize]) -> bool {
    numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
}
