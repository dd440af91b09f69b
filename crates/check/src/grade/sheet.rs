//! The grades, for a spreadsheet.

use std::io;

use super::csv_output::{as_text, writer};
use super::row::{Grade, Row};
use super::rubric::Rubric;

/// New columns go at the end, since others may count on the places of the first.
pub fn write(rows: &[Row], rubric: &Rubric, separator: u8) -> io::Result<Vec<u8>> {
    let mut sheet = writer(separator);
    let checked = rubric.items.iter().filter(|item| !item.is_by_hand);
    let mut headings = Vec::from(["student", "status", "score"].map(String::from));
    headings.extend(checked.map(|item| item.name.clone()));
    headings.extend(["id", "file"].map(String::from));
    headings.extend(rubric.items.iter().map(|item| format!("{}_points", item.name)));
    headings.extend(["date", "late", "checker_score", "overridden", "remark"].map(String::from));
    sheet.write_record(headings)?;
    // A spreadsheet that expects semicolons also expects a decimal comma.
    let decimal_sign = if separator == b';' { "," } else { "." };
    for row in rows {
        sheet.write_record(cells(row, decimal_sign))?;
    }
    sheet.into_inner().map_err(io::Error::other)
}

fn cells(row: &Row, decimal_sign: &str) -> Vec<String> {
    let Row { student, judgement, teacher, rubric, .. } = row;
    let number =
        |grade: Grade| grade.points().map_or_else(String::new, |it| it.written(decimal_sign));
    let mut cells = vec![as_text(&student.name), judgement.status.clone(), number(row.grade())];
    for item in rubric.items.iter().filter(|item| !item.is_by_hand) {
        cells.push(judgement.criterion(&item.name).map_or("", |it| &it.status).into());
    }
    cells.extend([as_text(&student.id), as_text(&row.file().unwrap_or_default())]);
    let mut overridden = Vec::from_iter(teacher.score.map(|_| "score"));
    for item in &rubric.items {
        let is_teachers = teacher.criteria.contains_key(&item.name);
        let has_points = is_teachers || judgement.criterion(&item.name).is_some();
        cells.push(if has_points { number(row.grade_for(item)) } else { String::new() });
        overridden.extend(is_teachers.then_some(&item.name[..]));
    }
    cells.extend([
        as_text(student.upload.date.as_deref().unwrap_or_default()),
        student.upload.is_late.map_or("", |is_late| if is_late { "yes" } else { "no" }).into(),
        number(judgement.score.into()),
        overridden.join(" "),
        as_text(&teacher.remark.replace('\n', " ")),
    ]);
    cells
}
