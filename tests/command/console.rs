//! Tests the console game for two players, through pipes.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use crate::{BINARY, assert_has, data, encodings, play, run};

const X_WINS: &str = "1,1 1,2 2,2 1,3 3,3";
const O_WINS: &str = "2,1 2,2 1,1 3,1 1,2 1,3";
const DRAW: &str = "3,1 2,2 1,3 3,2 1,2 1,1 3,3 2,3 2,1";

/// Returns the input and the expected output of one of the Dutch exercise's games.
fn transcript(name: &str) -> [String; 2] {
    ["in", "out"]
        .map(|ending| fs::read_to_string(data(&format!("transcripts/nl-{name}.{ending}"))).unwrap())
}

#[test]
fn the_dutch_transcripts_match_byte_for_byte_in_any_encoding() {
    for [input, expected] in ["x-wins", "o-wins", "draw"].map(transcript) {
        for input in encodings(&input).into_iter().chain([input.into()]) {
            let output = run(&["--lang", "nl"], input);
            assert_eq!(
                (&output.stdout, &output.stderr[..], output.status),
                (&expected, "", Some(0))
            );
        }
    }
}

#[test]
fn moves_may_be_typed_in_many_ways() {
    let [_, expected] = transcript("draw");
    let input = "3,1\n\n2 2\n  1, 3 \n3;2\n \t\n1.2\n(1,1)\n33\n2\t3\n( 2 , 1 )";
    assert_eq!(run(&["--lang", "nl"], input).stdout, expected);
}

#[test]
fn each_language_announces_each_result() {
    for (lang, endings) in [
        ("en", ["X wins!", "O wins!", "Draw!"]),
        ("nb", ["X har vunnet!", "O har vunnet!", "Uavgjort!"]),
    ] {
        for (moves, ending) in [X_WINS, O_WINS, DRAW].into_iter().zip(endings) {
            assert_eq!(play(&["--lang", lang], moves).stdout.lines().last(), Some(ending));
        }
    }
    assert!(play(&[], "1,1 1,2 1,3 2,2 2,1 2,3 3,2 3,3 3,1").stdout.ends_with("X wins!\n"));
    assert_eq!(play(&[], &format!("{X_WINS} 3,1 junk")), play(&[], X_WINS));
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale() {
    for (locale, ending) in [
        ("LANG=nl_BE.UTF-8", "X heeft gewonnen!\n"),
        ("LANG=no_NO", "X har vunnet!\n"),
        ("LANG=nn_NO.UTF-8", "X har vunnet!\n"),
        ("LANG=fr_FR.UTF-8", "X wins!\n"),
        ("LANGUAGE=fy:nl", "X heeft gewonnen!\n"),
        ("LANGUAGE=se:nn:en LANG=nl_NL", "X har vunnet!\n"),
        ("LANGUAGE=fy:en:nl", "X wins!\n"),
        ("LANGUAGE=fy LANG=nl_NL", "X heeft gewonnen!\n"),
        ("LC_ALL=C.UTF-8 LANG=nl_NL", "X wins!\n"),
        ("LANG=C", "X wins!\n"),
    ] {
        let settings = locale.split(' ').map(|setting| setting.split_once('=').unwrap());
        let output = crate::finish(crate::command(&[]).envs(settings), X_WINS.replace(' ', "\n"));
        assert!(output.stdout.ends_with(ending), "{locale}");
    }
}

#[test]
fn xy_names_the_column_first_from_zero_everywhere() {
    let output = play(&["--lang", "nb", "--coords", "xy"], "2,0 2,0 1,2 3,0 avslutt");
    assert_has(
        &output.stdout,
        "║   ║   ║ X ║\n╠═══╬═══╬═══╣\n║   ║   ║   ║\n╠═══╬═══╬═══╣\n║   ║ O ║   ║",
    );
    assert_has(&output.stdout, "Velg en rute (x,y).");
    assert_has(&output.stderr, "Rute 2,0 er opptatt");
    assert_has(&output.stderr, "fra 0,0 til 2,2");
    assert_has(&play(&["--coords", "xy", "--moves", "0,0 1,1 1,0"], "hint").stdout, "play 2,0.");
}

#[test]
fn a_bad_line_costs_no_turn_and_gets_one_sentence() {
    let expected = play(&[], "1,1 1,1 1,2 2,2 1,3 3,3").stdout;
    assert_eq!(expected.matches("It is O's turn.").count(), 3);
    for (line, cause) in [
        (&b"1,1"[..], "taken"),
        (b"4,1", "off the board"),
        (b"-1,2", "off the board"),
        (b"5", "one number"),
        (&[b'9'; 30], "one number"),
        (b"abc", "not two numbers"),
        (b"2,2x", "not two numbers"),
        (b"\x1b[2J\x07\0", "not two numbers"),
        (b"1,2,3", "more than two"),
        (b"\xff\xfe2,2", "UTF-8"),
        (&[b' '; 4097], "too long"),
        (&vec![b'1'; 1 << 20], "too long"),
    ] {
        let output = run(&[], [b"1,1\n", line, b"\n1,2\n2,2\n1,3\n3,3\n"].concat());
        assert_eq!((&output.stdout, output.status), (&expected, Some(0)));
        assert_has(&output.stderr, cause);
        assert!(!output.stderr.trim_end().contains(char::is_control));
    }
    assert_eq!(run(&[], format!("{:4096}\nquit", "2,2")).stderr, "");
}

#[test]
fn help_and_quit_work_in_english_and_in_the_chosen_language() {
    for (lang, words) in
        [("en", "HELP Quit"), ("nl", "help stop"), ("nl", "hulp quit"), ("nb", "hjelp avslutt")]
    {
        let output = play(&["--lang", lang], words);
        assert_has(&output.stderr, "hint");
        assert_eq!(output.status, Some(0));
    }
}

#[test]
fn help_lists_the_questions_that_work_with_this_kind_of_board() {
    for (board, reads_rows) in [("box", false), ("words", true)] {
        let output = play(&["--board", board], "2,2 help last threats quit");
        assert_has(&output.stderr, "say the last move");
        assert_has(&output.stderr, "say what each player threatens");
        assert_has(&output.stdout, "There are no threats.");
        assert_eq!(output.stderr.contains("read one row"), reads_rows);
    }
}

#[test]
fn exit_statuses_tell_what_happened() {
    for input in ["", "1,1\n", "\n\n", "\u{feff}"] {
        let output = run(&[], input);
        assert_eq!(
            (&output.stderr[..], output.status),
            ("The input ended before the game did.\n", Some(1))
        );
    }
    for args in [
        &["--lang", "fr"][..],
        &["--size", "2"],
        &["--size", "4x21"],
        &["--size", "4", "--win", "5"],
        &["--think", "0"],
        &["--think", "nan"],
        &["--moves", "1,1 1,1"],
        &["--position", "XXX/.../..."],
        &["--size", "4", "--position", "X../.../..."],
        &["--size", "4", "solve"],
        &["--tui"],
    ] {
        let output = run(args, "");
        assert_eq!((&output.stdout[..], output.status), ("", Some(2)), "{args:?}");
        assert!(!output.stderr.is_empty());
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&[][..], &["solve"], &["man"], &["completions", "bash"], &["gomocup"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(BINARY);
        let mut child = command
            .args(args)
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // Writing fails if the program has already exited, which is the behaviour under test.
        let _ = child.stdin.take().unwrap().write_all(b"ABOUT\nquit\n");
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args:?}");
    }
}

#[test]
fn boards_can_be_ascii_or_coloured() {
    let ascii = play(&["--board", "ascii"], X_WINS).stdout;
    assert!(ascii.is_ascii());
    assert_has(&ascii, "+---+---+---+\n| X | O | O |\n");

    let coloured = play(&["--color", "always"], X_WINS).stdout;
    assert_eq!(coloured.matches("\x1b[7m").count(), 3, "only the winning line is reversed");
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), play(&[], X_WINS).stdout);
}

#[test]
fn other_boards_have_numbers() {
    let framed = play(&["--size", "3x4", "--moves", "(2, 4), 31"], "quit").stdout;
    assert_has(&framed, "     1   2   3   4\n   ╔═══╦═══╦═══╦═══╗\n");
    assert_has(&framed, " 2 ║   ║   ║   ║ X ║\n   ╠═══╬═══╬═══╬═══╣\n 3 ║ O ║");
    let largest = play(&["--size", "20"], "20,20 quit").stdout;
    assert_has(&largest, &format!("20 {} [X]\n", "  .".repeat(19)));
    assert!(largest.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_board_in_words_has_no_drawing_and_no_colour() {
    for lang in ["en", "nl", "nb"] {
        for task in [&[][..], &["solve", "X../O../...", "--each"], &["review", "--moves", X_WINS]] {
            let args = [task, &["--board", "words", "--color", "always", "--lang", lang]].concat();
            let output = play(&args, &format!("board {X_WINS}")).stdout;
            assert!(
                output.chars().all(|c| c.is_alphanumeric() || " \n.,:;()'!".contains(c)),
                "{output}"
            );
        }
    }
    let small = play(&["--board", "words"], "1,3 2,2 board undo").stdout;
    assert_has(&small, "X plays 1,3.\n");
    assert_has(
        &small,
        "Row 1: empty, empty, X.\nRow 2: empty, O, empty.\nRow 3: empty, empty, empty.\n",
    );
    assert_has(&small, "The O on 2,2 is taken back.\n");
    let large = play(&["--board", "words", "--size", "15"], "8,8 8,9 board").stdout;
    assert_has(&large, "wins.\nRow 8: X in column 8, O in column 9.\nIt is");
}
