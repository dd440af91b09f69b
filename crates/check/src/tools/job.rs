//! One run of a compiler on a copy of a project: what the module of each compiler works with.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::entry_point::SourceFile;
use super::installation::Installation;
use crate::sandbox::{CompilerStopped, Program, Sandbox};
use crate::submission::unsupported::Unsupported;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);

/// The file to which a compiler writes a program in machine code.
pub const EXECUTABLE: &str = "noughts-game.exe";

/// Why source did not become a game.
pub enum BuildError {
    /// The file that starts the game, and what the compiler said.
    DoesNotCompile { file: String, errors: String },
    /// The source may be right, but it cannot be built here.
    Unsupported(Unsupported),
}

/// How to start the game. The outer error is the machine's, and the inner one the source's.
pub type BuildResult = io::Result<Result<Installation, BuildError>>;

/// How a tool and its games are run.
#[derive(Clone, Copy)]
pub struct Limits {
    pub is_confined: bool,
    pub timeout: Duration,
}

impl Limits {
    pub fn program(self, installation: &Installation, folder: &Path) -> Program {
        let Installation { program, arguments, files, variables } = installation.clone();
        let readable = self.is_confined.then_some(files);
        Program {
            command: [program.into()].into_iter().chain(arguments).collect(),
            timeout: self.timeout,
            sandbox: Some(Sandbox { folder: folder.into(), readable, variables }),
        }
    }

    /// Returns a run of a compiler, which gets more time than a game.
    pub fn compiler(
        self,
        installation: &Installation,
        folder: &Path,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> Program {
        let timeout = self.timeout.max(COMPILE_TIMEOUT);
        let mut program = Self { timeout, ..self }.program(installation, folder);
        program.command.extend(arguments.into_iter().map(Into::into));
        program
    }
}

/// A project that is to be compiled.
pub struct Job<'a> {
    pub installation: &'a Installation,
    pub limits: Limits,
    /// A copy of the project. Games may read it later, but they run in a copy of their own.
    pub folder: &'a Path,
    /// All source files and headers.
    pub files: &'a [SourceFile<'a>],
    /// The file that starts the game.
    pub main: &'a SourceFile<'a>,
    /// The files of its language that have no `main`, and are no copies of others.
    pub others: &'a [&'a SourceFile<'a>],
}

impl Job<'_> {
    /// Runs the tool. The inner error is what it said of the source.
    pub fn run(
        &self,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
    ) -> io::Result<Result<(), String>> {
        self.limits.compiler(self.installation, self.folder, arguments).compile()
    }

    /// Compiles the main file with the `others`, and alone if that fails, since those may be
    /// unrelated exercises. The errors are those of the first attempt.
    pub fn compile_with<'a>(
        &self,
        others: impl IntoIterator<Item = &'a SourceFile<'a>>,
        compile: impl Fn(&[String]) -> io::Result<Result<(), String>>,
    ) -> io::Result<Result<(), String>> {
        let mut paths = vec![self.main.argument()];
        paths.extend(others.into_iter().map(SourceFile::argument));
        let compiled = compile(&paths)?;
        if compiled.is_ok() || paths.len() == 1 {
            return Ok(compiled);
        }
        Ok(compile(&paths[..1])?.or(compiled))
    }

    /// Returns the file nearest above the main file whose name `is_manifest`.
    pub fn manifest(&self, is_manifest: impl Fn(&str) -> bool) -> Option<PathBuf> {
        self.main.folder().ancestors().find_map(|folder| {
            let names = fs::read_dir(self.folder.join(folder)).ok()?.flatten();
            let names = names.filter_map(|entry| entry.file_name().into_string().ok());
            names.filter(|name| is_manifest(name)).min().map(|name| folder.join(name))
        })
    }

    /// Returns the text of a file in the project, with or without a byte-order mark.
    pub fn read(&self, path: &Path) -> io::Result<String> {
        Ok(encoding_rs::UTF_8.decode(&fs::read(self.folder.join(path))?).0.into_owned())
    }

    /// Returns the game that the compiler has written to [`EXECUTABLE`].
    pub fn native_game(&self) -> BuildResult {
        let path = self.folder.join(EXECUTABLE);
        // A confined linker may not do this itself.
        #[cfg(unix)]
        fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        Ok(Ok(Installation::new(path.clone(), vec![path])))
    }

    pub fn does_not_compile(&self, errors: String) -> BuildResult {
        Ok(Err(BuildError::DoesNotCompile { file: self.main.name.clone(), errors }))
    }

    /// Blames the source only if the `errors` have this `sign` of a place in it. A compiler that
    /// fails by itself has the same exit status.
    pub fn does_not_compile_if(&self, sign: &str, errors: String) -> BuildResult {
        if errors.contains(sign) {
            self.does_not_compile(errors)
        } else {
            Err(io::Error::other(CompilerStopped))
        }
    }
}

pub fn unsupported(kind: Unsupported) -> BuildResult {
    Ok(Err(BuildError::Unsupported(kind)))
}

/// Returns each piece of the `text` that stands between `before` and `after` on one line.
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| Some(line.split_once(before)?.1.split_once(after)?.0))
}
