//! Starts a student's Python module with the harness for Python.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use crate::exercise::Exercise;
use crate::harness::{Answer, Call, Harness};
use crate::sandbox::Program;
use crate::submission::data;
use crate::submission::files::Entry;
use crate::tools::{BuildError, BuiltProgram, Tool};

const HARNESS_FOLDER: &str = ".harness";

const HARNESS: [(&str, &str); 5] = [
    ("console.py", include_str!("harness/console.py")),
    ("harness.py", include_str!("harness/harness.py")),
    ("invoker.py", include_str!("harness/invoker.py")),
    ("loader.py", include_str!("harness/loader.py")),
    ("values.py", include_str!("harness/values.py")),
];

/// One solution, in a temporary folder of its own.
pub struct Build {
    /// The module as a script. Its path is the last argument.
    script: BuiltProgram,
    folder: PathBuf,
    /// The part of the files' paths in the submission that they do not have in the folder.
    prefix: String,
    /// The line from which on only the module's definitions are run.
    end_line: Option<usize>,
}

/// What happens when a module is imported. An answer is an exception, a hang or a wait for input.
pub enum Import {
    Works,
    /// It goes wrong after the solution has been defined, and works without that last part.
    CutShort(Arc<Answer>),
    Fails(Arc<Answer>),
}

impl Build {
    /// Copies the files, and checks the syntax of the `module`, which is a path in the submission.
    pub fn new(
        python: &Tool,
        entries: &[Entry],
        module: &str,
    ) -> io::Result<Result<Self, BuildError>> {
        let prefix =
            String::from_iter(data::project_folder(entries).iter().map(|it| format!("{it}/")));
        let script = match python.build_from(entries, module.strip_prefix(&prefix))? {
            Ok(script) => script,
            Err(error) => return Ok(Err(error)),
        };
        let sandbox = script.program.sandbox.as_ref().ok_or(io::ErrorKind::Unsupported)?;
        let folder = sandbox.folder.clone();
        fs::create_dir_all(folder.join(HARNESS_FOLDER))?;
        for (name, source) in HARNESS {
            fs::write(folder.join(HARNESS_FOLDER).join(name), source)?;
        }
        Ok(Ok(Self { script, folder, prefix, end_line: None }))
    }

    /// Tries to import the module. If that goes wrong after the line `last_definition`, as it does
    /// when the module starts its game, that part is left out from now on.
    pub fn import(&mut self, exercise: &Exercise, last_definition: usize) -> io::Result<Import> {
        let Some(failure) = self.import_failure(exercise)? else { return Ok(Import::Works) };
        let line = failure.frames().last().map(|outermost| outermost.line);
        self.end_line = line.filter(|&line| line > last_definition);
        if self.end_line.is_none() {
            return Ok(Import::Fails(failure));
        }
        Ok(self.import_failure(exercise)?.map_or(Import::CutShort(failure), Import::Fails))
    }

    fn import_failure(&self, exercise: &Exercise) -> io::Result<Option<Arc<Answer>>> {
        let harness: &dyn Harness = self;
        let answers = harness.ask("", exercise, &[vec![Call::Reload]])?.concat();
        Ok(answers.into_iter().find(|answer| !answer.is_returned()))
    }

    /// Returns the argument for a file with this path in the submission. Without the dot, a name
    /// could be taken for an option.
    fn argument(&self, path: &str) -> OsString {
        format!("./{}", path.strip_prefix(&self.prefix).unwrap_or(path)).into()
    }

    fn python(&self, arguments: impl IntoIterator<Item = OsString>) -> Program {
        let Program { command, timeout, sandbox } = &self.script.program;
        let options = command[..command.len() - 1].iter().cloned();
        let command = options.chain(arguments).collect();
        Program { command, timeout: *timeout, sandbox: sandbox.clone() }
    }
}

impl Harness for Build {
    fn folder(&self) -> &Path {
        &self.folder
    }

    fn timeout(&self) -> Duration {
        self.script.program.timeout
    }

    fn harness(&self, target: &str, arguments: [OsString; 4]) -> Program {
        let start = [
            format!("{HARNESS_FOLDER}/harness.py").into(),
            self.argument(&self.script.file),
            self.end_line.unwrap_or(0).to_string().into(),
            target.strip_prefix(&self.prefix).unwrap_or(target).into(),
        ];
        self.python(start.into_iter().chain(arguments))
    }

    fn program(&self, main_file: &str) -> Program {
        self.python([self.argument(main_file)])
    }
}
