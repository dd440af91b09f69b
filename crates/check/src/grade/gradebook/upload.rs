//! Chooses the gradebook's column, fills it in, and says what was left alone.

use std::io;
use std::path::Path;

use noughts_i18n::{Lang, excerpt, say};

use super::feedback_zip;
use super::layout::{GradeColumn, Layout, Person, number};
use super::matching::match_students;
use crate::args::GradeArgs;
use crate::error::CheckError;
use crate::grade::output_folder::{FEEDBACK, OutputFile, UPLOAD};
use crate::grade::pages;
use crate::grade::points::Points;
use crate::grade::row::Row;
use crate::grade::spreadsheet::Spreadsheet;
use crate::report::layout::indented;
use crate::submission::export::Student;

/// What the platforms put in a cell that has no grade.
const NO_GRADE: [&str; 4] = ["", "-", "Needs Grading", "Needs Marking"];

pub struct Gradebook {
    sheet: Spreadsheet,
    layout: Layout,
    column: usize,
    maximum: Points,
    decimal_sign: &'static str,
    /// For each student, their index among the layout's people.
    matches: Vec<Option<usize>>,
    replaces_grades: bool,
    lang: Lang,
}

/// The files for the platform, and the message about them.
pub struct Upload {
    pub files: Vec<OutputFile>,
    pub message: String,
}

/// The students whom the teacher has to be told about.
#[derive(Default)]
struct Exceptions {
    without_grade: Vec<String>,
    with_other_grade: Vec<String>,
    not_in_sheet: Vec<String>,
    without_feedback: Vec<String>,
}

impl Gradebook {
    pub fn open(
        path: &Path,
        args: &GradeArgs,
        students: &[Student],
        lang: Lang,
    ) -> Result<Self, CheckError> {
        let refusal = |problem| CheckError::BadSheet { path: path.into(), problems: vec![problem] };
        let sheet = Spreadsheet::open(path).map_err(|error| refusal(error.in_words(lang)))?;
        let layout =
            Layout::recognise(&sheet).ok_or_else(|| refusal(say!(lang, "gradebook-unknown")))?;
        let chosen =
            choose_column(&sheet, &layout, args.column.as_deref(), lang).map_err(refusal)?;
        let Some(maximum) = number(&chosen.maximum).filter(|&it| it > Points::ZERO) else {
            return Err(refusal(say!(
                lang,
                "gradebook-no-maximum",
                column = excerpt(&chosen.title)
            )));
        };
        let mut records = layout.people.iter().map(|person| &sheet.rows()[person.row]);
        if let Some(short) = records.find(|record| record.cell(chosen.index).is_none()) {
            let problem = say!(lang, "gradebook-short-row");
            return Err(refusal(say!(lang, "sheet-line", line = sheet.line(short), problem)));
        }
        // A platform reads numbers in the language in which it wrote them.
        let has_comma = match chosen.maximum.rmatches(['.', ',']).next() {
            Some(sign) => sign == ",",
            None => sheet.separator() == b';',
        };
        Ok(Self {
            column: chosen.index,
            maximum,
            decimal_sign: if has_comma { "," } else { "." },
            matches: match_students(students, &layout),
            replaces_grades: args.replace_grades,
            sheet,
            layout,
            lang,
        })
    }

    /// The names of the files that `fill` writes.
    pub fn file_names(&self) -> &'static [&'static str] {
        if feedback_zip::is_accepted_by(self.layout.platform) {
            &[UPLOAD, FEEDBACK]
        } else {
            &[UPLOAD]
        }
    }

    /// Takes a row for each student, in their order. `folder` is only named in the message.
    pub fn fill(&self, rows: &[Row], folder: &Path) -> io::Result<Upload> {
        let (lang, platform) = (self.lang, self.layout.platform);
        let (mut changes, mut feedback, mut exceptions) =
            (Vec::new(), Vec::new(), Exceptions::default());
        for (row, index) in rows.iter().zip(&self.matches) {
            let name = excerpt(&row.student.name);
            let Some(person) = index.map(|index| &self.layout.people[index]) else {
                exceptions.not_in_sheet.push(name);
                continue;
            };
            let record = &self.sheet.rows()[person.row];
            let old = record.text(self.column);
            match row.grade().points().map(|it| it.rescaled(row.rubric.total, self.maximum)) {
                None => exceptions.without_grade.push(name.clone()),
                Some(grade) if number(old) == Some(grade) => {}
                Some(grade) => {
                    let new = grade.written(self.decimal_sign);
                    if !NO_GRADE.contains(&old) {
                        let change = say!(lang, "gradebook-change", name, old = excerpt(old), new);
                        exceptions.with_other_grade.push(change);
                        if !self.replaces_grades {
                            // The page is left out too, since it would contradict the grade.
                            continue;
                        }
                    }
                    changes.extend(record.cell(self.column).map(|cell| (cell, new)));
                }
            }
            match feedback_zip::file_name(platform, row.student, person) {
                Some(file) => feedback.push((file, pages::feedback(row, lang))),
                None => exceptions.without_feedback.push(name),
            }
        }

        let shown = |name| excerpt(folder.join(name).display());
        let (column, maximum) =
            (excerpt(self.sheet.headings()[self.column]), self.maximum.in_words(lang));
        let (file, count) = (shown(UPLOAD), changes.len());
        let mut message =
            vec![say!(lang, "gradebook-filled", file, platform, count, column, maximum)];
        let mut files =
            vec![OutputFile { name: UPLOAD.into(), contents: self.sheet.with_numbers(changes) }];
        if feedback_zip::is_accepted_by(platform) {
            files.push(OutputFile {
                name: FEEDBACK.into(),
                contents: feedback_zip::zipped(&feedback)?,
            });
            message.push(say!(
                lang,
                "gradebook-feedback",
                file = shown(FEEDBACK),
                count = feedback.len()
            ));
        } else {
            exceptions.without_feedback.clear();
        }
        message.extend(self.lists(exceptions));
        Ok(Upload { files, message: message.join("\n") })
    }

    /// Returns each kind of exception under its heading, with every name.
    fn lists(&self, exceptions: Exceptions) -> impl Iterator<Item = String> {
        let lang = self.lang;
        let people = self.layout.people.iter().enumerate();
        let unmatched = people.filter(|(index, _)| !self.matches.contains(&Some(*index)));
        let other_grade = if self.replaces_grades {
            say!(lang, "gradebook-replaced")
        } else {
            say!(lang, "gradebook-kept")
        };
        let lists = [
            (other_grade, exceptions.with_other_grade),
            (say!(lang, "gradebook-without-grade"), exceptions.without_grade),
            (say!(lang, "gradebook-not-in-sheet"), exceptions.not_in_sheet),
            (
                say!(lang, "gradebook-not-in-export"),
                unmatched.map(|(_, it)| describe(it)).collect(),
            ),
            (say!(lang, "gradebook-without-feedback"), exceptions.without_feedback),
        ];
        let filled = lists.into_iter().filter(|(_, names)| !names.is_empty());
        filled.map(|(heading, names)| format!("\n{heading}\n{}", indented(names)))
    }
}

fn describe(person: &Person) -> String {
    match person.id.as_ref().or(person.aliases.first()) {
        Some(id) => format!("{} ({})", excerpt(&person.name), excerpt(id)).trim().into(),
        None => excerpt(&person.name),
    }
}

/// Returns the only column that can be meant, or a message that lists those that could.
fn choose_column<'a>(
    sheet: &Spreadsheet,
    layout: &'a Layout,
    wanted: Option<&str>,
    lang: Lang,
) -> Result<&'a GradeColumn, String> {
    let headings = sheet.headings();
    let is_wanted = |column: &&GradeColumn| {
        let names = [headings[column.index], &column.title].map(str::to_lowercase);
        wanted.is_none_or(|wanted| names.contains(&wanted.trim().to_lowercase()))
    };
    let candidates = Vec::from_iter(layout.columns.iter().filter(is_wanted));
    let (problem, listed) = match (&candidates[..], wanted) {
        (&[column], _) => return Ok(column),
        ([], Some(wanted)) if !layout.columns.is_empty() => {
            let problem = say!(lang, "gradebook-no-such-column", column = excerpt(wanted));
            (problem, Vec::from_iter(&layout.columns))
        }
        ([], _) => return Err(say!(lang, "gradebook-no-column", platform = layout.platform)),
        _ => (say!(lang, "gradebook-which-column"), candidates),
    };
    Err(format!("{problem}\n{}", indented(listed.iter().map(|it| excerpt(headings[it.index])))))
}
