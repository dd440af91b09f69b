//! An autograder for Gradescope, which runs this very program on each submission.

use std::{env, fs, io};

use noughts_i18n::Lang;
use serde_json::json;

use super::file::OutputFile;
use crate::exercise::Exercise;

/// Whether this executable can run on Gradescope's machines, which are Linux on x86-64.
pub const CAN_COPY_ITSELF: bool = cfg!(all(target_os = "linux", target_arch = "x86_64"));

pub fn files(exercise: &Exercise, all_games: bool, lang: Lang) -> io::Result<Vec<OutputFile>> {
    let options = ["--lang", lang.code()].into_iter().chain(all_games.then_some("--all"));
    let others = if exercise.is_any_game() { "g++ nodejs" } else { "" };
    // A checkout on Windows may have given the scripts its line ends.
    let script = |name, text: &str| OutputFile::executable(name, text.replace("\r\n", "\n"));
    let mut files = vec![
        script("setup.sh", include_str!("setup.sh")),
        script("run_autograder", include_str!("run_autograder.py")),
        OutputFile::new(
            "packages.txt",
            format!("python3 openjdk-17-jdk-headless {others}").trim().to_owned() + "\n",
        ),
        OutputFile::new("exercise.toml", exercise.source.clone()),
        OutputFile::new("options.json", format!("{}\n", json!(options.collect::<Vec<_>>()))),
    ];
    if CAN_COPY_ITSELF {
        files.push(OutputFile::executable("tictactoe", fs::read(env::current_exe()?)?));
    }
    Ok(files)
}
