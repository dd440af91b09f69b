//! The Gomocup protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use crate::{BINARY, finish, run};

/// Sends each command, and checks how its reply starts.
#[track_caller]
fn converse(dialogue: &[(&str, &str)]) {
    let input: String = dialogue.iter().map(|(command, _)| format!("{command}\r\n")).collect();
    let output = run(&["gomocup", "--think", "0.05"], input + "END\nABOUT\n");
    assert_eq!(
        (output.stdout.lines().count(), output.status),
        (dialogue.len(), Some(0)),
        "{output:?}"
    );
    for (reply, (command, start)) in output.stdout.lines().zip(dialogue) {
        assert!(reply.starts_with(start), "{command} got {reply}");
    }
}

const OWN_FOUR: &str = "BOARD\n9,9,2\n3,0,1\n1,0,1\n9,7,2\n0,0,1\n7,9,2\n2,0,1\n7,7,2\nDONE";

#[test]
fn a_game_is_played_with_x_as_the_column() {
    converse(&[
        ("ABOUT", "name=\"noughts\", version=\""),
        ("START 20", "OK"),
        ("INFO folder C:\\my files\nINFO rule 0\nINFO timeout_turn 0\nBEGIN", "10,10"),
        ("TAKEBACK 10,10", "OK"),
        ("begin", "10,10"),
        ("RECTSTART 19,11", "OK"),
        ("BEGIN", "9,5"),
        (OWN_FOUR, "4,0"),
        ("RESTART", "OK"),
        ("BOARD\n18,0,2\n18,1,2\n18,2,2\n1,1,1\n5,5,1\n9,9,1\n18,4,2\nDONE", "18,3"),
    ]);
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    converse(&[
        ("TURN 1,1", "ERROR"),
        ("START 21", "ERROR"),
        ("START 4", "ERROR"),
        ("START x", "ERROR"),
        ("START 15", "OK"),
        ("TURN 15,0", "ERROR"),
        ("TURN 7", "ERROR"),
        ("TAKEBACK 1,1", "ERROR"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR"),
        ("BOARD\nrubbish\n1,1,2\nDONE", "ERROR"),
        ("DANCE", "UNKNOWN"),
        ("BEGIN", "7,7"),
        ("TURN 7,7", "ERROR"),
        ("BEGIN", "ERROR"),
        (OWN_FOUR, "4,0"),
        ("TURN 12,12", "ERROR"),
    ]);
}

#[test]
fn a_setting_that_cannot_be_met_fails_every_move_until_it_is_corrected() {
    converse(&[
        ("INFO rule 4\nSTART 15", "OK"),
        ("BEGIN", "ERROR only rule 0"),
        ("TURN 1,1", "ERROR only rule 0"),
        ("ABOUT", "name="),
        (&format!("INFO rule 0\nINFO max_memory 1000\n{OWN_FOUR}"), "ERROR max_memory"),
        ("INFO max_memory 0\nINFO timeout_turn soon\nBEGIN", "ERROR timeout_turn"),
        ("INFO timeout_turn 0\nINFO timeout_match 0\nINFO time_left 2147483647\nBEGIN", "7,7"),
    ]);
}

#[test]
fn what_real_managers_send_gets_one_reply_each() {
    converse(&[
        ("start 15 11", "OK"),
        ("BEGIN", "7,5"),
        ("BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE", "4,0"),
        ("BOARD\n0,0,1\n0,1,1\n0,3,1\n0,4,1\n9,9,2\nDONE", "0,2"),
        ("SWAP2BOARD\n7,7\n8,8\n9,7\nDONE", "UNKNOWN"),
        ("yxboard\nDONE", "UNKNOWN"),
        ("DANCE", "UNKNOWN"),
        ("SING", "UNKNOWN"),
        ("RESTART", "OK"),
    ]);
    let folder =
        [b"START 15\nINFO folder C:\\Pi\x9akvorky\nINFO folder ", &[b'x'; 5000][..], b"\nBEGIN\n"];
    assert_eq!(run(&["gomocup", "--think", "0.05"], folder.concat()).stdout, "OK\n7,7\n");
}

/// `--think` is an hour, so these runs end only if the limit that was set before `START` still holds.
#[test]
fn the_time_that_is_left_and_a_number_of_positions_outlast_start() {
    for info in ["time_left 300", "time_left 300\nINFO timeout_match 90000000", "max_node 500"] {
        let output =
            run(&["gomocup", "--think", "3600"], format!("INFO {info}\nSTART 15\nTURN 7,7\n"));
        assert_eq!((output.stdout.lines().count(), output.status), (2, Some(0)), "{output:?}");
    }
}

#[test]
fn end_stops_a_search_and_no_move_follows() {
    let mut command = Command::new(BINARY);
    command.args(["gomocup", "--think", "100"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut brain = command.spawn().unwrap();
    let (mut input, mut replies) =
        (brain.stdin.take().unwrap(), BufReader::new(brain.stdout.take().unwrap()).lines());
    input.write_all(b"START 15\nTURN 7,7\n").unwrap();
    assert_eq!(replies.next().unwrap().unwrap(), "OK");
    thread::sleep(Duration::from_millis(500));
    input.write_all(b"END\n").unwrap();
    assert_eq!((replies.count(), brain.wait().unwrap().code()), (0, Some(0)));
}

#[test]
fn under_the_name_of_a_brain_it_needs_no_arguments() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let brain = folder.path().join(format!("PBrain-noughts{}", env::consts::EXE_SUFFIX));
    fs::hard_link(BINARY, &brain).unwrap();
    let output =
        finish(&mut assert_cmd::Command::new(brain), "START 15\nINFO timeout_turn 0\nBEGIN\nEND\n");
    assert_eq!(output.stdout, "OK\n7,7\n");
}

#[test]
fn under_rule_1_six_in_a_row_is_no_win() {
    let six_or_a_block = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2";
    converse(&[
        ("START 15", "OK"),
        (&format!("INFO rule 1\nBOARD\n{six_or_a_block}\nDONE"), "4,9"),
        (&format!("BOARD\n{six_or_a_block}\n3,0,1\nDONE"), "4,9"),
        (&format!("INFO rule 0\nBOARD\n{six_or_a_block}\nDONE"), "3,0"),
        ("INFO rule 9\nRESTART", "OK"),
        ("BEGIN", "ERROR only rule 0"),
    ]);
}
