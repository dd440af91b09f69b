//! The grades, for a spreadsheet.

use std::collections::HashSet;
use std::io;

use super::row::Row;
use crate::assess::Assessment;
use crate::exercise::catalogue;
use crate::score::Score;
use noughts_i18n::printable;

/// Without a byte-order mark, Excel reads UTF-8 as the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Returns the names of the criteria, each once.
pub fn criteria<'a>(assessments: impl Iterator<Item = &'a Assessment>) -> Vec<&'a str> {
    let mut exercises: Vec<_> = assessments.filter_map(Assessment::exercise).collect();
    exercises
        .sort_by_key(|exercise| catalogue::NAMES.iter().position(|&ours| ours == exercise.name));
    let (criteria, mut seen) = (exercises.into_iter().flat_map(|it| &it.criteria), HashSet::new());
    criteria.map(|criterion| &criterion.name[..]).filter(|&name| seen.insert(name)).collect()
}

/// New columns go at the end, since others may count on the places of the first.
pub fn write(rows: &[Row], separator: u8) -> io::Result<Vec<u8>> {
    let criteria = criteria(rows.iter().map(|row| row.report.assessment));
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let names = criteria.iter().copied();
    let headings =
        ["student", "status", "score"].into_iter().chain(names.clone()).chain(["id", "file"]);
    let points = names.map(|name| format!("{name}_points"));
    sheet.write_record(headings.map(String::from).chain(points))?;
    for row in rows {
        let (student, assessment) = (row.student, row.report.assessment);
        let mut cells = vec![
            as_text(&student.name),
            assessment.status().into(),
            score_cell(assessment.score()),
        ];
        let mut points = Vec::new();
        for &criterion in &criteria {
            let verdict = assessment.verdict(criterion);
            cells.push(verdict.map_or("", |(verdict, _)| verdict.status()).into());
            points.push(verdict.map(|(_, score)| score_cell(score)).unwrap_or_default());
        }
        cells.extend([as_text(&student.id), as_text(&row.file().unwrap_or_default())]);
        sheet.write_record(cells.into_iter().chain(points))?;
    }
    sheet.into_inner().map_err(io::Error::other)
}

fn score_cell(score: Score) -> String {
    match score {
        Score::Points(points) => points.to_string(),
        Score::NotJudged => String::new(),
    }
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. One that expects another
/// separator would start a new cell after that, so the same goes there.
fn as_text(name: &str) -> String {
    let starts_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let guard = |part: &str| if starts_formula(part) { format!("'{part}") } else { part.into() };
    printable(name).split_inclusive([',', ';']).map(guard).collect()
}
