//! An interpreter or a compiler on this machine, with the files that it needs.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// How to start a tool, or a game that a tool has built.
#[derive(Clone)]
pub struct Installation {
    pub program: PathBuf,
    /// The arguments that always come first.
    pub arguments: Vec<OsString>,
    /// What it must be able to read, itself included.
    pub files: Vec<PathBuf>,
    pub variables: Vec<(&'static str, OsString)>,
}

impl Installation {
    pub fn new(program: PathBuf, files: Vec<PathBuf>) -> Self {
        Self { program, arguments: Vec::new(), files, variables: Vec::new() }
    }

    /// `arguments` make the interpreter print its own path, and then every path that it reads.
    pub fn of_interpreter(name: &str, arguments: &[&str]) -> Option<Self> {
        let printed = output(Command::new(name).args(arguments))?;
        let files: Vec<_> = printed.lines().map(PathBuf::from).collect();
        Some(Self::new(files.first()?.clone(), files))
    }
}

/// Returns what a compiler prints. What is on `PATH` may be a link or a script, so it is asked where
/// it lives. That is done in the root folder, since a student's `go.mod` or `rust-toolchain.toml` in
/// the current one would choose which compiler runs.
pub fn ask(name: &str, arguments: &[&str]) -> Option<String> {
    output(Command::new(name).args(arguments).current_dir("/"))
}

fn output(command: &mut Command) -> Option<String> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
}

/// Returns each file of this name on `PATH`.
pub fn on_path(name: &str) -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).map(|folder| folder.join(name)).filter(|it| it.is_file()).collect()
}

/// Returns the path of a program in a folder, with the ending that this system gives programs.
pub fn executable(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

/// Returns the numbers in a version such as `go1.22.3`, which sort as versions do.
pub fn version(text: &str) -> Vec<u32> {
    text.split(|sign: char| !sign.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}
