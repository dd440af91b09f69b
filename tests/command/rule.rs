//! Tests `--rule` in every command that has it.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::{assert_has, command, finish, play, run};

#[test]
fn a_rule_on_the_wrong_board_is_refused_with_the_right_ones() {
    for task in [&[][..], &["solve"], &["analyse"], &["puzzle"], &["review", "--moves", "1,1"]] {
        for (rule, boards) in [("misere", "up to 16 cells"), ("vanishing", "3x3 only")] {
            let output = run(&[task, &["--rule", rule, "--size", "5"]].concat(), "");
            assert_has(&output.stderr, boards);
            assert_eq!(output.status, Some(2));
        }
    }
    assert_has(&run(&["solve", "X../.O./...", "--rule", "vanishing"], "").stderr, "--moves");
}

#[test]
fn in_misere_a_line_loses_and_blocking_is_not_advised() {
    let output = play(&["--rule", "misère", "--moves", "1,1 2,1 1,2"], "hint 2,2 1,3");
    assert!(!output.stdout.contains("block"), "{}", output.stdout);
    assert_has(&output.stdout, "X has completed the top row.\nO wins!\n");
    let review =
        run(&["review", "--rule", "misere", "--moves", "1,1 2,1 1,2 2,2 1,3", "--json"], "").json();
    let flags: Vec<_> =
        review["moves"].as_array().unwrap().iter().map(|made| &made["flags"]).collect();
    assert_eq!(json!(flags), json!([[], [], [], [], ["needless-line"]]));
    let solved = run(&["solve", "X../.../...", "--rule", "misere"], "").stdout;
    assert_has(&solved, "O wins after 4 moves by X.");
}

#[test]
fn the_mark_that_vanishes_next_is_shown_and_said() {
    let args = ["--rule", "vanishing", "--moves", "1,1 2,1 1,2 2,2 3,3 3,2"];
    let drawn = play(&args, "1,1 2,3 undo quit");
    assert_has(&drawn.stdout, "║ x ║ X ║   ║");
    assert_has(&drawn.stdout, "║   ║ X ║   ║\n╠═══╬═══╬═══╣\n║ o ║ O ║ X ║");
    assert_has(&drawn.stderr, "Cell 1,1 is taken");
    assert_has(
        &play(&[&args[..], &["--board", "words"]].concat(), "quit").stdout,
        "The X on 1,1 vanishes next.",
    );

    let round = "1,1 1,2 1,3 2,1 3,2 3,1 2,3 3,3 ";
    assert_has(
        &play(&["--rule", "vanishing"], &round.repeat(3)).stdout,
        "has arisen three times.\nDraw!\n",
    );
    let moves = round.repeat(2) + &round[..24];
    let review = run(&["review", "--rule", "vanishing", "--moves", &moves], "").stdout;
    assert_has(
        &review,
        "22. O plays 3,1. A mistake: it brought the same position about a third time",
    );
    let solved = run(&["solve", "--rule", "vanishing", "--json"], "").json();
    assert_eq!(json!([solved["result"], solved["plies"], solved["move"]]), json!(["X", 13, "1,2"]));
}

#[test]
fn a_win_is_not_thrown_away_by_repetition() {
    // O's quickest win, 3,3, would make the position after six moves for the third time.
    let round = "1,3 2,2 1,1 3,1 2,1 3,3 3,2 2,3 ";
    let args =
        ["--rule", "vanishing", "--board", "words", "--moves", &(round.repeat(2) + &round[..20])];
    let json = |command: &[&str]| run(&[command, &["--json"], &args[..]].concat(), "").json();
    let result_of_repeating = |moves: &serde_json::Value| {
        let repeating = moves.as_array().unwrap().iter().find(|it| it["move"] == "3,3");
        repeating.unwrap()["result"].clone()
    };
    assert_eq!(result_of_repeating(&json(&["solve", "--each"])["moves"]), "draw");
    assert_eq!(result_of_repeating(&json(&["analyse", "--top", "9"])["candidates"]), "draw");
    let said = play(&args, "hint values quit").stdout;
    assert_has(&said, "If O plays 3,3: a draw.");
    let ending = run(&[&["-x", "best", "-o", "best"], &args[..]].concat(), "").stdout;
    assert_eq!(said.contains("forces a win"), ending.ends_with("O wins!\n"), "{said}{ending}");
    assert!(!said.contains("play 3,3. That forces"), "{said}");
}

#[test]
fn under_exact_a_longer_line_does_nothing() {
    let solve =
        |rule| run(&["solve", "XXXX/OO../O.../...O", "--win", "3", "--rule", rule, "--json"], "");
    assert_eq!(solve("exact").json()["to_move"], "X");
    let said =
        play(&["--size", "4", "--win", "3", "--rule", "exact"], "1,1 2,1 1,2 3,3 1,4 4,2 1,3 quit");
    assert_eq!(said.stdout.matches("The line through 1,3 is too long to count.").count(), 1);
    assert_has(&solve("normal").stdout, "play after a win");
}

#[test]
fn a_game_keeps_its_rule_in_every_kind_of_file() {
    let folder = tempdir().unwrap();
    let in_folder = |args: &[&str], input: &str| finish(command(args).current_dir(&folder), input);
    let saved = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    in_folder(&["--rule", "normal", "--moves", "1,1"], "save plain.toml\nquit\n");
    assert!(
        saved("plain.toml").starts_with("format = 1\n") && !saved("plain.toml").contains("rule")
    );
    for name in ["a.toml", "a.psq", "a.sgf"] {
        in_folder(
            &["--rule", "misere", "--moves", "1,1 2,1 1,2 2,2"],
            &format!("save {name}\nquit\n"),
        );
        assert_has(&in_folder(&["--load", name], "1,3\n").stdout, "O wins!");
        assert_has(
            &in_folder(&["--load", name, "--rule", "exact"], "").stderr,
            "misere, not exact",
        );
    }
    assert_has(&saved("a.toml"), "format = 2\nsize = \"3x3\"\nwin = 3\nrule = \"misere\"\n");

    let six = "Piskvorky 15x15, 11:11, 0\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n11,9\n-1\n";
    fs::write(folder.path().join("named.psq"), format!("{six}1,Standard\n")).unwrap();
    fs::write(folder.path().join("old.psq"), six).unwrap();
    assert_has(&in_folder(&["--load", "old.psq"], "").stderr, "--rule exact");
    for args in [&["--load", "named.psq"][..], &["--load", "old.psq", "--rule", "exact"]] {
        assert_has(&in_folder(args, "quit\n").stdout, "It is X's turn.");
    }
}
