//! `check --exercise console`, on a program with switchable habits and faults.

use std::io::Write;
use std::process::{self, Stdio};
use std::sync::LazyLock;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{Output, assert_has, compiled, run};

static GAME: LazyLock<String> = LazyLock::new(|| compiled("any_game"));

fn check(options: &[&str], switches: &str) -> Output {
    let program = ["--", &GAME].into_iter().chain(switches.split_whitespace());
    let own = ["check", "--exercise", "console"].into_iter().chain(options.iter().copied());
    run(&own.chain(program).collect::<Vec<_>>(), "")
}

fn report(switches: &str) -> Value {
    check(&["--json"], switches).json()
}

/// The ids of the criteria that have this status.
pub fn with_status(report: &Value, status: &str) -> Vec<String> {
    let criteria = report["criteria"].as_array().unwrap().iter();
    criteria
        .filter(|it| it["status"] == status)
        .map(|it| it["id"].as_str().unwrap().into())
        .collect()
}

#[track_caller]
fn assert_right(switches: &str) -> Value {
    let report = report(switches);
    assert_eq!(with_status(&report, "passed").len(), 5, "{switches}: {report:#}");
    assert_eq!((&report["status"], &report["score"]), (&json!("passed"), &json!(100)));
    report["console"].clone()
}

#[test]
fn it_gets_past_whatever_comes_before_the_first_move() {
    for (switches, answers) in [
        ("banner", json!([])),
        ("ready", json!([""])),
        ("menu", json!(["2"])),
        ("asks-computer", json!(["n"])),
        ("asks-whom", json!(["friend"])),
        ("easily-spoiled", json!([""])),
        ("size", json!(["3"])),
        ("dimensions", json!(["3", "3", "3"])),
        ("capitals", json!(["GO"])),
        ("command", json!(["start user user"])),
        ("names", json!(["Ann", "Bo"])),
        ("choose", json!(["X"])),
        ("any-marks empty=number", json!(["X", "O"])),
        ("press-p", json!(["p"])),
        ("menu names choose move=r+c", json!(["2", "Ann", "Bo", "X"])),
    ] {
        assert_eq!(assert_right(switches)["answers"], answers, "{switches}");
    }
}

#[test]
fn one_prompt_may_serve_several_menus() {
    assert_eq!(assert_right("one-prompt")["answers"], json!(["1", "1", "1"]));
}

#[test]
fn it_learns_who_starts() {
    assert_eq!(assert_right("o-starts")["marks"], json!(["O", "X"]));
    assert_eq!(assert_right("o-starts")["starts_by_chance"], false);
    assert_eq!(assert_right("chance numbers")["starts_by_chance"], true);
}

#[test]
fn it_learns_how_a_move_is_typed() {
    for (switches, top_row) in [
        ("wraps", ["1", "2", "3"]),
        ("from-0 junk-crashes", ["0", "1", "2"]),
        ("keypad", ["7", "8", "9"]),
        ("move=r_c junk-loops", ["1 1", "1 2", "1 3"]),
        ("move=c,r from-0", ["0,0", "1,0", "2,0"]),
        ("move=rc", ["11", "12", "13"]),
        ("move=r;c", ["1;1", "1;2", "1;3"]),
        ("move=r+c from-0", ["0\n0", "0\n1", "0\n2"]),
        ("move=ar keypad", ["a3", "b3", "c3"]),
        ("move=[r][c]", ["[1][1]", "[1][2]", "[1][3]"]),
        ("move=r+C from-0", ["0\n0", "0\n2", "0\n4"]),
        ("asks-mark move=cr empty=number board=lists", ["MARK\n11", "MARK\n21", "MARK\n31"]),
        ("move=put_n", ["put 1", "put 2", "put 3"]),
        ("pauses", ["1\n", "2\n", "3\n"]),
        ("words=nv,nm,nh,mv,mm,mh,sv,sm,sh help", ["nv", "nm", "nh"]),
        ("words=8,1,6,3,5,7,4,9,2 empty=number", ["8", "1", "6"]),
    ] {
        assert_eq!(assert_right(switches)["cells"].as_array().unwrap()[..3], top_row, "{switches}");
    }
}

#[test]
fn it_reads_the_board_however_it_is_drawn() {
    for switches in [
        "empty=number help",
        "empty=nul",
        "colour clears",
        "no-first-board no-last-board",
        "every-second",
        "board=spaces empty=-",
        "board=bare empty=.",
        "board=lists empty=",
        "board=labelled empty=None",
        "board=labelled-lists empty=",
        "board=numbered",
        "board=underlined empty= junk-costs-turn",
        "board=framed empty=",
        "board=array marks=1/-1 empty=0 numbers",
        "board=ragged",
        "board=open every-second",
        "board=beside",
        "board=large",
        "one-line",
        "marks=❌/⭕ empty=⬜",
        "marks=❌/⭕ empty=keycap board=bare",
        "marks=1/2 empty=0 board=spaces numbers",
        "marks=X/0",
        "marks=5/9 empty=number move=rc board=spaces names",
    ] {
        assert_right(switches);
    }
}

#[test]
fn it_learns_the_endings_in_any_words() {
    for switches in [
        "chinese",
        "cheers names",
        "silent-draw no-prompt",
        "early-draw",
        "fills-last",
        "says=O_jogador_WINNER_venceu_o_jogo",
        "says=WINNER_wins_in_MOVES_moves numbers",
        "taken-pauses",
        "ninth-is-both draw-says=No_more_moves",
        "crashes-afterwards",
        "sleeps reader-thread",
    ] {
        assert_right(switches);
    }
    for (switches, afterwards) in [("", "exits"), ("again", "asks"), ("restarts", "starts-again")] {
        let learned = assert_right(switches);
        assert_eq!(learned["afterwards"], afterwards);
        assert_eq!(learned["wins"], json!(["X voitti!", "O voitti!"]));
        assert_eq!(learned["draw"], "Tasapeli!");
    }
}

#[test]
fn a_game_that_names_no_winner_is_neither_failed_nor_passed_on_that() {
    for says in [
        "says=You_won",
        "says=O_jogo_acabou",
        "says=LOSER_has_lost",
        "says=WINNER_beats_LOSER",
        "says=Won!_LOSER_starts_next",
    ] {
        let report = report(says);
        assert_eq!((&report["status"], &report["score"]), (&json!("passed"), &json!(100)));
        assert_eq!(with_status(&report, "skipped"), ["result"], "{says}");
    }
}

#[test]
fn a_game_that_always_names_the_loser_fails_only_in_words_that_are_known_to_mean_winning() {
    let outcome = |switches| {
        let report = report(switches);
        json!([report["status"], report["score"]])
    };
    assert_eq!(outcome("says=LOSER_hävisi"), json!(["not-recognised", null]));
    assert_eq!(outcome("says=LOSER_hävisi overwrites"), json!(["failed", null]));
    assert_eq!(outcome("says=LOSER_wint"), json!(["failed", 85]));
    assert_eq!(outcome("chinese names-loser"), json!(["failed", 85]));
}

#[test]
fn each_fault_fails_its_own_criterion_with_its_cause_and_the_shortest_game() {
    for (switches, criterion, cause, moves) in [
        ("misplaces", "moves", "row 3, column 1 lands on another cell", 1),
        ("refuses", "moves", "row 3, column 3 does not appear", 1),
        ("refuses taken-pauses", "moves", "row 3, column 3 does not appear", 1),
        ("wipes", "moves", "changes other cells", 2),
        ("stale-ninth", "moves", "after the ninth move lacks that mark", 9),
        ("no-turns", "moves", "the wrong player gets the turn", 2),
        ("overwrites", "taken", "overwritten", 2),
        ("overwrites=6", "taken", "overwritten", 2),
        ("taken-costs-turn move=r+c", "taken", "costs the turn", 3),
        ("taken-crashes", "taken", "stops the game", 2),
        ("taken-freezes", "taken", "stops the game", 3),
        ("taken-counts", "taken", "without that try", 9),
        ("miss=369", "wins", "the column on the right ended none of the test games", 5),
        ("miss=O357 again", "wins", "from the top right for O ended none", 6),
        ("miss=X456 chance", "wins", "the row in the middle for X ended none", 0),
        ("full-at-once", "wins", "ends too soon", 1),
        ("silent-ninth", "wins", "without the words that other wins get", 9),
        ("ninth-is-draw", "wins", "ninth move", 9),
        ("ninth-is-draw silent-draw", "wins", "ninth move", 9),
        ("ninth-is-both restarts", "wins", "ninth move", 9),
        ("false=345", "wins", "nobody has a line", 5),
        ("false=168 again", "wins", "nobody has a line", 5),
        ("one-more", "wins", "another move is asked for", 5),
        ("win-crashes", "wins", "crashes", 5),
        ("names-loser", "result", "the wrong player", 5),
        ("names-loser names chance", "result", "the wrong player", 5),
        ("names-loser numbers", "result", "the wrong player", 5),
        ("always-first", "result", "the wrong player", 6),
        ("always-first numbers no-prompt", "result", "the wrong player", 6),
        ("numbers second-is-computer", "result", "the wrong player", 6),
        ("no-draw", "draw", "does not end when the board is full", 9),
        ("no-draw no-prompt", "draw", "does not end when the board is full", 9),
        ("draw-is-win", "draw", "just as a win does", 9),
    ] {
        let report = report(switches);
        assert_eq!(with_status(&report, "failed"), [criterion], "{switches}: {report:#}");
        assert!(report["score"].is_u64(), "{switches}: {report:#}");
        let criteria = report["criteria"].as_array().unwrap();
        let failed = criteria.iter().find(|it| it["id"] == criterion).unwrap();
        assert_eq!(failed["causes"].as_array().unwrap().len(), 1, "{switches}: {failed:#}");
        assert_has(failed["message"].as_str().unwrap(), cause);
        let length = failed["moves"].as_array().unwrap().len();
        // By chance X may be second, and then has its line a move later.
        assert!(
            length == moves || moves == 0 && (5..=6).contains(&length),
            "{switches}: {failed:#}"
        );
    }
}

#[test]
fn the_lines_of_a_failing_game_show_the_fault_when_they_are_typed() {
    let switches = "menu names move=r+c from-0 keypad names-loser";
    let failed = &report(switches)["criteria"][3];
    let lines = failed["input"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    let mut game = process::Command::new(&*GAME);
    game.args(switches.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let game = game.spawn().unwrap();
    lines.for_each(|line| writeln!(game.stdin.as_ref().unwrap(), "{line}").unwrap());
    let output = String::from_utf8(game.wait_with_output().unwrap().stdout).unwrap();
    let shown: String = output.lines().map(|line| format!("\n{}", line.trim_end())).collect();
    assert!(shown.ends_with(failed["actual"].as_str().unwrap()), "{output}");
    assert!(output.contains("Ann, rivi: Sarake: ") && output.ends_with("Bo voitti!\n"));
}

#[test]
fn a_fault_that_does_not_come_again_is_not_reported() {
    // The twentieth process alone overlooks every line.
    let folder = tempdir().unwrap();
    let script =
        r#"echo >>"$1/runs"; [ $(wc -l <"$1/runs") = 20 ] && exec "$0" no-wins no-draw; "$0""#;
    let own = ["check", "--exercise", "console", "--json", "--jobs", "1", "--", "sh", "-c", script];
    let report = run(&[&own[..], &[&GAME, folder.path().to_str().unwrap()]].concat(), "").json();
    assert_eq!(report["status"], "not-recognised", "{report:#}");
    assert_eq!(report["console"]["reason"], "erratic");
}

#[test]
fn what_is_not_understood_is_not_recognised_and_the_options_help() {
    let words = "words=yksi,kaksi,kolme,neljä,viisi,kuusi,seitsemän,kahdeksan,yhdeksän";
    for (switches, reason, option) in [
        ("odd-menu", "no-moves", "--answers"),
        (words, "no-moves", "--cells"),
        ("board=four empty=-", "no-moves", "--cells"),
    ] {
        let output = check(&["--json"], switches);
        let report = output.json();
        assert_eq!((output.status, &report["status"]), (Some(1), &json!("not-recognised")));
        assert_eq!(report.get("score"), Some(&json!(null)));
        assert_eq!(
            (&report["console"]["reason"], &report["criteria"]),
            (&json!(reason), &json!([]))
        );
        assert_has(report["message"].as_str().unwrap(), option);
    }
    let cells = words["words=".len()..].replace(',', ";");
    let output = check(&["--answers", "duo-mode", "--cells", &cells], &format!("odd-menu {words}"));
    assert_eq!(output.status, Some(0), "{}", output.stdout);

    let silent = run(&["check", "--exercise", "console", "--", "echo", "Hello"], "");
    assert_has(&silent.stdout, "It ended before a move could be typed");
    assert_has(&silent.stdout, "At the start it shows:\n\n    Hello");
    let long = run(&["check", "--exercise", "console", "--", "seq", "40"], "");
    assert_has(&long.stdout, "part of what it shows before anything is typed:\n\n    11\n");

    let script = "read -r a; read -r b; echo Sum: $((a + b))";
    let no_game = run(&["check", "--exercise", "console", "--", "sh", "-c", script], "");
    assert_has(&no_game.stdout, "Sum: ");
}

#[test]
fn options_that_make_no_sense_are_status_2() {
    for (options, complaint) in [
        (["--cells", "1;2;3"], "give nine cells"),
        (["--cells", "1;1;3;4;5;6;7;8;9"], "typed alike"),
        (["--answers", "\u{4}"], "control character"),
    ] {
        let output = check(&options, "");
        assert_eq!(output.status, Some(2));
        assert_has(&output.stderr, complaint);
    }
    let without = run(&["check", "--exercise", "dutch", "--answers", "2", "--", &GAME], "");
    assert_eq!(without.status, Some(2));
    assert_has(&without.stderr, "only for the exercise console");
}

#[test]
fn junk_and_a_cell_off_the_board_are_advice_that_costs_nothing() {
    for (switches, advice) in [
        ("", json!([])),
        ("junk-crashes", json!([["zz", "crashes"], ["10", "crashes"]])),
        ("junk-loops", json!([["zz", "loops"], ["10", "loops"]])),
        ("wraps", json!([["0", "places-mark"]])),
        (
            "computer says=WINNER_wins junk-costs-turn",
            json!([["zz", "costs-turn"], ["10", "costs-turn"]]),
        ),
    ] {
        let learned = assert_right(switches);
        let given = learned["advice"].as_array().unwrap().iter();
        assert_eq!(given.map(|it| json!([it["input"], it["code"]])).collect::<Value>(), advice);
    }
}

#[test]
fn the_report_opens_with_the_first_thing_to_fix_and_is_in_three_languages() {
    let switches = "names keypad again miss=369 junk-crashes";
    let folder = tempdir().unwrap();
    let junit = folder.path().join("junit.xml");
    let output = check(&["--junit", junit.to_str().unwrap()], switches);
    assert_eq!(output.status, Some(1));
    insta::assert_snapshot!(output.stdout);
    let junit = std::fs::read_to_string(junit).unwrap();
    assert_has(&junit, r#"tests="5" failures="1""#);
    assert_has(&check(&["--lang", "nl"], switches).stdout, "de rechterkolom beëindigde geen van");
    assert_has(&check(&["--lang", "nb"], switches).stdout, "kolonnen til høyre avsluttet ingen");
}

#[test]
fn without_the_option_a_command_in_its_own_words_is_a_console_game() {
    assert_eq!(run(&["check", "--json", "--", &GAME], "").json()["score"], 100);
    assert_has(
        &run(&["check", "--exercise", "dutch", "--", &GAME], "").stdout,
        "--exercise console",
    );
}

#[test]
fn our_own_game_passes() {
    let output = run(&["check", "--exercise", "console", "--", crate::BINARY], "");
    assert_eq!(output.status, Some(0), "{}", output.stdout);
}

#[test]
fn a_false_line_in_a_drawn_game_does_not_pass_for_the_words_of_a_draw() {
    for switches in ["false=269", "false=269 keypad", "false=368"] {
        assert_eq!(report(switches)["console"]["draw"], "Tasapeli!", "{switches}");
    }
}

#[test]
fn a_second_round_is_played_and_other_choices_of_a_menu_are_named() {
    let learned = assert_right("menu again keeps-board");
    assert_eq!(learned["untried"], json!(["3. Lopeta"]));
    assert_eq!(learned["other_modes"], json!([["1"]]));
    assert_eq!(learned["advice"][0]["code"], "old-board");
    assert_eq!(assert_right("again")["advice"], json!([]));
}

#[test]
fn a_player_who_types_the_mark_may_not_move_twice_running() {
    let output = check(
        &["--json", "--cells", "1 MARK;2 MARK;3 MARK;4 MARK;5 MARK;6 MARK;7 MARK;8 MARK;9 MARK"],
        "any-mark",
    );
    assert_eq!(crate::java::failures(&output.json()), "moves:moves-out-of-turn");
}

#[test]
fn a_crash_at_random_is_called_erratic_and_gets_no_other_cause() {
    let output =
        check(&["--json", "--answers", "", "--cells", "1;2;3;4;5;6;7;8;9"], "crashes-at-random");
    assert_eq!(crate::java::failures(&output.json()), "moves:erratic");
}

#[test]
fn a_right_game_against_the_computer_passes_whoever_starts_and_however_it_moves() {
    for switches in [
        "",
        "random o-starts empty=number no-first-board",
        "random chance move=r_c from-0 board=padded",
        "random no-last-board again taken-pauses",
    ] {
        let learned = assert_right(&format!("computer says=WINNER_wins {switches}"));
        assert_eq!(learned["opponent"]["strength"], "beaten", "{switches}");
        assert_eq!(learned["opponent"]["varies"], switches.contains("random"), "{switches}");
    }
}

#[test]
fn each_fault_against_the_computer_fails_its_own_criterion() {
    for (switches, failed) in [
        ("cheats", "moves:computer-overwrites"),
        ("twice", "moves:computer-moves-twice"),
        ("random overwrites", "taken:taken-cell-overwritten"),
        ("random taken-costs-turn", "taken:taken-cell-costs-turn"),
        ("random forgets-win-after-taken", "taken:taken-cell-spoils-game"),
        ("empty-line-hides", "wins:computer-moves-after-win"),
        ("o-starts miss=X123", "wins:computer-moves-after-win"),
        ("random names-loser", "result:wrong-winner"),
        ("random always-first has-advice", "result:wrong-winner"),
        ("random o-starts no-draw", "draw:missed-draw"),
    ] {
        let report = report(&format!("computer says=WINNER_wins {switches}"));
        assert_eq!(crate::java::failures(&report), failed, "{switches}: {report:#}");
    }
}

#[test]
fn the_exercise_unbeatable_gives_points_for_never_losing() {
    let check = |switches: &[&str]| {
        let own = [
            "check",
            "--exercise",
            "unbeatable",
            "--timeout",
            "20",
            "--json",
            "--",
            &GAME,
            "computer",
        ];
        run(&[&own[..], switches].concat(), "").json()
    };
    let perfect = check(&["perfect", "o-starts"]);
    assert_eq!(
        json!([perfect["score"], perfect["console"]["opponent"]["strength"]]),
        json!([100, "unbeatable"])
    );

    let weak = check(&[]);
    assert_eq!(
        (crate::java::failures(&weak), &weak["score"]),
        ("unbeatable:beaten".into(), &json!(60))
    );
    let opponent = &weak["console"]["opponent"];
    assert_eq!(opponent["input"], json!(["1", "2", "3"]));
    // Only the centre holds against a corner.
    let losing = &opponent["weak_moves"][0];
    assert_eq!(
        json!([losing["code"], losing["played"], losing["best"]]),
        json!(["losing-move", "9", "5"])
    );
}

#[test]
fn a_ninth_move_that_is_never_shown_is_advice() {
    assert_eq!(assert_right("no-last-board")["advice"][0]["code"], "not-drawn");
}

#[test]
fn a_computer_may_draw_its_board_in_another_way_or_wait_for_enter() {
    assert_right("computer says=WINNER_wins two-ways board=spaces empty=-");
    assert_eq!(assert_right("computer says=WINNER_wins pauses-after-computer")["cells"][0], "1\n");
}

#[test]
fn boards_that_the_computer_only_considers_are_not_its_moves() {
    for switches in ["", "o-starts"] {
        let learned = assert_right(&format!("computer says=WINNER_wins thinks-aloud {switches}"));
        assert_eq!(learned["opponent"]["varies"], false, "{switches}");
    }
}

#[test]
fn the_words_of_a_draw_are_not_taken_for_an_announced_win() {
    let faults = &report("no-wins asks-after-ninth")["console"]["faults"];
    assert_eq!(faults, &json!(["wins-never-noticed", "missed-draw"]));
}

#[test]
fn a_sentence_above_a_menu_is_not_one_of_its_choices() {
    let untried = assert_right("introduction menu")["untried"].to_string();
    assert_has(&untried, "3. Lopeta");
    assert!(!untried.contains("little") && !untried.contains("line"), "{untried}");
}

#[test]
fn a_fault_is_found_behind_another() {
    for (switches, faults) in [
        ("no-wins", json!(["wins-never-noticed", "draw-like-win"])),
        ("no-turns no-wins no-draw", json!(["wrong-turn", "plays-on-after-win", "missed-draw"])),
        (
            "computer computer-stops no-wins no-draw",
            json!(["computer-skips-turn", "plays-on-after-win", "missed-draw"]),
        ),
        ("computer computer-stops", json!(["computer-skips-turn"])),
    ] {
        assert_eq!(report(switches)["console"]["faults"], faults, "{switches}");
    }
}

#[test]
fn each_number_that_a_prompt_offers_is_a_mode() {
    let learned = assert_right("one-or-two says=WINNER_wins");
    assert_eq!(json!([learned["answers"], learned["other_modes"]]), json!([["1"], [["2"]]]));
}

#[test]
fn a_false_win_before_the_board_is_full_is_not_what_it_says_at_a_draw() {
    let learned = &report("eighth-wins")["console"];
    assert_eq!(json!([learned["understood"], learned["draw"]]), json!([true, null]));
}

#[test]
fn a_draw_that_is_called_while_a_win_is_open_fails_against_the_computer() {
    let report = report("computer says=WINNER_wins draw-omits-cells");
    assert_eq!(crate::java::failures(&report), "wins:early-draw", "{report:#}");
}

#[test]
fn each_cause_says_whether_the_game_that_is_shown_has_it() {
    let text = check(&[], "miss=123 miss=789").stdout;
    assert_has(&text, "Cause: the row at the ");
    assert_has(&text, "Also seen, in another game: the row at the ");
}

#[test]
fn against_the_computer_the_winner_may_be_named_in_any_words_for_winning() {
    for switches in ["says=Las_WINNER_han_ganado", "numbers says=WINNER_voitti"] {
        assert_right(&format!("computer random {switches}"));
    }
}

#[test]
fn a_mark_that_lands_on_the_computers_cell_is_not_called_a_lost_turn() {
    let advice = &report("computer says=WINNER_wins wraps overwrites")["console"]["advice"];
    assert_eq!(json!([advice[0]["input"], advice[0]["code"]]), json!(["0", "places-mark"]));
}

#[test]
fn a_level_that_a_prompt_offers_is_judged_or_named() {
    let learned = assert_right("computer says=WINNER_wins levels");
    assert_eq!(learned["untried"], json!(["Broken"]), "{learned:#}");
}

#[test]
fn a_key_that_a_question_offers_is_named_if_its_mode_is_not_judged() {
    assert_eq!(assert_right("broken-mode")["untried"], json!(["Together(1) or alone(2): 2"]));
    assert_eq!(assert_right("one-or-two says=WINNER_wins")["untried"], json!([]));
}

#[test]
fn a_false_win_is_not_taken_for_a_hidden_win_of_the_computer() {
    for switches in ["", "no-last-board", "no-last-board false=124"] {
        let report = report(&format!("computer says=WINNER_wins false-before-loss {switches}"));
        assert_eq!(crate::java::failures(&report), "wins:false-win", "{switches}: {report:#}");
    }
}

#[test]
fn a_hidden_win_of_the_computer_may_still_go_to_the_wrong_player() {
    for switches in ["always-first", "names-loser"] {
        let report = report(&format!("computer random says=WINNER_wins no-last-board {switches}"));
        assert_eq!(crate::java::failures(&report), "result:wrong-winner", "{switches}: {report:#}");
    }
}

#[test]
fn a_cell_is_only_called_overwritten_if_its_mark_changes() {
    let faults = &report("moves-again-after-taken")["console"]["faults"];
    assert_eq!(faults, &json!(["taken-cell-spoils-game"]));
}

#[test]
fn a_win_on_the_ninth_move_may_not_be_called_a_draw_as_well() {
    for (switches, faults) in [
        ("long-draw draw-says=No_player_wins,_it_is_a_tie", json!(["ninth-move-win-is-draw"])),
        ("draw-crashes draw-says=Tie_game", json!(["ninth-move-win-is-draw", "crash-at-draw"])),
        ("long-draw draw-says=The_board_is_full", json!([])),
    ] {
        let report = report(&format!("ninth-is-both {switches}"));
        assert_eq!(report["console"]["faults"], faults, "{switches}: {report:#}");
    }
}

#[test]
fn a_move_of_the_computer_is_named_by_its_cell_alone() {
    let learned = assert_right("computer says=WINNER_wins pauses-after-computer");
    assert_eq!(learned["opponent"]["weak_moves"][0]["played"], "9");
}

#[test]
fn a_line_that_a_move_does_not_need_is_left_out() {
    for switches in ["", "computer says=WINNER_wins"] {
        let folder = tempdir().unwrap();
        let flag = folder.path().join("flag");
        let learned = assert_right(&format!("{switches} stops-until-x={}", flag.display()));
        assert_eq!(learned["cells"][0], "1", "{switches}: {learned:#}");
    }
}

#[test]
fn a_game_that_goes_wrong_in_its_first_round_is_judged_after_the_computer_has_opened() {
    for (switches, failed) in [
        ("full-at-once", "wins:false-win"),
        ("full-at-once empty=number", "wins:false-win"),
        ("full-at-reply", "wins:false-win"),
        ("computer-crashes", "moves:crash-at-move"),
        ("computer-never-replies", "moves:computer-skips-turn"),
    ] {
        let report = report(&format!("computer opens-in-centre {switches}"));
        assert_eq!(crate::java::failures(&report), failed, "{switches}: {report:#}");
        assert_has(report["message"].as_str().unwrap(), "some games broke off");
    }
}

#[test]
fn a_computer_that_opens_and_does_not_reply_at_once_is_not_failed() {
    for switches in ["two-ways board=spaces empty=-", "every-second"] {
        let report = report(&format!("computer opens-in-centre says=WINNER_wins {switches}"));
        assert_eq!(crate::java::failures(&report), "", "{switches}: {report:#}");
    }
}

#[test]
fn a_game_that_ends_at_once_is_read_even_if_its_rows_are_spaced_differently() {
    assert_eq!(crate::java::failures(&report("full-at-once board=uneven")), "wins:false-win");
}

#[test]
fn a_game_may_pause_after_the_players_move_and_after_the_computers() {
    for switches in ["", "random opens-in-centre junk-crashes"] {
        let learned = assert_right(&format!("computer says=WINNER_wins pauses {switches}"));
        assert_eq!(learned["cells"][0], "1\n\n", "{switches}");
    }
}

#[test]
fn a_mark_that_changes_after_any_move_is_not_blamed_on_a_taken_cell() {
    let report = report("no-turns mark-becomes-o");
    assert_has(&crate::java::failures(&report), "moves:mark-changes");
    assert!(with_status(&report, "skipped").contains(&"taken".into()), "{report:#}");
}

#[test]
fn a_move_of_the_computer_that_is_drawn_late_is_not_taken_for_a_refused_cell() {
    for switches in ["o-starts every-second", "opens-in-centre no-first-board"] {
        let report = report(&format!("computer random says=WINNER_wins {switches}"));
        assert_eq!(crate::java::failures(&report), "", "{switches}: {report:#}");
    }
    let refuses = report("computer random says=WINNER_wins refuses");
    assert_eq!(crate::java::failures(&refuses), "moves:move-ignored", "{refuses:#}");
}

#[test]
fn a_new_game_may_start_at_once_with_a_move_of_the_computer() {
    assert_right("computer random says=WINNER_wins opens-in-centre restarts");
    let report = report("computer random says=WINNER_wins o-starts no-last-board restarts");
    assert_eq!(crate::java::failures(&report), "", "{report:#}");
}

#[test]
fn a_game_against_the_computer_is_not_failed_for_rows_that_are_spaced_differently() {
    let report = report("computer says=WINNER_wins board=uneven");
    assert_eq!(crate::java::failures(&report), "", "{report:#}");
}

#[test]
fn a_list_of_cells_in_the_prompt_may_end_with_a_word() {
    assert_eq!(assert_right("computer says=WINNER_wins lists-cells")["cells"][8], "9");
}

#[test]
fn a_first_move_that_is_not_seen_says_nothing_of_who_starts() {
    for switches in ["example-move keypad overwrites", "computer random refuses"] {
        let learned = &report(switches)["console"];
        let start = json!([learned["starts_by_chance"], learned["marks"]]);
        assert_eq!(start, json!([false, ["X", "O"]]), "{switches}");
    }
}

#[test]
fn one_mark_for_both_is_found_if_each_player_has_a_prompt_of_their_own() {
    assert_has(&crate::java::failures(&report("marks=X/X ordinals")), "moves:wrong-turn");
}

#[test]
fn a_question_after_every_game_is_not_what_it_says_at_a_draw() {
    assert_eq!(assert_right("silent-draw again")["draw"], json!(null));
}

#[test]
fn a_table_of_scores_names_no_winner() {
    assert_right("computer says=WINNER_wins scores");
}

#[test]
fn only_answers_that_a_question_takes_are_named_as_modes() {
    assert_eq!(assert_right("names-bot says=WINNER_wins")["untried"], json!([]));
    let learned = assert_right("computer says=WINNER_wins mark-by-number");
    let other = if learned["answers"] == json!(["1"]) { "2" } else { "1" };
    assert_eq!(learned["other_modes"], json!([[other]]));
}

#[test]
fn a_computer_whose_boards_cannot_be_read_is_not_said_to_move_twice() {
    let report = report("computer random says=WINNER_wins o-starts words-before-board");
    assert_eq!(crate::java::failures(&report), "", "{report:#}");
}

#[test]
fn an_enter_that_costs_the_turn_is_not_made_a_part_of_each_move() {
    for switches in ["board=dotted empty=", "marks=X/ empty="] {
        let report = report(&format!("junk-costs-turn {switches}"));
        assert_ne!(report["console"]["cells"][0], "1\n", "{switches}: {report:#}");
    }
}

#[test]
fn a_shorter_game_is_only_shown_if_it_has_the_same_cause() {
    let report = report("miss=O159 diagonal-needs-corner");
    let criteria = report["criteria"].as_array().unwrap();
    let wins = criteria.iter().find(|it| it["id"] == "wins").unwrap();
    assert_has(wins["message"].as_str().unwrap(), "Cause: the diagonal from the top left for O");
    assert_eq!(wins["moves"].as_array().unwrap().len(), 6, "{wins:#}");
}

#[test]
fn the_name_of_a_key_is_no_mode() {
    let learned = assert_right("computer says=WINNER_wins name-and-key");
    assert_eq!(json!([learned["other_modes"], learned["untried"]]), json!([[], []]));
}

#[test]
fn a_question_for_a_second_person_or_the_number_of_players_offers_a_computer() {
    for (switch, answer) in [("asks-person", "n"), ("asks-number", "1")] {
        let report = report(&format!("{switch} says=WINNER_wins cheats"));
        assert_eq!(report["console"]["other_modes"], json!([[answer]]), "{switch}: {report:#}");
        assert_eq!(crate::java::failures(&report), "moves:computer-overwrites", "{switch}");
    }
}

#[test]
fn a_win_may_not_end_the_program_without_a_word_if_other_wins_are_told() {
    for switches in ["", "computer random", "computer random no-last-board"] {
        let report = report(&format!("says=WINNER_wins second-wins-silently {switches}"));
        assert_eq!(crate::java::failures(&report), "wins:win-not-announced", "{switches}");
    }
}

#[test]
fn a_diagonal_must_win_whichever_other_corner_the_winner_holds() {
    for corner in [1, 3, 7, 9] {
        let report = report(&format!("corner-hides-diagonal={corner}"));
        assert_eq!(with_status(&report, "failed"), ["wins"], "{corner}: {report:#}");
    }
}
