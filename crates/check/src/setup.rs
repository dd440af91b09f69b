//! What `check` and `grade` both need before they can judge. Without it the status is 2.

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

/// Afterwards no process and no temporary folder is left, even after Ctrl-C.
/// `languages` has that of each submission with any source.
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
        // One student's unusual language does not hold up the class.
        match languages.first().filter(|_| tools.is_empty()) {
            Some(&language) => Ok(Err(CheckError::NoTool(language))),
            None => work(&tools).map(Ok),
        }
    });
    let program = languages.first().unwrap_or(&Language::Java).name().into();
    done?.map_err(|error| CheckError::CannotStart { program, error })?
}
