//! Boards as data: lists as programs print them, cells between commas or tabs, and the UCI data.

use noughts_game::Rules;

use super::cells;
use super::diagram::{Rows, letters, rows_of};

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

pub(super) fn readings(written: &str) -> Vec<Rows> {
    match bracketed(written) {
        Some(mut rows) if rows.len() == 1 => Vec::from_iter(rows.pop().map(one_list)),
        Some(rows) => vec![rows],
        None => [',', ';', '\t']
            .into_iter()
            .filter_map(|separator| separated(written, separator))
            .collect(),
    }
}

/// Whether the line names the columns of a table of boards, as `TL,TM,TR,…,class` does.
pub fn is_header(line: &str) -> bool {
    let is_name = |name: &String| {
        name.starts_with(char::is_alphabetic)
            && !cells::is_one(name)
            && name.chars().any(|it| !"XxOo. _".contains(it))
    };
    let is_header = |separator| {
        let names = fields(line.trim_start_matches('\u{feff}'), separator);
        names.len() >= Rules::CLASSIC.cells().count() && names.iter().all(is_name)
    };
    [',', ';', '\t'].into_iter().any(is_header)
}

/// The innermost lists, if nothing else of importance is there.
fn bracketed(written: &str) -> Option<Rows> {
    // As in `board = [`, and NumPy's `array([` with its `dtype=int8)`.
    let list = written.split(", dtype=").next()?;
    let list = list.split_once('=').map_or(list, |(_, value)| value).trim_start();
    let list = list.trim_start_matches("np.").trim_start_matches("array");
    let is_glue = |text: &str| {
        text.chars()
            .all(|sign| sign.is_whitespace() || ",;".contains(sign) || CLOSING.contains(&sign))
    };
    let mut rows = Vec::new();
    for part in list.strip_prefix(OPENING)?.split(OPENING) {
        let (inside, after) = part.split_once(CLOSING).unwrap_or(("", part));
        is_glue(after).then_some(())?;
        rows.extend(part.contains(CLOSING).then(|| items(inside)));
    }
    (!rows.is_empty()).then_some(rows)
}

/// NumPy and Go part them with spaces only.
fn items(list: &str) -> Vec<String> {
    match list {
        _ if list.contains(',') => {
            let list = list.trim_end();
            // Java prints a blank last cell as nothing, where source may end in a comma.
            let is_quoted = list.contains(['"', '\'']) || list.contains(char::is_numeric);
            fields(list.strip_suffix(',').filter(|_| is_quoted).unwrap_or(list), ',')
        }
        _ if list.contains(['"', '\'']) => {
            list.split(['"', '\'']).skip(1).step_by(2).map(String::from).collect()
        }
        _ => list.split_whitespace().map(String::from).collect(),
    }
}

fn fields(row: &str, separator: char) -> Vec<String> {
    let unquoted = |field: &str| {
        serde_json::from_str(field).unwrap_or_else(|_| field.trim_matches(['"', '\'']).to_owned())
    };
    row.split(separator).map(|field| unquoted(field.trim())).collect()
}

fn separated(written: &str, separator: char) -> Option<Rows> {
    let mut rows: Rows = rows_of(written).into_iter().map(|row| fields(row, separator)).collect();
    if rows.first()?.len() < Rules::CLASSIC.columns() {
        return None;
    }
    Some(if rows.len() == 1 { one_list(rows.pop()?) } else { rows })
}

/// Its items are cells, or else whole rows.
fn one_list(mut items: Vec<String>) -> Rows {
    let (is_cell, cells) = (|item: &String| cells::is_one(item), Rules::CLASSIC.cells().count());
    if let Some((board, [label, more @ ..])) = items.split_at_checked(cells) {
        // The UCI data ends a row with a label, and a spreadsheet may add columns to that.
        let is_mark = ["x", "o", "b"].contains(&&*label.to_lowercase());
        let is_label = !is_cell(label) || more.is_empty() && !is_mark;
        if is_label && board.iter().all(is_cell) && !board.concat().is_empty() {
            items.truncate(cells);
        }
    }
    if !items.iter().all(is_cell) {
        return items.iter().map(|row| letters(row)).collect();
    }
    // It also has a b for a blank.
    vec![items.into_iter().map(|cell| cell.replace(['b', 'B'], "")).collect()]
}
