//! An autograder for Gradescope, which runs this very program on each submission.

use std::{env, fs, io};

use noughts_i18n::{Lang, say};
use object::read::elf::ElfFile64;
use object::{Endianness, elf};
use serde_json::json;

use super::file::OutputFile;
use crate::exercise::Exercise;

/// The major and minor version of the C library.
type Glibc = (u32, u32);

/// The version in Gradescope's default image, which is Ubuntu 22.04.
const GRADESCOPE_GLIBC: Glibc = (2, 35);

/// Why this program would not start on Gradescope's machines.
pub enum Unfit {
    OtherSystem,
    NeedsGlibc(Glibc),
}

impl Unfit {
    pub fn in_words(&self, lang: Lang) -> String {
        let written = |(major, minor): Glibc| format!("{major}.{minor}");
        match *self {
            Self::OtherSystem => say!(lang, "autograder-needs-program"),
            Self::NeedsGlibc(needed) => {
                say!(
                    lang,
                    "autograder-glibc",
                    needed = written(needed),
                    present = written(GRADESCOPE_GLIBC)
                )
            }
        }
    }
}

/// Returns a copy of this program, if it would start on Gradescope.
pub fn own_program() -> io::Result<Result<OutputFile, Unfit>> {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Ok(Err(Unfit::OtherSystem));
    }
    let program = fs::read(env::current_exe()?)?;
    Ok(match needed_glibc(&program).map_err(io::Error::other)? {
        Some(needed) if needed > GRADESCOPE_GLIBC => Err(Unfit::NeedsGlibc(needed)),
        _ => Ok(OutputFile::executable("tictactoe", program)),
    })
}

/// Returns the newest glibc that the loader insists on for this program. A static one needs none.
fn needed_glibc(program: &[u8]) -> object::Result<Option<Glibc>> {
    let file = ElfFile64::<Endianness>::parse(program)?;
    let (endian, sections) = (file.endian(), file.elf_section_table());
    let Some((mut libraries, names)) = sections.gnu_verneed(endian, program)? else {
        return Ok(None);
    };
    let (names, mut newest) = (sections.strings(endian, program, names)?, None);
    while let Some((_, mut versions)) = libraries.next()? {
        while let Some(version) = versions.next()? {
            if !version.vna_flags.get(endian).contains(elf::VER_FLG_WEAK) {
                newest = newest.max(glibc_in(version.name(endian, names)?));
            }
        }
    }
    Ok(newest)
}

/// Parses a name such as `GLIBC_2.3.4`.
fn glibc_in(name: &[u8]) -> Option<Glibc> {
    let mut numbers = str::from_utf8(name).ok()?.strip_prefix("GLIBC_")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

pub fn files(exercise: &Exercise, all_games: bool, lang: Lang) -> Vec<OutputFile> {
    let options = ["--lang", lang.code()].into_iter().chain(all_games.then_some("--all"));
    let others = if exercise.is_any_game() { "g++ nodejs" } else { "" };
    // A checkout on Windows may have given the scripts its line ends.
    let script = |name, text: &str| OutputFile::executable(name, text.replace("\r\n", "\n"));
    vec![
        script("setup.sh", include_str!("setup.sh")),
        script("run_autograder", include_str!("run_autograder.py")),
        OutputFile::new(
            "packages.txt",
            format!("python3 openjdk-17-jdk-headless {others}").trim().to_owned() + "\n",
        ),
        OutputFile::new("exercise.toml", exercise.source.clone()),
        OutputFile::new("options.json", format!("{}\n", json!(options.collect::<Vec<_>>()))),
    ]
}

#[cfg(all(test, target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
mod tests {
    use std::{env, fs};

    use super::needed_glibc;

    #[test]
    fn the_newest_version_that_a_program_needs_is_found() {
        // Every program for x86-64 needs the oldest version, whose name is changed here.
        let (old, new) = (b"GLIBC_2.2.5\0", b"GLIBC_2.100\0");
        let mut program = fs::read(env::current_exe().unwrap()).unwrap();
        assert!(((2, 17)..(2, 100)).contains(&needed_glibc(&program).unwrap().unwrap()));
        let place = program.windows(old.len()).position(|name| name == old).unwrap();
        program[place..place + new.len()].copy_from_slice(new);
        assert_eq!(needed_glibc(&program).unwrap(), Some((2, 100)));
    }
}
