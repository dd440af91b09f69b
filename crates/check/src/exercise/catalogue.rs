//! Our own exercises, and the choice between them and a teacher's file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::definition::Exercise;
use super::file;

pub const NAMES: [&str; 6] =
    ["dutch", "norwegian", "norwegian-later", "cs50", "console", "unbeatable"];

const SOURCES: [&str; 6] = [
    include_str!("ours/dutch.toml"),
    include_str!("ours/norwegian.toml"),
    include_str!("ours/norwegian-later.toml"),
    include_str!("ours/cs50.toml"),
    include_str!("ours/console.toml"),
    include_str!("ours/unbeatable.toml"),
];

pub const MAX_KIB: u64 = 64;

static OURS: LazyLock<[Arc<Exercise>; 6]> = LazyLock::new(|| {
    SOURCES.map(|source| Arc::new(file::parse(source).ok().expect("the tests use all our files")))
});

pub enum Error {
    /// It is neither one of our names nor a file.
    Unknown,
    Unreadable(io::Error),
    TooLarge,
    Faulty(file::Error),
}

pub fn dutch() -> &'static Arc<Exercise> {
    &OURS[0]
}

/// Returns the built-in exercises that ask for a class.
pub fn classes() -> &'static [Arc<Exercise>] {
    &OURS[..3]
}

/// Returns the built-in exercises that ask for a class or for functions.
pub fn classes_and_functions() -> &'static [Arc<Exercise>] {
    &OURS[..4]
}

/// Returns the exercises that a class may solve: the one that was `chosen`, or else the built-in ones.
pub fn candidates(chosen: Option<&Arc<Exercise>>) -> &[Arc<Exercise>] {
    chosen.map_or(classes(), std::slice::from_ref)
}

pub fn console() -> &'static Arc<Exercise> {
    &OURS[4]
}

pub fn ours(name: &Path) -> Option<&'static Arc<Exercise>> {
    OURS.iter().find(|exercise| name.as_os_str() == &*exercise.name)
}

/// Opens the built-in exercise with this name, or else the file at this path.
pub fn open(name: &Path) -> Result<Arc<Exercise>, Error> {
    if let Some(ours) = ours(name) {
        return Ok(ours.clone());
    }
    let mut bytes = Vec::new();
    match File::open(name).and_then(|file| file.take((MAX_KIB << 10) + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(Error::Unknown),
        Err(error) => return Err(Error::Unreadable(error)),
        Ok(length) if length as u64 > MAX_KIB << 10 => return Err(Error::TooLarge),
        Ok(_) => {}
    }
    file::parse(&encoding_rs::UTF_8.decode(&bytes).0).map(Arc::new).map_err(Error::Faulty)
}
