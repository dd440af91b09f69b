//! Finds an interpreter or a compiler on `PATH`, and the files that it needs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::submission::language::Language;

/// Prints the interpreter itself, then the folders of its library and its packages.
const ASK_PYTHON: &str = "import site, sys, sysconfig
assert sys.version_info >= (3,)
print(sys.executable, sys.base_prefix + '/lib', sys.prefix + '/pyvenv.cfg', sep='\\n')
print(*map(sysconfig.get_path, ['stdlib', 'platstdlib']), *site.getsitepackages(), sep='\\n')";

/// Where a distribution keeps what Node loads as it starts.
const NODE_FILES: [&str; 3] = ["/usr/share/nodejs", "/etc/ssl/openssl.cnf", "/usr/share/icu"];

/// Beneath a compiler's prefix: its assembler and linker, its own stages, and the headers.
const COMPILER_FOLDERS: [&str; 5] = ["bin", "lib", "libexec", "include", "local/include"];

pub struct Installation {
    pub program: PathBuf,
    /// What it must be able to read, itself included.
    pub files: Vec<PathBuf>,
}

pub fn installation(language: Language) -> Option<Installation> {
    match language {
        Language::Java => None,
        Language::Python => {
            ["python3", "python", "py"].iter().find_map(|name| ask(name, &["-I", "-c", ASK_PYTHON]))
        }
        Language::JavaScript => {
            let mut node = ["node", "nodejs"]
                .iter()
                .find_map(|name| ask(name, &["-p", "process.execPath"]))?;
            node.files.extend(node.program.ancestors().nth(2).map(|prefix| prefix.join("lib")));
            node.files.extend(NODE_FILES.map(PathBuf::from));
            Some(node)
        }
        Language::C => ["cc", "gcc", "clang"].into_iter().find_map(compiler),
        Language::Cpp => ["c++", "g++", "clang++"].into_iter().find_map(compiler),
    }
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
