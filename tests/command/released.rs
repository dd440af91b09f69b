//! Commands that the manual shows keep answering as they did in a release.
//!
//! Each line of a file in `tests/data/released/` is one run of a released program, with  its
//! exit status. Most also have their `stdout` or their `json`. Where the answer depends on time or on a
//! seed, a run has at most the `shape` of its JSON.

use std::fs;
use std::mem::discriminant;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::java::sample;
use crate::{command, data, finish};

/// Whether `actual` equals `released`, except that its objects may have more keys.
fn contains_all(actual: &Value, released: &Value) -> bool {
    match (actual, released) {
        (Value::Object(actual), Value::Object(released)) => {
            released.iter().all(|(key, released)| {
                actual.get(key).is_some_and(|actual| contains_all(actual, released))
            })
        }
        (Value::Array(actual), Value::Array(released)) => {
            actual.len() == released.len()
                && actual
                    .iter()
                    .zip(released)
                    .all(|(actual, released)| contains_all(actual, released))
        }
        _ => actual == released,
    }
}

/// Whether `actual` has every key of `released`, with a value of the same type unless that was null.
fn has_same_shape(actual: &Value, released: &Value) -> bool {
    match (actual, released) {
        (Value::Object(actual), Value::Object(released)) => {
            released.iter().all(|(key, released)| {
                actual.get(key).is_some_and(|actual| has_same_shape(actual, released))
            })
        }
        (Value::Array(actual), Value::Array(released)) => {
            actual.iter().zip(released).all(|(actual, released)| has_same_shape(actual, released))
        }
        _ => released.is_null() || discriminant(actual) == discriminant(released),
    }
}

fn runs() -> Vec<Value> {
    let files = fs::read_dir(data("released")).unwrap();
    let runs: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let runs = runs.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    runs.filter(|run| cfg!(unix) || run["unix"].is_null()).collect()
}

fn write_files(run: &Value, folder: &Path) {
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

fn replay(run: &Value) {
    let folder = tempdir().unwrap();
    write_files(run, folder.path());
    let args: Vec<_> =
        run["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
    let mut command = command(&args);
    command.current_dir(&folder).env("XDG_STATE_HOME", folder.path()).env("APPDATA", folder.path());
    let output = finish(&mut command, run["stdin"].as_str().unwrap());

    assert_eq!(output.status.map(i64::from), run["status"].as_i64(), "{args:?}: {output:?}");
    if let Some(released) = run["stdout"].as_str() {
        assert_eq!(output.stdout, released, "{args:?}");
    }
    let json = || -> Value {
        output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
    };
    assert!(run["json"].is_null() || contains_all(&json(), &run["json"]), "{args:?}: {output:?}");
    if run["shape"].is_array() {
        assert!(
            json()[0].is_object() && has_same_shape(&json(), &run["shape"]),
            "{args:?}: {output:?}"
        );
    }
}

#[test]
fn every_released_run_keeps_its_status_and_its_answer() {
    assert!(runs().iter().filter(|run| run["jdk"].is_null()).map(replay).count() > 100);
}

#[test]
#[ignore = "needs a JDK"]
fn every_released_check_of_java_keeps_its_status_and_its_answer() {
    assert!(runs().iter().filter(|run| run["jdk"] == true).map(replay).count() > 3);
}
