//! Tests `--rule ultimate` in the console, in files and in the other commands.

use serde_json::json;
use tempfile::tempdir;

use crate::{assert_has, play, run};

/// X is to move in the bottom left board, and wins the game on 9,1.
const X_WINS_NEXT: &str = "7,5 3,5 8,5 6,5 9,5 3,6 8,8 6,6 8,9 6,8 8,7 6,2 9,2 3,4 9,3 6,4";

const ULTIMATE: [&str; 2] = ["--rule", "ultimate"];
const NEAR_THE_END: [&str; 4] = ["--rule", "ultimate", "--moves", X_WINS_NEXT];

#[test]
fn the_board_shows_where_to_play_and_which_boards_are_won() {
    let output = play(&[&NEAR_THE_END[..], &["--board", "ascii"]].concat(), "5,5 hint 9,1");
    let board = r"
     1  2  3   4  5  6   7  8  9
   +---------+---------+---------+
 1 |         | /  -  \ |         |
 2 |         | |  O  | |         |
 3 |         | \  -  / |         |
   +---------+---------+---------+
 4 |         | /  -  \ |         |
 5 |         | |  O  | |         |
 6 |    O    |[\] -  / |    O    |
   +---------+---------+---------+
 7 | .  .  . | \     / | \     / |
 8 | .  .  . |    X    |    X    |
 9 | .  X  X | /     \ | /     \ |
   +---------+---------+---------+
X has to play in the bottom left board, from 7,1 to 9,3.";
    assert_has(&output.stdout, board.trim_start_matches('\n'));
    let refusal = "Cell 5,5 is in the wrong board; play in the bottom left board, from 7,1 to 9,3.";
    assert_has(&output.stderr, refusal);
    assert_has(
        &output.stdout,
        "wins at once, with the line of boards from bottom left to bottom right",
    );
    assert_has(&output.stdout, "X wins!");
}

#[test]
fn the_board_in_words_says_the_same() {
    let output = play(&[&NEAR_THE_END[..], &["--board", "words"]].concat(), "threats quit");
    assert_has(&output.stdout, "O has won the centre board.\nX has won the bottom middle board.");
    let due = "X has to play in the bottom left board, from 7,1 to 9,3.";
    let first_prompt = output.stdout.split("It is X's turn").next().unwrap();
    assert_eq!(first_prompt.matches(due).count(), 1, "{first_prompt}");
    assert_has(&output.stdout, "X threatens to win on 9,1.");
}

#[test]
fn another_board_or_a_position_without_moves_is_refused() {
    let marks = format!("X......../{}", ["........."; 8].join("/"));
    for (args, cause) in [
        (["--size", "5"], "9x9 only"),
        (["--win", "5"], "with 3 in a row"),
        (["--position", &marks], "give the moves instead (--moves)"),
        (["--moves", "5,5 1,1"], "Move 2 (\"1,1\"): Cell 1,1 is in the wrong board"),
    ] {
        let output = run(&[&ULTIMATE[..], &args].concat(), "");
        assert_has(&output.stderr, cause);
        assert_eq!(output.status, Some(2));
    }
}

#[test]
fn a_game_opens_from_a_file_or_a_link_and_a_psq_refuses_it() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let save = |name| run(&NEAR_THE_END, format!("save {}\nquit\n", path(name)));
    assert_has(&save("game.psq").stderr, "a .psq file cannot hold");
    assert!(!folder.path().join("game.psq").exists());
    save("game.toml");
    save("game.sgf");
    let link = format!("#rule=ultimate&moves={}", X_WINS_NEXT.replace(' ', "+"));
    for source in [path("game.toml"), path("game.sgf"), link] {
        let solved = run(&["solve", &source, "--json"], "").json();
        let found = json!([solved["rule"], solved["result"], solved["move"], solved["plies"]]);
        assert_eq!(found, json!(["ultimate", "X", "9,1", 1]));
    }
}

#[test]
fn the_opening_is_not_solved() {
    let solved = run(&["solve", "--rule", "ultimate", "--time-limit", "0.05", "--json"], "").json();
    assert_eq!(solved["result"], "unknown");
}

#[test]
fn a_review_speaks_of_boards() {
    let args = [&["review", "--think", "0.02"], &NEAR_THE_END[..]].concat();
    let review = run(&args, "").stdout;
    assert_has(&review, "16. O plays 6,4. That lets X win the game on 9,1.");
}
