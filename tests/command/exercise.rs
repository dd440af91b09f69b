//! Exercises as files.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::java::{Changes, check, dutch, failures, source};
use crate::{Output, assert_has, command, encodings, finish, model, run};

/// One of our files, with changes.
#[track_caller]
pub fn exercise(name: &str, changes: Changes) -> String {
    changes.iter().fold(run(&["exercise", name], "").stdout, |text, (old, new)| {
        assert_has(&text, old);
        text.replace(old, new)
    })
}

/// Runs in a folder that holds the exercise as `own.toml`.
fn run_with(exercise: impl AsRef<[u8]>, args: &[&str]) -> (Output, TempDir) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("own.toml"), exercise).unwrap();
    let mut command = command(&[args, &["--exercise", "own.toml"]].concat());
    (finish(command.current_dir(&folder), ""), folder)
}

fn check_with(exercise: &str, solution: &str) -> serde_json::Value {
    let folder = tempdir().unwrap();
    let path = folder.path().join("own.toml");
    fs::write(&path, exercise).unwrap();
    check(solution, &["--json", "--exercise", path.to_str().unwrap()]).json()
}

#[test]
fn a_printed_exercise_is_read_back_however_it_was_saved() {
    // TOML has no bare carriage returns.
    for file in encodings(&exercise("dutch", &[])).into_iter().filter(|file| file.contains(&b'\n'))
    {
        let (output, folder) = run_with(file, &["check", "--emit", "out"]);
        let read = |name| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
        assert_eq!(output.status, Some(0), "{output:?}");
        assert_eq!(read("100.out"), model::transcript(&read("100.in")));
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_line() {
    for (old, new, message) in [
        ("slip = 5", "slip = vijf", "must be quoted"),
        ("slip = 5", "slips = 5", "unknown field `slips`"),
        ("\"winner\"", "\"champion\"", "unknown variant `champion`"),
        ("\"winner\"", "\"turn\"", "the same role"),
        ("\"winner\"", "\"console-wins\"", "cannot be mixed"),
        ("\"winner\"", "\"winner\", void = true", "can be void"),
        ("\"winner\"", "\"winner\", description = 'a'", "only a by-hand criterion"),
        ("\"winner\"", "\"by-hand\", description = ' '", "one line"),
        ("getWinner =", "\"get winner\" =", "only letters"),
        ("getWinner =", "score =", "already has a column"),
        ("isEmpty =", "getCell  =", "duplicate key"),
        ("points = 20", "points = -20", "invalid value"),
        ("\"winner\"", "\"by-hand\", void = true", "can be void"),
        (
            "getWinner = { role = \"winner\"",
            "remark = { role = \"by-hand\"",
            "already has a column",
        ),
        ("second = \"O\"", "second = \"x\"", "two marks are the same"),
        ("second = \"O\"", "second = \"0\"", "letters A to Z"),
        ("type = \"TicTacToePlayer\"", "type = \"char\"", "needs marks.empty"),
        ("type = \"TicTacToePlayer\"", "type = \"string\"", "char, String, or the name"),
        ("from = 1", "from = 2", "from 0 or from 1"),
        ("board = \"\"\"", "board = \"\"\"#", "nine cells"),
        ("{player} heeft", "{speler} heeft", "only for {player}"),
        ("Gelijkspel!", "Gelijk\\nspel!", "one line"),
        ("Gelijkspel!", "Gelijksp\u{fffd}l!", "not UTF-8"),
    ] {
        let file = exercise("dutch", &[(old, new)]);
        let line = file
            [..file.find(new).filter(|_| new != "\"turn\"").or(file.rfind(new)).unwrap()]
            .split('\n')
            .count();
        let (output, folder) = run_with(file, &["check", "--emit", "out"]);
        assert_eq!((output.status, folder.path().join("out").exists()), (Some(2), false), "{new}");
        assert_has(&output.stderr, &format!("own.toml, line {line}: "));
        assert_has(&output.stderr, message);
    }
    assert_has(&run_with("#".repeat(70_000), &["grade", "x", "--out", "y"]).0.stderr, "too large");
    let unknown = run(&["check", "--exercise", "danish", "--", "true"], "");
    assert_has(&unknown.stderr, "dutch, norwegian, norwegian-later, cs50, console");
}

#[test]
fn an_exercise_needs_points_that_the_checker_can_give() {
    let file = "name = 'a'\n[criteria]\nstyle = { role = 'by-hand', points = 5 }";
    assert_has(&run_with(file, &["check", "--emit", "out"]).0.stderr, "has any points");
}

#[test]
#[ignore = "needs a JDK"]
fn points_add_up_to_any_total_and_those_by_hand_are_left_out() {
    let file = exercise(
        "dutch",
        &[
            ("slip = 5", ""),
            ("points = 5 ", "points = 1 "),
            ("points = 10 ", "points = 2 "),
            ("points = 15 ", "points = 2 "),
            ("points = 20 }", "points = 2 }\nstyle = { role = 'by-hand', points = 4 }"),
        ],
    );
    // O starts, which is a slip. It costs a twentieth of the total.
    let slip = ("turn = TicTacToePlayer.X;", "turn = TicTacToePlayer.O;");
    let report = check_with(&file, &dutch(&[slip]));
    assert_eq!((&report["score"], &report["max_score"]), (&json!(15), &json!(16)));
    assert_eq!(report["by_hand"], json!([{"id": "style", "weight": 4}]));
    assert_has(report["message"].as_str().unwrap(), "Score: 15 of 16.");
}

#[test]
fn what_an_exercise_lacks_cannot_be_asked_of_it() {
    for (name, args, message) in [
        ("norwegian", &["check", "--emit", "out"][..], "no console game"),
        ("console", &["check", "--emit", "out", "--format", "junit"], "no class"),
    ] {
        let output = run_with(exercise(name, &[]), args).0;
        assert_eq!(output.status, Some(2));
        assert_has(&output.stderr, message);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_method_is_renamed_by_renaming_it() {
    let (renamed, wrong) = (("getWinner", "winnaar"), (", {2, 4, 6}", ""));
    let file = exercise("dutch", &[renamed]);
    assert_eq!(check_with(&file, &dutch(&[renamed]))["score"], 100);
    assert_eq!(
        failures(&check_with(&file, &dutch(&[renamed, wrong]))),
        "winnaar:wins-never-noticed"
    );
}

#[test]
#[ignore = "needs a JDK"]
fn marks_numbers_texts_and_weights_are_the_files() {
    let both: Changes = &[
        ("TicTacToePlayer", "Side"),
        ("TicTacToe", "Board"),
        ("De beurt is aan ", "Turn: "),
        ("Gelijkspel!", "A tie."),
        ("╔═══╦═══╦═══╗", "Board:\\n-------------"),
        ("║", "|"),
    ];
    let own: Changes = &[
        ("\"dutch\"", "\"week 3\""),
        ("\"X\"", "\"RED\""),
        ("\"O\"", "\"BLUE\""),
        ("from = 1", "from = 0"),
        ("order = \"row,column\"", "order = \"x,y\""),
        ("\"game-rules\", points = 20", "\"game-rules\", points = 5"),
        ("\"game-text\", points = 5", "\"game-text\", points = 20"),
    ];
    let file = exercise("dutch", &[both, own].concat());
    let changes =
        [both, &[(".X", ".RED"), (".O", ".BLUE"), ("[row - 1][column - 1]", "[column][row]")]]
            .concat();
    let right = check_with(&file, &dutch(&changes));
    assert_eq!((&right["exercise"], &right["score"]), (&json!("week 3"), &json!(100)), "{right}");
    let wrong = check_with(&file, &dutch(&[&changes[..], &[("A tie.", "A tie")]].concat()));
    assert_eq!((failures(&wrong), &wrong["score"]), ("wording:punctuation".into(), &json!(80)));
}

#[test]
#[ignore = "needs a JDK"]
fn all_is_judged_that_the_file_does_not_leave_open() {
    let solution = source("norwegian/TicTacToe.java", &[]);
    let strict =
        exercise("norwegian", &[("[\"moves-after-the-end\", \"winner-of-a-draw\"]", "[]")]);
    assert_eq!(
        failures(&check_with(&strict, &solution)),
        "makePlacement:move-after-the-end hasWon:"
    );
    let lenient =
        exercise("norwegian", &[("not-judged = [", "not-judged = [\"cells-off-the-board\", ")]);
    assert_eq!(check_with(&lenient, &solution.replace("x > 2 || ", ""))["score"], 100);
}

#[test]
fn the_handout_describes_a_criterion_that_is_marked_by_hand() {
    let style = "[criteria]\nstyle = { role = 'by-hand', points = 4, description = 'a | b' }";
    let file = exercise("dutch", &[("[criteria]", style)]);
    let (_, folder) = run_with(file, &["check", "--emit", "out", "--format", "handout"]);
    let handout = fs::read_to_string(folder.path().join("out/README.md")).unwrap();
    assert_has(&handout, "| `style` | a \\| b (marked by your teacher) | 4 |");
}
