//! Compiles Kotlin. The compiler is started in a JVM directly, since `kotlinc` is a shell script.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::WalkDir;

use super::installation::{Installation, on_path, version};
use super::job::{BuildResult, Job, Limits, between, unsupported};
use crate::java::{COMPILERS_JVM_OPTIONS, JVM_OPTIONS, Jdk};
use crate::submission::language::has_ending;
use crate::submission::unsupported::Unsupported;

/// This version brought `readln`, without which most games of today would not compile.
const OLDEST_VERSION: [u32; 2] = [1, 6];

/// Where the jars lie, from the folder above that of `kotlinc`: in the official download, in
/// Homebrew, in conda, and in a snap.
const LIBRARY_FOLDERS: [&str; 4] =
    ["lib", "libexec/lib", "libexec/kotlin/lib", "/snap/kotlin/current/lib"];
const COMPILER: &str = "kotlin-compiler.jar";
const CLASSES: &str = ".classes";

/// The installation's first file is the folder with Kotlin's jars.
pub fn find(name: &str) -> Option<Installation> {
    let script = on_path(name).first()?.canonicalize().ok()?;
    let prefix = script.ancestors().nth(2)?;
    let mut folders = LIBRARY_FOLDERS.iter().map(|folder| prefix.join(folder));
    let jars = folders.find(|folder| folder.join(COMPILER).is_file())?;
    let jdk = Jdk::find().ok()?;
    let mut arguments: Vec<OsString> =
        JVM_OPTIONS.iter().chain(&COMPILERS_JVM_OPTIONS).map(Into::into).collect();
    arguments.extend(["-Xmx768m", "-Djava.io.tmpdir=.", "-Duser.home=.", "-cp"].map(Into::into));
    arguments.push(jars.join(COMPILER).into());
    arguments.push("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler".into());
    let files = [jars].into_iter().chain(jdk.files()).collect();
    Some(Installation { arguments, ..Installation::new(jdk.program("java"), files) })
}

/// Compiling even a test program takes seconds, so the compiler is only asked for its version.
pub fn works(installation: &Installation, limits: Limits, folder: &Path) -> bool {
    let run = limits.compiler(installation, folder, ["-version"]).run("");
    run.is_ok_and(|run| {
        between(&run.stderr, "kotlinc-jvm ", " ")
            .any(|text| version(text)[..] >= OLDEST_VERSION[..])
    })
}

pub fn build(job: &Job) -> BuildResult {
    let library = job.installation.files[0].join("kotlin-stdlib.jar");
    let options = ["-nowarn", "-no-stdlib", "-Xdisable-default-scripting-plugin", "-d", CLASSES];
    let compile = |sources: &[String]| {
        let arguments = options.into_iter().chain(sources.iter().map(String::as_str));
        job.run(arguments.map(OsString::from).chain(["-cp".into(), library.clone().into()]))
    };
    // In Kotlin, several files of one program may have a `main`.
    let others = job.files.iter().filter(|file| {
        let is_other = job.others.iter().any(|other| other.name == file.name);
        let has_second_main = file.defines_main() && file.name != job.main.name;
        has_ending(&file.name, "kt") && !file.is_test() && (is_other || has_second_main)
    });
    if let Err(errors) = job.compile_with(others, compile)? {
        // The compiler quotes each line in which it finds an error.
        let imported = errors.lines().find_map(|line| line.strip_prefix("import "));
        return match imported {
            Some(name) => unsupported(Unsupported::Dependency(name.trim_end().into())),
            None => job.does_not_compile_if(".kt:", errors),
        };
    }
    let classes = job.folder.join(CLASSES);
    let Some(main_class) = main_class(&classes, &job.main.name)? else {
        return job.does_not_compile("undefined reference to `main'".into());
    };
    let mut game = job.installation.clone();
    game.arguments = JVM_OPTIONS.iter().chain(&["-Duser.home=.", "-cp"]).map(Into::into).collect();
    game.arguments.push(env::join_paths([&classes, &library]).map_err(io::Error::other)?);
    game.arguments.push(main_class.into());
    game.files.push(classes);
    Ok(Ok(game))
}

/// Returns the class with a `main` that was compiled from this source file. A class file has the
/// names of its source and its methods as plain text, each after its length.
fn main_class(classes: &Path, source: &str) -> io::Result<Option<String>> {
    let source = source.rsplit('/').next().unwrap_or(source);
    let files = WalkDir::new(classes).sort_by_file_name().into_iter().flatten();
    let paths: Vec<PathBuf> = files.map(walkdir::DirEntry::into_path).collect();
    for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "class")) {
        let bytes = fs::read(path)?;
        let has = |text: &&str| {
            let constant = [&(text.len() as u16).to_be_bytes(), text.as_bytes()].concat();
            bytes.windows(constant.len()).any(|window| window == constant)
        };
        let relative = path.strip_prefix(classes).map_err(io::Error::other)?.with_extension("");
        let name = relative.to_string_lossy().replace(['/', '\\'], ".");
        if !name.contains('$') && [source, "main", "([Ljava/lang/String;)V"].iter().all(has) {
            return Ok(Some(name));
        }
    }
    Ok(None)
}
