//! The folder of results. It is brought up to date after each student, so that a run that is cut
//! short keeps what it has found.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};

use noughts_words::Lang;

use super::row::Row;
use super::{pages, sheet};
use crate::args::GradeArgs;
use crate::failure::Unwritten;
use crate::handin::export::Student;
use crate::report::submission::Report;
use crate::submission::Assessment;

const SHEET: &str = "grades.csv";
const OVERVIEW: &str = "index.html";
const PAGES: &str = "students";

const LONGEST_FILE_NAME: usize = 50;

pub struct Results<'a> {
    args: &'a GradeArgs,
    lang: Lang,
    is_confined: bool,
    places: Vec<Place>,
    /// Held while the sheet and the overview are written.
    writing: Mutex<()>,
}

struct Place {
    student: Student,
    page: String,
    /// With the other versions that were handed in.
    result: OnceLock<(Assessment, Vec<String>)>,
}

impl<'a> Results<'a> {
    /// The results of an earlier run will be replaced, and no other file may be.
    pub fn prepare(
        args: &'a GradeArgs,
        students: Vec<Student>,
        lang: Lang,
    ) -> Result<Self, Unwritten> {
        let mut taken = HashSet::new();
        let place = |student: Student| Place {
            page: page_name(&student.name, &mut taken),
            student,
            result: OnceLock::new(),
        };
        let places = students.into_iter().map(place).collect();
        let results = Self { args, lang, is_confined: false, places, writing: Mutex::new(()) };
        let [sheet, overview] = results.summaries();
        let pages = results.places.iter().map(|place| args.out.join(&place.page));
        let mut others = (!is_our_page(&overview))
            .then_some([sheet, overview])
            .into_iter()
            .flatten()
            .chain(pages.filter(|page| !is_our_page(page)));
        if let Some(path) = others.find(|path| path.symlink_metadata().is_ok()) {
            return Err(Unwritten::InTheWay(path));
        }
        fs::create_dir_all(&args.out).map_err(Unwritten::at(&args.out))?;
        Ok(results)
    }

    /// Clears away an earlier run, whose students may be gone.
    pub fn begin(&mut self, is_confined: bool) -> Result<(), Unwritten> {
        self.is_confined = is_confined;
        self.write_summaries()?;
        let folder = self.args.out.join(PAGES);
        fs::create_dir_all(&folder).map_err(Unwritten::at(&folder))?;
        for entry in fs::read_dir(&folder).map_err(Unwritten::at(&folder))? {
            let path = entry.map_err(Unwritten::at(&folder))?.path();
            if is_our_page(&path) {
                fs::remove_file(&path).map_err(Unwritten::at(&path))?;
            }
        }
        Ok(())
    }

    /// What cannot be written now, as when a spreadsheet has it open, is left for `finish`.
    pub fn add(&self, place: usize, assessment: Assessment, others: Vec<String>) {
        // These come by the hundred in a course's export, and take no time to find again.
        let is_missing = matches!(assessment, Assessment::Missing);
        let place = &self.places[place];
        place.result.get_or_init(|| (assessment, others));
        let _ = self.row(place).map(|row| self.write_page(&row));
        if !is_missing {
            let _ = self.write_summaries();
        }
    }

    pub fn finish(&self) -> Result<(), Unwritten> {
        self.write_summaries()?;
        let mut unwritten = self.rows();
        unwritten.retain(|row| !self.args.out.join(row.page).exists());
        unwritten.iter().try_for_each(|row| self.write_page(row))
    }

    /// Those that are ready, in the order of the students.
    pub fn rows(&self) -> Vec<Row<'_>> {
        self.places.iter().filter_map(|place| self.row(place)).collect()
    }

    /// The sheet and the overview.
    pub fn summaries(&self) -> [PathBuf; 2] {
        [SHEET, OVERVIEW].map(|name| self.args.out.join(name))
    }

    fn row<'b>(&self, Place { student, page, result }: &'b Place) -> Option<Row<'b>> {
        let (assessment, others) = result.get()?;
        let report = Report { assessment, others, is_confined: self.is_confined, lang: self.lang };
        Some(Row { student, page, report })
    }

    fn write_page(&self, row: &Row) -> Result<(), Unwritten> {
        replace(&self.args.out.join(row.page), pages::feedback(row))
    }

    /// The overview comes first, since it is what marks the sheet as ours.
    fn write_summaries(&self) -> Result<(), Unwritten> {
        let _alone = self.writing.lock();
        let ([sheet, overview], rows) = (self.summaries(), self.rows());
        replace(&overview, pages::overview(&rows, self.places.len(), self.is_confined, self.lang))?;
        replace(&sheet, sheet::write(&rows, self.args.separator).map_err(Unwritten::at(&sheet))?)
    }
}

/// Only letters and digits of a name go into a path, and no two are alike, even ignoring case.
fn page_name(name: &str, taken: &mut HashSet<String>) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = Vec::from_iter(words).join("-").chars().take(LONGEST_FILE_NAME).collect();
    // The number also keeps a student called Con or Aux from naming a device on Windows.
    let mut candidates = (1..).map(|number| format!("{PAGES}/{stem}-{number}.html"));
    candidates.find(|path| taken.insert(path.to_lowercase())).unwrap_or_default()
}

fn is_our_page(path: &Path) -> bool {
    const HEAD: u64 = 256;
    let mut head = Vec::new();
    path.is_file()
        && fs::File::open(path).and_then(|file| file.take(HEAD).read_to_end(&mut head)).is_ok()
        && String::from_utf8_lossy(&head).contains(pages::MARK)
}

/// Nobody sees half a file, even if the run is ended while it is written.
fn replace(path: &Path, contents: impl AsRef<[u8]>) -> Result<(), Unwritten> {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        let mut new =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        io::Write::write_all(&mut new, contents.as_ref())?;
        Ok(new.persist(path).map(drop)?)
    };
    write().map_err(Unwritten::at(path))
}
