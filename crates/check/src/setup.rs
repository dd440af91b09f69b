//! What `check` and `grade` both need before they can judge. Without it the status is 2.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::handin::files::{self, Entry};
use super::java::{Jdk, OLDEST_VERSION, Toolchain};
use super::run;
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
pub fn with_toolchain<T>(
    timeout: Duration,
    words: Words,
    work: impl FnOnce(&Toolchain) -> io::Result<T>,
) -> Result<T, Failure> {
    let jdk = Jdk::find().map_err(|too_old| {
        Failure::Usage(too_old.map_or_else(
            || say!(words, "no-jdk", version = OLDEST_VERSION),
            |found| say!(words, "old-jdk", found, version = OLDEST_VERSION),
        ))
    })?;
    run::guarded(|| work(&Toolchain::new(jdk, timeout)?))?.map_err(|error| {
        Failure::Usage(say!(
            words,
            "cannot-start",
            program = "Java",
            cause = noughts_words::files::cause(&error, words.0)
        ))
    })
}
