//! Copies the files that are not source, such as a banner or a list of scores, beside a program.

use std::path::Path;
use std::{fs, io};

use super::files::{Content, Entry, all_source};
use super::language::is_header;

/// Each game gets a copy of the folder, so these stay well within the sandbox's quotas.
const MAX_FILES: usize = 500;
const MAX_MIB: u64 = 32;

/// Returns the folder in which the program is started: the deepest one that holds all the source,
/// and every file that the source names.
pub fn project_folder(entries: &[Entry]) -> &[String] {
    let source = all_source(entries);
    let is_used = |entry: &&Entry| {
        let is_named = !matches!(entry.content, Content::Folder)
            && entry.name().contains('.')
            && source.contains(entry.name());
        entry.language().is_some() || is_header(entry.name()) || is_named
    };
    let folders = entries.iter().filter(is_used).filter_map(|entry| entry.path.split_last());
    let common = folders.map(|(_, folder)| folder).reduce(|common, other| {
        &common[..common.iter().zip(other).take_while(|(one, other)| one == other).count()]
    });
    common.unwrap_or_default()
}

/// Copies them into `folder`, as far as the limits allow. Those that the source names go first.
pub fn copy(entries: &[Entry], folder: &Path) -> io::Result<()> {
    let (top, source) = (project_folder(entries), all_source(entries));
    let mut files: Vec<&Entry> =
        entries.iter().filter(|entry| entry.language().is_none()).collect();
    files.sort_by_cached_key(|entry| !source.contains(entry.name()));
    let mut bytes_left = (MAX_MIB as usize) << 20;
    for entry in files.into_iter().take(MAX_FILES) {
        let Some(path) = entry.path.strip_prefix(top).filter(|path| !path.is_empty()) else {
            continue;
        };
        let path = folder.join(path.join("/"));
        let bytes = match &entry.content {
            Content::Folder => {
                fs::create_dir_all(path)?;
                continue;
            }
            Content::Empty => Vec::new(),
            Content::Text(bytes) => bytes.clone(),
            Content::Data(stored) => match stored.read(MAX_MIB) {
                Ok(bytes) => bytes,
                Err(_) => continue,
            },
            _ => continue,
        };
        if bytes.len() <= bytes_left && !path.exists() {
            bytes_left -= bytes.len();
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}
