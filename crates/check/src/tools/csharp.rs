//! Compiles C# with the compiler of a .NET SDK. MSBuild is not used, since it would download
//! packages and run whatever the project file says.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::entry_point::SourceFile;
use super::installation::{Installation, ask, executable, version};
use super::job::{BuildResult, Job, between, unsupported};
use crate::submission::language::has_ending;
use crate::submission::unsupported::Unsupported;

pub const TEST_PROGRAM: &str = "Console.Write(0);";

const ASSEMBLY: &str = "noughts-game.dll";
const OPTIONS: [&str; 6] =
    ["-nologo", "-noconfig", "-warn:0", "-unsafe", "-debug:embedded", "-langversion:latest"];

/// What `<ImplicitUsings>` stands for in a project file.
const IMPLICIT_USINGS: &str = "global using System; global using System.Collections.Generic;
global using System.IO; global using System.Linq; global using System.Net.Http;
global using System.Threading; global using System.Threading.Tasks;";

/// A game runs on the newest installed runtime, and alike in every locale.
const RUNTIME_CONFIG: &str = r#"{"runtimeOptions": {
    "framework": {"name": "Microsoft.NETCore.App", "version": "6.0.0"},
    "rollForward": "LatestMajor",
    "configProperties": {
        "System.Globalization.Invariant": true,
        "System.Globalization.PredefinedCulturesOnly": false
    }
}}"#;

const VARIABLES: [(&str, &str); 4] = [
    // Diagnostics need sockets and pipes, which the sandbox refuses.
    ("DOTNET_EnableDiagnostics", "0"),
    // This protection maps a file that is far larger than the quota.
    ("DOTNET_EnableWriteXorExecute", "0"),
    ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1"),
    ("DOTNET_gcServer", "0"),
];

const TEST_FRAMEWORKS: [&str; 3] = ["Xunit", "NUnit", "TestTools.UnitTesting"];

pub fn find(name: &str) -> Option<Installation> {
    // Each line is like `8.0.100 [/usr/lib/dotnet/sdk]`, and the newest is the last.
    let listed = ask(name, &["--list-sdks"])?;
    let (newest, sdks) = listed.lines().last()?.trim_end().strip_suffix(']')?.split_once(" [")?;
    let root = Path::new(sdks).parent()?;
    let compiler = Path::new(sdks).join(newest).join("Roslyn/bincore/csc.dll");
    let mut arguments = vec![compiler.into()];
    for file in fs::read_dir(reference_assemblies(root)?).ok()?.flatten() {
        if file.path().extension().is_some_and(|ending| ending == "dll") {
            arguments.push(format!("-r:\"{}\"", file.path().display()).into());
        }
    }
    // The compiler loads OpenSSL, which may lie beside the folder `dotnet`, to hash the source.
    let libraries = root.parent().filter(|parent| parent.ends_with("lib")).unwrap_or(root);
    Some(Installation {
        program: executable(root, "dotnet"),
        arguments,
        files: vec![libraries.into(), "/etc/ssl/openssl.cnf".into()],
        variables: VARIABLES.map(|(name, value)| (name, value.into())).into(),
    })
}

/// Returns the folder that describes the newest standard library to the compiler.
fn reference_assemblies(root: &Path) -> Option<PathBuf> {
    let newest_in = |folder: PathBuf| {
        let entries = fs::read_dir(folder).ok()?.flatten();
        Some(entries.max_by_key(|entry| version(&entry.file_name().to_string_lossy()))?.path())
    };
    newest_in(newest_in(root.join("packs/Microsoft.NETCore.App.Ref"))?.join("ref"))
}

pub fn build(job: &Job) -> BuildResult {
    let manifest = job.manifest(|name| has_ending(name, "csproj"));
    let project = manifest.as_ref().map(|path| job.read(path)).transpose()?;
    let mut options = Vec::from(OPTIONS.map(String::from));
    options.push(format!("-out:{ASSEMBLY}"));
    // Loose files may come from either kind of project.
    if project.as_ref().is_none_or(|project| has_implicit_usings(project)) {
        fs::write(job.folder.join(".usings.cs"), IMPLICIT_USINGS)?;
        options.push(".usings.cs".into());
    }
    // Other projects of the same solution are compiled along if this one refers to any.
    let top = match (&manifest, &project) {
        (Some(path), Some(project)) if !project.contains("<ProjectReference") => path.parent(),
        _ => None,
    };
    let is_part = |file: &&SourceFile| {
        top.is_none_or(|top| file.folder().starts_with(top))
            && !file.folder().iter().any(|name| name == "obj" || name == "bin")
            && !file.name.ends_with("AssemblyInfo.cs")
            && !TEST_FRAMEWORKS.iter().any(|name| file.text().contains(name))
    };
    let others = job.others.iter().copied().filter(is_part);
    let compile = |sources: &[String]| {
        // Without the quotes, a comma would separate two names.
        let sources = sources.iter().map(|path| format!("\"{path}\""));
        job.run(options.iter().cloned().chain(sources))
    };
    match job.compile_with(others, compile)? {
        Ok(()) => game(job).map(Ok),
        Err(errors) => match missing_namespace(job, &errors) {
            Some(name) => unsupported(Unsupported::Dependency(name)),
            None => job.does_not_compile_if("error CS", errors),
        },
    }
}

fn has_implicit_usings(project: &str) -> bool {
    between(project, "<ImplicitUsings>", "<").any(|value| ["enable", "true"].contains(&value))
}

fn game(job: &Job) -> io::Result<Installation> {
    let assembly = job.folder.join(ASSEMBLY);
    fs::write(assembly.with_extension("runtimeconfig.json"), RUNTIME_CONFIG)?;
    let mut game = Installation { arguments: vec![assembly.into()], ..job.installation.clone() };
    game.files.push(job.folder.into());
    Ok(game)
}

/// Returns the namespace of a `using` line that the compiler could not resolve. It gives the same
/// error for a misspelt type, but then on another line.
fn missing_namespace(job: &Job, errors: &str) -> Option<String> {
    let is_unknown_name = |error: &&str| ["CS0246", "CS0234"].iter().any(|it| error.contains(it));
    errors.lines().filter(is_unknown_name).find_map(|error| {
        // An error starts like `Program.cs(2,7): `.
        let (name, place) = error.split_once("): error")?.0.rsplit_once('(')?;
        let number: usize = place.split_once(',')?.0.parse().ok()?;
        let text = job.read(Path::new(name)).ok()?;
        let used = text.lines().nth(number.checked_sub(1)?)?.trim().strip_prefix("using ")?;
        let used = used.trim_start_matches("static ").split_once(';')?.0;
        (!used.contains('=')).then(|| used.into())
    })
}
