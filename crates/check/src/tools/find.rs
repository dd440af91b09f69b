//! Finds an interpreter or a compiler on `PATH`, and the files that it needs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::submission::language::{Definition, Language, Runtime};

/// Beneath a compiler's prefix: its assembler and linker, its own stages, and the headers.
const COMPILER_FOLDERS: [&str; 5] = ["bin", "lib", "libexec", "include", "local/include"];

pub struct Installation {
    pub program: PathBuf,
    /// What it must be able to read, itself included.
    pub files: Vec<PathBuf>,
}

pub fn installation(language: Language) -> Option<Installation> {
    let Definition { programs, runtime, .. } = language.definition();
    programs.iter().find_map(|name| match runtime {
        Runtime::Jdk => None,
        Runtime::Interpreter(interpreter) => ask(name, interpreter.locate),
        Runtime::CCompiler(_) => compiler(name),
    })
}

/// What is on `PATH` may be a link or a script, so an interpreter is asked where it lives.
fn ask(name: &str, arguments: &[&str]) -> Option<Installation> {
    let output = Command::new(name).args(arguments).stdin(Stdio::null()).output().ok()?;
    let files: Vec<_> = str::from_utf8(&output.stdout).ok()?.lines().map(PathBuf::from).collect();
    Some(Installation {
        program: files.first().filter(|_| output.status.success())?.clone(),
        files,
    })
}

fn compiler(name: &str) -> Option<Installation> {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let program = env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&name))
        // A cache in front of the compiler would want to write in the user's home.
        .find(|path| {
            path.canonicalize().is_ok_and(|real| real.is_file() && !real.ends_with("ccache"))
        })?;
    let real = program.canonicalize().ok()?;
    let prefixes = [real.ancestors().nth(2)?, Path::new("/usr")];
    let files = prefixes.iter().flat_map(|prefix| COMPILER_FOLDERS.map(|name| prefix.join(name)));
    Some(Installation { program: std::path::absolute(program).ok()?, files: files.collect() })
}
