//! End-to-end tests of the program `tictactoe`, with a module for each topic.

#[cfg(unix)]
mod any_game;
#[cfg(unix)]
mod any_source;
#[cfg(unix)]
mod autosave;
mod check;
mod coach;
mod console;
mod emit;
mod exercise;
mod fault_location;
mod gomocup;
mod grade;
mod gradebook;
mod java;
#[cfg(unix)]
mod languages;
mod model;
mod notation;
mod opponent;
#[cfg(unix)]
mod pty;
mod python;
mod released;
mod rule;
mod saves;
mod score;
mod solve;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tui;
mod ultimate;
mod usage;

use std::path::PathBuf;
use std::time::Duration;
use std::{env, process};

use assert_cmd::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

/// The environment variables that affect the language and the colours. Tests run without them.
const DISPLAY_VARIABLES: [&str; 7] =
    ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"];

/// What a finished run of the program printed, and its exit status.
#[derive(Debug, PartialEq)]
struct Output {
    stdout: String,
    stderr: String,
    status: Option<i32>,
}

impl Output {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args).timeout(Duration::from_secs(300));
    for name in DISPLAY_VARIABLES {
        command.env_remove(name);
    }
    command
}

/// Runs the command to its end, with `input` as its standard input.
fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let output = command.write_stdin(input.as_ref()).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { stdout, stderr, status: output.status.code() }
}

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    finish(&mut command(args), input)
}

/// Runs with one line of input for each word of `words`.
fn play(args: &[&str], words: &str) -> Output {
    run(args, words.replace(' ', "\n") + "\n")
}

/// Compiles one of the programs in `tests/programs`, and returns the path of the executable.
fn compiled(name: &str) -> String {
    let folder = env!("CARGO_TARGET_TMPDIR");
    let suffix = env::consts::EXE_SUFFIX;
    let path = format!("{folder}/{name}-{}{suffix}", process::id());
    let source = format!("{}/tests/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"));
    let mut rustc = process::Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Cstrip=symbols", "-o", &path, &source]);
    assert!(rustc.status().unwrap().success());
    path
}

/// Returns the path of a file in `tests/data`.
fn data(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "data", name].iter().collect()
}

/// Returns the text in each combination of encoding and line ending that editors and shells write.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.trim_end().into(),
        windows.clone().into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
