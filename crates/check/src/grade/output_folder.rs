//! The folder that `grade` writes to. A file is replaced only once all the new ones are on disk,
//! and one that was changed by hand is copied to a dated folder first.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use noughts_i18n::{Lang, printable, say};

use super::pages;
use crate::error::WriteError;
use crate::report::not_judged::list;

pub const SHEET: &str = "grades.csv";
pub const OVERVIEW: &str = "index.html";
pub const PAGES: &str = "students";
pub const UPLOAD: &str = "upload.csv";
pub const FEEDBACK: &str = "feedback.zip";
const CHECKSUMS: &str = ".checksums.json";

/// The CRC-32 of each file as `grade` wrote it, by its name.
type Checksums = BTreeMap<String, u32>;

/// A file to write. Its name is a path within the output folder, with `/` between its parts.
pub struct OutputFile {
    pub name: String,
    pub contents: Vec<u8>,
}

pub struct OutputFolder {
    path: PathBuf,
    lang: Lang,
    /// Reports where edited files were kept. It is called at once, since the run may be cut short
    /// afterwards.
    notify: fn(String),
}

impl OutputFolder {
    /// Fails if the folder cannot be written to, or if a file that `grade` did not make has the
    /// name of the sheet, the overview or one of the `others`.
    pub fn open(
        path: &Path,
        others: &[&str],
        lang: Lang,
        notify: fn(String),
    ) -> Result<Self, WriteError> {
        let folder = Self { path: path.into(), lang, notify };
        let checksums = folder.checksums().unwrap_or_default();
        let is_ours = |name: &str| {
            // The sheet has no mark of its own, so the overview's counts for it.
            let marked = if name == SHEET { OVERVIEW } else { name };
            checksums.contains_key(name) || has_mark(&path.join(marked))
        };
        let mut names = [SHEET, OVERVIEW].into_iter().chain(others.iter().copied());
        if let Some(name) = names.find(|name| folder.has(name) && !is_ours(name)) {
            return Err(WriteError::NameTaken(path.join(name)));
        }
        fs::create_dir_all(path.join(PAGES))
            .and_then(|()| tempfile::tempfile_in(path))
            .map_err(WriteError::at(path))?;
        Ok(folder)
    }

    pub fn has_results(&self) -> Result<bool, WriteError> {
        Ok(self.has(SHEET) || self.has(OVERVIEW) || !self.pages()?.is_empty())
    }

    /// Whether this file is there, and is one that `grade` wrote.
    pub fn has_written(&self, name: &str) -> bool {
        self.has(name) && self.checksums().is_some_and(|checksums| checksums.contains_key(name))
    }

    /// The names of the students' pages that `grade` has written here.
    pub fn pages(&self) -> Result<Vec<String>, WriteError> {
        let (folder, checksums) = (self.path.join(PAGES), self.checksums());
        let mut pages = Vec::new();
        for entry in fs::read_dir(&folder).map_err(WriteError::at(&folder))? {
            let entry = entry.map_err(WriteError::at(&folder))?;
            let name = format!("{PAGES}/{}", entry.file_name().display());
            let is_ours = match &checksums {
                Some(checksums) => checksums.contains_key(&name),
                None => has_mark(&entry.path()),
            };
            if is_ours {
                pages.push(name);
            }
        }
        Ok(pages)
    }

    /// Removes the `obsolete` files, and puts the `files` in place, in their order.
    pub fn save(&self, files: &[OutputFile], obsolete: &[String]) -> Result<(), WriteError> {
        let staging = tempfile::Builder::new().prefix(".new-").tempdir_in(&self.path);
        let staging = staging.map_err(WriteError::at(&self.path))?;
        let staged = |number: usize| staging.path().join(number.to_string());
        for (number, OutputFile { name, contents }) in files.iter().enumerate() {
            fs::write(staged(number), contents).map_err(WriteError::at(&self.path.join(name)))?;
        }
        let checksums = self.checksums();
        self.keep_edits(files.iter().map(|file| &file.name).chain(obsolete), checksums.as_ref())?;

        let (mut checksums, mut obsolete) = (checksums.unwrap_or_default(), obsolete.iter());
        let replaced = files.iter().enumerate().try_for_each(|(number, file)| {
            let path = self.path.join(&file.name);
            fs::rename(staged(number), &path).map_err(WriteError::at(&path))?;
            checksums.insert(file.name.clone(), crc32fast::hash(&file.contents));
            // Nothing is removed unless the first file could be replaced. It is not left until
            // the end, since `Bo-1.html` and a new `bo-1.html` may be the same file.
            obsolete.try_for_each(|name| {
                let path = self.path.join(name);
                checksums.remove(name);
                fs::remove_file(&path).map_err(WriteError::at(&path))
            })
        });
        let path = self.path.join(CHECKSUMS);
        let recorded = serde_json::to_vec_pretty(&checksums)
            .map_err(io::Error::from)
            .and_then(|json| write_durably(&path, &json));
        replaced.and(recorded.map_err(WriteError::at(&path)))
    }

    /// Copies each of these files that is not as `grade` wrote it. Without checksums, that may be any.
    fn keep_edits<'a>(
        &self,
        names: impl Iterator<Item = &'a String>,
        checksums: Option<&Checksums>,
    ) -> Result<(), WriteError> {
        let mut edited = Vec::new();
        for name in names {
            let path = self.path.join(name);
            let contents = match fs::read(&path) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                read => read.map_err(WriteError::at(&path))?,
            };
            if checksums.and_then(|all| all.get(name)) != Some(&crc32fast::hash(&contents)) {
                edited.push(OutputFile { name: name.clone(), contents });
            }
        }
        if edited.is_empty() {
            return Ok(());
        }
        let folder = self.new_dated_folder().map_err(WriteError::at(&self.path))?;
        for OutputFile { name, contents } in &edited {
            let path = folder.join(name);
            write_durably(&path, contents).map_err(WriteError::at(&path))?;
        }
        let (lang, folder) = (self.lang, printable(folder.display().to_string()));
        (self.notify)(if checksums.is_some() {
            let names = Vec::from_iter(edited.into_iter().map(|file| file.name));
            say!(lang, "edits-kept", folder, files = list(&names))
        } else {
            say!(lang, "earlier-results-kept", folder)
        });
        Ok(())
    }

    fn new_dated_folder(&self) -> io::Result<PathBuf> {
        let name = chrono::Local::now().format("kept-%Y-%m-%d-%H%M%S").to_string();
        let (mut folder, mut number) = (self.path.join(&name), 1);
        loop {
            match fs::create_dir(&folder) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                created => return created.map(|()| folder),
            }
            folder = self.path.join(format!("{name}-{number}"));
        }
    }

    /// Returns the stored checksums, or `None` if they are missing or damaged.
    fn checksums(&self) -> Option<Checksums> {
        serde_json::from_slice(&fs::read(self.path.join(CHECKSUMS)).ok()?).ok()
    }

    fn has(&self, name: &str) -> bool {
        self.path.join(name).symlink_metadata().is_ok()
    }
}

/// Writes the whole file or nothing, and waits until it is on disk.
fn write_durably(path: &Path, contents: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path)?;
    io::Write::write_all(&mut file, contents)?;
    file.commit()
}

fn has_mark(page: &Path) -> bool {
    const HEAD: u64 = 256;
    let mut head = Vec::new();
    page.is_file()
        && fs::File::open(page).and_then(|file| file.take(HEAD).read_to_end(&mut head)).is_ok()
        && String::from_utf8_lossy(&head).contains(pages::MARK)
}
