//! One slip costs once, and more work never scores less.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;
use serde_json::Value;

use crate::assert_has;
use crate::java::*;

const O_STARTS: Changes = &[("    turn = TicTacToePlayer.X;", "    turn = TicTacToePlayer.O;")];
const FROM_ZERO: Changes = &[("[row - 1][column - 1]", "[row][column]")];
const VOID: Changes = &[("public TicTacToe()", "public void TicTacToe()")];
const SHADOWED: Changes = &[("    board = new", "    TicTacToePlayer[][] board = new")];
const NO_DIAGONAL: Changes = &[(", {2, 4, 6}", "")];
const OVERWRITES: Changes = &[("      return false;", "")];
const SWAPPED: Changes = &[("x + 3 * y", "3 * x + y")];

fn report(sample: &str, mistakes: &[Changes]) -> Value {
    let solution = source(&format!("{sample}/TicTacToe.java"), &mistakes.concat());
    let report = check(solution, &["--json"]).json();
    assert_eq!(report["status"], "failed", "{report}");
    report
}

/// It is always the sum of the criteria's points.
fn score(report: &Value) -> u64 {
    let points =
        report["criteria"].as_array().unwrap().iter().map(|it| it["points"].as_u64().unwrap());
    assert_eq!(report["score"], points.sum::<u64>());
    report["score"].as_u64().unwrap()
}

#[test]
#[ignore = "needs a JDK"]
fn a_slip_costs_five_points_or_fifteen_if_no_game_works_and_a_mistake_behind_it_is_still_charged() {
    let index = "getStringIndexForCoordinates:row-and-column-swapped";
    for (sample, slip, second, alone, both) in [
        (
            "plain",
            O_STARTS,
            NO_DIAGONAL,
            "constructor:o-starts",
            "constructor:o-starts getWinner:wins-never-noticed",
        ),
        (
            "plain",
            FROM_ZERO,
            OVERWRITES,
            "setCell:cells-from-zero",
            "getCell:cells-from-zero setCell:taken-cell-overwritten",
        ),
        (
            "plain",
            VOID,
            O_STARTS,
            "constructor:void-constructor",
            "constructor:void-constructor getCurrentTurn:o-starts",
        ),
        (
            "plain",
            &[
                ("public TicTacToe()", "public TicTacToe(int size, int goal)"),
                ("new TicTacToe()", "new TicTacToe(3, 3)"),
            ],
            O_STARTS,
            "constructor:constructor-takes-sizes",
            "constructor:constructor-takes-sizes getCurrentTurn:o-starts",
        ),
        (
            "plain",
            SHADOWED,
            FROM_ZERO,
            "constructor:board-never-made",
            "constructor:board-never-made setCell:cells-from-zero",
        ),
        (
            "norwegian",
            SWAPPED,
            &[(" 246", "")],
            index,
            &format!("{index} hasWon:wins-never-noticed"),
        ),
    ] {
        let (one, two) = (report(sample, &[slip]), report(sample, &[slip, second]));
        let breaks_every_game = [FROM_ZERO, VOID, SHADOWED].contains(&slip);
        let expected = if breaks_every_game { 85 } else { 95 };
        assert_eq!((failures(&one), score(&one)), (alone.into(), expected));
        assert_eq!(failures(&two), both);
        assert!(score(&two) < expected, "{two}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_report_adds_the_score_up_and_speaks_of_the_students_own_marks() {
    let only_x: Changes = &[("return first;", "return first == TicTacToePlayer.X ? first : null;")];
    let text = check(dutch(&[O_STARTS, only_x].concat()), &[]).stdout;
    assert_has(
        &text,
        "100  all parts together\n      -5  constructor: one slip, charged once\n     -15  getWinner is wrong\n",
    );
    assert_has(&text, "the game starts with O's turn, but X begins");
    assert_has(&text, "O's wins are never noticed");
    assert_has(&text, "== getWinner ==\n\nThe slip in constructor is allowed for here");
}

#[test]
#[ignore = "needs a JDK"]
fn work_that_has_only_begun_earns_its_points() {
    let begun = "public class TicTacToe { public String gridString = \"         \";
        public int getStringIndexForCoordinates(int x, int y) { return x + 3 * y; } }";
    let first = check(begun, &["--json"]).json();
    assert_eq!((&first["exercise"], score(&first)), (&"norwegian".into(), 10 + 15));
    let without_play = report("later", &[&[("void play", "void later")]]);
    assert_eq!(
        (failures(&without_play), score(&without_play)),
        ("play:missing".into(), 100 - 15 - 5)
    );
}

#[test]
#[ignore = "needs a JDK"]
fn a_worse_method_gains_nothing_by_hiding_a_mistake_of_main() {
    let better = [NO_DIAGONAL, &[("game.getWinner() + ", "game.getCurrentTurn() + ")]].concat();
    let worse = report("plain", &[&better, &[("return first;", "return null;")]]);
    assert!(score(&worse) <= score(&report("plain", &[&better])));
}

/// Adds five of the `mistakes` one by one, in a seeded order.
fn assert_scores_only_fall(sample: &str, mistakes: &[Changes], least: u64) {
    let (mut order, mut before) = (mistakes.to_vec(), 100);
    order.shuffle(&mut Pcg64::seed_from_u64(0));
    for count in 1..=5 {
        let now = score(&report(sample, &order[..count]));
        assert!((least..=before).contains(&now), "{before}, then {now}: {:?}", &order[..count]);
        before = now;
    }
}

#[test]
#[ignore = "needs a JDK"]
fn another_mistake_never_raises_a_dutch_score_and_stubs_get_the_least() {
    let mistakes: &[Changes] = &[
        O_STARTS,
        FROM_ZERO,
        VOID,
        SHADOWED,
        NO_DIAGONAL,
        OVERWRITES,
        &[("return first;", "return null;")],
        &[("== null;", "!= null;")],
        &[(" || moves == 9", "")],
        &[("return turn;", "return null;")],
        &[("private int moves;", "private static int moves;")],
        &[("╝\";", "╝\\n\";")],
        &[("kolom).", "kolom)")],
        &[("game.getWinner() + ", "game.getCurrentTurn() + ")],
    ];
    assert_scores_only_fall("plain", mistakes, score(&check(STUBS, &["--json"]).json()));
}

#[test]
#[ignore = "needs a JDK"]
fn another_mistake_never_raises_a_norwegian_score() {
    let mistakes: &[Changes] = &[
        SWAPPED,
        &[(" 246", "")],
        &[("x > 2 || ", "")],
        &[("return player.equals(\"X\")", "return player == \"X\"")],
        &[("public String gridString", "private String gridString")],
    ];
    assert_scores_only_fall("norwegian", mistakes, 0);
    let mistakes: &[Changes] = &[
        &[("player = 'x';", "player = 'o';")],
        VOID,
        &[("x + 3 * y", "x + 3 * y - 4")],
        &[(" 246", "")],
        &[(" || isWinner('o')", "")],
        &[("if (isOccupied(x, y))", "if (false)")],
    ];
    assert_scores_only_fall("later", mistakes, 0);
}

#[test]
#[ignore = "needs a JDK"]
fn a_scanner_for_each_move_and_a_misspelt_name_are_slips() {
    let scanner = report("plain", &[&[("input.nextLine()", "new Scanner(System.in).nextLine()")]]);
    assert_eq!((failures(&scanner), score(&scanner)), ("play:new-scanner-each-move".into(), 95));
    let misspelt = report("plain", &[&[("isFinished", "isFinnished")]]);
    assert_eq!((failures(&misspelt), score(&misspelt)), ("isFinished:misspelt-name".into(), 95));
    assert_has(&misspelt.to_string(), "did you mean isFinished?");
}
