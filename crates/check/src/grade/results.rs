//! The results of a run, and when they are saved. A first run saves after each student, so that it
//! keeps what it has if it is cut short. A later one leaves the earlier results until it is complete.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use noughts_i18n::{Lang, say};

use super::cache::{self, CACHE};
use super::choice::RECORD;
use super::gradebook::{Gradebook, Upload};
use super::judgement::Judgement;
use super::listing::Listing;
use super::output_folder::{FEEDBACK, OVERVIEW, OutputFile, OutputFolder, PAGES, SHEET, UPLOAD};
use super::overrides::{self, Override, TEMPLATE};
use super::row::Row;
use super::rubric::Rubric;
use super::{pages, sheet};
use crate::args::GradeArgs;
use crate::error::WriteError;
use crate::submission::export::Student;

const MAX_FILE_NAME_LEN: usize = 50;

pub struct Results<'a> {
    args: &'a GradeArgs,
    lang: Lang,
    rubric: Rubric,
    gradebook: Option<Gradebook>,
    slots: Vec<StudentSlot>,
    folder: OutputFolder,
    is_first_run: bool,
    /// The pages that this run has saved. The lock also keeps two threads from saving at once.
    saved_pages: Mutex<HashSet<String>>,
}

struct StudentSlot {
    student: Student,
    page: String,
    teacher: Override,
    work: OnceLock<Work>,
}

/// One student's work, once it has been judged.
pub struct Work {
    pub cache_key: String,
    pub judgement: Judgement,
    pub listings: Vec<Listing>,
}

impl<'a> Results<'a> {
    /// Fails now, and not after all the work, if the results could not be saved.
    pub fn prepare(
        args: &'a GradeArgs,
        students: impl Iterator<Item = (Student, Override)>,
        rubric: Rubric,
        gradebook: Option<Gradebook>,
        lang: Lang,
        notify: fn(String),
    ) -> Result<Self, WriteError> {
        let mut taken = HashSet::new();
        let slot = |(student, teacher): (Student, Override)| StudentSlot {
            page: page_name(&student.name, &mut taken),
            student,
            teacher,
            work: OnceLock::new(),
        };
        let slots: Vec<StudentSlot> = students.map(slot).collect();
        let mut names = Vec::from_iter(slots.iter().map(|slot| &slot.page[..]));
        names.extend_from_slice(gradebook.as_ref().map_or(&[], Gradebook::file_names));
        let folder = OutputFolder::open(&args.out, &names, lang, notify)?;
        let (is_first_run, saved_pages) = (!folder.has_results()?, Mutex::default());
        Ok(Self { args, lang, rubric, gradebook, slots, folder, is_first_run, saved_pages })
    }

    pub fn add(&self, place: usize, work: Work) {
        // Missing work does not trigger a save: a course's export has hundreds, and they take no
        // time to redo.
        let is_missing = work.judgement.is_missing();
        self.slots[place].work.get_or_init(|| work);
        if self.is_first_run && !is_missing {
            // What cannot be saved now, as when a spreadsheet has it open, is left for `finish`.
            let _ = self.save(Vec::new(), &[]);
        }
    }

    /// Saves everything, and returns what the teacher has to know about the files for the gradebook.
    pub fn finish(&self) -> Result<Vec<String>, WriteError> {
        let (mut for_gradebook, mut messages) = (Vec::new(), Vec::new());
        if let Some(gradebook) = &self.gradebook {
            let Upload { files, message } = gradebook
                .fill(&self.rows(), &self.args.out)
                .map_err(WriteError::at(Path::new(UPLOAD)))?;
            for_gradebook = files;
            messages.push(message);
        }
        let current: HashSet<&String> = self.slots.iter().map(|slot| &slot.page).collect();
        let mut obsolete = self.folder.pages()?;
        obsolete.retain(|page| !current.contains(page));
        // An earlier run's files would put outdated grades in the gradebook.
        for file in [UPLOAD, FEEDBACK] {
            if self.folder.has_written(file) && !for_gradebook.iter().any(|new| new.name == file) {
                obsolete.push(file.into());
                messages.push(say!(self.lang, "upload-removed", file));
            }
        }
        self.save(for_gradebook, &obsolete).map(|()| messages)
    }

    /// Returns the rows of the students who have been judged, in order.
    pub fn rows(&self) -> Vec<Row<'_>> {
        self.slots.iter().filter_map(|slot| self.row(slot)).collect()
    }

    pub fn rubric(&self) -> &Rubric {
        &self.rubric
    }

    /// Returns the paths of the sheet and the overview.
    pub fn summaries(&self) -> [PathBuf; 2] {
        [SHEET, OVERVIEW].map(|name| self.args.out.join(name))
    }

    fn row<'b>(
        &'b self,
        StudentSlot { student, page, teacher, work }: &'b StudentSlot,
    ) -> Option<Row<'b>> {
        let Work { judgement, listings, .. } = work.get()?;
        Some(Row { student, page, judgement, listings, teacher, rubric: &self.rubric })
    }

    fn save(&self, for_gradebook: Vec<OutputFile>, obsolete: &[String]) -> Result<(), WriteError> {
        let mut saved_pages = self.saved_pages.lock().unwrap_or_else(PoisonError::into_inner);
        let rows = self.rows();
        let sheet = sheet::write(&rows, &self.rubric, self.args.separator)
            .map_err(WriteError::at(Path::new(SHEET)))?;
        let overview = pages::overview(&rows, self.slots.len(), &self.rubric, self.lang);
        let judged = self.slots.iter().filter_map(|slot| slot.work.get());
        let cache = cache::contents(judged.map(|work| (&work.cache_key[..], &work.judgement)))
            .map_err(WriteError::at(Path::new(CACHE)))?;
        let mut files = vec![OutputFile { name: SHEET.into(), contents: sheet }];
        files.extend(for_gradebook);
        files.push(OutputFile { name: OVERVIEW.into(), contents: overview.into() });
        files.push(OutputFile { name: CACHE.into(), contents: cache });
        let record = self.rubric.choice.recorded().map_err(WriteError::at(Path::new(RECORD)))?;
        files.push(OutputFile { name: RECORD.into(), contents: record });
        let students = self.slots.iter().map(|slot| &slot.student);
        let template = overrides::template(students, &self.rubric, self.args.separator)
            .map_err(WriteError::at(Path::new(TEMPLATE)))?;
        files.push(OutputFile { name: TEMPLATE.into(), contents: template });
        for row in rows.iter().filter(|row| !saved_pages.contains(row.page)) {
            let contents = pages::feedback(row, self.lang).into();
            files.push(OutputFile { name: row.page.into(), contents });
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
