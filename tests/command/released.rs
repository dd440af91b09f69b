//! The promise on commands: what a release answered, every later one answers too.
//!
//! Each line of a file in `tests/data/released/` is one run of that release's own program.
//! Those files are never changed.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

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

/// Words for a screen reader have gained one sentence, which names the winning line.
fn without_the_line(stdout: &str) -> String {
    stdout.split_inclusive('\n').filter(|line| !line.contains(" has completed ")).collect()
}

#[test]
fn every_released_run_keeps_its_status_and_its_answer() {
    let files = fs::read_dir(data("released")).unwrap();
    let runs: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let runs = runs.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut count = 0;
    for run in runs.filter(|run| cfg!(unix) || run["unix"].is_null()) {
        let folder = tempdir().unwrap();
        fs::copy(data("format-1.toml"), folder.path().join("saved.toml")).unwrap();
        let args: Vec<_> =
            run["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
        let mut command = command(&args);
        command
            .current_dir(&folder)
            .env("XDG_STATE_HOME", folder.path())
            .env("APPDATA", folder.path());
        let output = finish(&mut command, run["stdin"].as_str().unwrap());

        assert_eq!(output.status.map(i64::from), run["status"].as_i64(), "{args:?}: {output:?}");
        assert!(
            run["stdout"].as_str().is_none_or(|then| without_the_line(&output.stdout) == then),
            "{args:?}: {output:?}"
        );
        if run["json"].is_array() {
            let lines =
                output.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            assert!(keeps(&lines.collect(), &run["json"]), "{args:?}: {output:?}");
        }
        count += 1;
    }
    assert!(count > 40);
}
