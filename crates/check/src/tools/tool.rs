//! An interpreter or a compiler other than Java's, and a game that is made ready with it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::entry_point::{self, SourceFile};
use super::find::{self, Installation};
use crate::sandbox::{self, Folder, Program, Sandbox};
use crate::submission::data;
use crate::submission::files::{Content, Entry};
use crate::submission::language::{CCompiler, Language, Runtime, is_header};

const COMPILE_TIMEOUT: Duration = Duration::from_secs(60);

/// Stand-ins for the headers that only Windows has. They are searched after all others.
const WINDOWS_FOLDER: &str = ".windows";
const WINDOWS_HEADERS: [(&str, &str); 6] = [
    ("conio.h", include_str!("windows/conio.h")),
    ("windows.h", include_str!("windows/windows.h")),
    ("Windows.h", include_str!("windows/windows.h")),
    ("secure_crt.h", include_str!("windows/secure_crt.h")),
    ("stdafx.h", "#include <stdio.h>"),
    ("pch.h", ""),
];

/// The interpreter or compiler of one language.
pub struct Tool {
    language: Language,
    installation: Installation,
    is_confined: bool,
    timeout: Duration,
}

/// A program that is ready to run. Its temporary folders are removed when it is dropped.
pub struct BuiltProgram {
    /// The source that starts it.
    pub file: String,
    pub program: Program,
    _folders: [Folder; 2],
}

impl Tool {
    pub fn find(language: Language, timeout: Duration) -> io::Result<Option<Self>> {
        let Some(installation) = find::installation(language) else { return Ok(None) };
        let mut tool =
            Self { language, installation, is_confined: sandbox::can_confine(), timeout };
        if tool.works()? {
            return Ok(Some(tool));
        }
        // It may keep its libraries where a confined program cannot read them.
        tool.is_confined = false;
        Ok(tool.works()?.then_some(tool))
    }

    /// A compiler may be installed without its headers or its linker. It would then find fault
    /// with everyone's source, so it is tried on a program that is known to be right.
    fn works(&self) -> io::Result<bool> {
        let folder = Folder::new()?;
        let Runtime::CCompiler(compiler) = &self.language.definition().runtime else {
            return Ok(matches!(self.run(folder.path(), ["--version"]), Ok(Ok(()))));
        };
        let source =
            format!("#include <{}>\nint main(void) {{ return 0; }}\n", compiler.test_header);
        fs::write(folder.path().join("source"), source)?;
        let executable = folder.path().join("program");
        Ok(matches!(
            self.compile(compiler, folder.path(), &["source".into()], &[], &executable),
            Ok(Ok(()))
        ))
    }

    pub fn is_confined(&self) -> bool {
        self.is_confined
    }

    /// Copies the project and compiles it. The inner error holds the main file's name and the
    /// compiler's output.
    pub fn build(&self, entries: &[Entry]) -> io::Result<Result<BuiltProgram, (String, String)>> {
        let [folder, built] = [Folder::new()?, Folder::new()?];
        let files = files(entries);
        for SourceFile { name, bytes } in &files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(&path, bytes)?;
        }
        data::copy(entries, folder.path())?;
        let sources = entry_point::sources(self.language, &files);
        // Without the dot, a name could be taken for an option.
        let paths: Vec<String> = sources.iter().map(|file| format!("./{}", file.name)).collect();
        let (Some(first), Some(path)) = (sources.first(), paths.first()) else {
            return Err(io::ErrorKind::NotFound.into());
        };
        let (checked, mut program) = match &self.language.definition().runtime {
            Runtime::Jdk => return Err(io::ErrorKind::Unsupported.into()),
            Runtime::Interpreter(interpreter) => (
                self.run(folder.path(), [interpreter.check, &[path]].concat())?,
                self.program(folder.path(), [interpreter.run, &[path]].concat()),
            ),
            Runtime::CCompiler(compiler) => {
                let executable = built.path().join(format!("game{}", env::consts::EXE_SUFFIX));
                let mut compiled =
                    self.compile(compiler, folder.path(), &paths, &files, &executable)?;
                // The other files may be unrelated exercises, or copies of this one.
                if compiled.is_err() && paths.len() > 1 {
                    compiled = self
                        .compile(compiler, folder.path(), &paths[..1], &files, &executable)?
                        .or(compiled);
                }
                let sandbox = self.sandbox(folder.path(), &[built.path().into()]);
                (
                    compiled,
                    Program { command: vec![executable.into()], timeout: self.timeout, sandbox },
                )
            }
        };
        program.timeout = self.timeout;
        let top = data::project_folder(entries);
        let file = [top, std::slice::from_ref(&first.name)].concat().join("/");
        Ok(match checked {
            Ok(()) => Ok(BuiltProgram { file, program, _folders: [folder, built] }),
            Err(said) => Err((file, said)),
        })
    }

    /// Compiles C or C++. The `executable` goes outside the `folder`, since the sandbox runs
    /// nothing from a writable folder.
    fn compile(
        &self,
        compiler: &CCompiler,
        folder: &Path,
        sources: &[String],
        files: &[SourceFile],
        executable: &Path,
    ) -> io::Result<Result<(), String>> {
        const OUTPUT: &str = "noughts-game.exe";
        let headers = files.iter().filter(|file| is_header(&file.name));
        let folders = headers.flat_map(|file| Path::new(&file.name).ancestors().skip(1));
        let includes: BTreeSet<String> =
            folders.map(|it| format!("-I./{}", it.display())).collect();
        // The compiler has no `PATH` on which to find the linker beside it.
        let beside = self.installation.program.parent().unwrap_or(folder);
        let beside = format!("-B{}", beside.display());
        fs::create_dir_all(folder.join(WINDOWS_FOLDER))?;
        for (name, text) in WINDOWS_HEADERS {
            fs::write(folder.join(WINDOWS_FOLDER).join(name), text)?;
        }
        let uses = |text: &str| {
            files.iter().any(|file| String::from_utf8_lossy(file.bytes).contains(text))
        };
        let mut extras = vec!["-idirafter", WINDOWS_FOLDER];
        if ["scanf_s", "strcpy_s", "printf_s"].into_iter().any(uses) {
            extras.extend(["-include", "secure_crt.h"]);
        }
        if uses("curses.h") {
            extras.push("-lncurses");
        }
        let arguments = (compiler.options.iter().copied())
            .chain([&beside, "-w", "-pipe", "-I.", "-o", OUTPUT])
            .chain(includes.iter().chain(sources).map(String::as_str))
            .chain(extras)
            .chain(["-lm"]);
        let mut compiled = self.run(folder, arguments.clone())?;
        if compiled.is_err() {
            let usual = compiler.usual_headers.iter().flat_map(|&header| ["-include", header]);
            compiled = self.run(folder, usual.chain(arguments))?.or(compiled);
        }
        if compiled.is_ok() {
            fs::rename(folder.join(OUTPUT), executable)?;
            // A confined linker may not do this itself.
            #[cfg(unix)]
            fs::set_permissions(executable, std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        }
        Ok(compiled)
    }

    /// Runs the tool. The inner error is its error output.
    fn run<'a>(
        &self,
        folder: &Path,
        arguments: impl IntoIterator<Item = &'a str>,
    ) -> io::Result<Result<(), String>> {
        self.program(folder, arguments).compile()
    }

    fn program<'a>(&self, folder: &Path, arguments: impl IntoIterator<Item = &'a str>) -> Program {
        let Installation { program, files } = &self.installation;
        let arguments = arguments.into_iter().map(OsString::from);
        Program {
            command: [program.into()].into_iter().chain(arguments).collect(),
            timeout: self.timeout.max(COMPILE_TIMEOUT),
            sandbox: self.sandbox(folder, files),
        }
    }

    fn sandbox(&self, folder: &Path, readable: &[PathBuf]) -> Option<Sandbox> {
        Some(Sandbox { folder: folder.into(), readable: self.is_confined.then(|| readable.into()) })
    }
}

/// Returns the source files and headers, with their paths in the project's folder.
fn files(entries: &[Entry]) -> Vec<SourceFile<'_>> {
    let top = data::project_folder(entries);
    let code = entries.iter().filter(|entry| entry.language().is_some() || is_header(entry.name()));
    let files = code.filter_map(|entry| match &entry.content {
        Content::Text(bytes) => {
            Some(SourceFile { name: entry.path.strip_prefix(top)?.join("/"), bytes })
        }
        _ => None,
    });
    files.collect()
}
