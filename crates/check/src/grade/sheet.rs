//! The grades, for a spreadsheet.

use std::io;

use super::row::Row;
use crate::criterion::{Criterion, Exercise};
use crate::submission::Assessment;
use noughts_words::printable;

/// Without it, Excel reads UTF-8 as the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Those of each exercise that anyone has handed in.
pub fn criteria<'a>(assessments: impl Iterator<Item = &'a Assessment> + Clone) -> Vec<Criterion> {
    let is_handed_in = |exercise: &Exercise| {
        assessments.clone().any(|assessment| assessment.exercise() == Some(*exercise))
    };
    Exercise::ALL.into_iter().filter(is_handed_in).flat_map(Exercise::criteria).copied().collect()
}

/// New columns go at the end, since others may count on the places of the first.
pub fn write(rows: &[Row], separator: u8) -> io::Result<Vec<u8>> {
    let criteria = criteria(rows.iter().map(|row| row.report.assessment));
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let names = criteria.iter().map(|criterion| criterion.id());
    let headings =
        ["student", "status", "score"].into_iter().chain(names.clone()).chain(["id", "file"]);
    let points = names.map(|name| format!("{name}_points"));
    sheet.write_record(headings.map(String::from).chain(points))?;
    for row in rows {
        let (student, assessment) = (row.student, row.report.assessment);
        let mut cells = vec![
            as_text(&student.name),
            assessment.status().into(),
            assessment.score().to_string(),
        ];
        let mut points = Vec::new();
        for &criterion in &criteria {
            let verdict = assessment.verdict(criterion);
            cells.push(verdict.map_or("", |verdict| verdict.status()).into());
            points.push(
                verdict
                    .map(|verdict| verdict.points(criterion.weight()).to_string())
                    .unwrap_or_default(),
            );
        }
        cells.extend([as_text(&student.id), as_text(&row.file().unwrap_or_default())]);
        sheet.write_record(cells.into_iter().chain(points))?;
    }
    sheet.into_inner().map_err(io::Error::other)
}

/// An apostrophe keeps a spreadsheet from taking text for a formula. One that expects another
/// separator would start a new cell after that, so the same goes there.
fn as_text(name: &str) -> String {
    let starts_formula =
        |part: &str| part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    let guard = |part: &str| if starts_formula(part) { format!("'{part}") } else { part.into() };
    printable(name).split_inclusive([',', ';']).map(guard).collect()
}
