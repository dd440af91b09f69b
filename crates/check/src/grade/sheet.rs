//! The grades, for a spreadsheet.

use std::io;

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

pub fn write(graded: &[(&String, &Assessment)], separator: u8) -> io::Result<Vec<u8>> {
    let criteria = criteria(graded.iter().map(|(_, assessment)| *assessment));
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    sheet.write_record(
        ["student", "status", "score"]
            .into_iter()
            .chain(criteria.iter().map(|criterion| criterion.id())),
    )?;
    for (name, assessment) in graded {
        let statuses = criteria
            .iter()
            .map(|&criterion| assessment.verdict(criterion).map_or("", |verdict| verdict.status()));
        sheet.write_record(
            [&as_text(name), assessment.status(), &assessment.score().to_string()]
                .into_iter()
                .chain(statuses),
        )?;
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
