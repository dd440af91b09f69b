//! One solution, compiled in a temporary folder of its own.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;
use std::{fs, io};

use super::toolchain::{CLASSES, Toolchain};
use crate::harness::Harness;
use crate::sandbox::{Folder, Program};
use crate::submission::Source;

pub struct Build<'a> {
    toolchain: &'a Toolchain,
    folder: Folder,
}

impl<'a> Build<'a> {
    /// The inner error is what the compiler said, with the student's own names for the files.
    pub fn compile(
        toolchain: &'a Toolchain,
        sources: &[Source],
    ) -> io::Result<Result<Self, String>> {
        let folder = Folder::new()?;
        let mut paths = Vec::new();
        for (number, source) in sources.iter().enumerate() {
            let own_folder = format!("source{number}");
            fs::create_dir(folder.path().join(&own_folder))?;
            paths.push(format!("{own_folder}{MAIN_SEPARATOR}{}", source.file_name()));
            fs::write(folder.path().join(&paths[number]), &source.text)?;
        }
        let compiled = toolchain.compile(folder.path(), paths.iter().map(Into::into))?;
        let renamed = |said: String| {
            paths
                .iter()
                .zip(sources)
                .fold(said, |said, (path, source)| said.replace(path, &source.name))
        };
        Ok(compiled.map(|()| Self { toolchain, folder }).map_err(renamed))
    }
}

impl Harness for Build<'_> {
    fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn timeout(&self) -> Duration {
        self.toolchain.timeout
    }

    fn harness(&self, class: &str, arguments: [OsString; 4]) -> Program {
        let start = ["-cp", CLASSES, "noughts.harness.Harness", CLASSES, class].map(Into::into);
        self.toolchain.java(self.folder(), start.into_iter().chain(arguments), self.timeout())
    }

    fn program(&self, main_class: &str) -> Program {
        let arguments = ["-cp", CLASSES, main_class].map(Into::into);
        self.toolchain.java(self.folder(), arguments, self.timeout())
    }
}
