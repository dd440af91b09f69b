//! `overrides.csv`, in which the teacher corrects scores and gives marks by hand. It is only read.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use noughts_i18n::{Lang, excerpt, say};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::csv_output::{as_text, writer};
use super::points::Points;
use super::rubric::{Rubric, RubricItem};
use super::spreadsheet::{Record, SheetError, Spreadsheet};
use crate::error::CheckError;
use crate::report::not_judged::list;
use crate::submission::export::{Student, name_key};

const OVERRIDES: &str = "overrides.csv";
pub const TEMPLATE: &str = "overrides-template.csv";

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
    notify: fn(String),
) -> Result<Vec<Override>, CheckError> {
    let path = folder.join(OVERRIDES);
    let refusal = |problems| CheckError::BadSheet { path: path.clone(), problems };
    let mut overrides = vec![Override::default(); students.len()];
    let misnamed = misnamed_files(folder);
    let sheet = match Spreadsheet::open(&path) {
        Err(SheetError::Unreadable(error))
            if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
        {
            // Going on would give grades without the marks that the teacher thinks are in them.
            return match misnamed.first() {
                Some(name) => Err(CheckError::BadSheet {
                    path: folder.join(name),
                    problems: vec![say!(lang, "override-misnamed")],
                }),
                None => Ok(overrides),
            };
        }
        opened => opened.map_err(|error| refusal(vec![error.in_words(lang)]))?,
    };
    if !misnamed.is_empty() {
        notify(say!(lang, "override-others-unread", files = list(&misnamed)));
    }
    let columns = columns(&sheet.headings(), rubric, lang).map_err(refusal)?;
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

/// Returns a sheet with a row for each student, for the teacher to fill in.
pub fn template<'a>(
    students: impl Iterator<Item = &'a Student>,
    rubric: &Rubric,
    separator: u8,
) -> io::Result<Vec<u8>> {
    let by_hand = rubric.items.iter().filter(|item| item.is_by_hand).map(|item| &item.name[..]);
    let headings =
        Vec::from_iter(["student"].into_iter().chain(by_hand).chain(["score", "remark"]));
    let mut template = writer(separator);
    template.write_record(&headings)?;
    for student in students {
        let mut cells = vec![as_text(&student.name)];
        cells.resize(headings.len(), String::new());
        template.write_record(cells)?;
    }
    template.into_inner().map_err(io::Error::other)
}

/// Returns the files that seem meant as the overrides but are not read, such as `overrides.csv.csv`.
fn misnamed_files(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().display().to_string());
    // Some file systems ignore case, and there `Overrides.csv` is read.
    let is_read =
        |name: &str| name.eq_ignore_ascii_case(OVERRIDES) && folder.join(OVERRIDES).exists();
    let mut misnamed = Vec::from_iter(names.filter(|name| {
        name.to_lowercase().starts_with("override") && name != TEMPLATE && !is_read(name)
    }));
    misnamed.sort();
    misnamed
}

/// An unknown heading is refused, since the points under a misspelt one would be lost unnoticed.
fn columns<'a>(
    headings: &[&str],
    rubric: &'a Rubric,
    lang: Lang,
) -> Result<Vec<Column<'a>>, Vec<String>> {
    let mut known =
        vec![("student", Column::Student), ("score", Column::Score), ("remark", Column::Remark)];
    known.extend(rubric.items.iter().map(|item| (&item.name[..], Column::Criterion(item))));
    let (mut columns, mut seen, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_unknown = false;
    for &heading in headings {
        if heading.is_empty() {
            columns.push(Column::Blank);
        } else if let Some((name, column)) = find_column(heading, &known) {
            if seen.contains(&name) {
                problems.push(say!(lang, "override-column-twice", column = name));
            }
            seen.push(name);
            columns.push(column);
        } else {
            has_unknown = true;
            problems.push(say!(lang, "override-unknown-column", column = excerpt(heading)));
        }
    }
    if !headings.is_empty() && !seen.contains(&"student") {
        return Err(vec![say!(lang, "override-lacks-student")]);
    }
    if has_unknown {
        let names = Vec::from_iter(known.iter().map(|(name, _)| *name)).join(", ");
        problems.push(say!(lang, "override-known-columns", names));
        if !rubric.choice.is_given() {
            problems.push(say!(lang, "override-exercise-not-given"));
        }
    }
    if problems.is_empty() { Ok(columns) } else { Err(problems) }
}

/// Returns the column that a heading names. A criterion's own name goes before any translation.
fn find_column<'a>(
    heading: &str,
    known: &[(&'a str, Column<'a>)],
) -> Option<(&'a str, Column<'a>)> {
    // `grades.csv` has a criterion's points under its name with this suffix.
    let short = heading.strip_suffix("_points").unwrap_or(heading).to_lowercase();
    // "Cijfer" and "karakter" are left out: they mean a grade, on another scale than the points.
    let is_translation = |column: Column| match column {
        Column::Student => ["naam", "leerling", "navn", "elev"].contains(&&*short),
        Column::Score => ["punten", "poeng", "poengsum"].contains(&&*short),
        Column::Remark => {
            ["opmerking", "opmerkingen", "merknad", "merknader", "kommentar"].contains(&&*short)
        }
        Column::Criterion(item) => item.label.to_lowercase() == short,
        Column::Blank => false,
    };
    (known.iter().find(|(name, _)| *name == heading))
        .or_else(|| known.iter().find(|(name, _)| name.to_lowercase() == short))
        .or_else(|| known.iter().find(|(_, column)| is_translation(*column)))
        .copied()
}

/// Whether each word of `text` is a word of `name`, apart from accents and a typing error.
fn is_near(text: &str, name: &str) -> bool {
    const MIN_SIMILARITY: f64 = 0.75;
    let words = |text: &str| {
        let plain = String::from_iter(name_key(text).nfd().filter(|&it| !is_combining_mark(it)));
        let words = plain.split(|sign: char| !sign.is_alphanumeric());
        Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from))
    };
    let (typed, own) = (words(text), words(name));
    let is_own = |word: &String| {
        own.iter().any(|it| strsim::normalized_damerau_levenshtein(it, word) >= MIN_SIMILARITY)
    };
    !typed.is_empty() && typed.iter().all(is_own)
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
        // A name that was copied from one of our sheets may have the apostrophes that keep it text.
        let is_meant = |&place: &usize| {
            let student = &self.students[place];
            student.is_called(text)
                || text.strip_prefix('\'').is_some_and(|rest| student.is_called(rest))
                || as_text(&student.name) == text
        };
        let student = excerpt(text);
        match Vec::from_iter((0..self.students.len()).filter(is_meant))[..] {
            [place] => Ok(place),
            [] => {
                let names = self.students.iter().map(|it| it.name.clone());
                let near = Vec::from_iter(names.filter(|name| is_near(text, name)));
                Err(if near.is_empty() {
                    say!(self.lang, "override-nobody", student)
                } else {
                    say!(self.lang, "override-nobody-but-near", student, names = list(&near))
                })
            }
            ref places => {
                let names = Vec::from_iter(places.iter().map(|&it| self.students[it].name.clone()));
                Err(say!(self.lang, "override-several", student, names = list(&names)))
            }
        }
    }
}
