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
use crate::grade::spreadsheet::{Cell, Spreadsheet};
use crate::report::layout::indented;
use crate::submission::export::{Platform, Student};

/// What the platforms put in a cell that has no grade.
const NO_GRADE: [&str; 4] = ["", "-", "Needs Grading", "Needs Marking"];

pub struct Gradebook {
    sheet: Spreadsheet,
    layout: Layout,
    column: usize,
    maximum: Points,
    decimal_sign: &'static str,
    /// For each student, their indices among the layout's people. Only a team has several.
    matches: Vec<Vec<usize>>,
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
        if sheet.rows().is_empty() {
            return Err(refusal(say!(lang, "gradebook-empty")));
        }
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
        let matches = match_students(students, &layout);
        // Brightspace exports names only on request, and its own zip can be matched by nothing else.
        let lacks_names = layout.people.iter().all(|person| person.name.is_empty());
        if layout.platform == Platform::Brightspace
            && lacks_names
            && matches.iter().all(Vec::is_empty)
        {
            return Err(refusal(say!(lang, "gradebook-no-names")));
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
            matches,
            replaces_grades: args.replace_grades,
            sheet,
            layout,
            lang,
        })
    }

    /// Tells the students when they handed in, where the sheet knows that and the export does not.
    pub fn add_dates(&self, students: &mut [Student]) {
        for (Student { upload, .. }, indices) in students.iter_mut().zip(&self.matches) {
            let hand_ins = indices.iter().filter_map(|&it| self.layout.people[it].hand_in.as_ref());
            if let [first, others @ ..] = &Vec::from_iter(hand_ins)[..]
                && upload.is_from_moodle
            {
                upload.date = Some(first.date.clone());
                // One member of a team may have had an extension.
                let is_unanimous = others.iter().all(|other| other.is_late == first.is_late);
                upload.is_late = if is_unanimous { first.is_late } else { None };
            }
        }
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
        for (row, indices) in rows.iter().zip(&self.matches) {
            let name = excerpt(&row.student.name);
            let people = Vec::from_iter(indices.iter().map(|&index| &self.layout.people[index]));
            let Some(first) = people.first() else {
                exceptions.not_in_sheet.push(name);
                continue;
            };
            // Without a score the page is not final either, so it stays out of the zip.
            let Some(points) = row.grade().points() else {
                exceptions.without_grade.push(name);
                continue;
            };
            let mut agrees_with_page = true;
            let grade = points.rescaled(row.rubric.total, self.maximum);
            for person in &people {
                let name = if person.team.is_some() { describe(person) } else { name.clone() };
                agrees_with_page &=
                    self.fill_cell(person, &name, grade, &mut changes, &mut exceptions);
            }
            // A page that would contradict a grade in the sheet is left out.
            if agrees_with_page {
                match feedback_zip::file_name(platform, row.student, first) {
                    Some(file) => feedback.push((file, pages::feedback(row, lang))),
                    None => exceptions.without_feedback.push(name),
                }
            }
        }

        let shown = |name| excerpt(folder.join(name).display());
        let (column, maximum) =
            (excerpt(self.sheet.headings()[self.column]), self.maximum.in_words(lang));
        let (file, count) = (shown(UPLOAD), changes.len());
        let mut message = vec![if count == 0 {
            say!(lang, "gradebook-none-filled", column)
        } else {
            say!(lang, "gradebook-filled", file, platform, count, column, maximum)
        }];
        let mut files =
            vec![OutputFile { name: UPLOAD.into(), contents: self.sheet.with_numbers(changes) }];
        if feedback_zip::is_accepted_by(platform) {
            files.push(OutputFile {
                name: FEEDBACK.into(),
                contents: feedback_zip::zipped(&feedback)?,
            });
            message.push(if feedback.is_empty() {
                say!(lang, "gradebook-no-feedback")
            } else {
                say!(lang, "gradebook-feedback", file = shown(FEEDBACK), count = feedback.len())
            });
        } else {
            exceptions.without_feedback.clear();
        }
        if platform == Platform::Moodle && count > 0 {
            message.push(say!(lang, "gradebook-moodle-order"));
        }
        message.extend(self.lists(exceptions));
        Ok(Upload { files, message: message.join("\n") })
    }

    /// Adds the grade for one person to `changes`. Returns whether the sheet will then have it.
    fn fill_cell<'a>(
        &'a self,
        person: &Person,
        name: &str,
        grade: Points,
        changes: &mut Vec<(&'a Cell, String)>,
        exceptions: &mut Exceptions,
    ) -> bool {
        let record = &self.sheet.rows()[person.row];
        let (old, new) = (record.text(self.column), grade.written(self.decimal_sign));
        if number(old) == Some(grade) {
            return true;
        }
        if !NO_GRADE.contains(&old) {
            let change = say!(self.lang, "gradebook-change", name, old = excerpt(old), new);
            exceptions.with_other_grade.push(change);
            if !self.replaces_grades {
                return false;
            }
        }
        changes.extend(record.cell(self.column).map(|cell| (cell, new)));
        true
    }

    /// Returns each kind of exception under its heading, with every name.
    fn lists(&self, exceptions: Exceptions) -> impl Iterator<Item = String> {
        let lang = self.lang;
        let people = self.layout.people.iter().enumerate();
        let unmatched =
            people.filter(|(index, _)| !self.matches.iter().any(|it| it.contains(index)));
        let other_grade = if self.replaces_grades {
            say!(lang, "gradebook-replaced")
        } else {
            say!(lang, "gradebook-kept")
        };
        let without_feedback = if self.layout.platform == Platform::Moodle {
            say!(lang, "gradebook-without-team-feedback")
        } else {
            say!(lang, "gradebook-without-feedback")
        };
        let lists = [
            (other_grade, exceptions.with_other_grade),
            (say!(lang, "gradebook-without-grade"), exceptions.without_grade),
            (say!(lang, "gradebook-not-in-sheet"), exceptions.not_in_sheet),
            (
                say!(lang, "gradebook-not-in-export"),
                unmatched.map(|(_, it)| describe(it)).collect(),
            ),
            (without_feedback, exceptions.without_feedback),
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
