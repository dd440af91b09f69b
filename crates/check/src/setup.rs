//! Reads the input and finds the compilers for `check` and `grade`. A failure here is status 2.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::java::{Jdk, Toolchain};
use super::sandbox;
use super::submission::files::{self, Entry};
use super::submission::language::Language;
use super::tools::Tools;
use crate::error::CheckError;

pub fn read(source: &Path, leaving_out: Option<&Path>) -> Result<Vec<Entry>, CheckError> {
    files::read(source, leaving_out)
        .map_err(|refusal| CheckError::Unreadable(source.into(), refusal))
}

/// Finds the tools for `languages`, which has one entry for each submission, and calls `work`. No
/// process or temporary folder is left afterwards, even after Ctrl-C.
pub fn with_tools<T>(
    languages: &[Language],
    timeout: Duration,
    work: impl FnOnce(&Tools) -> io::Result<T>,
) -> Result<T, CheckError> {
    let jdk =
        languages.contains(&Language::Java).then(Jdk::find).transpose().map_err(|too_old| {
            too_old.map_or(CheckError::NoTool(Language::Java), |found| CheckError::OldJdk { found })
        })?;
    let done = sandbox::with_cleanup(|| {
        let java = jdk.map(|jdk| Toolchain::new(jdk, timeout)).transpose()?;
        let tools = Tools::find(java, languages, timeout)?;
        // A missing tool is only fatal if no submission at all can be judged.
        match languages.first().filter(|_| tools.is_empty()) {
            Some(&language) => Ok(Err(CheckError::NoTool(language))),
            None => work(&tools).map(Ok),
        }
    });
    let program = languages.first().unwrap_or(&Language::Java).name().into();
    done?.map_err(|error| CheckError::CannotStart { program, error })?
}
