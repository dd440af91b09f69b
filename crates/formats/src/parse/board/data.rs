//! Splits a board that is written as data: a list as programs print it, a row of a CSV file, or a
//! row of the UCI tic-tac-toe endgame data set.

use super::cells::is_single_cell;
use super::grid::{Rows, split_characters, split_rows};

const OPENING_BRACKETS: [char; 3] = ['[', '(', '{'];
const CLOSING_BRACKETS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 2] = ['"', '\''];
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// The columns and the cells of the smallest board, 3×3.
const MIN_COLUMNS: usize = 3;
const MIN_CELLS: usize = 9;

/// Returns each way in which the text can be split into cells as data.
pub(super) fn splits(text: &str) -> Vec<Rows> {
    match split_brackets(text) {
        Some(lists) => vec![lists_to_rows(lists)],
        None => {
            SEPARATORS.into_iter().filter_map(|separator| split_table(text, separator)).collect()
        }
    }
}

/// Returns whether the line names the columns of a table of boards, as `TL,TM,TR,…,class` does.
pub fn is_header(line: &str) -> bool {
    let is_column_name = |field: &String| {
        field.starts_with(char::is_alphabetic)
            && !is_single_cell(field)
            && field.chars().any(|character| !"XxOo. _".contains(character))
    };
    SEPARATORS.into_iter().any(|separator| {
        let fields = split_fields(line.trim_start_matches('\u{feff}'), separator);
        fields.len() >= MIN_CELLS && fields.iter().all(is_column_name)
    })
}

/// Returns the items of each innermost list, or `None` if the text is more than nested lists.
fn split_brackets(text: &str) -> Option<Rows> {
    // This skips an assignment such as `board = `, and NumPy's `array(` and `, dtype=int8)`.
    let text = text.split(", dtype=").next()?;
    let text = text.split_once('=').map_or(text, |(_, value)| value).trim_start();
    let text = text.trim_start_matches("np.").trim_start_matches("array");
    let is_punctuation = |character: char| {
        character.is_whitespace()
            || ",;".contains(character)
            || CLOSING_BRACKETS.contains(&character)
    };
    let mut lists = Vec::new();
    for after_opening in text.strip_prefix(OPENING_BRACKETS)?.split(OPENING_BRACKETS) {
        let between_lists = match after_opening.split_once(CLOSING_BRACKETS) {
            Some((list, after_closing)) => {
                lists.push(split_items(list));
                after_closing
            }
            None => after_opening,
        };
        if !between_lists.chars().all(is_punctuation) {
            return None;
        }
    }
    (!lists.is_empty()).then_some(lists)
}

/// Splits what stands between a pair of brackets. NumPy and Go separate items with spaces only.
fn split_items(list: &str) -> Vec<String> {
    if list.contains(',') {
        let mut list = list.trim_end();
        // Source code may end a list with a comma. Java prints items without quotes, though, and
        // there a last comma precedes a blank cell.
        if list.contains(QUOTES) || list.contains(char::is_numeric) {
            list = list.strip_suffix(',').unwrap_or(list);
        }
        split_fields(list, ',')
    } else if list.contains(QUOTES) {
        list.split(QUOTES).skip(1).step_by(2).map(String::from).collect()
    } else {
        list.split_whitespace().map(String::from).collect()
    }
}

/// Splits a row at `separator`, and removes the quotes and JSON escapes from each field.
fn split_fields(row: &str, separator: char) -> Vec<String> {
    let unquote = |field: &str| {
        serde_json::from_str(field).unwrap_or_else(|_| field.trim_matches(QUOTES).to_owned())
    };
    row.split(separator).map(|field| unquote(field.trim())).collect()
}

fn split_table(text: &str, separator: char) -> Option<Rows> {
    let lists: Rows =
        split_rows(text).into_iter().map(|row| split_fields(row, separator)).collect();
    (lists.first()?.len() >= MIN_COLUMNS).then(|| lists_to_rows(lists))
}

/// Several lists are the rows of a board. The items of a single list are cells, or whole rows.
fn lists_to_rows(mut lists: Rows) -> Rows {
    let [items] = &mut lists[..] else { return lists };
    if has_class_label(items) {
        items.truncate(MIN_CELLS);
    }
    if items.iter().all(|item| is_single_cell(item)) {
        // The UCI data writes a blank cell as `b`.
        vec![items.iter().map(|cell| cell.replace(['b', 'B'], "")).collect()]
    } else {
        items.iter().map(|row| split_characters(row)).collect()
    }
}

/// Returns whether nine cells are followed by a label such as `positive`, as in the UCI data.
/// A spreadsheet may have added more columns after it.
fn has_class_label(items: &[String]) -> bool {
    let Some((board, [label, more @ ..])) = items.split_at_checked(MIN_CELLS) else { return false };
    let is_mark = ["x", "o", "b"].contains(&label.to_lowercase().as_str());
    let is_label = !is_single_cell(label) || (more.is_empty() && !is_mark);
    is_label && board.iter().all(|cell| is_single_cell(cell)) && !board.concat().is_empty()
}
