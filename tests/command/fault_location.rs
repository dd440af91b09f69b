//! Which criteria `check` fails for each mistake in real Java, and with which causes.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::java::*;
use crate::{command, finish, run};

/// Every case is tried, so that one run shows all that differ.
#[track_caller]
fn assert_failures(name: &str, cases: &[(Changes, &str)]) {
    let differing = cases.iter().filter_map(|(changes, expected)| {
        let output = check(source(name, changes), &["--json"]);
        let (found, status) = (failures(&output.json()), Some(i32::from(!expected.is_empty())));
        (found != *expected || output.status != status).then(|| {
            format!(
                "{changes:?}\n  wanted {expected:?}, found {found:?}: {}\n",
                output.json()["message"]
            )
        })
    });
    assert_eq!(differing.collect::<String>().lines().inspect(|line| println!("{line}")).count(), 0);
}

#[test]
#[ignore = "needs a JDK"]
fn right_solutions_in_any_style_get_full_marks() {
    for name in ["plain", "packaged", "streams", "norwegian/TicTacToe.java", "later"] {
        let output = run(&["check", "--json", sample(name).to_str().unwrap()], "");
        assert_eq!((&output.json()["score"], output.status), (&json!(100), Some(0)), "{output:?}");
    }
    let raw = "System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true));";
    assert_failures(
        "plain/TicTacToe.java",
        &[
            (&[(START, &format!("{START} {raw}"))], ""),
            (&[("heeft gewonnen!\");", "heeft gewonnen!\"); Runtime.getRuntime().halt(0);")], ""),
            (&[(PLACE, &format!("{PLACE} if (getWinner() != null) return true;"))], ""),
            (
                &[
                    ("[row - 1][column - 1]", "[column - 1][row - 1]"),
                    ("[place / 3][place % 3]", "[place % 3][place / 3]"),
                ],
                "",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn logic_counts_far_more_than_wording() {
    let score = |changes| check(dutch(changes), &["--json"]).json()["score"].as_u64().unwrap();
    assert_eq!(score(&[("kolom).", "kolom)")]), 95);
    assert_eq!(score(&[("void main", "void later")]), 75);
    assert!((60..75).contains(&score(&[("return first;", "return null;")])));
}

#[test]
#[ignore = "needs a JDK"]
fn a_mistake_with_cells_or_turns_fails_only_its_method() {
    let three = [
        &[
            (GET_CELL, "return board[row][column];"),
            (IS_EMPTY, "board[row - 1][column - 1] != null"),
        ],
        STATIC_BOARD,
    ]
    .concat();
    assert_failures(
        "plain/TicTacToe.java",
        &[
            (&three, "constructor:shared-state getCell:cells-from-zero isEmpty:inverted"),
            (&[("private int moves;", "private static int moves;")], "constructor:shared-state"),
            (
                &[("    board = new", "    TicTacToePlayer[][] board = new")],
                "constructor:board-never-made",
            ),
            (
                &[("    turn = TicTacToePlayer.X;", "turn = TicTacToePlayer.O;")],
                "constructor:o-starts",
            ),
            (
                &[
                    ("public TicTacToe()", "public TicTacToe(String name)"),
                    ("new TicTacToe()", "new TicTacToe(null)"),
                ],
                "constructor:missing",
            ),
            (&[("[row - 1][column - 1]", "[row][column]")], "setCell:cells-from-zero"),
            (&[(GET_CELL, "return board[column - 1][row - 1];")], "getCell:row-and-column-swapped"),
            (&[(PLACE, "board[column - 1][row - 1] = turn;")], "setCell:row-and-column-swapped"),
            (&[(PASS_TURN, "")], "setCell:turn-never-passes"),
            (&[(IS_TAKEN, "if (false) {")], "setCell:taken-cell-overwritten"),
            (&[(IS_TAKEN, &format!("{IS_TAKEN} moves++;"))], "setCell:refused-moves-counted"),
            (&[(IS_TAKEN, &format!("{IS_TAKEN} {PASS_TURN}"))], "setCell:taken-cell-costs-turn"),
            (
                &[
                    ("boolean setCell", "void setCell"),
                    ("return false;", "return;"),
                    ("return true;", ""),
                ],
                "setCell:wrong-type",
            ),
            (&[("isEmpty", "isFree")], "isEmpty:missing"),
            (&[("return turn;", "return TicTacToePlayer.X;")], "getCurrentTurn:"),
            (
                &[("return turn;", &format!("{PASS_TURN} return turn;"))],
                "getCurrentTurn:changes-the-game",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_mistake_with_the_end_or_the_drawing_fails_only_its_method() {
    assert_failures(
        "plain/TicTacToe.java",
        &[
            (&[(", {2, 4, 6}", "")], "getWinner:wins-never-noticed"),
            (&[("{2, 4, 6}", "{2, 4, 7}")], "getWinner:wins-never-noticed+false-line"),
            (&[("first != null && ", "")], "getWinner:empty-line-ends-search"),
            (&[(HAS_LINE, "first.equals(at(line[1]))")], "getWinner:equals-on-null"),
            (&[("return first;", "return turn;")], "getWinner:wrong-winner"),
            (&[("return first;", "while (true) {}")], "getWinner:"),
            (&[("!= null || moves", "!= null && moves")], "isFinished:and-for-or"),
            (&[(" || moves == 9", "")], "isFinished:missed-draw"),
            (&[("╝\";", "╝\\n\";")], "toString:to-string-ends-in-newline"),
            (&[("╔", " ")], "toString:"),
            (&[("(at(place) == null ? \" \" : at(place))", "at(place)")], "toString:null-in-cells"),
            (
                &["╔", "═", "╦", "╗", "║", "╠", "╬", "╣", "╚", "╩", "╝"].map(|sign| (sign, "?")),
                "toString:question-marks-in-source",
            ),
            (
                &[("╝\";", "╝\\n\";"), ("kolom).", "kolom)")],
                "toString:to-string-ends-in-newline wording:punctuation",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn methods_that_only_call_a_wrong_one_do_not_fail() {
    for (changes, expected) in [
        (&[("bord.lees(rij, kolom)", "bord.lees(rij + 1, kolom + 1)")], "getCell:cells-from-zero"),
        (
            &[("return getCell(rij, kolom) == null", "return getCell(rij, kolom) != null")],
            "isEmpty:inverted",
        ),
        (&[(" || lijn(1, 3, 1, -1)", "")], "getWinner:wins-never-noticed"),
        (
            &[(
                "!isEmpty(rij, kolom)\n        && getCell(rij, kolom) == getCell(rij + omlaag, kolom + opzij)",
                "getCell(rij, kolom).equals(getCell(rij + omlaag, kolom + opzij))",
            )],
            "getWinner:equals-on-null",
        ),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("Mine.java"), source("packaged/spel/TicTacToe.java", changes))
            .unwrap();
        let others = ["Bord", "Start"].map(|name| sample(&format!("packaged/spel/{name}.java")));
        let output = finish(
            command(&["check", "--json", "Mine.java"]).args(others).current_dir(&folder),
            "",
        );
        assert_eq!(failures(&output.json()), expected);
    }
    let through_get_cell = [
        (GET_CELL, "return board[column - 1][row - 1];"),
        (IS_EMPTY, "getCell(row, column) == null"),
        ("board[place / 3][place % 3]", "getCell(place / 3 + 1, place % 3 + 1)"),
    ];
    assert_failures(
        "plain/TicTacToe.java",
        &[(&through_get_cell, "getCell:row-and-column-swapped")],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn play_is_judged_whatever_its_words() {
    let other_words = [
        (
            "\"De beurt is aan \" + player + \". Kies een vakje (rij,kolom).\"",
            "\"Player \" + player + \", your move:\"",
        ),
        (" heeft gewonnen!", " has won."),
        ("Gelijkspel!", "Nobody wins."),
        (
            START,
            "System.out.println(\"Welcome! X begins.\"); Scanner input = new Scanner(System.in);",
        ),
    ];
    assert_failures(
        "plain/TicTacToe.java",
        &[
            (&other_words, "wording:"),
            (&[("println(\"De beurt", "print(\"De beurt")], "wording:print-for-println"),
            (&[("Gelijkspel!", "gelijkspel!")], "wording:capitals"),
            (
                &[(
                    READ,
                    "if (!game.setCell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]))) System.out.println(\"Bezet!\");",
                )],
                "wording:",
            ),
            (
                &[&other_words[..], &[("game.getWinner() + ", "game.getCurrentTurn() + ")]]
                    .concat(),
                "play:wrong-winner wording:",
            ),
            (
                &[
                    (READ, ""),
                    (
                        "String[] parts = input.nextLine().split(\",\");",
                        "game.setCell(input.nextInt(), input.nextInt());",
                    ),
                ],
                "play:next-int",
            ),
            (
                &[(READ, "game.setCell(parts[0].charAt(0), parts[1].charAt(0));")],
                "play:character-as-number",
            ),
            (
                &[("parts[0])", "parts[0]) - 1"), ("parts[1])", "parts[1]) - 1")],
                "play:one-subtracted-twice",
            ),
            (
                &[("input.nextLine()", "new Scanner(System.in).nextLine()")],
                "play:new-scanner-each-move",
            ),
            (
                &[(NEXT_BOARD, "if (!game.isFinished()) System.out.println(game);")],
                "play:no-last-board",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_norwegian_class_is_judged_on_what_its_exercise_defines() {
    let by_contains = "if (gridString.contains(\"XXX\")) return \"X\"; for (String line";
    assert_failures(
        "norwegian/TicTacToe.java",
        &[
            (&[("gridString.contains(\" \") ? null : \"draw\"", "null")], ""),
            (&[("for (String line", by_contains)], "hasWon:line-wraps-round"),
            (&[(" 246", "")], "hasWon:wins-never-noticed"),
            (&[("x + 3 * y", "3 * x + y")], "getStringIndexForCoordinates:row-and-column-swapped"),
            (&[("x > 2 || ", "")], "makePlacement:off-board-not-refused"),
            (&[("!isPlayer || ", "")], "makePlacement:other-player-not-refused"),
            (
                &[(" || gridString.charAt(index) != ' '", "")],
                "makePlacement:taken-cell-overwritten",
            ),
            (
                &[(
                    "!isPlayer || ",
                    "!isPlayer || player.equals(\"O\") && gridString.isBlank() || ",
                )],
                "makePlacement:turns-enforced",
            ),
            (
                &[("return player.equals(\"X\")", "return player == \"X\"")],
                "changePlayer:strings-by-identity",
            ),
            (&[("public String gridString", "private String gridString")], "gridString:not-public"),
            (
                &[("public String gridString", "public static String gridString")],
                "gridString:shared-state",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn the_later_norwegian_class_is_judged_by_marks_and_by_moves() {
    assert_failures(
        "later/TicTacToe.java",
        &[
            (&[(" 246", "")], "isWinner:wins-never-noticed"),
            (&[("if (isOccupied(x, y))", "if (false)")], "setCell:taken-cell-overwritten"),
            (&[("player = player == 'o' ? 'x' : 'o';", "")], "play:turn-never-passes"),
            (&[("hasWinner() || ", "hasWinner() && ")], "isFinished:and-for-or"),
            (&[("x + 3 * y", "x + 3 * y - 4")], "getCell:cells-from-one"),
            (&[("'x'", "'X'"), ("'o'", "'O'")], "getCell:other-marks"),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_stub_gets_no_cause_that_only_happens_to_fit() {
    let asks = (IS_TAKEN, "if (!isEmpty(row, column)) {");
    let stops = (IS_TAKEN, "if (isFinished() || board[row - 1][column - 1] != null) {");
    assert_failures(
        "plain/TicTacToe.java",
        &[
            (&[asks, (IS_EMPTY, "false")], "isEmpty:"),
            (&[stops, ("getWinner() != null || moves == 9", "true")], "isFinished:"),
            (
                &[("return first;", "return null;"), ("!= null || moves", "!= null && moves")],
                "getWinner:wins-never-noticed isFinished:",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_question_after_the_game_costs_only_its_wording() {
    let reader =
        "var input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));";
    let again =
        "System.out.println(\"Nog eens? (j/n)\"); if (input.readLine().equals(\"j\")) main(args);";
    let solution = dutch(&[
        ("String[] args)", "String[] args) throws Exception"),
        (START, reader),
        ("nextLine", "readLine"),
        ("gewonnen!\");\n    }", &format!("gewonnen!\"); }} {again}")),
    ]);
    let report = check(solution, &["--json"]).json();
    assert_eq!(
        (failures(&report), &report["score"]),
        ("wording:output-after-end".into(), &json!(95))
    );
    assert!(report["criteria"][9]["actual"].as_str().unwrap().ends_with("Nog eens? (j/n)"));
    let message = report["criteria"][9]["message"].as_str().unwrap();
    assert!(!message.contains("Exception") && !message.contains("status"), "{message}");
}

#[test]
#[ignore = "needs a JDK"]
fn what_is_shown_as_the_students_output_was_printed_by_it() {
    let changes = [
        ("De beurt is aan ", "Now: "),
        ("game.getWinner() + \" heeft gewonnen!", "game.getCurrentTurn() + \" wins"),
    ];
    let play = &check(dutch(&changes), &["--json"]).json()["criteria"][8];
    for shown in [&play["actual"], &play["message"]].map(|text| text.as_str().unwrap()) {
        assert!(shown.contains("O wins") && !shown.contains("O heeft gewonnen"), "{shown}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_main_that_leaves_a_thread_behind_fails() {
    let sleeper =
        "Thread t = new Thread(() -> { try { Thread.sleep(999999); } catch (Exception e) {} });";
    for (code, expected) in [
        ("new java.util.Timer();".into(), "play:thread-left-running"),
        (format!("{sleeper} t.start();"), "play:thread-left-running"),
        (format!("{sleeper} t.setDaemon(true); t.start();"), ""),
    ] {
        let solution = dutch(&[(START, &format!("{START} {code}"))]);
        assert_eq!(failures(&check(solution, &["--json", "--timeout", "3"]).json()), expected);
    }
}
