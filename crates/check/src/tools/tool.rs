//! An interpreter or a compiler other than Java's, and a game that is made ready with it.

use std::time::Duration;
use std::{fs, io};

use super::entry_point::{self, SourceFile};
use super::installation::Installation;
use super::job::{BuildError, BuildResult, Job, Limits};
use super::{c, csharp, go, kotlin, rust};
use crate::sandbox::{self, Ending, Folder, Program};
use crate::submission::data;
use crate::submission::files::{Content, Entry};
use crate::submission::language::{Compiler, Interpreter, Language, Runtime, is_header};

/// The interpreter or compiler of one language.
pub struct Tool {
    language: Language,
    installation: Installation,
    limits: Limits,
    /// The folder in which the tool was tried, once it is known to work.
    tested: Option<Folder>,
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
        let Some(installation) = installation(language) else { return Ok(None) };
        let limits = Limits { is_confined: sandbox::can_confine(), timeout };
        let mut tool = Self { language, installation, limits, tested: None };
        tool.tested = tool.test()?;
        if tool.tested.is_none() && tool.limits.is_confined {
            // It may keep its libraries where a confined program cannot read them.
            tool.limits.is_confined = false;
            tool.tested = tool.test()?;
        }
        Ok(tool.tested.is_some().then_some(tool))
    }

    /// Returns the folder of a test that the tool has passed. A compiler may be installed without
    /// its headers or its linker. It would then find fault with everyone's source, so it is tried
    /// on a program that is known to be right.
    fn test(&self) -> io::Result<Option<Folder>> {
        let (folder, definition) = (Folder::new()?, self.language.definition());
        let succeeds = |installation: &Installation, arguments: &[&str]| {
            let run = self.limits.compiler(installation, folder.path(), arguments).run("");
            run.is_ok_and(|run| run.ending == Ending::Exited(0))
        };
        let builds = |source: &str| {
            let name = format!("source.{}", definition.extensions[0]);
            fs::write(folder.path().join(&name), source)?;
            let built = self.compile(&folder, &[SourceFile { name, bytes: source.as_bytes() }]);
            io::Result::Ok(matches!(built, Ok((_, Ok(game))) if succeeds(&game, &[])))
        };
        let works = match &definition.runtime {
            Runtime::Jdk => false,
            Runtime::Interpreter(_) => succeeds(&self.installation, &["--version"]),
            Runtime::Compiler(Compiler::C(compiler)) => builds(&c::test_program(compiler))?,
            Runtime::Compiler(Compiler::CSharp) => builds(csharp::TEST_PROGRAM)?,
            Runtime::Compiler(Compiler::Go) => builds(go::TEST_PROGRAM)?,
            Runtime::Compiler(Compiler::Rust) => builds(rust::TEST_PROGRAM)?,
            Runtime::Compiler(Compiler::Kotlin) => {
                kotlin::works(&self.installation, self.limits, folder.path())
            }
        };
        Ok(works.then_some(folder))
    }

    pub fn is_confined(&self) -> bool {
        self.limits.is_confined
    }

    /// Copies the project and compiles it. The compiler gets a copy of its own, since the sandbox
    /// runs nothing from a game's folder, and that folder is copied again for every game.
    pub fn build(&self, entries: &[Entry]) -> io::Result<Result<BuiltProgram, BuildError>> {
        self.build_from(entries, None)
    }

    /// Builds the project. With a `script`, which is a path in the project, that file starts it.
    pub fn build_from(
        &self,
        entries: &[Entry],
        script: Option<&str>,
    ) -> io::Result<Result<BuiltProgram, BuildError>> {
        let mut files = files(entries);
        let [for_games, for_compiler] = [copy(entries, &files)?, copy(entries, &files)?];
        files.retain(|file| script.is_none_or(|script| file.name == script));
        let (main, built) = self.compile(&for_compiler, &files)?;
        let file = [data::project_folder(entries), &[main]].concat().join("/");
        Ok(match built {
            Ok(game) => Ok(BuiltProgram {
                file,
                program: self.limits.program(&game, for_games.path()),
                _folders: [for_games, for_compiler],
            }),
            Err(BuildError::DoesNotCompile { errors, .. }) => {
                Err(BuildError::DoesNotCompile { file, errors })
            }
            Err(error) => Err(error),
        })
    }

    /// Returns the name of the file that starts the game, and how to start it.
    fn compile(
        &self,
        folder: &Folder,
        files: &[SourceFile],
    ) -> io::Result<(String, Result<Installation, BuildError>)> {
        let sources = entry_point::sources(self.language, files);
        let (main, others) = sources.split_first().ok_or(io::ErrorKind::NotFound)?;
        let (installation, limits) = (&self.installation, self.limits);
        let job = Job { installation, limits, folder: folder.path(), files, main, others };
        let built = match &self.language.definition().runtime {
            Runtime::Jdk => Err(io::ErrorKind::Unsupported.into()),
            Runtime::Interpreter(interpreter) => prepare_script(&job, interpreter),
            Runtime::Compiler(Compiler::C(compiler)) => c::build(&job, compiler),
            Runtime::Compiler(Compiler::CSharp) => csharp::build(&job),
            Runtime::Compiler(Compiler::Go) => go::build(&job, self.tested.as_ref()),
            Runtime::Compiler(Compiler::Kotlin) => kotlin::build(&job),
            Runtime::Compiler(Compiler::Rust) => rust::build(&job),
        };
        Ok((main.name.clone(), built?))
    }
}

fn installation(language: Language) -> Option<Installation> {
    let definition = language.definition();
    definition.programs.iter().find_map(|name| match &definition.runtime {
        Runtime::Jdk => None,
        Runtime::Interpreter(interpreter) => Installation::of_interpreter(name, interpreter.locate),
        Runtime::Compiler(Compiler::C(_)) => c::find(name),
        Runtime::Compiler(Compiler::CSharp) => csharp::find(name),
        Runtime::Compiler(Compiler::Go) => go::find(name),
        Runtime::Compiler(Compiler::Kotlin) => kotlin::find(name),
        Runtime::Compiler(Compiler::Rust) => rust::find(name),
    })
}

/// Checks a script's syntax, and returns how the interpreter starts it.
fn prepare_script(job: &Job, interpreter: &Interpreter) -> BuildResult {
    let script = job.main.argument();
    if let Err(errors) = job.run([interpreter.check, &[&script]].concat())? {
        return job.does_not_compile(errors);
    }
    let mut game = job.installation.clone();
    game.arguments.extend([interpreter.run, &[&script]].concat().into_iter().map(Into::into));
    let prelude = &interpreter.prelude;
    let folder = job.folder.join(".prelude");
    for (name, source) in prelude.files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&folder))?;
        fs::write(path, source)?;
    }
    game.variables.push((prelude.path_variable, folder.clone().into()));
    game.files.push(folder);
    Ok(Ok(game))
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

/// Writes the project to a new folder.
fn copy(entries: &[Entry], files: &[SourceFile]) -> io::Result<Folder> {
    let folder = Folder::new()?;
    for file in files {
        fs::create_dir_all(folder.path().join(file.folder()))?;
        fs::write(folder.path().join(&file.name), file.bytes)?;
    }
    data::copy(entries, folder.path())?;
    Ok(folder)
}
