//! What `check` and `grade` both need before they can judge. Without it the status is 2.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::handin::files::{self, Entry};
use super::handin::language::Language;
use super::java::{Jdk, OLDEST_VERSION, Toolchain};
use super::run;
use super::tools::Tools;
use super::words::Words;
use crate::failure::Failure;
use noughts_words::say;

pub fn read(
    source: &Path,
    leaving_out: Option<&Path>,
    words: Words,
) -> Result<Vec<Entry>, Failure> {
    files::read(source, leaving_out)
        .map_err(|refusal| Failure::Usage(words.refusal(&source.to_string_lossy(), &refusal)))
}

/// Afterwards no process and no temporary folder is left, even after Ctrl-C.
/// `languages` has that of each hand-in with any source.
pub fn with_tools<T>(
    languages: &[Language],
    timeout: Duration,
    words: Words,
    work: impl FnOnce(&Tools) -> io::Result<T>,
) -> Result<T, Failure> {
    let jdk =
        languages.contains(&Language::Java).then(Jdk::find).transpose().map_err(|too_old| {
            Failure::Usage(too_old.map_or_else(
                || say!(words, "no-jdk", version = OLDEST_VERSION),
                |found| say!(words, "old-jdk", found, version = OLDEST_VERSION),
            ))
        })?;
    let done = run::guarded(|| {
        let java = jdk.map(|jdk| Toolchain::new(jdk, timeout)).transpose()?;
        let tools = Tools::find(java, languages, timeout)?;
        // One student's unusual language does not hold up the class.
        match languages.first().filter(|_| tools.is_empty()) {
            Some(&language) => Ok(Err(Failure::Usage(words.lacking(language)))),
            None => work(&tools).map(Ok),
        }
    });
    done?.map_err(|error: io::Error| {
        Failure::Usage(say!(
            words,
            "cannot-start",
            program = languages.first().unwrap_or(&Language::Java).name(),
            cause = noughts_words::files::cause(&error, words.0)
        ))
    })?
}
