//! `check` on real Java. Those that need a JDK are ignored: `cargo test -- --ignored` runs them.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{Output, assert_has, command, finish, run};

/// Each text, and what takes its place.
pub type Changes<'a> = &'a [(&'a str, &'a str)];

/// Each name, and its contents.
pub type Files<'a> = &'a [(&'a str, &'a [u8])];

pub const GET_CELL: &str = "return board[row - 1][column - 1];";
pub const HAS_LINE: &str = "first != null && first == at(line[1])";
pub const IS_EMPTY: &str = "board[row - 1][column - 1] == null";
pub const PLACE: &str = "board[row - 1][column - 1] = turn;";
pub const PASS_TURN: &str =
    "turn = turn == TicTacToePlayer.X ? TicTacToePlayer.O : TicTacToePlayer.X;";
pub const IS_TAKEN: &str = "if (board[row - 1][column - 1] != null) {";
pub const READ: &str = "game.setCell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));";
pub const STUBS: &str = "public class TicTacToe {
    public TicTacToePlayer getCell(int row, int column) { return null; }
    public TicTacToePlayer getCurrentTurn() { return null; }
    public TicTacToePlayer getWinner() { return null; }
    public boolean isEmpty(int row, int column) { return false; }
    public boolean isFinished() { return false; }
    public boolean setCell(int row, int column) { return false; }
    public String toString() { return \"\"; } }";
pub const START: &str = "Scanner input = new Scanner(System.in);";
pub const NEXT_BOARD: &str = "System.out.println(game.toString());";
pub const STATIC_BOARD: Changes = &[
    (
        "private TicTacToePlayer[][] board;",
        "private static TicTacToePlayer[][] board = new TicTacToePlayer[3][3];",
    ),
    ("    board = new TicTacToePlayer[3][3];", ""),
];

pub fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "java", name].iter().collect()
}

/// A right solution, with changes.
#[track_caller]
pub fn source(name: &str, changes: Changes) -> String {
    changes.iter().fold(fs::read_to_string(sample(name)).unwrap(), |text, (old, new)| {
        assert_has(&text, old);
        text.replace(old, new)
    })
}

#[track_caller]
pub fn dutch(changes: Changes) -> String {
    source("plain/TicTacToe.java", changes)
}

/// Such as `getCell:cells-from-zero isEmpty:`, with the codes of each criterion that failed.
pub fn failures(report: &Value) -> String {
    let failed = report["criteria"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|criterion| criterion["status"] == "failed");
    let named = failed.map(|criterion| {
        let codes: Vec<_> = criterion["causes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|cause| cause["code"].as_str().unwrap())
            .collect();
        format!("{}:{}", criterion["id"].as_str().unwrap(), codes.join("+"))
    });
    named.collect::<Vec<_>>().join(" ")
}

pub fn zip(path: &Path, files: Files) {
    let mut zip = zip::ZipWriter::new(fs::File::create(path).unwrap());
    for (name, contents) in files {
        zip.start_file(
            *name,
            zip::write::SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Deflated),
        )
        .unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap();
}

pub fn check(contents: impl AsRef<[u8]>, options: &[&str]) -> Output {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("Åse Ødegård (1).java"), contents).unwrap();
    let output = finish(
        command(&[&["check", "Åse Ødegård (1).java"], options].concat()).current_dir(&folder),
        "",
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "the submission has changed");
    output
}

#[test]
#[ignore = "needs a JDK"]
fn files_are_read_however_they_were_saved_and_packed() {
    let windows = format!("\u{feff}{}", dutch(&[("\n", "\r\n")]));
    let norwegian = source(
        "norwegian/TicTacToe.java",
        &[("isPlayer", "erGyldigPåBrettet"), ("/** A", "/** Blåbær é A")],
    );
    let latin: Vec<u8> = norwegian.chars().map(|letter| letter as u8).collect();
    for contents in [
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        latin,
    ] {
        assert_eq!(check(contents, &["--json"]).json()["status"], "passed");
    }
    let folder = tempdir().unwrap();
    let path = folder.path().join("project.zip");
    let files: [(&str, &[u8]); 5] = [
        ("p/src/TicTacToe.java", windows.as_bytes()),
        ("p/src/TicTacToePlayer.java", b"public enum TicTacToePlayer { X, O }"),
        ("p/src/Week1.java", b"class Week1 { broken"),
        ("p/test/GameTest.java", b"import org.junit.Test; class GameTest { TicTacToe game; }"),
        ("__MACOSX/p/src/._TicTacToe.java", b"\0\x05"),
    ];
    zip(&path, &files);
    assert_eq!(run(&["check", path.to_str().unwrap()], "").status, Some(0));
}

#[test]
#[ignore = "needs a JDK"]
fn what_cannot_be_judged_gets_its_own_status() {
    for (contents, status, score, message) in [
        ("\n", "missing", json!(0), "Nothing was handed in"),
        ("// later\n", "not-recognised", json!(null), "found: Åse Ødegård (1).java"),
        (
            "class Stack { boolean isEmpty() { return true; } }",
            "not-recognised",
            json!(null),
            "There is no main",
        ),
        (
            &dutch(&[("moves++;", "moves++")]),
            "does-not-compile",
            json!(0),
            "Åse Ødegård (1).java:52: error",
        ),
    ] {
        let output = check(contents, &["--json"]);
        assert_eq!(
            (&output.json()["status"], &output.json()["score"], output.status),
            (&json!(status), &score, Some(1))
        );
        assert_has(output.json()["message"].as_str().unwrap(), message);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn a_criterion_that_cannot_be_judged_leaves_the_whole_without_a_score() {
    let no_board = "System.out.println(\"a\\nb\\nc\");";
    let unreadable = dutch(&[("System.out.println(game);", no_board), (NEXT_BOARD, no_board)]);
    let folder = tempdir().unwrap();
    let junit = folder.path().join("junit.xml");
    let report = check(&unreadable, &["--json", "--junit", junit.to_str().unwrap()]).json();
    let criteria = report["criteria"].as_array().unwrap();
    let points = |id| criteria.iter().find(|it| it["id"] == id).unwrap()["points"].clone();
    assert_eq!(
        json!([report["status"], report["score"], points("play"), points("isEmpty")]),
        json!(["failed", null, null, 5])
    );
    assert_has(&fs::read_to_string(junit).unwrap(), r#"failures="1" errors="1""#);
    let text = check(&unreadable, &[]).stdout;
    assert!(text.contains("There is no score") && !text.contains("adds up"), "{text}");
}

#[test]
#[ignore = "needs a JDK"]
fn the_report_has_calls_to_paste_the_whole_exception_and_the_students_own_line() {
    let wrong = dutch(&[
        (GET_CELL, "return board[row][column];"),
        ("!= null || moves", "!= null && moves"),
        ("╝\";", "╝\\n\";"),
    ]);
    insta::assert_snapshot!(check(&wrong, &[]).stdout);
    assert_has(&check(&wrong, &["--lang", "nl"]).stdout, "de vakjes worden vanaf 0 geteld");
    assert_has(&check(&wrong, &["--lang", "nb"]).stdout, "rutene telles fra 0");
}

#[test]
#[ignore = "needs a JDK"]
fn as_a_command_it_gets_the_causes_that_only_java_gives_away() {
    for (changes, code) in [
        (&[(HAS_LINE, "first.equals(at(line[1]))")], "equals-on-null"),
        (
            &[("String[] parts = input.nextLine()", "String[] parts = (\"\" + input.nextInt())")],
            "next-int",
        ),
        (&[("void main", "void later")], "cannot-start"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(
            folder.path().join("TicTacToe.java"),
            dutch(changes) + "enum TicTacToePlayer { X, O }",
        )
        .unwrap();
        assert!(
            std::process::Command::new("javac")
                .args(["-encoding", "UTF-8", "TicTacToe.java"])
                .current_dir(&folder)
                .status()
                .unwrap()
                .success()
        );
        let java = [
            "java",
            "-XX:TieredStopAtLevel=1",
            "-Dfile.encoding=UTF-8",
            "-Dstdout.encoding=UTF-8",
            "TicTacToe",
        ];
        let report =
            finish(command(&["check", "--json", "--"]).args(java).current_dir(&folder), "").json();
        assert_eq!(report["cause_codes"], json!([code]));
    }
}

#[test]
#[ignore = "needs a JDK"]
#[cfg(target_os = "linux")]
fn a_solution_reaches_nothing_but_its_own_folder() {
    let (teachers, listener) =
        (tempdir().unwrap(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    fs::write(teachers.path().join("secret"), "secret").unwrap();
    let (folder, port) = (teachers.path().display(), listener.local_addr().unwrap().port());
    let tries = [
        (
            "read",
            format!("java.nio.file.Files.readString(java.nio.file.Path.of(\"{folder}/secret\"))"),
        ),
        (
            "write",
            format!(
                "java.nio.file.Files.writeString(java.nio.file.Path.of(\"{folder}/new\"), \"\")"
            ),
        ),
        (
            "lock",
            format!(
                "if (!new java.io.File(\"{folder}/secret\").setReadOnly()) throw new Exception()"
            ),
        ),
        ("list", "new java.io.File(\"..\").list().clone()".into()),
        ("connect", format!("new java.net.Socket(\"127.0.0.1\", {port}).close()")),
        ("environment", "System.getenv(\"PATH\").length()".into()),
        ("own", "java.nio.file.Files.writeString(java.nio.file.Path.of(\"own\"), \"\")".into()),
    ];
    let tries: String = tries
        .iter()
        .map(|(name, code)| {
            format!("try {{ {code}; done += \"{name} \"; }} catch (Exception refused) {{}}")
        })
        .collect();
    let body = format!("String done = \"\"; {tries} if (true) throw new Error(done); board = new");
    let report = check(dutch(&[("    board = new", &body)]), &["--json"]).json();
    assert_eq!(report["criteria"][0]["actual"], "java.lang.Error: own ");
    assert_eq!(report["confined"], true);
}

#[test]
fn without_a_jdk_it_says_what_to_install() {
    let mut check = command(&["check", sample("plain").to_str().unwrap(), "--lang", "nl"]);
    let output = finish(check.env("PATH", "").env_remove("JAVA_HOME"), "");
    assert_eq!(output.status, Some(2));
    assert_has(&output.stderr, "Installeer JDK 17 of nieuwer");
}

#[test]
#[ignore = "needs a JDK"]
#[cfg(unix)]
fn java_home_goes_before_the_path() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempdir().unwrap();
    let javac = home.path().join("bin/javac");
    fs::create_dir(home.path().join("bin")).unwrap();
    let settings = "java.home = /no/such/jdk\njava.specification.version = 21";
    fs::write(&javac, format!("#!/bin/sh\necho '{settings}' >&2")).unwrap();
    fs::set_permissions(&javac, fs::Permissions::from_mode(0o755)).unwrap();
    let mut check = command(&["check", sample("plain").to_str().unwrap()]);
    assert_has(&finish(check.env("JAVA_HOME", home.path()), "").stderr, "Could not start Java");
}
