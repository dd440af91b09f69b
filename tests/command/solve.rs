//! Tests the subcommands `solve` and `review`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{BINARY, assert_has, run};

fn solve(args: &[&str]) -> Value {
    run(&[&["solve", "--json"], args].concat(), "").json()
}

#[test]
fn json_is_one_line_and_never_translated() {
    let output = run(&["--lang", "nl", "solve", "x  o     ", "--json", "--coords", "xy"], "");
    let expected = r#"{"position":"X../O../...","win":3,"to_move":"X","result":"X","plies":5,"move":"1,2","line":["1,2","1,3","2,2","3,2","3,3"]}"#;
    assert_eq!(output.stdout, format!("{expected}\n"));
    assert_has(
        &run(&["solve", "XX./.../...", "--json", "--lang", "nl"], "").stdout,
        "too many marks of X",
    );
}

#[test]
fn position_and_win_can_be_read_back() {
    let answer = solve(&["--size", "4", "--win", "3"]);
    let position = answer["position"].as_str().unwrap();
    let win = answer["win"].to_string();
    assert_eq!((&win[..], solve(&[position, "--win", &win])), ("3", answer.clone()));
}

#[test]
fn draws_and_finished_positions_have_nulls() {
    assert_eq!((&solve(&[])["result"], &solve(&[])["plies"]), (&json!("draw"), &Value::Null));
    let won = json!({"position": "XXX/OO./...", "win": 3, "to_move": null, "result": "X", "plies": 0, "move": null, "line": [], "moves": []});
    assert_eq!(solve(&["XXX/OO./...", "--each"]), won);
    assert_eq!(solve(&["OXX/XOO/XOX"])["plies"], Value::Null);
}

#[test]
fn each_gives_every_move_in_reading_order() {
    let expected = json!([
        {"move": "1,3", "result": "X", "plies": 1},
        {"move": "2,3", "result": "draw", "plies": null},
        {"move": "3,1", "result": "O", "plies": 2},
        {"move": "3,2", "result": "O", "plies": 2},
        {"move": "3,3", "result": "O", "plies": 2},
    ]);
    assert_eq!(solve(&["XX./OO./...", "--each"])["moves"], expected);
    let drawn = run(&["solve", "XX./OO./...", "--each"], "").stdout;
    assert_has(&drawn, "║  X ║  X ║ +1 ║");
    assert_has(&drawn, "X wins in 1 move. A best move for X is 1,3.");
}

#[test]
fn a_bad_line_does_not_stop_the_others() {
    let output = run(&["solve", "-", "--json"], "X../O../...\r\n\nXXX/OOO/...\n         \n");
    let lines: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((lines.len(), output.status), (3, Some(1)));
    assert_eq!(lines[1]["position"], "XXX/OOO/...");
    assert_has(lines[1]["error"].as_str().unwrap(), "two winners");
    assert_eq!(lines[2]["position"], ".../.../...");
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut command = Command::new(BINARY);
    let mut child = command
        .args(["solve", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("X", "error"), ("XX./OO./...", "1,3")] {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_has(&answers.next().unwrap().unwrap(), answer);
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn larger_boards_are_solved_or_unknown() {
    assert_eq!(solve(&["--size", "6x5", "--win", "4"])["result"], "X");
    assert_eq!(solve(&["..../..../..../....", "--win", "3"])["plies"], 5);
    let output = run(&["solve", "--size", "15", "--time-limit", "0,1", "--json"], "");
    assert_eq!(
        (&output.json()["result"], &output.json()["move"], output.status),
        (&json!("unknown"), &Value::Null, Some(0))
    );
}

#[test]
fn a_review_marks_each_move_that_worsened_the_result() {
    let moves = run(&["review", "--moves", "1,1 1,2 2,2", "--json"], "").json()["moves"].clone();
    let mistake = json!({"player": "O", "move": "1,2", "before": "draw", "after": "X", "mistake": true, "best": ["2,2"], "flags": [], "chance": 1.0});
    assert_eq!(moves[1], mistake);
    assert_eq!([&moves[0]["mistake"], &moves[2]["mistake"]], [false, false]);
    assert_eq!(moves[2]["best"], json!(["2,1", "2,2", "3,1"]));

    let words = run(&["review", "--moves", "1,1 2,2 1,2 3,1 3,3"], "").stdout;
    assert_has(&words, "4. O plays 3,1. That does not block X");
    assert_has(&words, "A mistake: it let X play 1,3, which wins at once");
    assert_has(&words, "Playing 1,3 would have held the draw.");
    assert_has(&words, "Mistakes: 1 by X, 1 by O.");
}

#[test]
fn a_review_writes_unknown_for_what_is_not_proved() {
    let output =
        run(&["review", "--size", "15", "--moves", "8,8", "--think", "0.05", "--json"], "");
    let unknown = json!({"player": "X", "move": "8,8", "before": "unknown", "after": "unknown", "mistake": false, "best": [], "partial": true, "flags": []});
    let mut made = output.json()["moves"][0].take();
    let chance = made.as_object_mut().unwrap().remove("chance").unwrap().as_f64().unwrap();
    assert_eq!(made, unknown);
    assert!(0.5 < chance && chance < 1.0, "{chance}");
}

#[test]
#[cfg(target_os = "linux")]
fn where_memory_is_short_the_table_stops_growing() {
    let script = "ulimit -v 50000; exec \"$0\" solve --size 4x12 --win 4 --json --time-limit 3";
    let output = Command::new("sh").args(["-c", script, BINARY]).output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    let result = serde_json::from_slice::<Value>(&output.stdout).unwrap()["result"].take();
    assert!(result == "X" || result == "unknown", "{result}");
}

#[test]
fn the_header_of_a_table_is_skipped() {
    let table = "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\r\nx,x,x,x,o,o,x,o,o,true\r\n";
    let output = run(&["solve", "-", "--json"], table);
    assert_eq!((&output.json()["result"], &output.stderr[..]), (&"X".into(), ""));
}

#[test]
fn a_line_of_any_length_gets_one_answer_and_4096_bytes_are_allowed() {
    for length in [4095, 4096, 4097, 8191, 8192, 8193, 100_000] {
        let line = "y".repeat(length);
        let output = run(&["solve", "-", "--json"], format!("{line}\rXXX/OO./...\r{line}"));
        let answers: Vec<&str> = output.stdout.lines().collect();
        assert_eq!(answers.len(), 3, "{length}");
        assert_eq!(answers[0], answers[2], "{length}");
        assert_eq!(answers[0].contains(&line), length <= 4096, "{length}");
        assert_has(answers[1], r#""result":"X""#);
    }
}
