//! Tests that the autosave never loses an unfinished game.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::pty::Terminal;

const UNFINISHED: &str = "format = 1\nmoves = [\"1,1\", \"2,2\", \"3,3\"]\n";

fn home_with_autosave(last_game: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("noughts")).unwrap();
    fs::write(home.path().join("noughts/last-game.toml"), last_game).unwrap();
    home
}

fn start(args: &[&str], home: &TempDir) -> Terminal {
    let mut game = Terminal::start(args, home.path());
    game.resize(200, 100);
    game
}

fn contents(home: &TempDir, name: &str) -> Option<String> {
    fs::read_to_string(home.path().join("noughts").join(name)).ok()
}

#[test]
fn an_overwritten_game_is_backed_up_and_the_player_is_told_how_to_load_it() {
    for (args, keys) in [
        (&[][..], "1,2\nquit\n"),
        (&[], "1,1\nquit\n"),
        (&["-x", "5", "-o", "5"], ""),
        (&["--resume"], "undo\nundo\nundo\n1,2\nquit\n"),
        (&["--tui"], "2q"),
        (&["--resume", "--tui"], "n1q"),
    ] {
        let home = home_with_autosave(UNFINISHED);
        let mut game = start(args, &home);
        game.wait_for("X").press(keys).wait_for_exit();
        game.wait_for("Continue it with: tictactoe --load").wait_for("unfinished-1.toml");
        assert_eq!(contents(&home, "unfinished-1.toml").unwrap(), UNFINISHED, "{args:?}");
        assert_eq!(contents(&home, "unfinished-2.toml"), None);
    }
}

#[test]
fn with_no_game_to_resume_the_backups_are_listed() {
    let home = home_with_autosave(UNFINISHED);
    start(&["-x", "5", "-o", "5"], &home).wait_for_exit();
    start(&["--resume"], &home).wait_for("no game to resume").wait_for("unfinished-1.toml");
}

#[test]
fn a_file_that_cannot_be_read_is_kept_too() {
    let home = home_with_autosave("format = 4");
    start(&[], &home).press("1,1\nquit\n").wait_for_exit();
    assert_eq!(contents(&home, "unfinished-1.toml").unwrap(), "format = 4");
}

#[test]
fn undoing_to_the_start_and_quitting_loses_nothing() {
    let home = home_with_autosave(UNFINISHED);
    start(&["--resume"], &home).press("undo\nundo\nundo\nquit\n").wait_for_exit();
    assert_eq!(contents(&home, "last-game.toml").unwrap(), UNFINISHED);
}

#[test]
fn playing_on_a_correction_and_a_finished_game_leave_no_copy() {
    let home = home_with_autosave(UNFINISHED);
    start(&["--resume"], &home)
        .press("1,2\nundo\n1,3\n2,1\n3,1\n")
        .wait_for("O wins")
        .wait_for_exit();
    start(&[], &home).press("2,2\nquit\n").wait_for_exit();
    assert_eq!(contents(&home, "unfinished-1.toml"), None);
}

#[test]
fn two_terminals_keep_each_others_games_in_one_file_each() {
    let home = tempdir().unwrap();
    let mut games = [(); 2].map(|()| start(&["--board", "words"], &home));
    for (turn, cell) in ["1,1", "3,3", "1,2", "3,2", "2,2", "2,1"].into_iter().enumerate() {
        games[turn % 2].press(&format!("{cell}\n")).wait_for(&format!("plays {cell}"));
    }
    assert!(contents(&home, "unfinished-1.toml").unwrap().contains(r#"["1,1", "1,2", "2,2"]"#));
    assert!(contents(&home, "last-game.toml").unwrap().contains(r#"["3,3", "3,2", "2,1"]"#));
    assert_eq!(contents(&home, "unfinished-3.toml"), None);
}
