//! Writes the games as files, for other judges.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use noughts::app::text::excerpt;

use super::games::script::Script;
use super::words::Words;
use crate::failure::Failure;
use crate::files::cannot_write;
use crate::output::print;

/// Writes nothing at all if any name is in use by a file with other contents.
pub fn write(scripts: &[Script], folder: &Path, words: Words) -> Result<(), Failure> {
    let failure = |path: &Path, error| Failure::Failed(cannot_write(path, &error, words.0));
    let digits = scripts.len().to_string().len();
    let pair = |(number, script): (usize, &Script)| {
        let path = |ending| folder.join(format!("{number:0digits$}.{ending}"));
        [(path("in"), script.input()), (path("out"), script.transcript())]
    };
    let mut files: Vec<(PathBuf, String)> = (1..).zip(scripts).flat_map(pair).collect();
    files.retain(|(path, contents)| !already_holds(path, contents));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let cause = words.other_file_in_the_way();
        return Err(Failure::Failed(words.0.cannot_write(excerpt(path.display()), cause)));
    }

    let create = |path: &Path, contents: &str| -> io::Result<()> {
        File::create_new(path)?.write_all(contents.as_bytes())
    };
    fs::create_dir_all(folder).map_err(|error| failure(folder, error))?;
    for (path, contents) in &files {
        create(path, contents).map_err(|error| failure(path, error))?;
    }
    Ok(print(words.emitted(scripts.len(), excerpt(folder.display())))?)
}

fn already_holds(path: &Path, contents: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == contents.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == contents.as_bytes())
}
