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
