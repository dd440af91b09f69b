//! `overrides.csv`, in which the teacher corrects scores and gives marks by hand. It is only read.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use noughts_i18n::{Lang, excerpt, say};

use super::points::Points;
use super::rubric::{Rubric, RubricItem};
use super::spreadsheet::{Record, SheetError, Spreadsheet};
use crate::error::CheckError;
use crate::report::not_judged::list;
use crate::submission::export::Student;

const OVERRIDES: &str = "overrides.csv";

/// What the teacher has set for one student.
#[derive(Clone, Default)]
pub struct Override {
    pub score: Option<Points>,
    /// Points, by the name of their criterion.
    pub criteria: BTreeMap<String, Points>,
    pub remark: String,
}

impl Override {
    pub fn is_empty(&self) -> bool {
        self.score.is_none() && self.criteria.is_empty() && self.remark.is_empty()
    }
}

#[derive(Clone, Copy)]
enum Column<'a> {
    Student,
    Score,
    Remark,
    Criterion(&'a RubricItem),
    Blank,
}

/// Returns an override for each student, in order. It is empty for those without a row.
pub fn read(
    folder: &Path,
    students: &[Student],
    rubric: &Rubric,
    lang: Lang,
) -> Result<Vec<Override>, CheckError> {
    let path = folder.join(OVERRIDES);
    let refusal = |problems| CheckError::BadSheet { path: path.clone(), problems };
    let mut overrides = vec![Override::default(); students.len()];
    let sheet = match Spreadsheet::open(&path) {
        Err(SheetError::Unreadable(error))
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            return Ok(overrides);
        }
        opened => opened.map_err(|error| refusal(vec![error.in_words(lang)]))?,
    };
    let columns = columns(&sheet.headings(), rubric, lang).map_err(|it| refusal(vec![it]))?;
    let (reader, mut problems) = (RowReader { columns, students, rubric, lang }, Vec::new());
    for record in sheet.rows() {
        let problem = match reader.read(record) {
            Ok((_, set)) if set.is_empty() => continue,
            Ok((place, set)) if overrides[place].is_empty() => {
                overrides[place] = set;
                continue;
            }
            Ok((place, _)) => {
                say!(lang, "override-twice", student = excerpt(&students[place].name))
            }
            Err(problem) => problem,
        };
        problems.push(say!(lang, "sheet-line", line = sheet.line(record), problem));
    }
    if problems.is_empty() { Ok(overrides) } else { Err(refusal(problems)) }
}

/// An unknown heading is refused, since the points under a misspelt one would be lost unnoticed.
fn columns<'a>(
    headings: &[&str],
    rubric: &'a Rubric,
    lang: Lang,
) -> Result<Vec<Column<'a>>, String> {
    let mut known =
        vec![("student", Column::Student), ("score", Column::Score), ("remark", Column::Remark)];
    known.extend(rubric.items.iter().map(|item| (&item.name[..], Column::Criterion(item))));
    if !headings.is_empty() && !headings.iter().any(|it| it.eq_ignore_ascii_case("student")) {
        return Err(say!(lang, "override-lacks-student"));
    }
    let (mut columns, mut seen) = (Vec::new(), Vec::new());
    for &heading in headings {
        if heading.is_empty() {
            columns.push(Column::Blank);
            continue;
        }
        // `grades.csv` has a criterion's points under its name with this suffix.
        let short = heading.strip_suffix("_points").unwrap_or(heading).to_lowercase();
        let exact = known.iter().find(|(name, _)| *name == heading);
        let Some(&(name, column)) = exact.or(known.iter().find(|it| it.0.to_lowercase() == short))
        else {
            let names = Vec::from_iter(known.iter().map(|(name, _)| *name)).join(", ");
            return Err(say!(lang, "override-unknown-column", column = excerpt(heading), names));
        };
        if seen.contains(&name) {
            return Err(say!(lang, "override-column-twice", column = name));
        }
        seen.push(name);
        columns.push(column);
    }
    Ok(columns)
}

struct RowReader<'a> {
    columns: Vec<Column<'a>>,
    students: &'a [Student],
    rubric: &'a Rubric,
    lang: Lang,
}

impl RowReader<'_> {
    /// Returns the student's place in the class with their override, or what is wrong with the row.
    fn read(&self, record: &Record) -> Result<(usize, Override), String> {
        let (mut student, mut set) = ("", Override::default());
        for (index, text) in record.texts().enumerate().filter(|(_, text)| !text.is_empty()) {
            match self.columns.get(index).unwrap_or(&Column::Blank) {
                Column::Student => student = text,
                Column::Score => set.score = Some(self.points(text, "score", self.rubric.total)?),
                Column::Remark => set.remark = text.replace("\r\n", "\n").replace('\r', "\n"),
                Column::Criterion(RubricItem { name, weight, .. }) => {
                    set.criteria
                        .insert(name.clone(), self.points(text, name, Points::whole(*weight))?);
                }
                Column::Blank => {
                    return Err(say!(self.lang, "override-no-heading", text = excerpt(text)));
                }
            }
        }
        Ok((self.place_of(student)?, set))
    }

    fn points(&self, text: &str, column: &str, most: Points) -> Result<Points, String> {
        Points::parse(text).filter(|&points| points <= most).ok_or_else(|| {
            let most = most.in_words(self.lang);
            say!(self.lang, "override-bad-points", text = excerpt(text), column, most)
        })
    }

    fn place_of(&self, text: &str) -> Result<usize, String> {
        if text.is_empty() {
            return Err(say!(self.lang, "override-no-student"));
        }
        // A name that was copied from `grades.csv` may have the apostrophe that keeps it text.
        let spellings = [text, text.strip_prefix('\'').unwrap_or(text)];
        let is_meant =
            |&place: &usize| spellings.iter().any(|it| self.students[place].is_called(it));
        let student = excerpt(text);
        match Vec::from_iter((0..self.students.len()).filter(is_meant))[..] {
            [place] => Ok(place),
            [] => Err(say!(self.lang, "override-nobody", student)),
            ref places => {
                let names = Vec::from_iter(places.iter().map(|&it| self.students[it].name.clone()));
                Err(say!(self.lang, "override-several", student, names = list(&names)))
            }
        }
    }
}
