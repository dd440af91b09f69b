//! `check` on classes and functions in Python. Those that need Python are ignored:
//! `cargo test -- --ignored` runs them. A check takes a second or two, so each has several mistakes.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::folder;
use crate::java::{Changes, failures};
use crate::{Output, assert_has, command, finish, run};

const GUARDED_MAIN: &str = "if __name__ == \"__main__\":\n    main()";

/// An exercise with one function, which is quick to check.
const WINNER_ONLY: &str =
    "name = 'small'\n[criteria]\nwinner = { role = 'winner-of-board', points = 100 }";

/// A right solution from `tests/python`, with changes.
#[track_caller]
fn source(name: &str, changes: Changes) -> String {
    let path = format!("{}/tests/python/{name}.py", env!("CARGO_MANIFEST_DIR"));
    changes.iter().fold(fs::read_to_string(path).unwrap(), |text, (old, new)| {
        assert_has(&text, old);
        text.replace(old, new)
    })
}

fn run_in(folder: &TempDir, args: &[&str]) -> Output {
    finish(command(args).current_dir(folder), "")
}

/// Checks the files with JSON for output. One called `exercise.toml` is the exercise.
fn check(files: &[(&str, &str)], options: &[&str]) -> Value {
    let has_exercise = files.iter().any(|(name, _)| *name == "exercise.toml");
    let exercise: &[&str] = if has_exercise { &["--exercise", "exercise.toml"] } else { &[] };
    run_in(&folder(files), &[&["check", ".", "--json"], exercise, options].concat()).json()
}

fn criterion<'a>(report: &'a Value, id: &str) -> &'a Value {
    report["criteria"].as_array().unwrap().iter().find(|it| it["id"] == id).unwrap()
}

fn message(report: &Value) -> &str {
    report["message"].as_str().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_judged_although_its_file_starts_the_game_and_the_report_is_all_dutch() {
    let persistent =
        "while True:\n    try:\n        main()\n        break\n    except:\n        pass";
    let solution = source("dutch", &[(GUARDED_MAIN, persistent)]);
    let files = folder(&[("Åse (1).py", &solution)]);
    let report = run_in(&files, &["check", "Åse (1).py", "--lang", "nl"]);
    assert_eq!(report.status, Some(0), "{}", report.stdout);
    let line = solution.lines().position(|line| line == "        main()").unwrap() + 1;
    assert_has(&report.stdout, &format!("wacht regel {line} op invoer"));
    assert_has(&report.stdout, "10/10  get_cell");
    assert_has(&report.stdout, "5/5   exacte tekst");
}

#[test]
#[ignore = "needs Python"]
fn mistakes_in_a_class_and_in_its_game_are_told_apart_and_shown_in_python() {
    let class = source(
        "dutch",
        &[
            (", \"246\"]", "]"),
            ("def get_current_turn", "def get_curent_turn"),
            ("Gelijkspel!", "gelijkspel!"),
            (GUARDED_MAIN, ""),
        ],
    );
    let main = "from spel import main\n\nmain()\n";
    let report = check(&[("src/spel.py", &class), ("src/main.py", main)], &[]);
    assert_eq!(
        failures(&report),
        "getCurrentTurn:misspelt-name getWinner:wins-never-noticed wording:capitals"
    );
    assert_eq!(criterion(&report, "play")["status"], "skipped");
    let winner = criterion(&report, "getWinner");
    assert_eq!(winner["calls"][0], "game = TicTacToe()");
    assert_eq!(winner["calls"][6], "print(game.get_winner())");
    assert_eq!([&winner["expected"], &winner["actual"]], ["TicTacToePlayer.X", "None"]);
}

#[test]
#[ignore = "needs Python"]
fn a_move_that_returns_nothing_and_rows_that_are_one_list_are_named() {
    let exercise = "name = 'small'\nclass = 'TicTacToe'\nnot-judged = ['cells-off-the-board', 'moves-after-the-end']
        marks = { type = 'Mark', first = 'X', second = 'O' }\ncells = { order = 'row,column', from = 1 }
        [criteria]\nsetCell = { role = 'move', points = 1 }\ngetCell = { role = 'mark-at', points = 1 }";
    for (change, expected) in [
        (("        return True\n", ""), "setCell:wrong-type"),
        (("[[None] * 3 for _ in range(3)]", "[[None] * 3] * 3"), "setCell:shared-rows"),
    ] {
        let files = [("exercise.toml", exercise), ("game.py", &source("dutch", &[change]))];
        assert_eq!(failures(&check(&files, &[])), expected);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_graded_in_python_with_the_names_of_java() {
    let wraps = source("norwegian", &[("0 <= x < 3 and 0 <= y < 3", "x < 3 and y < 3")]);
    let files = folder(&[
        ("class/Ada Ek/TicTacToe.py", &source("norwegian", &[])),
        ("class/Bo Vik/spill.py", &wraps),
    ]);
    let graded = run_in(&files, &["grade", "class", "--out", "results", "--unconfined"]);
    assert_eq!(graded.status, Some(0), "{}", graded.stderr);
    let sheet = fs::read_to_string(files.path().join("results/grades.csv")).unwrap();
    for part in ["makePlacement", "Ada Ek,passed,100,", "Bo Vik,failed,70,"] {
        assert_has(&sheet, part);
    }
}

#[test]
#[ignore = "needs Python"]
fn cs50_is_recognised_beside_its_window_and_minimax_is_tried_in_every_position() {
    let runner = "import pygame\nimport tictactoe as ttt\npygame.display.set_mode((600, 400))\n";
    let solution = source("cs50", &[("X = \"X\"", "X = 1\nprint('loaded')")]);
    let report = check(&[("runner.py", runner), ("tictactoe.py", &solution)], &["--timeout", "60"]);
    assert_eq!([&report["exercise"], &report["status"]], ["cs50", "passed"]);
    assert_eq!(report["best_move"], json!({"tried": 4520, "open_positions": 4520}));
}

#[test]
#[ignore = "needs Python"]
fn functions_do_not_fail_for_one_that_they_call() {
    let changes = [
        (", (2, 2)]", "]"),
        ("min(action) < 0 or ", ""),
        (
            "    if terminal(board):\n        return None",
            "    if terminal(board):\n        return ()",
        ),
        ("{(i, j) for", "[(i, j) for"),
        ("== EMPTY}", "== EMPTY]"),
    ];
    let report = check(&[("tictactoe.py", &source("cs50", &changes))], &["--timeout", "60"]);
    assert_eq!(
        failures(&report),
        "actions:not-a-set result:off-board-not-refused winner:wins-never-noticed \
         minimax:finished-board-not-noticed"
    );
    for id in ["terminal", "utility", "minimax"] {
        assert_has(criterion(&report, id)["message"].as_str().unwrap(), "until winner is right");
    }
    assert_eq!(criterion(&report, "result")["calls"][1], "print(result(board, (0, -1)))");
}

#[test]
#[ignore = "needs Python"]
fn a_turn_in_a_global_variable_is_not_blamed_on_the_function_that_asks_for_it() {
    let exercise = "name = 'small'\n[criteria]\nplayer = { role = 'player-to-move', points = 1 }
        result = { role = 'next-board', points = 1 }";
    let changes = [
        ("VALUES: dict", "TURNS = iter(range(1, 10**9))\nVALUES: dict"),
        ("sum(row.count(EMPTY) for row in board) % 2", "next(TURNS) % 2"),
    ];
    let report = check(&[("exercise.toml", exercise), ("a.py", &source("cs50", &changes))], &[]);
    assert_eq!(failures(&report), "player:answer-varies");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_in_the_game_is_shown_with_the_students_own_lines_only() {
    let exercise = run(&["exercise", "dutch"], "").stdout;
    let is_kept = |line: &&str| !line.starts_with("get") && !line.starts_with("is");
    let exercise = Vec::from_iter(exercise.lines().filter(is_kept)).join("\n");
    let solution = source("dutch", &[("int(row), int(column)", "int(row), 1 // 0")]);
    let report = check(&[("exercise.toml", &exercise), ("a.py", &solution)], &[]);
    let play = criterion(&report, "play")["message"].as_str().unwrap();
    assert_has(play, "Traceback (most recent call last):\n      File \"a.py\"");
    assert_has(play, "of a.py:\n\n    game.set_cell(int(row), 1 // 0)");
}

#[test]
#[ignore = "needs Python"]
fn a_changed_board_and_a_losing_move_are_faults_but_a_slow_search_is_none() {
    let only = |criterion: &str| format!("name = 'small'\n[criteria]\n{criterion}");
    let best_move = only("minimax = { role = 'best-move', points = 1 }");
    let check_with = |exercise: &str, change, timeout| {
        let solution = source("cs50", &[change]);
        check(&[("exercise.toml", exercise), ("a.py", &solution)], &["--timeout", timeout])
    };

    let next_board = only("result = { role = 'next-board', points = 1 }");
    let shallow = check_with(&next_board, ("[row.copy() for row in board]", "board[:]"), "60");
    assert_eq!(failures(&shallow), "result:changes-its-argument");

    let worst = check_with(&best_move, ("max if player(board) == X else min", "max"), "60");
    assert_eq!(failures(&worst), "minimax:");

    let endless = ("    best = max", "    while True:\n        pass\n    best = max");
    let slow = check_with(&best_move, endless, "0.5");
    assert_eq!((failures(&slow), &slow["score"]), (String::new(), &Value::Null));

    let with_terminal = format!("{best_move}\nterminal = {{ role = 'board-is-over', points = 1 }}");
    let hangs =
        ("    return winner(board) is not", "    while True:\n        pass\n    return 0 is not");
    let waiting = check_with(&with_terminal, hangs, "0.5");
    assert_eq!((failures(&waiting), &waiting["score"]), ("terminal:".into(), &json!(0)));
}

#[test]
#[ignore = "needs Python"]
fn whatever_goes_wrong_at_import_is_said_with_its_line() {
    let right = "def winner(board):\n    lines = board + list(zip(*board))
    lines += [[board[i][i] for i in range(3)], [board[i][2 - i] for i in range(3)]]
    return next((a for a, b, c in lines if a and a == b == c), None)\n";
    for (before, after, score, sentence) in [
        ("", "while True:\n    print(1)", json!(100), "does not finish in time"),
        ("", "print(winner())", json!(95), "on line 5 of a.py"),
        ("1 / 0\n", "", json!(0), "ZeroDivisionError"),
        ("name = input()\n", "", json!(null), "line 1 waits for input"),
        ("import no_such_package\n", "", json!(null), "needs no_such_package"),
    ] {
        let files = [("exercise.toml", WINNER_ONLY), ("a.py", &format!("{before}{right}{after}"))];
        let report = check(&files, &["--timeout", if score == 100 { "2" } else { "60" }]);
        assert_eq!(report["score"], score, "{report}");
        assert_has(&format!("{}{}", message(&report), report["criteria"][0]["message"]), sentence);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_only_shares_some_names_is_not_held_to_an_exercise() {
    let class =
        "class Board:\n    def get_cell(self, r, c): pass\n    def set_cell(self, r, c, mark): pass
    def is_empty(self, r, c): pass\n    def get_winner(self): pass\n";
    let flat = source("cs50", &[("[[EMPTY] * 3 for _ in range(3)]", "[EMPTY] * 9")]);
    let renamed = source("cs50", &[("result(", "successor(")]);
    for program in [class, &flat, &renamed] {
        assert_eq!(check(&[("game.py", program)], &[])["exercise"], "console");
    }
}

#[test]
#[ignore = "needs Python"]
fn each_starter_is_recognised_and_has_every_member_but_solves_nothing() {
    for (exercise, lang) in
        [("dutch", "nl"), ("norwegian", "nb"), ("norwegian-later", "en"), ("cs50", "nb")]
    {
        let files = folder(&[]);
        let options = ["--exercise", exercise, "--starter", "python", "--lang", lang];
        run_in(&files, &[&["check", "--emit", ".", "--format", "handout"], &options[..]].concat());
        let task = fs::read_to_string(files.path().join("README.md")).unwrap();
        assert!(
            task.contains("| `def ") && !task.contains("null") && !task.contains("JUnit"),
            "{task}"
        );
        let report = run_in(&files, &["check", "tictactoe.py", "--json"]).json();
        assert_eq!((&report["exercise"], &report["score"]), (&json!(exercise), &json!(0)));
        assert!(!failures(&report).contains("missing"), "{report}");
    }
}

#[test]
fn what_cannot_be_done_with_functions_is_refused() {
    let files = folder(&[
        ("Game.java", "class Game {}"),
        ("mixed.toml", &format!("{WINNER_ONLY}\nplay = {{ role = 'move', points = 1 }}")),
    ]);
    let emit = ["check", "--exercise", "cs50", "--emit", "out", "--format"];
    for (format, sentence) in [
        (&["pairs"][..], "no console game"),
        (&["dodona"], "no class to test"),
        (&["junit"], "no class to test"),
        (&["handout", "--starter", "java"], "no starter file in Java"),
    ] {
        assert_has(&run_in(&files, &[&emit, format].concat()).stderr, sentence);
    }
    assert!(!files.path().join("out").exists());
    let in_java = run_in(&files, &["check", "Game.java", "--exercise", "cs50"]);
    assert_has(&in_java.stdout, "in Python only, and the source is in Java");
    let mixed = run_in(&files, &["check", "Game.java", "--exercise", "mixed.toml"]);
    assert_has(&mixed.stderr, "line 4: the roles of functions");
    assert_has(&run(&["exercise", "cs50"], "").stdout, "best-move");
}

#[test]
#[ignore = "needs Python"]
fn the_starters_enum_prints_as_a_bare_mark() {
    let files = folder(&[]);
    run_in(&files, &["check", "--emit", ".", "--format", "handout", "--starter", "python"]);
    let code = "from tictactoe import TicTacToePlayer as P; print(P.X, f'{P.O}')";
    let mut python = assert_cmd::Command::new("python3");
    assert_eq!(finish(python.args(["-c", code]).current_dir(&files), "").stdout.trim(), "X O");

    let starter = fs::read_to_string(files.path().join("tictactoe.py")).unwrap();
    let (own_enum, _) = starter.split_once("class TicTacToe:").unwrap();
    let old_enum = "class TicTacToePlayer(Enum):\n    X = 1\n    O = 2\n";
    let new_enum = &own_enum[own_enum.find("class ").unwrap()..];
    let next_turn = ("3 - self.turn.value", "'O' if self.turn.value == 'X' else 'X'");
    let solution = source("dutch", &[(old_enum, new_enum), next_turn]);
    assert_eq!(check(&[("a.py", &solution)], &[])["score"], 100);
}

#[test]
#[ignore = "needs Python"]
fn a_slip_costs_no_more_than_its_criterion_has() {
    let solution =
        source("dutch", &[("def get_winner", "def get_winer"), (".get_winner", ".get_winer")]);
    for (slip, score) in [("slip = 2", 98), ("slip = 50", 85)] {
        let file = crate::exercise::exercise("dutch", &[("slip = 5", slip)]);
        assert_eq!(check(&[("a.py", &solution), ("exercise.toml", &file)], &[])["score"], score);
    }
}
