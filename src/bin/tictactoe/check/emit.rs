//! Writes the games as files, for other judges.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::script::Script;
use crate::failure::Failure;
use crate::output::{print, printable};
use crate::text::Text;

/// Writes nothing at all if any name is in use by a file with other contents.
pub fn write(scripts: &[Script], folder: &Path, text: Text) -> Result<(), Failure> {
    let failure = |path: &Path, cause| {
        Failure::Failed(text.lang.cannot_write(printable(path.display()), cause))
    };
    let digits = scripts.len().to_string().len();
    let pair = |(number, script): (usize, &Script)| {
        let path = |ending| folder.join(format!("{number:0digits$}.{ending}"));
        [(path("in"), script.input()), (path("out"), script.transcript())]
    };
    let mut files: Vec<(PathBuf, String)> = (1..).zip(scripts).flat_map(pair).collect();
    files.retain(|(path, contents)| !already_holds(path, contents));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(failure(path, text.lang.other_file_in_the_way()));
    }

    let create = |path: &Path, contents: &str| -> io::Result<()> {
        File::create_new(path)?.write_all(contents.as_bytes())
    };
    fs::create_dir_all(folder).map_err(|error| failure(folder, text.io_error(&error)))?;
    for (path, contents) in &files {
        create(path, contents).map_err(|error| failure(path, text.io_error(&error)))?;
    }
    Ok(print(text.lang.emitted(scripts.len(), printable(folder.display())))?)
}

fn already_holds(path: &Path, contents: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == contents.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == contents.as_bytes())
}
