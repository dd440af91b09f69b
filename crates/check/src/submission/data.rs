//! Copies the files that are not source, such as a banner or a list of scores, beside a program.

use std::path::Path;
use std::{fs, io};

use super::files::{Content, Entry, all_source};
use super::language::{is_header, is_manifest};

/// Each game gets a copy of the folder, so these stay well within the sandbox's quotas.
const MAX_FILES: usize = 500;
const MAX_MIB: u64 = 32;

/// Where build tools and editors leave their output, which is large and of no use to a game.
const BUILD_FOLDERS: [&str; 5] = ["target", "obj", "bin", ".vs", ".gradle"];

/// Returns the folder in which the program is started: the deepest one that holds all the source,
/// the project's manifest, and every file that the source names.
pub fn project_folder(entries: &[Entry]) -> &[String] {
    let source = all_source(entries);
    let is_used = |entry: &&Entry| {
        let name = entry.name();
        let is_named = match entry.content {
            // Ruby's `require './lib/board'` only works from the folder above `lib`.
            Content::Folder => ['\'', '"']
                .iter()
                .any(|quote| source.contains(&format!("require {quote}./{name}/"))),
            _ => name.contains('.') && source.contains(name),
        };
        entry.language().is_some() || is_header(name) || is_manifest(name) || is_named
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
    let is_needed = |entry: &Entry| is_manifest(entry.name()) || source.contains(entry.name());
    let is_built = |entry: &Entry| {
        entry.path.iter().skip(top.len()).any(|name| BUILD_FOLDERS.contains(&name.as_str()))
    };
    let mut files: Vec<&Entry> =
        entries.iter().filter(|entry| entry.language().is_none()).collect();
    files.retain(|entry| !is_built(entry) || is_needed(entry));
    files.sort_by_cached_key(|entry| !is_needed(entry));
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
