//! Tests the notations for cells, the parsing of printed boards, and other programs' record
//! formats.

use std::fs;

use crate::{assert_has, command, finish, play, run};

#[test]
fn letters_label_the_board_from_the_bottom_and_name_every_cell() {
    let args = ["--coords", "letters", "--board", "ascii", "-o", "best"];
    let output = play(&args, "a1 quit");
    assert_has(&output.stdout, "O plays b2.\n     a   b   c\n   +---+---+---+\n 3 |   |   |   |");
    assert_has(&output.stdout, " 1 | X |   |   |");
    let json = run(&["solve", "--json", "--coords", "letters", "--moves", "a1"], "").json();
    assert_eq!(
        (json["position"].as_str(), json["move"].as_str()),
        (Some(".../.../X.."), Some("2,2"))
    );
}

#[test]
fn a_lone_digit_is_a_move_only_with_its_option() {
    assert_has(&play(&["--coords", "digits", "-o", "best"], "1 quit").stdout, "O plays 5.");
    assert_has(&play(&[], "5 quit").stderr, "With --coords digits");
    assert_eq!(play(&[], "c2 quit"), play(&[], "2,3 quit"));
}

#[test]
fn every_board_that_we_print_is_read_back() {
    for (size, moves) in
        [("3", "a1b3c2"), ("3x4", "a1b3d2"), ("12x11", "a1b3k2a12e9"), ("10", "a1j10")]
    {
        for look in [
            "--board box --color always --coords letters",
            "--board ascii --coords xy",
            "--board box --coords digits --each",
            "--board words --lang nl --coords letters",
            "--board words --lang nb --coords xy",
        ] {
            let solve = |more: &[&str]| {
                let args: Vec<_> =
                    "solve --time-limit 0.001".split(' ').chain(look.split(' ')).collect();
                run(&[&args, more].concat(), "")
            };
            let printed = solve(&["--size", size, "--moves", moves]).stdout;
            let has_a_line = printed.contains("; O ");
            let sentences = 1 + usize::from(look.contains("--each")) + usize::from(has_a_line);
            let board = printed.rsplitn(sentences + 2, '\n').last().unwrap();
            let expected = solve(&["--json", "--size", size, "--moves", moves]).json();
            assert_eq!(
                solve(&["--json", board]).json()["position"],
                expected["position"],
                "{board}"
            );
        }
    }
}

#[test]
fn a_board_may_begin_with_a_dash_but_a_wrong_option_is_still_wrong() {
    assert_eq!(run(&["solve", "---/-x-/--o", "--json"], "").json()["position"], ".../.X./..O");
    assert_eq!(play(&["--position", "-X-/---/---"], "quit").status, Some(0));
    for args in [
        &["solve", "--jsno"][..],
        &["solve", "--moves", "a1a1"],
        &["solve", "-", "--moves", "a1"],
        &["review", "--size", "4"],
    ] {
        assert_eq!(run(args, "").status, Some(2), "{args:?}");
    }
}

#[test]
fn save_goes_by_the_extension_and_load_by_the_contents() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str], input| finish(command(args).current_dir(&folder), input);
    let club = b"(;SZ[15]C[\xb2\xe2];B[hh](;W[ih])(;W[ig]))";
    fs::write(folder.path().join("club.sgf"), club).unwrap();

    let output =
        run(&["--load", "club.sgf"], "save a.PSQ\nsave a.sgf\nsave a.sgf\nsave club.sgf\nquit\n");
    assert_has(&output.stderr, "Variations left out: 1.");
    assert_eq!(output.stderr.matches("The game is saved").count(), 3);
    assert_eq!(fs::read(folder.path().join("club.sgf")).unwrap(), club);
    assert_has(&fs::read_to_string(folder.path().join("a.PSQ")).unwrap(), "8,8,0\r\n9,8,0\r\n");

    // A file with the extension `.sgf` may hold TOML, because earlier releases saved it under any
    // name.
    fs::write(
        folder.path().join("old.sgf"),
        "format = 1\nsize = \"15\"\nmoves = [\"8,8\", \"8,9\"]",
    )
    .unwrap();
    for name in ["a.PSQ", "a.sgf", "old.sgf"] {
        assert_eq!(
            run(&["review", name, "--json", "--think", "0.01"], "").json()["moves"][1]["move"],
            "8,9"
        );
    }
}

#[cfg(unix)]
#[test]
fn review_without_a_game_takes_the_last_one_played() {
    let folder = tempfile::tempdir().unwrap();
    let review = || finish(command(&["review", "--json"]).env("XDG_STATE_HOME", folder.path()), "");
    assert_has(&review().stderr, "No game has been played");
    fs::create_dir(folder.path().join("noughts")).unwrap();
    let finished = "format = 1\nmoves = ['1,1', '2,1', '1,2', '2,2', '1,3']";
    fs::write(folder.path().join("noughts/last-game.toml"), finished).unwrap();
    assert_eq!(review().json()["moves"][4]["move"], "1,3");
}
