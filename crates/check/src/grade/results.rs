//! The results of a run, and when they are saved. A first run saves after each student, so that it
//! keeps what it has if it is cut short. A later one leaves the earlier results until it is complete.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use noughts_i18n::Lang;

use super::output_folder::{OVERVIEW, OutputFile, OutputFolder, PAGES, SHEET};
use super::row::Row;
use super::{pages, sheet};
use crate::args::GradeArgs;
use crate::assess::Assessment;
use crate::error::WriteError;
use crate::report::submission::Report;
use crate::submission::export::Student;

const MAX_FILE_NAME_LEN: usize = 50;

pub struct Results<'a> {
    args: &'a GradeArgs,
    lang: Lang,
    is_confined: bool,
    slots: Vec<StudentSlot>,
    folder: OutputFolder,
    is_first_run: bool,
    /// The pages that this run has saved. The lock also keeps two threads from saving at once.
    saved_pages: Mutex<HashSet<String>>,
}

struct StudentSlot {
    student: Student,
    page: String,
    /// The assessment, with the other versions that were handed in.
    result: OnceLock<(Assessment, Vec<String>)>,
}

impl<'a> Results<'a> {
    /// Fails now, and not after all the work, if the results could not be saved.
    pub fn prepare(
        args: &'a GradeArgs,
        students: Vec<Student>,
        is_confined: bool,
        lang: Lang,
        notify: fn(String),
    ) -> Result<Self, WriteError> {
        let mut taken = HashSet::new();
        let place = |student: Student| StudentSlot {
            page: page_name(&student.name, &mut taken),
            student,
            result: OnceLock::new(),
        };
        let slots: Vec<StudentSlot> = students.into_iter().map(place).collect();
        let pages = slots.iter().map(|place| &place.page[..]);
        let folder = OutputFolder::open(&args.out, pages, lang, notify)?;
        let (is_first_run, saved_pages) = (!folder.has_results()?, Mutex::default());
        Ok(Self { args, lang, is_confined, slots, folder, is_first_run, saved_pages })
    }

    pub fn add(&self, place: usize, assessment: Assessment, others: Vec<String>) {
        // Missing work does not trigger a save: a course's export has hundreds, and they take no
        // time to redo.
        let is_missing = matches!(assessment, Assessment::Missing);
        self.slots[place].result.get_or_init(|| (assessment, others));
        if self.is_first_run && !is_missing {
            // What cannot be saved now, as when a spreadsheet has it open, is left for `finish`.
            let _ = self.save(&[]);
        }
    }

    pub fn finish(&self) -> Result<(), WriteError> {
        let current: HashSet<&String> = self.slots.iter().map(|place| &place.page).collect();
        let mut obsolete = self.folder.pages()?;
        obsolete.retain(|page| !current.contains(page));
        self.save(&obsolete)
    }

    /// Returns the rows of the students who have been judged, in order.
    pub fn rows(&self) -> Vec<Row<'_>> {
        self.slots.iter().filter_map(|place| self.row(place)).collect()
    }

    /// Returns the paths of the sheet and the overview.
    pub fn summaries(&self) -> [PathBuf; 2] {
        [SHEET, OVERVIEW].map(|name| self.args.out.join(name))
    }

    fn row<'b>(&self, StudentSlot { student, page, result }: &'b StudentSlot) -> Option<Row<'b>> {
        let (assessment, others) = result.get()?;
        let report = Report { assessment, others, is_confined: self.is_confined, lang: self.lang };
        Some(Row { student, page, report })
    }

    fn save(&self, obsolete: &[String]) -> Result<(), WriteError> {
        let mut saved_pages = self.saved_pages.lock().unwrap_or_else(PoisonError::into_inner);
        let rows = self.rows();
        let sheet =
            sheet::write(&rows, self.args.separator).map_err(WriteError::at(Path::new(SHEET)))?;
        let overview = pages::overview(&rows, self.slots.len(), self.is_confined, self.lang);
        let mut files = vec![
            OutputFile { name: SHEET.into(), contents: sheet },
            OutputFile { name: OVERVIEW.into(), contents: overview.into() },
        ];
        for row in rows.iter().filter(|row| !saved_pages.contains(row.page)) {
            files.push(OutputFile { name: row.page.into(), contents: pages::feedback(row).into() });
        }
        // A spreadsheet may have locked the sheet. A later run tries it first, and then changes
        // nothing. A first run tries it last, and so saves the rest.
        if self.is_first_run {
            files.reverse();
        }
        self.folder.save(&files, obsolete)?;
        saved_pages.extend(rows.iter().map(|row| row.page.to_owned()));
        Ok(())
    }
}

/// Only letters and digits of a name go into a path, and no two are alike, even ignoring case.
fn page_name(name: &str, taken: &mut HashSet<String>) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words).join("-").chars().take(MAX_FILE_NAME_LEN).collect();
    // The number also keeps a student called Con or Aux from naming a device on Windows.
    let mut candidates = (1..).map(|number| format!("{PAGES}/{stem}-{number}.html"));
    candidates.find(|path| taken.insert(path.to_lowercase())).unwrap_or_default()
}
