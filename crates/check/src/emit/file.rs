//! The files that are written, which never replace another.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use crate::error::WriteError;

pub struct OutputFile {
    name: String,
    contents: Vec<u8>,
    is_executable: bool,
}

impl OutputFile {
    pub fn new(name: impl Into<String>, contents: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), contents: contents.into(), is_executable: false }
    }

    pub fn executable(name: &str, contents: impl Into<Vec<u8>>) -> Self {
        Self { is_executable: true, ..Self::new(name, contents) }
    }

    fn is_at(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|file| file.is_file() && file.len() == self.contents.len() as u64)
            && fs::read(path).is_ok_and(|bytes| bytes == self.contents)
    }

    fn create(&self, path: &Path) -> io::Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = OpenOptions::new();
        if self.is_executable {
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        }
        options.write(true).create_new(true).open(path)?.write_all(&self.contents)
    }
}

/// Writes nothing at all if any name is in use by a file with other contents.
pub fn write_all(files: Vec<OutputFile>, folder: &Path) -> Result<(), WriteError> {
    let placed = files.into_iter().map(|file| (folder.join(&file.name), file));
    let new: Vec<_> = placed.filter(|(path, file)| !file.is_at(path)).collect();
    if let Some((path, _)) = new.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(WriteError::NameTaken(path.clone()));
    }
    fs::create_dir_all(folder).map_err(WriteError::at(folder))?;
    new.iter().try_for_each(|(path, file)| file.create(path).map_err(WriteError::at(path)))
}
