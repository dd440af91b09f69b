//! `grade`, and the exercise for Dodona.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::java::{Files, dutch, source, zip};
use crate::{Output, assert_has, command, finish, model, run};

fn grade(files: Files, options: &[&str]) -> (Output, TempDir) {
    let folder = tempdir().unwrap();
    zip(&folder.path().join("export.zip"), files);
    let mut grade = command(&[&["grade", "export.zip", "--out", "out"], options].concat());
    (finish(grade.current_dir(&folder), ""), folder)
}

fn read(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join("out").join(name)).unwrap()
}

/// Each student's name and status.
fn statuses(folder: &TempDir) -> Vec<String> {
    let sheet = read(folder, "grades.csv");
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap);
    rows.map(|row| format!("{}: {}", &row[0], &row[1])).collect()
}

#[test]
#[ignore = "needs a JDK"]
fn each_platforms_export_is_read() {
    // It is recognised and does not compile, which is quick to find out.
    let work = b"class TicTacToe { int getCell() {} int setCell() {} }";
    let other = b"class Hello {}";
    let folder = tempdir().unwrap();
    zip(&folder.path().join("own.zip"), &[("src/TicTacToe.java", work)]);
    let own_zip = fs::read(folder.path().join("own.zip")).unwrap();
    let exports: [(Files, &[&str]); 7] = [
        (
            &[("Bke/Zoë de Wit.java", work), ("Bke/Ann Ås.java", b""), ("info.csv", b"")],
            &["Ann Ås: missing", "Zoë de Wit: does-not-compile"],
        ),
        (
            &[
                ("Zoë de Wit/Bke.java", work),
                ("Zoë de Wit/Hello.java", other),
                ("Ann Ås/Bke.java", b""),
            ],
            &["Ann Ås: missing", "Zoë de Wit: does-not-compile"],
        ),
        (
            &[("Bke/A B.java", work), ("Bke/C D.java", work), ("Hello/A B.java", other)],
            &["A B: does-not-compile", "C D: does-not-compile"],
        ),
        (
            &[
                ("Jan Smit_7_assignsubmission_file_/TicTacToe.java", work),
                ("Jan Smit_8_assignsubmission_file_/own.zip", &own_zip),
                ("Eva_9_assignsubmission_file_/notes.pdf", b""),
            ],
            &["Eva: missing", "Jan Smit (7): does-not-compile", "Jan Smit (8): does-not-compile"],
        ),
        (
            &[
                ("smitjan_LATE_11_901_TicTacToe-1.java", work),
                ("smitjan_LATE_11_902_Hello.java", other),
                ("lieola_12_903_Hello.java", other),
            ],
            &["lieola: not-recognised", "smitjan: does-not-compile"],
        ),
        (
            &[
                ("bke-submissions/bke-jan/src/main/java/TicTacToe.java", work),
                ("bke-submissions/bke-ola/README.md", b""),
            ],
            &["bke-jan: does-not-compile", "bke-ola: missing"],
        ),
        (
            &[("jan/src/TicTacToe.java", work), ("jan/test/Hello.java", other)],
            &["jan: does-not-compile"],
        ),
    ];
    for (files, expected) in exports {
        let (output, folder) = grade(files, &[]);
        assert_eq!(
            (statuses(&folder), output.status),
            (expected.iter().map(|row| row.to_string()).collect(), Some(0))
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn one_that_misbehaves_costs_only_its_own_row() {
    let in_main = |code: &str| {
        dutch(&[("    System.out.println(game);", &format!("if (args.length == 0) {{ {code} }}"))])
    };
    let in_method = |code: &str| {
        dutch(&[("return first;", &format!("if (moves > 0) {{ {code} }} return first;"))])
    };
    let hog = "var all = new java.util.ArrayList<long[]>(); while (true) all.add(new long[99999]);";
    let class = [
        ("exits.java", in_method("System.exit(3);")),
        ("floods.java", in_main("while (true) System.out.println(\"more\");")),
        ("halts.java", in_method("Runtime.getRuntime().halt(0);")),
        ("hangs.java", in_main("while (true) {}")),
        ("hogs.java", in_method(hog)),
        ("huge.java", " ".repeat(2 << 20)),
        ("right.java", dutch(&[])),
    ];
    let files = class.each_ref().map(|(name, text)| (*name, text.as_bytes()));
    let (output, folder) = grade(&files, &["--timeout", "3"]);
    let expected = [
        "exits: failed",
        "floods: failed",
        "halts: failed",
        "hangs: failed",
        "hogs: failed",
        "huge: does-not-compile",
        "right: passed",
    ];
    assert_eq!((statuses(&folder), output.status), (expected.map(String::from).into(), Some(0)));
    for (page, message) in [
        ("exits", "System.exit(3)"),
        ("floods", "far too much"),
        ("hangs", "did not end"),
        ("hogs", "OutOfMemoryError"),
        ("huge", "too large"),
    ] {
        assert_has(&read(&folder, format!("students/{page}-1.html")), message);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn names_and_output_stay_text_and_the_commonest_mistake_comes_first() {
    let inverted = dutch(&[("1] == null", "1] != null")]);
    let markup = dutch(&[("Gelijkspel!", "<script>alert(1)</script>")]);
    let norwegian = source("norwegian/TicTacToe.java", &[]);
    let files = [
        ("=1+1;-2.java", &inverted),
        ("<img src=x>.java", &inverted),
        ("Søren.java", &markup),
        ("søren.java", &norwegian),
    ];
    let (_, folder) =
        grade(&files.map(|(name, text)| (name, text.as_bytes())), &["--separator", ";"]);
    let sheet = read(&folder, "grades.csv");
    assert!(sheet.starts_with("\u{feff}student;status;score;constructor;getCell;"));
    assert_has(&sheet, "\r\n\"'=1+1;'-2\";failed;95;passed;passed;passed;passed;failed;");
    assert_has(&sheet, "\r\nsøren;passed;100;;;;;;;;;;;passed;passed;passed;passed;passed\r\n");

    let overview = read(&folder, "index.html");
    assert!(
        overview.find("the wrong way round").unwrap() < overview.find("wording is wrong").unwrap()
    );
    assert_has(&overview, "<a href=\"students/img-src-x-1.html\">&lt;img src=x&gt;</a>");
    assert_has(&read(&folder, "students/Søren-1.html"), "&lt;script&gt;");
    assert_has(&read(&folder, "students/søren-2.html"), "is not judged");
}

#[test]
fn an_archive_past_the_limits_or_with_a_path_that_leaves_it_is_refused() {
    for name in
        ["../evil.java", "a/../../evil.java", "/evil.java", "a\\..\\evil.java", "C:\\evil.java"]
    {
        let (output, folder) = grade(&[("A B.java", b""), (name, b"")], &[]);
        assert_eq!((output.status, fs::read_dir(&folder).unwrap().count()), (Some(2), 1));
        assert_has(&output.stderr, "leads out of the zip");
    }

    // The size that the directory at the end of the zip gives for its one file.
    let folder = tempdir().unwrap();
    let path = folder.path().join("bomb.zip");
    zip(&path, &[("a.bin", b"0")]);
    let mut bytes = fs::read(&path).unwrap();
    let directory = bytes.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
    bytes[directory + 24..directory + 28].copy_from_slice(&(600u32 << 20).to_le_bytes());
    for (bytes, message) in [(&bytes[..], "over 512 MiB"), (&bytes[..20], "not a zip")] {
        fs::write(&path, bytes).unwrap();
        let output = run(&["check", path.to_str().unwrap()], "");
        assert_eq!(output.status, Some(2));
        assert_has(&output.stderr, message);
    }
}

#[test]
fn a_sheet_that_is_not_ours_is_not_replaced() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("class/jan")).unwrap();
    fs::write(folder.path().join("grades.csv"), "mine").unwrap();
    let output = finish(command(&["grade", "class", "--out", "."]).current_dir(&folder), "");
    assert_eq!(
        (output.status, fs::read_to_string(folder.path().join("grades.csv")).unwrap()),
        (Some(2), "mine".into())
    );
}

#[test]
fn the_exercise_for_dodona_has_every_game_as_the_model_plays_it() {
    let folder = tempdir().unwrap();
    finish(command(&["check", "--emit", "out", "--format", "dodona"]).current_dir(&folder), "");
    let suite: Value = serde_json::from_str(&read(&folder, "evaluation/suite.yaml")).unwrap();
    let [class, console] = [0, 1].map(|tab| suite["tabs"][tab]["contexts"].as_array().unwrap());
    assert_eq!((class.len(), console.len()), (120, 120));
    for (calls, game) in class.iter().zip(console) {
        let game = &game["testcases"][0];
        let transcript = model::transcript(game["stdin"].as_str().unwrap());
        assert_eq!(game["stdout"]["data"], transcript);
        let last_board = calls["testcases"]
            .as_array()
            .unwrap()
            .iter()
            .rfind(|case| case["expression"]["java"] == "game.toString()");
        assert!(
            transcript
                .trim_end()
                .rsplit_once('\n')
                .unwrap()
                .0
                .ends_with(last_board.unwrap()["return"].as_str().unwrap())
        );
    }
    assert_has(&read(&folder, "workdir/TicTacToePlayer.java"), "enum TicTacToePlayer");
}
