//! Tests what the console game does only on a terminal.

use std::fs;

use tempfile::tempdir;

use crate::pty::{Terminal, signal};

#[test]
fn a_terminal_gets_a_welcome_colour_and_an_answer_to_the_shortest_line() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(&[], home.path());
    game.wait_for("Type help")
        .wait_for("X's turn")
        .press("5\n")
        .wait_for("only one number")
        .press("2,2\n")
        .wait_for("O's turn");
    let (column, row) = game.find("X ║")[0];
    assert_ne!(
        game.screen().cell(row as u16, column as u16).unwrap().fgcolor(),
        vt100::Color::Default
    );
    assert_eq!(game.press("\x04").wait_for("The input ended").wait_for_exit().exit_code(), 1);
}

#[test]
fn a_killed_game_is_resumed_in_either_front_end_until_it_is_over() {
    let home = tempdir().unwrap();
    let start = |args: &[&str]| Terminal::start(args, home.path());
    assert_eq!(
        start(&["--resume"]).wait_for("There is no game to resume.").wait_for_exit().exit_code(),
        1
    );

    let mut first = start(&["-o", "best"]);
    signal(first.press("1,1\n").wait_for("O plays 2,2.").process_id(), "KILL");
    start(&[]).press("quit\n").wait_for_exit();
    start(&["--resume", "--tui"])
        .wait_for("O Best")
        .press("k\r")
        .wait_for("O plays 1,3.")
        .press("q")
        .wait_for_exit();
    start(&["--resume"]).wait_for("║ X ║ X ║ O ║").press("3,3\n").wait_for("O wins!");
    start(&["--resume"]).wait_for("There is no game to resume.");
}

#[test]
fn a_game_continues_when_the_autosave_fails() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("noughts"), "in the way").unwrap();
    let mut game = Terminal::start(&["--board", "words"], home.path());
    game.press("1,1\n2,2\nquit\n").wait_for("O plays 2,2.");
    assert!(game.wait_for_exit().success());
    assert_eq!(game.find("cannot be kept").len(), 1);
}

#[test]
fn a_long_solve_shows_its_progress() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(&["solve", "--size", "15"], home.path());
    terminal.wait_for(" positions, ");
    terminal.wait_for(", 1 s / 60 s");
}

#[test]
fn the_temporary_files_of_a_killed_game_are_removed() {
    let home = tempdir().unwrap();
    let folder = home.path().join("noughts");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(".last-game.toml.a1B2c3"), "format").unwrap();
    fs::write(folder.join("mine.toml"), "format").unwrap();
    Terminal::start(&[], home.path()).press("1,1\nquit\n").wait_for_exit();
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["last-game.lock", "last-game.toml", "mine.toml"]);
}

#[test]
fn after_a_loss_a_screen_reader_user_can_review_retry_and_play_again() {
    let home = tempdir().unwrap();
    let args = ["--board", "words", "-x", "best", "--moves", "1,1 1,2 2,2"];
    let mut game = Terminal::start(&args, home.path());
    game.resize(200, 100).press("2,1\n").wait_for("Move 2, on 1,2, lost the game");
    game.wait_for("Score: you 0, the computer 1, drawn 0. Type review, retry, rematch or quit.");
    game.press("review\n")
        .wait_for("2. O plays 1,2. A mistake")
        .wait_for("Mistakes: 0 by X, 1 by O.");
    game.press("retry 9\n")
        .wait_for("from 1 to 5.")
        .press("retry\n")
        .wait_for("Try again from move 2.");
    game.press("redo\nredo\nrematch\n")
        .wait_for("A new game.")
        .press("undo\n")
        .wait_for("The other game is back.");
    assert!(game.press("\x04").wait_for_exit().success());
}

#[test]
fn a_game_between_two_people_ends_when_it_is_over() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(&["--moves", "1,1 1,2 2,2 1,3"], home.path());
    assert!(game.press("3,3\n").wait_for("X wins!").wait_for_exit().success());
    assert!(game.stable_text().trim_end().ends_with("X wins!"));
}

#[test]
fn save_asks_before_it_replaces_another_game() {
    let home = tempdir().unwrap();
    let path = home.path().join("a");
    let other = "format = 1\nmoves = ['3,3']";
    let question = "a holds another game, or other moves";
    let contents = || fs::read_to_string(&path).unwrap();

    fs::write(&path, other).unwrap();
    let mut game = Terminal::start(&[], home.path());
    game.press("1,1\nsave a\n").wait_for(question).press("no\n").wait_for("not saved");
    assert_eq!(contents(), other);
    game.press("save a\nYes\n").wait_for("saved in a");
    assert!(contents().contains("1,1"));
    // Another program has written the file since it was saved, so replacing it needs confirmation
    // again.
    fs::write(&path, other).unwrap();
    assert!(game.press("save a\nno\nquit\n").wait_for_exit().success());
    assert_eq!(contents(), other);

    let mut game = Terminal::start(&["--tui", "--moves", "1,2"], home.path());
    game.wait_for("O's turn").press("sa\r\r").wait_for(question);
    assert_eq!(contents(), other);
    game.press("s").wait_for("saved in a");
    assert!(contents().contains("1,2"));
}
