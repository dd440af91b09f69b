//! Tests the help, the man page, and the errors for wrong usage.

use crate::{assert_has, run};

#[test]
fn completions_and_the_manual_cover_the_commands() {
    assert_has(&run(&["completions", "bash"], "").stdout, "--time-limit");
    let page = run(&["man"], "").stdout;
    assert_has(&page, ".TH tictactoe");
    assert_has(&page, r"\-\-time\-limit");
}

#[test]
fn help_lists_only_the_options_that_do_something() {
    let listed = |subcommand| {
        let help = run(&[subcommand, "--help"], "").stdout;
        ["--lang", "--coords", "--board", "--color"].map(|option| help.contains(option))
    };
    assert_eq!([listed("solve"), listed("review")], [[true; 4]; 2]);
    assert_eq!(listed("check"), [true, false, false, false]);
    assert_eq!(["gomocup", "completions", "man"].map(listed), [[false; 4]; 3]);
}

#[test]
fn an_argument_is_quoted_briefly_and_as_text() {
    let long = "y".repeat(20_000);
    for bad in ["\x1b[2J\u{9b}\r", &long] {
        let flag = format!("--{bad}");
        for args in [
            &["--size", bad][..],
            &["--lang", bad],
            &["-o", bad],
            &["--seed", bad],
            &["--moves", bad],
            &["--load", bad],
            &[bad],
            &[&flag],
            &["solve", &flag],
            &["solve", bad],
            &["check", "--", bad],
        ] {
            // Without colour, escape sequences would be stripped, and hide the fault.
            let output = crate::finish(crate::command(args).env("CLICOLOR_FORCE", "1"), "");
            let is_safe =
                !output.stderr.contains("\x1b[2J") && !output.stderr.contains(['\u{9b}', '\r']);
            assert!(is_safe && (1..600).contains(&output.stderr.len()), "{output:?}");
            assert_has(&output.stderr, if bad == long { "yyy...yyy" } else { "\\u{1b}[2J" });
        }
    }
}

#[test]
fn an_option_that_a_command_does_not_use_is_refused_on_either_side_of_it() {
    for args in [["man", "--lang", "nl"], ["--lang", "nl", "man"]] {
        let output = run(&args, "");
        assert_eq!(output.status, Some(2));
        assert_has(&output.stderr, "'man' has no option '--lang'");
    }
    assert_eq!(run(&["check", "--board", "ascii", "game.py"], "").status, Some(2));
}

#[test]
fn check_runs_a_program_only_after_two_dashes() {
    for args in [&["check", "python3", "game.py"][..], &["check", crate::BINARY]] {
        let output = run(args, "");
        assert_eq!(output.status, Some(2));
        assert_has(&output.stderr, "put -- before a command");
    }
}
