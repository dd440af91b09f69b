//! Compiles a Cargo project or a lone file with `rustc`. Cargo is not used, since it would download
//! dependencies and run build scripts.

use std::path::{Path, PathBuf};

use super::c;
use super::installation::{Installation, ask, executable};
use super::job::{BuildResult, EXECUTABLE, Job, between, unsupported};
use crate::submission::unsupported::Unsupported;

pub const TEST_PROGRAM: &str = "fn main() {}";

/// Overflows panic, as under `cargo run`, but a search is not as slow as it is there.
const OPTIONS: [&str; 4] =
    ["--cap-lints=allow", "-Copt-level=1", "-Cdebug-assertions=on", "-Cstrip=debuginfo"];
const LIBRARY: &str = "libgame.rlib";

/// What an older compiler says of an edition or a feature that it does not have.
const TOO_NEW: [&str; 3] = ["argument for `--edition`", "is unstable", "error[E0658]"];

pub fn find(name: &str) -> Option<Installation> {
    let sysroot = PathBuf::from(ask(name, &["--print", "sysroot"])?.trim_end());
    let linker = c::find("cc")?;
    let mut files = linker.files;
    files.extend(["bin", "lib"].map(|folder| sysroot.join(folder)));
    Some(Installation {
        program: executable(&sysroot.join("bin"), "rustc"),
        arguments: vec![format!("-Clinker={}", linker.program.display()).into()],
        files,
        variables: vec![("PATH", linker.program.parent()?.into())],
    })
}

/// What the checker uses of `Cargo.toml`.
struct Package {
    name: String,
    edition: String,
    dependencies: Vec<String>,
}

impl Package {
    fn parse(manifest: &str) -> Option<Self> {
        let manifest: toml::Table = manifest.parse().ok()?;
        let text = |table: &str, key: &str| manifest.get(table)?.get(key)?.as_str();
        let dependencies = manifest.get("dependencies").and_then(toml::Value::as_table);
        // An edition that is not a string is inherited from a workspace.
        let default =
            if manifest.get("package")?.get("edition").is_some() { "2021" } else { "2015" };
        Some(Self {
            name: text("lib", "name").or(text("package", "name"))?.replace('-', "_"),
            edition: text("package", "edition").unwrap_or(default).into(),
            dependencies: dependencies.into_iter().flat_map(|it| it.keys().cloned()).collect(),
        })
    }

    /// The package of a file without a manifest, which may well be meant to have `rand`.
    fn lone_file() -> Self {
        Self { name: "game".into(), edition: "2021".into(), dependencies: vec!["rand".into()] }
    }

    /// Returns a crate or module that the `errors` show to be missing. Only one that is declared or
    /// imported counts, since `rustc` says the same of a forgotten `use std::io`.
    fn missing_crate(&self, errors: &str) -> Option<String> {
        let is_unresolved =
            |name: &&String| errors.contains(&format!("`{}`", name.replace('-', "_")));
        let mut named = between(errors, "unresolved import `", "`")
            .filter(|path| !path.contains("::"))
            .chain(between(errors, "can't find crate for `", "`"))
            .chain(between(errors, "file not found for module `", "`"));
        let imported = || {
            let mut roots = between(errors, "| use ", "::");
            roots.find(|root| errors.contains(&format!("crate `{root}`")))
        };
        let declared = self.dependencies.iter().find(is_unresolved).map(String::as_str);
        declared.or(named.next()).or_else(imported).map(String::from)
    }
}

pub fn build(job: &Job) -> BuildResult {
    let manifest = job.manifest(|name| name == "Cargo.toml");
    let text = manifest.as_ref().map(|path| job.read(path)).transpose()?;
    let package = text.as_deref().and_then(Package::parse).unwrap_or_else(Package::lone_file);
    let top = manifest.as_deref().and_then(Path::parent);
    let library = top.map_or(job.main.folder().into(), |top| top.join("src")).join("lib.rs");
    let library = job.others.iter().find(|file| Path::new(&file.name) == library);

    let edition = format!("--edition={}", package.edition);
    let rustc = |arguments: &[&str]| job.run([&OPTIONS[..], &[&edition], arguments].concat());
    let main = job.main.argument();
    let program = ["--crate-name=main", "-o", EXECUTABLE, &main];
    // `mod lib;` makes that file a module of the program, and not a crate.
    let compiled = match library.filter(|_| !job.main.text().contains("mod lib;")) {
        Some(library) => {
            let name = format!("--crate-name={}", package.name);
            let link = format!("--extern={}={LIBRARY}", package.name);
            match rustc(&["--crate-type=rlib", &name, "-o", LIBRARY, &library.argument()])? {
                Ok(()) => rustc(&[&program[..], &[&link]].concat())?,
                failed => failed,
            }
        }
        None => rustc(&program)?,
    };
    let Err(errors) = compiled else { return job.native_game() };
    if let Some(name) = package.missing_crate(&errors) {
        unsupported(Unsupported::Dependency(name))
    } else if TOO_NEW.iter().any(|error| errors.contains(error)) {
        unsupported(Unsupported::NewerVersion("Rust"))
    } else {
        job.does_not_compile_if(".rs:", errors)
    }
}
