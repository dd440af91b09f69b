//! The promise on commands: what a release answered, every later one answers too.
//!
//! Each line of a file in `tests/data/released/` is one run of that release's own program.
//! Those files are never changed. A run has its `stdout` or its `json`; where the answer depends
//! on time or is prose, it has only the `shape` of its JSON.

use std::fs;
use std::mem::discriminant;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::java::sample;
use crate::{command, data, finish};

/// Objects may gain keys; all else stays.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

/// Every key is still there, with a value of the same type where it had one.
fn keeps_shape(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps_shape(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.iter().zip(then).all(|(now, then)| keeps_shape(now, then))
        }
        _ => then.is_null() || discriminant(now) == discriminant(then),
    }
}

/// In the first release, words for a screen reader did not name the winning line.
fn without_the_line(stdout: &str) -> String {
    stdout.split_inclusive('\n').filter(|line| !line.contains(" has completed ")).collect()
}

fn runs() -> Vec<Value> {
    let files = fs::read_dir(data("released")).unwrap();
    let runs: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let runs = runs.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    runs.filter(|run| cfg!(unix) || run["unix"].is_null()).collect()
}

fn lay_out_files(run: &Value, folder: &Path) {
    fs::copy(data("format-1.toml"), folder.join("saved.toml")).unwrap();
    for (name, contents) in run["files"].as_object().into_iter().flatten() {
        fs::write(folder.join(name), contents.as_str().unwrap()).unwrap();
    }
    for name in ["plain", "norwegian"] {
        let solution = folder.join("java").join(name);
        fs::create_dir_all(&solution).unwrap();
        fs::copy(sample(name).join("TicTacToe.java"), solution.join("TicTacToe.java")).unwrap();
    }
}

fn repeat(run: &Value) {
    let folder = tempdir().unwrap();
    lay_out_files(run, folder.path());
    let args: Vec<_> =
        run["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
    let mut command = command(&args);
    command.current_dir(&folder).env("XDG_STATE_HOME", folder.path()).env("APPDATA", folder.path());
    let output = finish(&mut command, run["stdin"].as_str().unwrap());

    assert_eq!(output.status.map(i64::from), run["status"].as_i64(), "{args:?}: {output:?}");
    if let Some(then) = run["stdout"].as_str() {
        let now = &output.stdout;
        assert!(now == then || without_the_line(now) == then, "{args:?}: {output:?}");
    }
    let json = || -> Value {
        output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    };
    assert!(run["json"].is_null() || keeps(&json(), &run["json"]), "{args:?}: {output:?}");
    if run["shape"].is_array() {
        assert!(
            json()[0].is_object() && keeps_shape(&json(), &run["shape"]),
            "{args:?}: {output:?}"
        );
    }
}

#[test]
fn every_released_run_keeps_its_status_and_its_answer() {
    assert!(runs().iter().filter(|run| run["jdk"].is_null()).map(repeat).count() > 100);
}

#[test]
#[ignore = "needs a JDK"]
fn so_does_every_released_check_of_java() {
    assert!(runs().iter().filter(|run| run["jdk"] == true).map(repeat).count() > 3);
}
