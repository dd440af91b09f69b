//! Reads the source in a file, a folder or a zip. Nothing is unpacked to disk, and no link is followed.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::language::{Language, has_ending, is_hand_in, is_header};
use super::unsupported::{Unsupported, is_unsupported};
use super::{names, notebook};

pub const MAX_ENTRIES: usize = 50_000;
const MAX_MIB: u64 = 512;
const MAX_MIB_OF_SOURCE: u64 = 1;
/// A notebook also holds its output, which may have pictures.
const MAX_MIB_OF_NOTEBOOK: u64 = 16;
/// For a zip within a folder or a zip, and for the source in all of one student's zips.
const MAX_MIB_OF_INNER_ZIP: u64 = 32;

/// The name of Dodona's list of submissions, which may be larger than a source file.
pub const DODONA_INFO: &str = "info.csv";

/// A file or folder in a submission or an export.
pub struct Entry {
    /// The folders from the top, then the name.
    pub path: Vec<String>,
    pub content: Content,
}

/// What an entry is, with its bytes if they have been read.
pub enum Content {
    Folder,
    Java(Vec<u8>),
    /// Source in another language, or a file that such source may need.
    Text(Vec<u8>),
    /// A student's own zip. It counts towards no limit until `within_zips` opens it.
    Zip(Stored),
    /// Any other file that has no bytes.
    Empty,
    /// Any other file. It is read only if a program is run beside it.
    Data(Stored),
    /// A link or a device, or a file that belongs to another exercise.
    Other,
    /// A source file, zip or folder that could not be read. It only affects the student who owns
    /// it.
    Unreadable(ReadError),
}

/// Where the bytes of a file are.
pub enum Stored {
    OnDisk(PathBuf),
    InZip(Arc<Mutex<ZipArchive<Box<dyn Input>>>>, usize),
}

pub trait Input: Read + Seek + Send {}

impl<T: Read + Seek + Send> Input for T {}

impl Entry {
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// Returns the language, if this is a source file.
    pub fn language(&self) -> Option<Language> {
        let is_read = matches!(self.content, Content::Java(_) | Content::Text(_));
        Language::of(self.path.last()?).filter(|_| is_read)
    }

    /// Returns the text of a source file. Any other entry has none.
    pub fn source(&self) -> Cow<'_, str> {
        match &self.content {
            Content::Java(bytes) | Content::Text(bytes) if self.language().is_some() => {
                String::from_utf8_lossy(bytes)
            }
            _ => Cow::Borrowed(""),
        }
    }

    /// Whether it is a folder, or a file with nothing in it but white space.
    pub fn is_empty(&self) -> bool {
        match &self.content {
            Content::Folder | Content::Empty => true,
            Content::Java(bytes) | Content::Text(bytes) => {
                encoding_rs::UTF_8.decode(bytes).0.trim().is_empty()
            }
            Content::Data(_) | Content::Zip(_) | Content::Other | Content::Unreadable(_) => false,
        }
    }
}

/// Returns the text of all the source files, one after the other.
pub fn all_source(entries: &[Entry]) -> String {
    entries.iter().map(Entry::source).collect()
}

/// Whether a file of this name is taken for a solution, and not for a program to start.
pub fn is_source(name: &str) -> bool {
    is_hand_in(name) || is_header(name) || is_unsupported(name)
}

/// The language of a submission. Any Java makes it Java, and any C++ makes its C count as C++.
/// Otherwise a file that is named after the game decides, since a folder may hold other programs.
/// Of several such files, one without a window comes first.
pub fn language(entries: &[Entry]) -> Option<Language> {
    let sources = entries.iter().filter(|entry| !entry.is_empty());
    let ranked = sources.filter_map(|entry| {
        let is_the_game = names::names_the_game(&entry.path.last()?.to_lowercase());
        let language = entry.language()?;
        let is_graphical = Unsupported::from_source(&entry.source()).is_some();
        Some((language != Language::Java, !is_the_game, is_graphical, language))
    });
    let languages: Vec<_> = ranked.collect();
    let (.., best) = *languages.iter().min()?;
    let has_cpp = languages.iter().any(|&(.., language)| language == Language::Cpp);
    Some(if best == Language::C && has_cpp { Language::Cpp } else { best })
}

/// The paths of the files that are not empty. A zip that was opened is listed by what is in it.
pub fn found(entries: &[Entry]) -> Vec<String> {
    let is_opened = |zip: &Entry| {
        matches!(zip.content, Content::Zip(_))
            && entries.iter().filter(|entry| entry.path.starts_with(&zip.path)).count() > 1
    };
    let found = entries.iter().filter(|entry| !entry.is_empty() && !is_opened(entry));
    found.map(|entry| entry.path.join("/")).collect()
}

/// Why a file, folder or zip could not be read.
pub enum ReadError {
    Unreadable(io::Error),
    Damaged(String),
    NotAPythonNotebook,
    TooManyEntries,
    TooLarge {
        max_mib: u64,
    },
    /// This path leads out of the zip.
    Escapes(String),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<zip::result::ZipError> for ReadError {
    fn from(error: zip::result::ZipError) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// The entries of `source`, in order. `leaving_out` is a folder that is no part of it.
pub fn read(source: &Path, leaving_out: Option<&Path>) -> Result<Vec<Entry>, ReadError> {
    let mut reader = Reader::new(MAX_ENTRIES, MAX_MIB);
    let name = source.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if source.metadata()?.is_dir() {
        reader.folder(source, leaving_out)?;
    } else if Language::of(&name).is_some() || is_header(&name) {
        let content = reader.source(&name, &Stored::OnDisk(source.into()))?;
        reader.entries.push(Entry { path: vec![name], content });
    } else if is_unsupported(&name) {
        reader.entries.push(Entry {
            path: vec![name],
            content: Content::Data(Stored::OnDisk(source.into())),
        });
    } else {
        reader.zip(Box::new(BufReader::new(File::open(source)?)), &[])?;
    }
    reader.entries.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(reader.entries)
}

/// Returns the contents of the zips among one student's `entries`, within limits of their own.
pub fn within_zips(entries: &[Entry]) -> Vec<Entry> {
    let mut reader = Reader::new(MAX_ENTRIES / 10, MAX_MIB_OF_INNER_ZIP);
    for Entry { path, content } in entries {
        let Content::Zip(stored) = content else { continue };
        let before = reader.entries.len();
        let opened = stored
            .read(MAX_MIB_OF_INNER_ZIP)
            .and_then(|bytes| reader.zip(Box::new(Cursor::new(bytes)), path));
        if opened.is_ok() && repeats(&reader.entries[before..], entries) {
            reader.entries.truncate(before);
        }
        if let Err(refusal) = opened {
            // Drop what was read, or half a project would be judged as if it were complete.
            reader.entries.truncate(before);
            reader
                .entries
                .push(Entry { path: path.clone(), content: Content::Unreadable(refusal) });
        }
    }
    reader.entries.sort_by(|a, b| a.path.cmp(&b.path));
    reader.entries
}

/// Whether a zip holds source, and all of that is also in the `unzipped` files.
fn repeats(zipped: &[Entry], unzipped: &[Entry]) -> bool {
    let is_same = |one: &Entry, other: &Entry| match (&one.content, &other.content) {
        (Content::Java(a), Content::Java(b)) | (Content::Text(a), Content::Text(b)) => {
            one.name() == other.name() && a == b
        }
        _ => false,
    };
    let mut sources = zipped.iter().filter(|entry| entry.language().is_some()).peekable();
    sources.peek().is_some()
        && sources.all(|source| unzipped.iter().any(|other| is_same(source, other)))
}

impl Stored {
    /// A zip may lie about its sizes, so the bytes themselves are counted.
    pub(super) fn read(&self, max_mib: u64) -> Result<Vec<u8>, ReadError> {
        let (mut bytes, most) = (Vec::new(), max_mib << 20);
        match self {
            Self::OnDisk(path) => File::open(path)?.take(most + 1).read_to_end(&mut bytes)?,
            Self::InZip(zip, index) => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                zip.by_index(*index)?.take(most + 1).read_to_end(&mut bytes)?
            }
        };
        if bytes.len() as u64 > most { Err(ReadError::TooLarge { max_mib }) } else { Ok(bytes) }
    }
}

/// Whether a file or folder was generated by an editor, a build tool or the system.
fn is_generated(name: &str) -> bool {
    ["__MACOSX", "node_modules", ".git", ".github", ".idea", ".vscode", ".history", ".metadata"]
        .contains(&name)
        || ["__pycache__", "site-packages", ".venv", "CMakeFiles"].contains(&name)
        || [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
        || name.starts_with("._")
}

struct Reader {
    entries: Vec<Entry>,
    /// The number of unpacked bytes read so far.
    bytes: u64,
    max_entries: usize,
    max_mib: u64,
}

impl Reader {
    fn new(max_entries: usize, max_mib: u64) -> Self {
        Self { entries: Vec::new(), bytes: 0, max_entries, max_mib }
    }

    fn folder(&mut self, top: &Path, leaving_out: Option<&Path>) -> Result<(), ReadError> {
        let (top, leaving_out) =
            (top.canonicalize()?, leaving_out.and_then(|path| path.canonicalize().ok()));
        let walk = WalkDir::new(&top).min_depth(1).into_iter().filter_entry(|entry| {
            !is_generated(&entry.file_name().to_string_lossy())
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
                    let is_empty = entry.metadata().is_ok_and(|file| file.len() == 0);
                    self.file(names(entry.path()), Stored::OnDisk(entry.path().into()), is_empty)?;
                }
                Ok(entry) => self.push(names(entry.path()), Content::Other)?,
                Err(error) if error.depth() == 0 => return Err(io::Error::from(error).into()),
                Err(error) => {
                    let path = names(error.path().unwrap_or(&top));
                    self.push(path, Content::Unreadable(io::Error::from(error).into()))?;
                }
            }
        }
        Ok(())
    }

    /// `within` is the path of a zip inside another source, or empty.
    fn zip(&mut self, source: Box<dyn Input>, within: &[String]) -> Result<(), ReadError> {
        let zip = ZipArchive::new(source)?;
        if zip.len() > MAX_ENTRIES {
            return Err(ReadError::TooManyEntries);
        }
        let (mut paths, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index)?;
            let name = entry.name()?;
            if !has_ending(&name, "zip") {
                size = size.saturating_add(entry.size());
            }
            paths.push((names_in_zip(&name)?, entry.is_dir(), entry.is_symlink(), entry.size()));
        }
        if size > MAX_MIB << 20 {
            return Err(ReadError::TooLarge { max_mib: MAX_MIB });
        }
        let zip = Arc::new(Mutex::new(zip));
        for (index, (names, is_folder, is_link, size)) in paths.into_iter().enumerate() {
            if names.is_empty() || names.iter().any(|name| is_generated(name)) {
                continue;
            }
            let path = [within, &names].concat();
            match (is_folder, is_link) {
                (true, _) => self.push(path, Content::Folder)?,
                (_, true) => self.push(path, Content::Other)?,
                _ => self.file(path, Stored::InZip(Arc::clone(&zip), index), size == 0)?,
            }
        }
        Ok(())
    }

    fn file(&mut self, path: Vec<String>, stored: Stored, is_empty: bool) -> Result<(), ReadError> {
        let name = path.last().map_or("", String::as_str);
        let content = if Language::of(name).is_some() || is_header(name) {
            self.source(name, &stored).unwrap_or_else(Content::Unreadable)
        } else if has_ending(name, "txt") {
            // Blackboard's receipts, which name the students, are text files.
            self.take(&stored, MAX_MIB_OF_SOURCE).map_or(Content::Data(stored), Content::Text)
        } else if name == DODONA_INFO {
            self.take(&stored, MAX_MIB_OF_INNER_ZIP).map_or(Content::Other, Content::Text)
        } else if is_empty {
            Content::Empty
        } else if has_ending(name, "zip") {
            Content::Zip(stored)
        } else {
            Content::Data(stored)
        };
        self.push(path, content)
    }

    /// Reads a source file. One with a byte-order mark becomes plain UTF-8, since no compiler or
    /// interpreter takes the UTF-16 that Notepad and PowerShell can write.
    fn source(&mut self, name: &str, stored: &Stored) -> Result<Content, ReadError> {
        let is_notebook = has_ending(name, "ipynb");
        let mut bytes =
            self.take(stored, if is_notebook { MAX_MIB_OF_NOTEBOOK } else { MAX_MIB_OF_SOURCE })?;
        if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(&bytes) {
            bytes = encoding.decode(&bytes).0.as_bytes().into();
        }
        if is_notebook && !bytes.is_empty() {
            bytes = notebook::program(&bytes).ok_or(ReadError::NotAPythonNotebook)?.into();
        }
        Ok(if has_ending(name, "java") { Content::Java(bytes) } else { Content::Text(bytes) })
    }

    fn take(&mut self, stored: &Stored, max_mib: u64) -> Result<Vec<u8>, ReadError> {
        let read = stored.read(max_mib);
        self.bytes += match &read {
            Ok(bytes) => bytes.len() as u64,
            Err(ReadError::TooLarge { .. }) => max_mib << 20,
            Err(_) => 0,
        };
        read
    }

    fn push(&mut self, path: Vec<String>, content: Content) -> Result<(), ReadError> {
        self.entries.push(Entry { path, content });
        if self.entries.len() > self.max_entries {
            Err(ReadError::TooManyEntries)
        } else if self.bytes > self.max_mib << 20 {
            Err(ReadError::TooLarge { max_mib: self.max_mib })
        } else {
            Ok(())
        }
    }
}

fn names_in_zip(name: &str) -> Result<Vec<String>, ReadError> {
    let names = name.split(['/', '\\']);
    let has_drive =
        names.clone().next().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
    // Some tools write the top folder itself as "/".
    let is_absolute = has_drive || name.len() > 1 && name.starts_with(['/', '\\']);
    if is_absolute || names.clone().any(|name| name == "..") {
        return Err(ReadError::Escapes(name.into()));
    }
    Ok(names.filter(|name| !["", "."].contains(name)).map(String::from).collect())
}
