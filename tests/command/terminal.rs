//! What the console game does only on a terminal.

use std::fs;

use tempfile::tempdir;

use crate::pty::{Terminal, signal};

#[test]
fn a_terminal_gets_a_welcome_colour_and_an_answer_to_the_shortest_line() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(&[], home.path());
    game.see("Type help")
        .see("X's turn")
        .press("5\n")
        .see("only one number")
        .press("2,2\n")
        .see("O's turn");
    let (column, row) = game.find("X ║")[0];
    assert_ne!(
        game.screen().cell(row as u16, column as u16).unwrap().fgcolor(),
        vt100::Color::Default
    );
    assert_eq!(game.press("\x04").see("The input ended").wait().exit_code(), 1);
}

#[test]
fn a_killed_game_is_resumed_in_either_front_end_until_it_is_over() {
    let home = tempdir().unwrap();
    let start = |args: &[&str]| Terminal::start(args, home.path());
    assert_eq!(start(&["--resume"]).see("There is no game to resume.").wait().exit_code(), 1);

    let mut first = start(&["-o", "best"]);
    signal(first.press("1,1\n").see("O plays 2,2.").process(), "KILL");
    start(&[]).press("quit\n").wait();
    start(&["--resume", "--tui"]).see("O Best").press("k\r").see("O plays 1,3.").press("q").wait();
    start(&["--resume"]).see("║ X ║ X ║ O ║").press("3,3\n").see("O wins!");
    start(&["--resume"]).see("There is no game to resume.");
}

#[test]
fn a_game_goes_on_where_it_cannot_save_itself() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("noughts"), "in the way").unwrap();
    let mut game = Terminal::start(&["--board", "words"], home.path());
    game.press("1,1\n2,2\nquit\n").see("O plays 2,2.");
    assert!(game.wait().success());
    assert_eq!(game.find("cannot be kept").len(), 1);
}

#[test]
fn a_long_solve_shows_its_progress() {
    let home = tempdir().unwrap();
    Terminal::start(&["solve", "--size", "15"], home.path()).see("positions, 1 s / 60 s");
}

#[test]
fn what_a_killed_game_left_behind_is_cleared_away() {
    let home = tempdir().unwrap();
    let folder = home.path().join("noughts");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join(".last-game.toml.a1B2c3"), "format").unwrap();
    fs::write(folder.join("mine.toml"), "format").unwrap();
    Terminal::start(&[], home.path()).press("1,1\nquit\n").wait();
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["last-game.lock", "last-game.toml", "mine.toml"]);
}

#[test]
fn after_losing_to_the_computer_a_listener_can_review_retry_and_play_again() {
    let home = tempdir().unwrap();
    let args = ["--board", "words", "-x", "best", "--moves", "1,1 1,2 2,2"];
    let mut game = Terminal::start(&args, home.path());
    game.resize(200, 100).press("2,1\n").see("Move 2, on 1,2, lost the game");
    game.see("Score: you 0, the computer 1, drawn 0. Type review, retry, rematch or quit.");
    game.press("review\n").see("2. O plays 1,2. A mistake").see("Mistakes: 0 by X, 1 by O.");
    game.press("retry 9\n").see("from 1 to 5.").press("retry\n").see("Try again from move 2.");
    game.press("redo\nredo\nrematch\n")
        .see("A new game.")
        .press("undo\n")
        .see("The other game is back.");
    assert!(game.press("\x04").wait().success());
}

#[test]
fn a_game_between_two_people_ends_when_it_is_over() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(&["--moves", "1,1 1,2 2,2 1,3"], home.path());
    assert!(game.press("3,3\n").see("X wins!").wait().success());
    assert!(game.settled().trim_end().ends_with("X wins!"));
}

#[test]
fn save_asks_before_it_replaces_another_game() {
    let home = tempdir().unwrap();
    let (path, other) = (home.path().join("a"), "format = 1\nmoves = ['3,3']");
    let question = "a holds another game. Replace it?";
    let contents = || fs::read_to_string(&path).unwrap();

    fs::write(&path, other).unwrap();
    let mut game = Terminal::start(&[], home.path());
    game.press("1,1\nsave a\n").see(question).press("no\n").see("not saved");
    assert_eq!(contents(), other);
    game.press("save a\nYes\n").see("saved in a");
    assert!(contents().contains("1,1"));
    // Another program has written it since, so it is no longer this run's file.
    fs::write(&path, other).unwrap();
    assert!(game.press("save a\nno\nquit\n").wait().success());
    assert_eq!(contents(), other);

    let mut game = Terminal::start(&["--tui", "--moves", "1,2"], home.path());
    game.see("O's turn").press("sa\r\r").see(question);
    assert_eq!(contents(), other);
    game.press("s").see("saved in a");
    assert!(contents().contains("1,2"));
}
