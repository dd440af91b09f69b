//! The Gomocup protocol.

use crate::run;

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
        ("BOARD\n1,1,1\nDONE", "ERROR"),
        ("DANCE", "UNKNOWN"),
        ("BEGIN", "7,7"),
        ("TURN 7,7", "ERROR"),
        ("BEGIN", "ERROR"),
        (OWN_FOUR, "4,0"),
        ("TURN 12,12", "ERROR"),
    ]);
}

#[test]
fn a_setting_that_cannot_be_met_is_refused_at_the_next_command() {
    converse(&[
        ("START 15", "OK"),
        ("INFO rule 4\nBEGIN", "ERROR only rule 0"),
        (&format!("INFO max_memory 1000\n{OWN_FOUR}"), "ERROR max_memory"),
        ("INFO timeout_turn soon\nBEGIN", "ERROR timeout_turn"),
        ("INFO max_memory 0\nINFO timeout_match 0\nINFO time_left 2147483647\nBEGIN", "7,7"),
    ]);
}
