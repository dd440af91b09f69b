//! Compiles C and C++, also where they were written for Windows.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs, io};

use super::installation::{Installation, on_path};
use super::job::{BuildResult, EXECUTABLE, Job, unsupported};
use crate::submission::language::{CCompiler, is_header};
use crate::submission::unsupported::Unsupported;

/// Beneath a compiler's prefix: its assembler and linker, its own stages, and the headers.
const COMPILER_FOLDERS: [&str; 5] = ["bin", "lib", "libexec", "include", "local/include"];

/// The folder for our own files. Its headers are searched after all others.
const SUPPORT_FOLDER: &str = ".support";
/// Stand-ins for the headers that only Windows has, and for the functions that pause or tell the time.
const SUPPORT_FILES: [(&str, &str); 9] = [
    ("conio.h", include_str!("windows/conio.h")),
    ("windows.h", include_str!("windows/windows.h")),
    ("Windows.h", include_str!("windows/windows.h")),
    ("secure_crt.h", include_str!("windows/secure_crt.h")),
    ("stdafx.h", "#include <stdio.h>"),
    ("pch.h", ""),
    ("short_pauses.c", include_str!("short_pauses.c")),
    ("varied_clock.c", include_str!("varied_clock.c")),
    ("unbuffered.c", include_str!("windows/unbuffered.c")),
];

/// Visual C++ accepts `void main()`. This leaves the `void` to a declaration that is never used.
const MAIN_RETURNS_INT: &str = "-Dmain(...)=noughts_unused(); int main(__VA_ARGS__)";

pub fn find(name: &str) -> Option<Installation> {
    let mut programs = on_path(&format!("{name}{}", env::consts::EXE_SUFFIX)).into_iter();
    // A cache in front of the compiler would want to write in the user's home.
    let program =
        programs.find(|path| path.canonicalize().is_ok_and(|real| !real.ends_with("ccache")))?;
    let real = program.canonicalize().ok()?;
    let prefixes = [real.ancestors().nth(2)?, Path::new("/usr")];
    let files = prefixes.iter().flat_map(|prefix| COMPILER_FOLDERS.map(|name| prefix.join(name)));
    Some(Installation::new(std::path::absolute(program).ok()?, files.collect()))
}

pub fn test_program(compiler: &CCompiler) -> String {
    format!("#include <{}>\nint main(void) {{ return 0; }}\n", compiler.test_header)
}

pub fn build(job: &Job, compiler: &CCompiler) -> BuildResult {
    fs::create_dir_all(job.folder.join(SUPPORT_FOLDER))?;
    for (name, text) in SUPPORT_FILES {
        fs::write(job.folder.join(SUPPORT_FOLDER).join(name), text)?;
    }
    if cfg!(unix) {
        forward_windows_paths(job)?;
    }
    let headers = job.files.iter().filter(|file| is_header(&file.name));
    let folders = headers.flat_map(|file| file.folder().ancestors());
    let includes: BTreeSet<String> = folders.map(|it| format!("-I./{}", it.display())).collect();
    // The compiler has no `PATH` on which to find the linker beside it.
    let beside = job.installation.program.parent().unwrap_or(job.folder);
    let beside = format!("-B{}", beside.display());

    let uses = |text: &str| job.files.iter().any(|file| file.text().contains(text));
    let short_pauses = format!("{SUPPORT_FOLDER}/short_pauses.c");
    let varied_clock = format!("{SUPPORT_FOLDER}/varied_clock.c");
    let unbuffered = format!("{SUPPORT_FOLDER}/unbuffered.c");
    let mut extras = vec!["-idirafter", SUPPORT_FOLDER];
    if cfg!(unix) && ["sleep", "Sleep"].into_iter().any(uses) {
        extras.push(&short_pauses);
    }
    if cfg!(unix) && uses("srand") {
        extras.push(&varied_clock);
    }
    if cfg!(unix) && ["\"cls\"", "\"CLS\""].into_iter().any(uses) {
        extras.push(&unbuffered);
    }
    if ["scanf_s", "strcpy_s", "printf_s"].into_iter().any(uses) {
        extras.extend(["-include", "secure_crt.h"]);
    }
    if uses("curses.h") {
        extras.push("-lncurses");
    }
    let compiled = job.compile_with(job.others.iter().copied(), |sources| {
        let arguments = (compiler.options.iter().copied())
            .chain([&beside, "-w", "-pipe", "-I.", "-o", EXECUTABLE])
            .chain(includes.iter().chain(sources).map(String::as_str))
            .chain(extras.iter().copied())
            .chain(["-lm"]);
        let compiled = job.run(arguments.clone())?;
        let Err(errors) = &compiled else { return Ok(compiled) };
        let main = errors.contains("must return").then_some(MAIN_RETURNS_INT);
        let usual = compiler.usual_headers.iter().flat_map(|&header| ["-include", header]);
        Ok(job.run(usual.chain(main).chain(arguments))?.or(compiled))
    })?;
    match compiled {
        Ok(()) => job.native_game(),
        Err(errors)
            if ["windows.h", "Windows.h"].into_iter().any(uses) && lacks_windows_name(&errors) =>
        {
            unsupported(Unsupported::NeedsWindows)
        }
        Err(errors) => job.does_not_compile(errors),
    }
}

/// On Windows, the path of a header may have backslashes. Here those are part of a file's name, so
/// this writes a file of that name which includes the header that was meant.
fn forward_windows_paths(job: &Job) -> io::Result<()> {
    for file in job.files {
        for line in file.text().lines().filter(|line| line.trim_start().starts_with("#include")) {
            let path = line.split(['<', '>', '"']).nth(1).unwrap_or_default();
            if path.contains('\\') && !path.contains('/') {
                let include = format!("#include <{}>\n", path.replace('\\', "/"));
                fs::write(job.folder.join(SUPPORT_FOLDER).join(path), include)?;
            }
        }
    }
    Ok(())
}

/// Whether the first error is about an unknown name that is written like those of Windows, such as
/// `HWND` or `GetConsoleWindow`. The stand-in for `windows.h` has only the commonest.
fn lacks_windows_name(errors: &str) -> bool {
    const UNKNOWN: [&str; 5] = [
        "undeclared",
        "not declared",
        "unknown type",
        "does not name a type",
        "undefined reference",
    ];
    let is_error = |line: &&str| line.contains("error: ") || line.contains("undefined reference");
    let Some(error) = errors.lines().find(is_error) else { return false };
    let name = error.split(['‘', '’', '`', '\'']).nth(1).unwrap_or_default();
    UNKNOWN.iter().any(|words| error.contains(words))
        && name.starts_with(char::is_uppercase)
        && name.chars().filter(char::is_ascii_uppercase).count() > 1
}
