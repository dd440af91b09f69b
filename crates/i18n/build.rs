//! Concatenates the Fluent files of each language in `locales/`, so that the code needs no list of
//! them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        if folder.path().is_dir() {
            let mut messages = concatenate_messages(&folder.path())?;
            if cfg!(feature = "check") && folder.path().join("check").is_dir() {
                messages += &concatenate_messages(&folder.path().join("check"))?;
            }
            fs::write(out.join(folder.file_name()).with_extension("ftl"), messages)?;
        }
    }
    Ok(())
}

/// Returns the text of the folder's Fluent files without their comments, which only translators
/// need.
fn concatenate_messages(folder: &Path) -> io::Result<String> {
    let mut files =
        fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // The page has no use for what the server says in its terminal.
        files.retain(|file| !file.ends_with("server.ftl"));
    }
    files.sort();
    let mut messages = String::new();
    for file in files {
        let text = fs::read_to_string(&file).map_err(|error| {
            io::Error::other(format!("{}: {error}; save it as UTF-8", file.display()))
        })?;
        let lines = text.trim_start_matches('\u{feff}').lines();
        messages.extend(lines.filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]));
    }
    Ok(messages)
}
