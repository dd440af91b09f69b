//! Boards as data: JSON, cells between commas or tabs, and rows of the UCI endgame data.

use serde::Deserialize;

use super::diagram::{Rows, letters, rows_of};
use noughts_game::Rules;

#[derive(Deserialize)]
#[serde(untagged)]
enum Json {
    Cells(Vec<Vec<Option<String>>>),
    Texts(Vec<Option<String>>),
}

pub(super) fn readings(written: &str) -> Vec<Rows> {
    let texts =
        |cells: Vec<Option<String>>| cells.into_iter().map(Option::unwrap_or_default).collect();
    // Python prints its lists so.
    match serde_json::from_str(&written.replace('\'', "\"")) {
        Ok(Json::Cells(rows)) => vec![rows.into_iter().map(texts).collect()],
        Ok(Json::Texts(items)) => vec![one_list(texts(items))],
        Err(_) => [',', ';', '\t']
            .into_iter()
            .filter_map(|separator| separated(written, separator))
            .collect(),
    }
}

fn separated(written: &str, separator: char) -> Option<Rows> {
    let fields = |row: &str| {
        row.split(separator).map(|field| field.trim().trim_matches('"').to_owned()).collect()
    };
    let mut rows: Rows = rows_of(written).into_iter().map(fields).collect();
    if rows.first()?.len() < Rules::CLASSIC.columns() {
        return None;
    }
    Some(if rows.len() == 1 { one_list(rows.pop()?) } else { rows })
}

/// Its items are cells, or else whole rows.
fn one_list(mut items: Vec<String>) -> Rows {
    let (is_cell, cells) =
        (|item: &String| item.chars().count() <= 1, Rules::CLASSIC.cells().count());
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
