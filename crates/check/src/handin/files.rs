//! Reads the source in a file, a folder or a zip. Nothing is unpacked to disk, and no link is followed.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;

use walkdir::WalkDir;
use zip::ZipArchive;

use super::language::{Language, has_ending, is_data, is_header};

pub const MOST_ENTRIES: usize = 50_000;
const MOST_MIB: u64 = 512;
const MOST_MIB_OF_SOURCE: u64 = 1;
/// For a zip that a student handed in, within a class's folder or zip.
const MOST_MIB_OF_INNER_ZIP: u64 = 32;

pub struct Entry {
    /// The folders from the top, then the name.
    pub path: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Folder,
    Java(Vec<u8>),
    /// Source in another language, or a file that such source may need.
    Text(Vec<u8>),
    Other,
    /// Java or a zip that could not be read, which is a matter for its owner alone.
    Refused(Refusal),
}

impl Entry {
    /// That of a source file.
    pub fn language(&self) -> Option<Language> {
        let is_read = matches!(self.content, Content::Java(_) | Content::Text(_));
        Language::of(self.path.last()?).filter(|_| is_read)
    }
}

/// The language of a hand-in. Any Java makes it Java, and any C++ makes its C count as C++.
pub fn language(entries: &[Entry]) -> Option<Language> {
    entries.iter().filter_map(Entry::language).min()
}

pub enum Refusal {
    Unreadable(io::Error),
    Damaged(String),
    TooManyEntries,
    TooLarge {
        most_mib: u64,
    },
    /// This path leads out of the zip.
    Escapes(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<zip::result::ZipError> for Refusal {
    fn from(error: zip::result::ZipError) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The entries of `source`, in order. `leaving_out` is a folder that is no part of it.
pub fn read(source: &Path, leaving_out: Option<&Path>) -> Result<Vec<Entry>, Refusal> {
    let mut reader = Reader { entries: Vec::new(), bytes: 0 };
    let name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if source.metadata()?.is_dir() {
        reader.folder(source, leaving_out)?;
    } else if Language::of(&name).is_some() || is_header(&name) {
        let bytes = reader.take(File::open(source)?, MOST_MIB_OF_SOURCE)?;
        let content =
            if has_ending(&name, "java") { Content::Java(bytes) } else { Content::Text(bytes) };
        reader.entries.push(Entry { path: vec![name], content });
    } else {
        reader.zip(BufReader::new(File::open(source)?), &[])?;
    }
    reader.entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(reader.entries)
}

/// What tools leave behind.
fn is_clutter(name: &str) -> bool {
    ["__MACOSX", "node_modules", ".git", ".github", ".idea", ".vscode", ".history", ".metadata"]
        .contains(&name)
        || ["__pycache__", "site-packages", ".venv", "CMakeFiles"].contains(&name)
        || name.starts_with("._")
}

struct Reader {
    entries: Vec<Entry>,
    /// Read so far, once unpacked.
    bytes: u64,
}

impl Reader {
    fn folder(&mut self, top: &Path, leaving_out: Option<&Path>) -> Result<(), Refusal> {
        let (top, leaving_out) =
            (top.canonicalize()?, leaving_out.and_then(|path| path.canonicalize().ok()));
        let walk = WalkDir::new(&top).min_depth(1).into_iter().filter_entry(|entry| {
            !is_clutter(&entry.file_name().to_string_lossy())
                && Some(entry.path()) != leaving_out.as_deref()
        });
        let names = |path: &Path| {
            path.iter()
                .skip(top.iter().count())
                .map(|name| name.to_string_lossy().into_owned())
                .collect::<Vec<_>>()
        };
        for entry in walk {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {
                    self.push(names(entry.path()), Content::Folder)?
                }
                Ok(entry) if entry.file_type().is_file() => {
                    self.file(names(entry.path()), true, || {
                        Ok(Box::new(File::open(entry.path())?))
                    })?;
                }
                Ok(entry) => self.push(names(entry.path()), Content::Other)?,
                Err(error) if error.depth() == 0 => return Err(io::Error::from(error).into()),
                Err(error) => {
                    let path = names(error.path().unwrap_or(&top));
                    self.push(path, Content::Refused(io::Error::from(error).into()))?;
                }
            }
        }
        Ok(())
    }

    /// `within` is the path of a zip inside another source, or empty.
    fn zip(&mut self, source: impl Read + Seek, within: &[String]) -> Result<(), Refusal> {
        let mut zip = ZipArchive::new(source)?;
        let (most_entries, most_mib) = if within.is_empty() {
            (MOST_ENTRIES, MOST_MIB)
        } else {
            (MOST_ENTRIES / 10, MOST_MIB_OF_INNER_ZIP)
        };
        if zip.len() > most_entries {
            return Err(Refusal::TooManyEntries);
        }
        let (mut paths, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            size = size.saturating_add(entry.size());
            paths.push((names_in_zip(&entry.name()?)?, entry.is_dir(), entry.is_symlink()));
        }
        if size > most_mib << 20 {
            return Err(Refusal::TooLarge { most_mib });
        }
        for (index, (names, is_folder, is_link)) in paths.into_iter().enumerate() {
            if names.is_empty() || names.iter().any(|name| is_clutter(name)) {
                continue;
            }
            let (path, zip) = ([within, &names].concat(), &mut zip);
            match (is_folder, is_link) {
                (true, _) => self.push(path, Content::Folder)?,
                (_, true) => self.push(path, Content::Other)?,
                _ => {
                    self.file(path, within.is_empty(), move || Ok(Box::new(zip.by_index(index)?)))?
                }
            }
        }
        Ok(())
    }

    fn file<'a>(
        &mut self,
        path: Vec<String>,
        opens_zips: bool,
        open: impl FnOnce() -> Result<Box<dyn Read + 'a>, Refusal>,
    ) -> Result<(), Refusal> {
        let name = path.last().map_or("", String::as_str);
        let content = if has_ending(name, "java") {
            open().and_then(|file| self.take(file, MOST_MIB_OF_SOURCE)).map(Content::Java)
        } else if Language::of(name).is_some() || is_header(name) || is_data(name) {
            // Beside Java lie scripts and texts of any size, which are no part of the solution.
            let bytes = open().and_then(|file| self.take(file, MOST_MIB_OF_SOURCE));
            Ok(bytes.map_or(Content::Other, Content::Text))
        } else if opens_zips && has_ending(name, "zip") {
            let bytes = open().and_then(|file| self.take(file, MOST_MIB_OF_INNER_ZIP));
            bytes.and_then(|bytes| self.zip(Cursor::new(bytes), &path)).map(|()| Content::Folder)
        } else {
            Ok(Content::Other)
        };
        self.push(path, content.unwrap_or_else(Content::Refused))
    }

    /// A zip may lie about its sizes, so the bytes themselves are counted.
    fn take(&mut self, source: impl Read, most_mib: u64) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let count = source.take((most_mib << 20) + 1).read_to_end(&mut bytes)? as u64;
        self.bytes += count;
        if count > most_mib << 20 { Err(Refusal::TooLarge { most_mib }) } else { Ok(bytes) }
    }

    fn push(&mut self, path: Vec<String>, content: Content) -> Result<(), Refusal> {
        self.entries.push(Entry { path, content });
        if self.entries.len() > MOST_ENTRIES {
            Err(Refusal::TooManyEntries)
        } else if self.bytes > MOST_MIB << 20 {
            Err(Refusal::TooLarge { most_mib: MOST_MIB })
        } else {
            Ok(())
        }
    }
}

fn names_in_zip(name: &str) -> Result<Vec<String>, Refusal> {
    let names = name.split(['/', '\\']);
    let has_drive =
        names.clone().next().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    // Some tools write the top folder itself as "/".
    let is_absolute = has_drive || name.len() > 1 && name.starts_with(['/', '\\']);
    if is_absolute || names.clone().any(|name| name == "..") {
        return Err(Refusal::Escapes(name.into()));
    }
    Ok(names.filter(|name| !["", "."].contains(name)).map(String::from).collect())
}
