//! Compiles a Go module or loose files, without the network.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::installation::{Installation, ask, executable, version};
use super::job::{BuildResult, EXECUTABLE, Job, between, unsupported};
use crate::sandbox::{Folder, copy_folder};
use crate::submission::unsupported::Unsupported;

/// Go compiles its standard library on first use. This program has the packages that most games
/// import, so that a whole class shares that work.
pub const TEST_PROGRAM: &str =
    r#"package main; import (_ "bufio"; _ "fmt"; _ "strconv"; _ "strings"); func main() {}"#;

const CACHE: &str = ".go-cache";

/// Without optimising and debugging information, the standard library compiles in half the time.
const OPTIONS: [&str; 4] =
    ["build", "-gcflags=all=-N -l -dwarf=false", "-ldflags=-s -w", "-trimpath"];

/// What an older compiler says of newer code.
const TOO_NEW: [&str; 4] =
    ["undefined: min\n", "undefined: max\n", "cannot range over 3 (", "cannot range over 9 ("];

/// Errors in the source for which Go names no line.
const WITHOUT_PLACE: [&str; 3] =
    ["function main is undeclared", "import cycle not allowed", "found packages "];

pub fn find(name: &str) -> Option<Installation> {
    let root = PathBuf::from(ask(name, &["env", "GOROOT"])?.trim_end());
    // Debian keeps the source of the standard library elsewhere, behind links.
    let linked = fs::read_dir(&root).ok()?.flatten().flat_map(|entry| entry.path().canonicalize());
    let included = root.join("pkg/include").canonicalize();
    let files = linked.chain(included).chain([root.clone()]).collect();
    let mut installation = Installation::new(executable(&root.join("bin"), "go"), files);
    installation.variables = vec![
        ("GOROOT", root.into()),
        ("GOPROXY", "off".into()),
        ("GOTOOLCHAIN", "local".into()),
        ("GOWORK", "off".into()),
        ("CGO_ENABLED", "0".into()),
    ];
    Some(installation)
}

/// `tested` is the folder in which the test program was built. Each project gets a copy of its
/// cache, since one student's build must not be able to change another's.
pub fn build(job: &Job, tested: Option<&Folder>) -> BuildResult {
    let cache = job.folder.join(CACHE);
    if let Some(tested) = tested {
        copy_folder(&tested.path().join(CACHE), &cache)?;
    }
    let installed = installed_version(job.installation)?;
    let (top, wanted) = prepare_module(job, &installed)?;
    // Go ignores a `go.mod` that lies in the temporary folder itself.
    let temporary = job.folder.join(".go-temporary");
    fs::create_dir_all(&temporary)?;
    let mut installation = job.installation.clone();
    installation.variables.extend([("GOCACHE", cache.into()), ("TMPDIR", temporary.into())]);
    // Go finds the module from its working folder, which `-C` changes.
    let go = |sources: &[String]| {
        let within = sources.iter().map(|path| job.folder.join(path).into_os_string());
        let output = ["-o".into(), job.folder.join(EXECUTABLE).into_os_string()];
        let change_folder = ["-C".into(), Path::new(".").join(&top).into_os_string()];
        let change_folder = change_folder.into_iter().filter(|_| top != Path::new(""));
        let [command, options @ ..] = OPTIONS.map(Into::into);
        let arguments = [command].into_iter().chain(change_folder).chain(options).chain(output);
        job.limits.compiler(&installation, job.folder, arguments.chain(within)).compile()
    };
    // A file such as `clear_windows.go` would not be left out if it were named.
    let beside = job.others.iter().copied().filter(|file| {
        let is_for_windows =
            file.name.ends_with("_windows.go") || file.text().contains("//go:build windows");
        file.folder() == job.main.folder() && !file.name.ends_with("_test.go") && !is_for_windows
    });
    let Err(errors) = job.compile_with(beside, go)? else {
        // A library is compiled to an archive, which starts with these bytes.
        let is_library = fs::read(job.folder.join(EXECUTABLE))?.starts_with(b"!<arch>");
        return if is_library { unsupported(Unsupported::Library) } else { job.native_game() };
    };

    let missing = between(&errors, "no required module provides package ", ";")
        .chain(between(&errors, "cannot find module providing package ", ":"))
        .chain(between(&errors, ": package ", " is not in "))
        .next();
    if let Some(name) = missing {
        unsupported(Unsupported::Dependency(name.into()))
    } else if wanted > installed || TOO_NEW.iter().any(|error| errors.contains(error)) {
        unsupported(Unsupported::NewerVersion("Go"))
    } else if WITHOUT_PLACE.iter().any(|error| errors.contains(error)) {
        job.does_not_compile(errors)
    } else {
        job.does_not_compile_if(".go:", errors)
    }
}

/// Returns the major and the minor version.
fn installed_version(installation: &Installation) -> io::Result<Vec<u32>> {
    let root = installation.program.ancestors().nth(2).ok_or(io::ErrorKind::NotFound)?;
    Ok(version(&fs::read_to_string(root.join("VERSION"))?).into_iter().take(2).collect())
}

/// Writes a `go.mod` that has only the module's name, so that Go asks for no download and no newer
/// compiler until the source needs one. Returns its folder, and the version that the student had.
fn prepare_module(job: &Job, installed: &[u32]) -> io::Result<(PathBuf, Vec<u32>)> {
    let manifest = job.manifest(|name| name == "go.mod");
    let text = manifest.as_ref().map(|path| job.read(path)).transpose()?.unwrap_or_default();
    let directive = |name: &str| text.lines().find_map(|line| line.trim().strip_prefix(name));
    let top = manifest.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    // Dependencies that were handed in with the project have to match its own `go.mod`.
    if !job.folder.join(top).join("vendor").exists() {
        let name = directive("module ").unwrap_or("game");
        let numbers: Vec<_> = installed.iter().map(u32::to_string).collect();
        let own = format!("module {name}\ngo {}\n", numbers.join("."));
        fs::write(job.folder.join(top).join("go.mod"), own)?;
    }
    let wanted = version(directive("go ").unwrap_or_default());
    Ok((top.into(), wanted.into_iter().take(2).collect()))
}
