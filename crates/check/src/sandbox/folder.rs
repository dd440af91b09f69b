//! The temporary folder in which an untrusted program runs, and may leave anything.

use std::fs::{self, Metadata};
use std::io;
use std::ops::ControlFlow;
use std::path::Path;

use tempfile::TempDir;
use walkdir::WalkDir;

/// A temporary folder that is removed when dropped, even if its contents were made read-only.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> io::Result<Self> {
        tempfile::Builder::new().prefix("noughts-").tempdir().map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = walk(self.path(), |_| ControlFlow::Continue(()));
    }
}

/// Copies the folders and the plain files in `from`.
pub fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

/// Visits everything in `top` without following links. It first restores the owner's permissions on
/// each folder, so that nothing can hide. Files that vanish meanwhile are skipped.
pub(super) fn walk(
    top: &Path,
    mut visit: impl FnMut(&Metadata) -> ControlFlow<()>,
) -> io::Result<()> {
    let mut open = vec![top.to_owned()];
    while let Some(path) = open.pop() {
        let mut look = || {
            let metadata = path.symlink_metadata()?;
            if metadata.is_dir() {
                unlock(&path, &metadata)?;
                open.extend(fs::read_dir(&path)?.flatten().map(|entry| entry.path()));
            }
            io::Result::Ok(metadata)
        };
        match look() {
            Ok(metadata) if visit(&metadata).is_break() => break,
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

#[cfg(unix)]
fn unlock(folder: &Path, metadata: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    const OWNERS: u32 = 0o700;
    if metadata.permissions().mode() & OWNERS == OWNERS {
        return Ok(());
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(OWNERS))
}

/// On Windows, a folder's read-only mark stops nothing.
#[cfg(not(unix))]
fn unlock(_: &Path, _: &Metadata) -> io::Result<()> {
    Ok(())
}
