//! What all solutions share: the JDK, and whether they can be confined.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use super::jdk::Jdk;
use crate::harness::max_wait;
use crate::sandbox::{self, Ending, Program, Sandbox};

/// For a quick start, bounded memory, and the same output on every machine.
pub const JVM_OPTIONS: [&str; 10] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-Xmx256m",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Duser.language=en",
    "-Djava.awt.headless=true",
];

/// The compiler's own classes need no verifying, which is a tenth of its time.
pub const COMPILERS_JVM_OPTIONS: [&str; 4] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-BytecodeVerificationRemote",
    "-XX:-PrintWarnings",
];

/// Strings are joined in the old way, since the new one takes long to set up in each fresh class.
const JAVAC_OPTIONS: [&str; 12] = [
    "-encoding",
    "UTF-8",
    "-g",
    "-nowarn",
    "-proc:none",
    "-XDstringConcat=inline",
    "-Xmaxerrs",
    "5",
    "-cp",
    CLASSES,
    "-d",
    CLASSES,
];

pub(super) const CLASSES: &str = "classes";
const HARNESS_CLASSES: &str = "classes/noughts/harness";

const HARNESS: [(&str, &str); 5] = [
    ("Answers.java", include_str!("harness/Answers.java")),
    ("Console.java", include_str!("harness/Console.java")),
    ("Harness.java", include_str!("harness/Harness.java")),
    ("Invoker.java", include_str!("harness/Invoker.java")),
    ("Loader.java", include_str!("harness/Loader.java")),
];

/// A JDK, with the harness and the sandbox that all solutions use.
pub struct Toolchain {
    jdk: Jdk,
    /// The JDK's files, which a confined program may read, or `None` if it cannot be confined.
    readable: Option<Vec<PathBuf>>,
    /// The harness's compiled class files, by name.
    harness: OnceLock<Vec<(OsString, Vec<u8>)>>,
    /// The time-out for one game.
    pub(super) timeout: Duration,
}

impl Toolchain {
    pub fn new(jdk: Jdk, timeout: Duration) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("noughts-").tempdir()?;
        let readable = sandbox::can_confine().then(|| jdk.files());
        let mut toolchain = Self { jdk, readable, harness: OnceLock::new(), timeout };
        // A JDK may keep its libraries where a confined program cannot read them.
        let starts = |toolchain: &Self| {
            toolchain.java(folder.path(), ["-version".into()], max_wait(timeout)).run("")
        };
        if toolchain.is_confined()
            && !starts(&toolchain).is_ok_and(|run| run.ending == Ending::Exited(0))
        {
            toolchain.readable = None;
        }
        Ok(toolchain)
    }

    pub fn is_confined(&self) -> bool {
        self.readable.is_some()
    }

    /// Compiles the harness once, which pays off for a whole class. For one solution, a single
    /// javac run on both is quicker.
    pub fn compile_harness(&self) -> io::Result<()> {
        let folder = sandbox::Folder::new()?;
        self.compile(folder.path(), [])?.map_err(io::Error::other)?;
        let files = fs::read_dir(folder.path().join(HARNESS_CLASSES))?.map(|file| {
            let file = file?;
            Ok((file.file_name(), fs::read(file.path())?))
        });
        let files = files.collect::<io::Result<_>>()?;
        self.harness.get_or_init(|| files);
        Ok(())
    }

    /// Leaves the classes of `files` and of the harness in `folder`. The inner error is what the
    /// compiler said.
    pub(super) fn compile(
        &self,
        folder: &Path,
        files: impl IntoIterator<Item = OsString>,
    ) -> io::Result<Result<(), String>> {
        fs::create_dir_all(folder.join(HARNESS_CLASSES))?;
        let mut files = Vec::from_iter(files);
        for (name, class) in self.harness.get().into_iter().flatten() {
            fs::write(folder.join(HARNESS_CLASSES).join(name), class)?;
        }
        for (name, source) in HARNESS.iter().filter(|_| self.harness.get().is_none()) {
            fs::write(folder.join(name), source)?;
            files.push(name.into());
        }
        let options = JVM_OPTIONS
            .iter()
            .chain(&COMPILERS_JVM_OPTIONS)
            .map(|option| format!("-J{option}").into())
            .chain(JAVAC_OPTIONS.map(OsString::from));
        self.program("javac", folder, options.chain(files), max_wait(self.timeout)).compile()
    }

    pub(super) fn java(
        &self,
        folder: &Path,
        arguments: impl IntoIterator<Item = OsString>,
        timeout: Duration,
    ) -> Program {
        let options = JVM_OPTIONS
            .into_iter()
            .chain(["-Djava.io.tmpdir=.", "-Duser.home=."])
            .map(OsString::from);
        self.program("java", folder, options.chain(arguments), timeout)
    }

    fn program(
        &self,
        name: &str,
        folder: &Path,
        arguments: impl Iterator<Item = OsString>,
        timeout: Duration,
    ) -> Program {
        let command = [self.jdk.program(name).into()].into_iter().chain(arguments).collect();
        let sandbox = Sandbox::new(folder.into(), self.readable.clone());
        Program { command, timeout, sandbox: Some(sandbox) }
    }
}
