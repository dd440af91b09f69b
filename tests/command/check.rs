//! `check`, on a program with switchable mistakes.

use std::collections::HashSet;
use std::fs;
use std::sync::LazyLock;

use noughts::{Coords, Position, Rules};
use quick_xml::events::Event;
use serde_json::json;
use tempfile::tempdir;

use crate::{BINARY, Output, assert_has, compiled, model, run};

static STUDENT: LazyLock<String> = LazyLock::new(|| compiled("student"));

fn check(options: &[&str], switches: &str) -> Output {
    let program = ["--", &STUDENT].into_iter().chain(switches.split_whitespace());
    run(
        &["check"].into_iter().chain(options.iter().copied()).chain(program).collect::<Vec<_>>(),
        "",
    )
}

#[test]
fn harmless_differences_pass() {
    for switch in ["", "crlf", "no-last-newline", "noise", "blank-lines-around"] {
        let output = check(&["--json"], switch);
        let report = output.json();
        assert_eq!(
            (output.status, &report["failed"], &report["shortest"]),
            (Some(0), &json!(0), &json!(null))
        );
        assert!((100..=150).contains(&report["passed"].as_u64().unwrap()));
    }
}

#[test]
fn every_mistake_is_caught_with_its_cause_and_no_other() {
    for (mistake, cause) in [
        ("miss-O147", Some("O's wins on the middle column are never noticed")),
        ("miss-X246", Some("X's wins on the diagonal from 1,3 to 3,1 are never noticed")),
        ("miss-X678 miss-O678", Some("wins on the bottom row are never noticed")),
        ("miss-O", Some("O's wins are never noticed")),
        ("miss-X", Some("X's wins are never noticed")),
        ("full-board-first", Some("a win on the ninth move")),
        ("exactly-one-line", Some("a move that completes two lines")),
        ("no-draw", Some("the game does not end when the board is full")),
        ("wrong-winner", Some("the wrong player is named")),
        ("swapped", Some("row and column are swapped")),
        ("overwrites", Some("a taken cell is overwritten")),
        ("taken-costs-turn", Some("a taken cell costs the turn")),
        ("taken-crashes", Some("a taken cell stops the game")),
        ("no-board-after-taken", Some("the board is not printed again")),
        ("no-last-board", Some("the board is not printed after the last move")),
        ("goodbye", Some("more is printed after the result")),
        ("new-scanner", Some("a new Scanner is made for every move")),
        ("question-marks", Some("the box characters are not written as UTF-8")),
        ("code-page", Some("the box characters are not written as UTF-8")),
        ("and-for-or", Some("the game ends only with a winner and a full board")),
        ("turn-stays", Some("the turn never passes")),
        ("from-zero", Some("cells are counted from 0")),
        ("blank-after-board", Some("the board ends in a newline")),
        ("print-prompt", Some("a line is not ended")),
        ("miss-O no-check-before-sixth", None),
        ("extra-234", None),
        ("extra-138", None),
        ("two-of-three", None),
        ("empty-line-ends-search", Some("three empty cells are equal too")),
        ("no-check-before-sixth", None),
        ("full-skips-last-cell", None),
        ("counts-tries", Some("a refused move is counted too")),
        ("o-starts", Some("the game starts with O's turn")),
        ("x-always-wins", None),
        ("overwrites-x", None),
        ("own-cell-is-free", None),
        ("checks-only-once", None),
        ("three-strikes", None),
        ("taken-message", None),
        ("draw-typo", None),
        ("trailing-space", None),
        ("exit-one", None),
    ] {
        let output = check(&["--json"], mistake);
        assert_eq!(output.status, Some(1), "{mistake}");
        let causes: Vec<String> = serde_json::from_value(output.json()["causes"].take()).unwrap();
        assert_eq!(causes.len(), cause.iter().len(), "{mistake}: {causes:?}");
        assert!(cause.is_none_or(|cause| causes[0].starts_with(cause)), "{mistake}: {causes:?}");
    }
}

#[test]
fn the_failing_game_is_as_short_as_it_can_be() {
    for (mistake, lines) in
        [("swapped", 5), ("miss-O147", 6), ("overwrites", 6), ("checks-only-once", 7)]
    {
        let moves = check(&["--json"], mistake).json()["shortest"]["moves"].take();
        assert_eq!(moves.as_array().unwrap().len(), lines, "{mistake}");
    }
}

#[test]
fn the_report_tells_of_the_missed_win_before_the_crash_whatever_the_jobs() {
    let report = check(&["--jobs", "1"], "miss-O147");
    assert_eq!(check(&["--jobs", "9"], "miss-O147"), report);
    insta::assert_snapshot!(report.stdout);
    assert_has(&check(&["--lang", "nl"], "swapped").stdout, "rij en kolom zijn verwisseld");
    assert_has(&check(&["--lang", "nb"], "swapped").stdout, "rad og kolonne er byttet om");
    assert_has(&check(&[], "trailing-space").stdout, "actual     ║···║···║···║·\n");
}

#[test]
fn after_three_hangs_the_rest_is_skipped() {
    let report = check(&["--json", "--timeout", "0.5"], "miss-X hang-at-end-of-input").json();
    assert_eq!(report["failed"], 3);
    assert!(report["skipped"].as_u64().unwrap() > 90);
    let problem = report["shortest"]["problem"].as_str().unwrap();
    assert!(
        problem.find("the win is missed").unwrap() < problem.find("did not end in time").unwrap()
    );
}

#[test]
fn what_a_program_printed_stays_text() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("junit.xml");
    let (report, json) =
        (check(&["--junit", file.to_str().unwrap()], "goodbye"), check(&["--json"], "goodbye"));
    let xml = fs::read_to_string(file).unwrap();
    for text in [&report.stdout, &json.stdout, &xml] {
        assert!(!text.contains(['\x1b', '\0', '\u{9b}', '\u{ffff}']));
    }
    assert_has(json.json()["shortest"]["actual"].as_str().unwrap(), "\x1b[2J\0<&]]>\u{9b}");
    assert_has(&xml, "&lt;&amp;]]&gt;");

    let mut reader = quick_xml::Reader::from_str(&xml);
    let events = std::iter::repeat_with(|| reader.read_event().unwrap())
        .take_while(|event| *event != Event::Eof);
    let failures =
        events.filter(|event| matches!(event, Event::Start(tag) if tag.starts_with("failure ")));
    assert_eq!(json!(failures.count()), json.json()["failed"]);
}

#[test]
fn a_program_that_cannot_start_is_status_2() {
    let output = run(&["check", "--", "no-such-program; echo shell"], "");
    assert_eq!((&output.stdout[..], output.status), ("", Some(2)));
    assert_has(&output.stderr, "Could not start no-such-program; echo shell");
}

#[test]
fn junit_gives_every_case_its_time_and_every_failure_its_cause() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("junit.xml");
    let failed =
        check(&["--json", "--junit", file.to_str().unwrap()], "swapped").json()["failed"].take();
    let xml = fs::read_to_string(file).unwrap();
    let tags = |name| xml.lines().filter(move |line| line.trim().starts_with(name));
    assert_eq!(tags("<testcase ").filter(|tag| tag.contains(" time=\"")).count(), 120);
    assert_eq!(
        json!(tags("<failure ").filter(|tag| tag.contains("Likely cause: row and")).count()),
        failed
    );
}

#[test]
fn the_game_itself_passes_all_and_each_of_those_transcripts_is_the_models() {
    let folder = tempdir().unwrap();
    run(&["check", "--all", "--emit", folder.path().to_str().unwrap()], "");
    let read =
        |number, ending| fs::read_to_string(folder.path().join(format!("{number:04}.{ending}")));
    let games: Vec<_> = (1..).map_while(|n| read(n, "in").ok().zip(read(n, "out").ok())).collect();
    games.iter().for_each(|(input, output)| assert_eq!(*output, model::transcript(input)));

    let report = run(&["check", "--all", "--json", "--", BINARY, "--lang", "nl"], "").json();
    assert_eq!((&report["passed"], &report["failed"]), (&json!(games.len()), &json!(0)));
}

#[test]
fn all_covers_every_move_and_a_taken_cell_in_every_position() {
    let folder = tempdir().unwrap();
    run(&["check", "--all", "--emit", folder.path().to_str().unwrap()], "");
    let (mut moves, mut refusals) = (HashSet::new(), HashSet::new());
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().unwrap() == "in") {
        let mut position = Position::new(Rules::CLASSIC);
        for line in fs::read_to_string(file).unwrap().lines() {
            assert_eq!(position.outcome(), None);
            let (before, cell) =
                (position.clone(), Coords::RowColumn.parse(line, Rules::CLASSIC).unwrap());
            match position.play(cell) {
                Ok(()) => moves.insert((before, cell)),
                Err(_) => refusals.insert(before),
            };
        }
        assert!(position.outcome().is_some());
    }
    // The empty board is the one open position without a taken cell.
    assert_eq!((moves.len(), refusals.len()), (16_167, 4_520 - 1));
}

#[test]
fn emit_writes_a_fixed_suite_and_overwrites_no_other_file() {
    let folder = tempdir().unwrap();
    let emit = || run(&["check", "--emit", folder.path().to_str().unwrap()], "").status;
    let read = |name: &str| fs::read_to_string(folder.path().join(name));
    assert_eq!([emit(), emit()], [Some(0), Some(0)]);
    assert_eq!(read("100.out").unwrap(), model::transcript(&read("100.in").unwrap()));
    let games = (1..).map_while(|number| read(&format!("{number:03}.in")).ok());
    insta::assert_snapshot!(
        games.map(|game| game.trim().replace('\n', " ") + "\n").collect::<String>()
    );

    fs::remove_file(folder.path().join("001.in")).unwrap();
    fs::write(folder.path().join("050.out"), "mine").unwrap();
    assert_eq!(emit(), Some(1));
    assert_eq!((read("050.out").unwrap().as_str(), read("001.in").is_ok()), ("mine", false));
}

#[cfg(unix)]
#[test]
fn programs_that_misbehave_fail_clearly() {
    for (script, message) in [
        ("yes", "far too much output"),
        ("true", "never read its input"),
        ("kill -SEGV $$", "crashed"),
        ("printf '\\377'", "not UTF-8"),
        ("exec >&-; sleep 60", "did not end in time"),
    ] {
        let output = run(
            &["check", "--exercise", "dutch", "--timeout", "0.5", "--", "sh", "-c", script],
            "",
        );
        assert_eq!(output.status, Some(1));
        assert_has(&output.stdout, message);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_descendant_outlives_the_check_even_after_ctrl_c() {
    for (timeout, is_interrupted) in [("0.5", false), ("60", true)] {
        let folder = tempdir().unwrap();
        let script = "sleep 99 & echo $! >>pids; setsid sleep 99 & echo $! $$ >>pids; wait";
        // A shell starts a background job with Ctrl-C ignored, which the check would inherit.
        let mut command = std::process::Command::new("env");
        command.args(["--default-signal=INT", BINARY]);
        command.args(["check", "--jobs", "1", "--timeout", timeout, "--", "sh", "-c", script]);
        let mut check =
            command.current_dir(&folder).stdout(std::process::Stdio::null()).spawn().unwrap();
        let pids = || fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
        assert!(crate::pty::eventually(|| pids().split_whitespace().count() >= 3));
        if is_interrupted {
            crate::pty::signal(check.id(), "INT");
        }
        assert!(!check.wait().unwrap().success());
        assert!(
            pids().split_whitespace().all(|pid| !std::path::Path::new("/proc").join(pid).exists())
        );
    }
}

/// A process that has ended has no command line, even while nobody has waited for it.
#[cfg(target_os = "linux")]
pub fn is_running(pid: &str) -> bool {
    fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| !line.is_empty())
}

#[cfg(target_os = "linux")]
#[test]
fn no_descendant_outlives_a_check_that_is_killed() {
    for exercise in ["dutch", "console"] {
        let folder = tempdir().unwrap();
        let script = "env -i sleep 99 & echo $! >>pids; setsid sleep 99 & echo $! $$ >>pids; wait";
        let mut command = std::process::Command::new(BINARY);
        command.args(["check", "--exercise", exercise, "--jobs", "1", "--timeout", "60"]);
        let mut check =
            command.args(["--", "sh", "-c", script]).current_dir(&folder).spawn().unwrap();
        let pids = || fs::read_to_string(folder.path().join("pids")).unwrap_or_default();
        assert!(crate::pty::eventually(|| pids().split_whitespace().count() >= 3));
        check.kill().and_then(|()| check.wait()).unwrap();
        assert!(crate::pty::eventually(|| !pids().split_whitespace().any(is_running)));
    }
}

#[cfg(unix)]
#[test]
fn a_program_that_only_complains_is_told_so_at_once() {
    let script = "echo 'Could not find or load main class' >&2; exit 1";
    let report = run(&["check", "--", "sh", "-c", script], "").stdout;
    assert!(
        report.starts_with("The program did not start") && report.ends_with("main class\n"),
        "{report}"
    );
    let json = run(&["check", "--json", "--", "sh", "-c", script], "").json();
    assert_eq!((&json["failed"], &json["cause_codes"]), (&json!(1), &json!(["cannot-start"])));
}

#[cfg(unix)]
#[test]
fn a_game_that_ran_out_of_time_once_is_tried_again() {
    let folder = tempdir().unwrap();
    let script = "mkdir slow 2>/dev/null && sleep 99; exec \"$0\"";
    let mut check = crate::command(&[
        "check",
        "--exercise",
        "dutch",
        "--timeout",
        "1",
        "--",
        "sh",
        "-c",
        script,
        &STUDENT,
    ]);
    assert_eq!(crate::finish(check.current_dir(&folder), "").stdout, "All 120 games passed.\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_stray_that_keeps_printing_ends_with_its_own_game() {
    let folder = tempdir().unwrap();
    let script = "for stray in $(cat pids); do kill -0 $stray && touch outlived; done; \
                  timeout 999 sh -c 'echo $$ >>pids; while echo .; do sleep 0.05; done'; true";
    let mut check =
        crate::command(&["check", "--jobs", "1", "--timeout", "0.2", "--", "sh", "-c", script]);
    assert_has(&crate::finish(check.current_dir(&folder), "").stdout, "did not end in time");
    assert!(fs::read_to_string(folder.path().join("pids")).unwrap().lines().count() > 1);
    assert!(!folder.path().join("outlived").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn under_nohup_a_hang_up_does_not_end_the_check() {
    let script = "kill -HUP $PPID; exec \"$0\"";
    let check = std::process::Command::new("nohup")
        .args([BINARY, "check", "--", "sh", "-c", script, &STUDENT])
        .output();
    assert_eq!(check.unwrap().status.code(), Some(0));
}

/// Returns a temporary folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}
