//! Writes the games as files, for other judges.

mod dodona;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::games::script::Script;
use super::words::Words;
use crate::failure::Unwritten;
use noughts_words::{excerpt, say};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    /// An .in and an .out file for each game
    Pairs,
    /// An exercise for Dodona's judge
    Dodona,
}

/// Writes nothing at all if any name is in use by a file with other contents.
pub fn write(
    scripts: &[Script],
    folder: &Path,
    format: Format,
    words: Words,
) -> Result<String, Unwritten> {
    let shown = excerpt(folder.display());
    let (files, done) = match format {
        Format::Pairs => {
            (pairs(scripts), say!(words, "emitted", games = scripts.len(), folder = shown))
        }
        Format::Dodona => (dodona::files(scripts), say!(words, "emitted-exercise", folder = shown)),
    };
    let mut files: Vec<(PathBuf, String)> =
        files.into_iter().map(|(name, contents)| (folder.join(name), contents)).collect();
    files.retain(|(path, contents)| !already_holds(path, contents));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Unwritten::InTheWay(path.clone()));
    }

    let create = |path: &Path, contents: &str| -> io::Result<()> {
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        File::create_new(path)?.write_all(contents.as_bytes())
    };
    fs::create_dir_all(folder).map_err(Unwritten::at(folder))?;
    for (path, contents) in &files {
        create(path, contents).map_err(Unwritten::at(path))?;
    }
    Ok(done)
}

fn pairs(scripts: &[Script]) -> Vec<(String, String)> {
    let digits = scripts.len().to_string().len();
    let pair = |(number, script): (usize, &Script)| {
        let name = |ending| format!("{number:0digits$}.{ending}");
        [(name("in"), script.input()), (name("out"), script.transcript())]
    };
    (1..).zip(scripts).flat_map(pair).collect()
}

fn already_holds(path: &Path, contents: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == contents.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == contents.as_bytes())
}
