//! Tests the coach in the console: reviews, analysis, variations, screen-reader queries and
//! puzzles.

use serde_json::{Value, json};

use crate::{assert_has, data, play, run};

const IGNORES_A_FOUR: &str = "8,8 8,7 8,9 7,9 8,10 9,9 8,11 7,7 8,12";
const BEGINNER_GAME: &str = "1,1 3,3 1,3 2,2 3,1 1,2 2,1";

fn json_lines(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_missed_block_and_a_missed_win_get_a_flag_and_a_word() {
    let review = run(&["review", "--moves", BEGINNER_GAME, "--json"], "").json();
    let flags: Vec<_> =
        review["moves"].as_array().unwrap().iter().map(|made| &made["flags"]).collect();
    assert_eq!(json!(flags), json!([[], [], [], ["missed-block"], ["missed-win"], [], []]));
    assert_eq!((&review["turning_point"], &review["decisive"]), (&2.into(), &2.into()));
    let words = run(&["review", "--moves", BEGINNER_GAME], "").stdout;
    assert!(words.starts_with("The decisive move is 2, O on 3,3: "), "{words}");
    assert_has(&words, "4. O plays 2,2. That does not block X, who threatens to win on 1,2.");
    assert_has(&words, "5. X plays 3,1. That misses a win: 1,2 would have won at once.");

    let words =
        run(&["review", "--size", "15", "--moves", IGNORES_A_FOUR, "--think", "0.05"], "").stdout;
    assert_has(&words, "7. X plays 8,11. That makes a four");
    assert_has(&words, "8. O plays 7,7. That does not block X, who threatens to win on 8,12.");
    assert_has(&words, "with the line from 8,8 to 8,12.");
    assert_has(&words, "Blunders: 0 by X, 1 by O.");
    assert!(!words.contains("unknown"), "{words}");
}

#[test]
fn analyse_takes_a_position_moves_or_a_game() {
    let analyse = |args: &[&str]| {
        run(&[&["analyse", "--json"], args].concat(), "").json()["candidates"].take()
    };
    let best = json!({"move": "1,3", "chance": 1.0, "result": "X", "line": ["1,3"]});
    assert_eq!(analyse(&["XX./OO./...", "--top", "1"]), json!([best]));
    let by_moves = analyse(&["--moves", "1,1", "--top", "99"]);
    assert_eq!((by_moves.as_array().unwrap().len(), &by_moves[1]["chance"]), (8, &json!(0.0)));
    assert_eq!(
        json!([by_moves[0]["move"], by_moves[0]["chance"], by_moves[0]["result"]]),
        json!(["2,2", 0.5, "draw"])
    );
    assert_eq!(analyse(&["#moves=1,1", "--top", "99"]), by_moves);
    assert_eq!(analyse(&["XXX/OO./..."]), json!([]));

    let file = data("format-1.toml");
    assert_eq!(analyse(&[file.to_str().unwrap(), "--think", "0.05"]).as_array().unwrap().len(), 3);
    assert_has(&run(&["analyse", "none.sgf"], "").stderr, "Could not load none.sgf");
    assert_eq!(run(&["analyse", "--top", "0"], "").status, Some(2));
    let estimated =
        run(&["analyse", "--size", "15", "--moves", "8,8", "--think", "0.05"], "").stdout;
    assert_has(&estimated, ": an estimated ");
}

#[test]
fn a_win_comes_with_its_line_which_can_be_stepped_through() {
    let line = |position| run(&["solve", position, "--json"], "").json()["line"].take();
    assert_eq!(line("XO./.X./..O"), json!(["2,1", "2,3", "3,1"]));
    assert_eq!([line("XXX/OO./..."), line(".../.../...")], [json!([]), Value::Null]);

    let shown =
        play(&["--position", "XO./.X./..O", "--board", "words"], "hint line line line quit").stdout;
    assert_has(&shown, "The line: move 2 of 3. O plays 2,3. That blocks X on the middle row.");
    assert_has(&shown, "X plays 3,1. That wins at once, with the left column.\nThat was the line.");
    let asked = play(&["--moves", "1,1 2,1", "--board", "words"], "hint line last quit").stdout;
    assert_has(&asked, "The last move was O on 2,1.");
    assert_has(&play(&[], "line quit").stderr, "There is no line to show.");
}

#[test]
fn a_large_board_shows_its_last_move_and_only_a_few_values() {
    for (size, row) in [("15", " . [X] . "), ("7", "║   ║[X]║   ║")] {
        let output = play(&["--size", size, "--moves", "2,2"], "quit").stdout;
        assert_has(&output, row);
        let board = output.split("It is").next().unwrap();
        let read = run(&["solve", board, "--json", "--time-limit", "0.01"], "").json();
        assert_eq!(
            read["position"].as_str().unwrap().find('X'),
            Some(size.parse::<usize>().unwrap() + 2)
        );
    }
    let values = play(
        &["--size", "15", "--moves", "8,8", "--think", "0.05", "--board", "words"],
        "values quit",
    );
    assert_eq!(values.stdout.matches("an estimated").count(), 5);
}

#[test]
fn in_words_a_player_can_ask_about_the_board() {
    let asked = "row 8\ncolumn 7\nrow 1\nlast\nthreats\nrow 16\n1,1\n8,10\nthreats\n8,11\n8,6\n";
    let output =
        run(&["--size", "15", "--moves", "8,8 7,7 8,9 7,9 8,7", "--board", "words"], asked);
    for answer in [
        "\nRow 8: X in column 7, X in column 8, X in column 9.\nIt is",
        "Column 7: O in row 7, X in row 8.",
        "Row 1: empty.",
        "The last move was X on 8,7.",
        "X has an open three, from 8,7 to 8,9.",
        "X threatens to win on 8,6 or 8,11.",
        "X has completed the line from 8,6 to 8,10.\nX wins!\n",
    ] {
        assert_has(&output.stdout, answer);
    }
    assert_eq!(output.stderr, "Say which one, from 1 to 15.\n");
}

#[test]
fn the_listed_puzzles_are_those_that_a_player_gets() {
    let args = ["puzzle", "--seed", "5", "--count", "4"];
    let listed = json_lines(&run(&[&args[..], &["--json"]].concat(), "").stdout);
    let answers = listed.iter().flat_map(|puzzle| {
        let solved = run(&["solve", puzzle["position"].as_str().unwrap(), "--json"], "").json();
        let line = solved["line"].as_array().unwrap_or(puzzle["solution"].as_array().unwrap());
        Vec::from_iter(line.iter().step_by(2).map(|cell| cell.as_str().unwrap().to_owned()))
    });
    let answers = Vec::from_iter(answers);
    let output = play(&args, &answers.join(" "));
    assert_eq!(
        (listed.len(), output.stdout.matches("Right: ").count(), output.status),
        (4, answers.len(), Some(0))
    );
    let fork = run(&["puzzle", "--theme", "fork", "--json"], "").json();
    let lacking = run(&["puzzle", "--theme", "four-three"], "");
    assert_eq!((&fork["theme"], lacking.status), (&"fork".into(), Some(2)));
    assert_has(&output.stdout, "Level 2. Solved: 3.");

    let link = listed[0]["link"].as_str().unwrap();
    assert_has(&play(&["puzzle", link], "link quit").stdout, link);
    let tried = play(&["puzzle", "#puzzle&moves=1,1", "--count", "1"], "3,3 2,2").stdout;
    assert_has(&tried, "find the only move that holds the draw.");
    assert_has(&tried, "No, 3,3 loses. X answers 1,3. That forces a win in 3 moves. Try again.");
    let refused = run(&["puzzle", "#moves=1,1+2,2"], "");
    assert_eq!((refused.stderr.contains("no puzzle"), refused.status), (true, Some(1)));
}

#[test]
fn nobody_has_lost_an_unfinished_game_unless_its_record_says_so() {
    let folder = tempfile::tempdir().unwrap();
    for (result, decisive) in [("", None), ("RE[B+R]", Some(2))] {
        let file = folder.path().join("game.sgf");
        std::fs::write(&file, format!("(;GM[4]SZ[3]{result};B[aa];W[ba];B[bb])")).unwrap();
        let review = run(&["review", file.to_str().unwrap(), "--json"], "").json();
        assert_eq!(review["decisive"].as_u64(), decisive);
    }
}
