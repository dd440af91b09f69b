//! `grade`, and the exercise for Dodona.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::java::{Files, STUBS, dutch, source, zip};
use crate::{Output, assert_has, command, finish, model, run};

fn grade(files: Files, options: &[&str]) -> (Output, TempDir) {
    let folder = tempdir().unwrap();
    zip(&folder.path().join("export.zip"), files);
    (grade_in(&folder, options), folder)
}

/// The option lets these tests run on any system. Where the code can be confined, it still is.
const GRADE: [&str; 5] = ["grade", "export.zip", "--out", "out", "--unconfined"];

fn grade_in(folder: &TempDir, options: &[&str]) -> Output {
    finish(command(&[&GRADE, options].concat()).current_dir(folder), "")
}

/// The text of each file in a folder and its subfolders, by its path within it.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = contents(&entry.path()).into_iter();
            all.extend(inner.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            all.insert(name, fs::read_to_string(entry.path()).unwrap());
        }
    }
    all
}

/// The name and the contents of each dated folder.
fn kept(folder: &TempDir) -> Vec<(String, BTreeMap<String, String>)> {
    let entries = fs::read_dir(folder.path().join("out")).unwrap().map(Result::unwrap);
    let folders = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    let dated = folders.filter(|(name, _)| name.starts_with("kept-2"));
    BTreeMap::from_iter(dated.map(|(name, path)| (name, contents(&path)))).into_iter().collect()
}

pub fn read(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join("out").join(name)).unwrap()
}

/// Each student's name and status.
fn statuses(folder: &TempDir) -> Vec<String> {
    columns(folder, &["student", "status"]).iter().map(|row| row.replace('|', ": ")).collect()
}

/// The cells of these columns, for each student.
pub fn columns(folder: &TempDir, names: &[&str]) -> Vec<String> {
    let sheet = read(folder, "grades.csv");
    let rows = csv::Reader::from_reader(sheet.as_bytes()).into_deserialize();
    let cells = |row: HashMap<String, String>| {
        Vec::from_iter(names.iter().map(|&name| &row[name][..])).join("|")
    };
    rows.map(Result::unwrap).map(cells).collect()
}

fn zipped(files: Files) -> Vec<u8> {
    let folder = tempdir().unwrap();
    zip(&folder.path().join("own.zip"), files);
    fs::read(folder.path().join("own.zip")).unwrap()
}

/// It is recognised and does not compile, which is quick to find out.
const BROKEN: &[u8] = b"class TicTacToe { int getCell() {} int setCell() {} }";

#[test]
#[ignore = "needs a JDK"]
fn the_sheet_has_the_id_the_file_and_the_points_of_the_latest_try() {
    let inverted = dutch(&[("1] == null", "1] != null")]);
    let own =
        zipped(&[("backup/TicTacToe.java", BROKEN), ("src/TicTacToe.java", inverted.as_bytes())]);
    let latest = "12-77 - Ann Ås - Oct 10, 2026 900 AM/own.zip";
    let files: Files = &[
        ("12-77 - Ann Ås - Oct 9, 2026 1022 PM/TicTacToe.java", BROKEN),
        (latest, &own),
        ("13-77 - Bo Li - Oct 9, 2026 1022 PM/notes.pdf", b""),
    ];
    let (_, folder) = grade(files, &[]);
    assert_eq!(
        columns(&folder, &["student", "id", "score", "file", "isEmpty", "isEmpty_points"]),
        [&format!("Ann Ås|12|95|{latest}/src/TicTacToe.java|failed|0"), "Bo Li|13|0|||"]
    );
    let sheet = read(&folder, "grades.csv");
    let points = sheet
        .lines()
        .nth(1)
        .unwrap()
        .rsplit(',')
        .skip(5)
        .map_while(|cell| cell.parse::<u32>().ok());
    assert_eq!(points.sum::<u32>(), 95);
    assert_has(
        &read(&folder, "students/Ann-Ås-1.html"),
        "Not judged: own.zip/backup/TicTacToe.java",
    );
    for part in ["own.zip/backup/TicTacToe.java", "one earlier try"] {
        assert_has(&read(&folder, "index.html"), part);
    }
}

#[test]
fn a_second_run_leaves_no_page_of_a_student_who_is_gone() {
    let (_, folder) = grade(&[("ann/notes.pdf", b""), ("bo/notes.pdf", b"")], &[]);
    let pages = folder.path().join("out/students");
    fs::write(pages.join("mine.html"), "mine").unwrap();
    zip(&folder.path().join("export.zip"), &[("bo/notes.pdf", b"")]);
    grade_in(&folder, &[]);
    let names = fs::read_dir(pages).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(BTreeSet::from_iter(names), ["bo-1.html".into(), "mine.html".into()].into());
    assert_eq!(statuses(&folder), ["bo: missing"]);
    assert_eq!(kept(&folder), []);
}

#[test]
fn every_result_that_was_changed_by_hand_is_kept_in_a_dated_folder() {
    let class: Files = &[("ann/a.pdf", b"%"), ("bo/b.pdf", b"%"), ("cas/c.pdf", b"%")];
    let (_, folder) = grade(class, &[]);
    let out = folder.path().join("out");
    let names = ["grades.csv", "index.html", "students/ann-1.html", "students/cas-1.html"];
    let edits = BTreeMap::from(names.map(|name| (name.to_owned(), format!("my own {name}"))));
    edits.iter().for_each(|(name, text)| fs::write(out.join(name), text).unwrap());
    fs::copy(out.join("students/bo-1.html"), out.join("students/my copy.html")).unwrap();
    zip(&folder.path().join("export.zip"), &class[..2]);

    let output = grade_in(&folder, &[]);
    let [(name, files)] = &kept(&folder)[..] else { panic!("{output:?}") };
    assert_eq!((files, output.status), (&edits, Some(0)));
    assert_has(&output.stderr, name);
    assert_eq!(statuses(&folder), ["ann: not-recognised", "bo: not-recognised"]);
    assert!(out.join("students/my copy.html").exists() && !out.join(names[3]).exists());

    // A run without new edits keeps nothing, and one with them leaves the first folder alone.
    assert_eq!((&grade_in(&folder, &[]).stderr[..], kept(&folder).len()), ("", 1));
    fs::write(out.join("grades.csv"), "again").unwrap();
    grade_in(&folder, &[]);
    let all = Vec::from_iter(kept(&folder).into_iter().map(|(_, files)| files));
    assert_eq!(all, [edits, [("grades.csv".into(), "again".into())].into()]);
}

#[test]
fn results_without_checksums_are_all_kept() {
    let (_, folder) = grade(&[("ann/a.pdf", b"%"), ("bo/b.pdf", b"%")], &[]);
    fs::remove_file(folder.path().join("out/.checksums.json")).unwrap();
    let before = contents(&folder.path().join("out"));
    let output = grade_in(&folder, &["--lang", "nl"]);
    let [(name, files)] = &kept(&folder)[..] else { panic!("{output:?}") };
    assert_eq!(*files, before);
    assert_has(&output.stderr, name);
}

#[test]
fn only_a_student_without_a_file_or_with_empty_ones_is_missing() {
    let (empty_zip, ruby_zip) = (zipped(&[("a.rb", b"")]), zipped(&[("a.rb", b"puts 1")]));
    let zip_in_zip = zipped(&[("inner.zip", &ruby_zip)]);
    let handed_in: Files = &[
        ("a_1_assignsubmission_file/game.ipynb", b"{}"),
        ("b_2_assignsubmission_file/game.rb", b"puts 1"),
        ("c_3_assignsubmission_file/game.pdf", b"%PDF"),
        ("d_4_assignsubmission_onlinetext/onlinetext.html", b"<p>class TicTacToe"),
        ("e_5_assignsubmission_file/game.py", b"print(1)"),
        ("f_6_assignsubmission_file/game.txt", b"class TicTacToe {}"),
        ("g_7_assignsubmission_file/ruby.zip", &ruby_zip),
        ("h_8_assignsubmission_file/outer.zip", &zip_in_zip),
    ];
    let nothing: Files = &[
        ("w_9_assignsubmission_file/TicTacToe.java", b"\xef\xbb\xbf \r\n"),
        ("x_10_assignsubmission_file/game.py", b""),
        ("y_11_assignsubmission_file/game.zip", b""),
        ("z_12_assignsubmission_file/game.zip", &empty_zip),
    ];
    let (output, folder) = grade(&[handed_in, nothing].concat(), &["--exercise", "dutch"]);
    assert_eq!(
        columns(&folder, &["status", "score"]),
        [vec!["not-recognised|"; 8], vec!["missing|0"; 4]].concat()
    );
    assert_has(&output.stdout, "without a score: 8.");
    for (path, _) in handed_in {
        let page = read(&folder, format!("students/{}-1.html", &path[..1]));
        let file = path.split_once('/').unwrap().1;
        assert_has(&page, file);
        assert_has(&read(&folder, "index.html"), file);
        assert!(!page.contains("Nothing was handed in"));
    }
}

#[test]
fn a_class_without_any_score_has_no_mean() {
    let (_, folder) = grade(&[("ann/a.pdf", b"%"), ("bo/b.pdf", b"%")], &[]);
    let overview = read(&folder, "index.html");
    assert!(!overview.contains("mean score") && !overview.contains("<h2>The commonest"));
}

#[test]
#[ignore = "needs Python"]
#[cfg(unix)]
fn work_that_was_not_judged_has_no_score_and_comes_first_with_its_reason() {
    let folder = tempdir().unwrap();
    let long_name = format!("error/{}.py", "x".repeat(300));
    let huge = "#".repeat(2 << 20);
    let class: Files = &[
        ("broken/game.py", b"("),
        (&long_name, b"print(1)"),
        ("hello/game.py", b"print('Hello')"),
        ("node/game.js", b"console.log(1)"),
        ("right/game.py", include_bytes!("../games/game.py")),
        ("unreadable/game.py", b"import rules ("),
        ("unreadable/rules.py", huge.as_bytes()),
    ];
    zip(&folder.path().join("export.zip"), class);
    // This machine has Python, and no Node.
    let python = finish(
        assert_cmd::Command::new("python3").args(["-c", "import sys; print(sys.executable)"]),
        "",
    );
    std::os::unix::fs::symlink(python.stdout.trim(), folder.path().join("python3")).unwrap();
    finish(command(&GRADE).current_dir(&folder).env("PATH", folder.path()), "");
    assert_eq!(
        columns(&folder, &["student", "status", "score", "moves_points"]),
        [
            "broken|does-not-compile|0|",
            "error|not-recognised||",
            "hello|not-recognised||",
            "node|not-recognised||",
            "right|passed|100|20",
            "unreadable|not-recognised||",
        ]
    );
    let overview = read(&folder, "index.html");
    let [summary, by_hand, mistakes, _] = Vec::from_iter(overview.split("<h2>"))[..] else {
        panic!("{overview}")
    };
    assert_has(summary, "The mean score is 50, over the 2 with a score.");
    for reason in
        ["The system said", "not understood", "No interpreter for JavaScript", "too large"]
    {
        assert_has(by_hand, reason);
    }
    assert_eq!((by_hand.matches("<a ").count(), mistakes.matches("<a ").count()), (4, 1));
}

#[test]
fn students_own_zips_count_towards_no_limit_of_the_export() {
    let names: Vec<String> = (0..5_001).map(|number| format!("{number}.png")).collect();
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (&name[..], &b""[..])).collect();
    let (many, too_many) = (zipped(&files[..4_800]), zipped(&files));
    let students: Vec<String> = ('a'..='k').map(|name| format!("{name}.zip")).collect();
    let mut export: Vec<(&str, &[u8])> =
        students.iter().map(|name| (&name[..], &many[..])).collect();
    let escaping = zipped(&[("../A.java", b"")]);
    export.extend([("x.zip", &too_many[..]), ("y.zip", &escaping), ("z.zip", b"damaged")]);
    let (output, folder) = grade(&export, &[]);
    let expected = ('a'..='k').map(|name| format!("{name}: missing"));
    let expected = expected.chain(('x'..='z').map(|name| format!("{name}: not-recognised")));
    assert_eq!((statuses(&folder), output.status), (expected.collect(), Some(0)));
}

#[test]
fn an_export_that_is_not_understood_is_refused_and_nothing_is_written() {
    let (output, folder) = grade(&[("een/Ann Ås.java", BROKEN), ("twee/Ann Ås.java", BROKEN)], &[]);
    assert_eq!((output.status, folder.path().join("out").exists()), (Some(2), false));
    assert_has(&output.stderr, r#""een", "twee""#);
}

#[test]
#[ignore = "needs a JDK"]
#[cfg(target_os = "linux")]
fn one_that_passes_a_quota_or_spoils_its_folder_costs_only_its_own_row() {
    let at_start = |code: &str| {
        let once = "new java.io.File(\"once\").createNewFile()";
        let body = format!(
            "try {{ if ({once}) {{ {code} Thread.sleep(900); }} }} catch (Exception e) {{}}"
        );
        dutch(&[("    board = new", &format!("{body} board = new"))])
    };
    let times =
        |count: u32, code: &str| at_start(&format!("for (int i = 0; i < {count}; i++) {code};"));
    let class = [
        (
            "disk.java",
            times(5, "new java.io.RandomAccessFile(\"f\" + i, \"rw\").setLength(60 << 20)"),
        ),
        ("files.java", times(2_100, "new java.io.File(\"f\" + i).createNewFile()")),
        ("locks.java", at_start("new java.io.File(\".\").setReadOnly();")),
        (
            "threads.java",
            times(
                1_100,
                "new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(20_000_000_000L)).start()",
            ),
        ),
    ];
    let (export, temporary) = (tempdir().unwrap(), tempdir().unwrap());
    zip(
        &export.path().join("export.zip"),
        &class.each_ref().map(|(name, text)| (*name, text.as_bytes())),
    );
    let mut grade = command(&[&GRADE[..], &["--timeout", "30"]].concat());
    let output = finish(grade.current_dir(&export).env("TMPDIR", temporary.path()), "");
    assert_eq!((output.status, statuses(&export).len()), (Some(0), class.len()));
    for (page, quota) in
        [("disk", "256 MiB of disk"), ("files", "2000 files"), ("threads", "1000 threads")]
    {
        assert_has(&read(&export, format!("students/{page}-1.html")), quota);
    }
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn processes_and_files_count_wherever_they_are_put() {
    let script = |count: u32, step: &str| {
        format!("import os, time\nfor i in range({count}):\n {step}\ntime.sleep(300)")
    };
    let class = [
        ("children", script(80, "if not os.fork(): break"), "64 processes"),
        (
            "daemons",
            script(
                80,
                "if os.fork(): os.wait(); continue\n os.setsid()\n if os.fork(): os._exit(0)\n break",
            ),
            "64 processes",
        ),
        (
            "hidden",
            script(2_100, "os.makedirs('d', 0o300, True); open(f'd/{i}', 'w').close()"),
            "2000 files",
        ),
        (
            "removed",
            script(
                5,
                "os.ftruncate(os.open('f', os.O_CREAT | os.O_RDWR), 60 << 20); os.remove('f')",
            ),
            "256 MiB of disk",
        ),
    ];
    let names = class.each_ref().map(|(name, ..)| format!("{name}/game.py"));
    let files = names.iter().zip(&class).map(|(name, (_, text, _))| (&name[..], text.as_bytes()));
    let (output, folder) = grade(&Vec::from_iter(files), &[]);
    assert_eq!(output.status, Some(0));
    for (name, _, quota) in class {
        assert_has(&read(&folder, format!("students/{name}-1.html")), quota);
    }
}

#[test]
#[ignore = "needs a JDK"]
#[cfg(unix)]
fn a_run_that_is_cut_short_keeps_the_results_that_were_ready() {
    let folder = tempdir().unwrap();
    let hangs = dutch(&[(
        "    board = new",
        "try { Thread.sleep(99_000); } catch (Exception e) {} board = new",
    )]);
    zip(&folder.path().join("export.zip"), &[("ann.java", BROKEN), ("bo.java", hangs.as_bytes())]);
    let mut grade = std::process::Command::new(crate::BINARY);
    grade.args(GRADE).args(["--lang", "en", "--jobs", "1", "--timeout", "99"]);
    let mut grade = grade.current_dir(&folder).spawn().unwrap();
    let sheet = folder.path().join("out/grades.csv");
    while !fs::read_to_string(&sheet).is_ok_and(|sheet| sheet.contains("ann")) {
        assert_eq!(grade.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    std::process::Command::new("kill").arg(grade.id().to_string()).status().unwrap();
    assert!(!grade.wait().unwrap().success());
    assert_eq!(statuses(&folder), ["ann: does-not-compile"]);
    assert_has(&read(&folder, "index.html"), "Only 1 of 2 students");
    assert_has(&read(&folder, "students/ann-1.html"), "does not compile");
}

#[test]
#[ignore = "needs Python"]
#[cfg(unix)]
fn a_second_run_that_is_cut_short_leaves_the_first_results_as_they_were() {
    for signal in ["TERM", "KILL"] {
        let (_, folder) =
            grade(&[("ann/a.pdf", b"%"), ("bo/b.pdf", b"%"), ("cas/c.pdf", b"%")], &[]);
        fs::write(folder.path().join("out/grades.csv"), "edited").unwrap();
        let before = contents(&folder.path().join("out"));
        let sleeps = b"import time\nopen('started', 'w')\ntime.sleep(9999)";
        zip(&folder.path().join("export.zip"), &[("ann/a.php", b"1"), ("bo/game.py", sleeps)]);
        let temporary = tempdir().unwrap();
        let mut grade = std::process::Command::new(crate::BINARY);
        grade.args(GRADE).args(["--jobs", "1", "--timeout", "99"]).env("TMPDIR", temporary.path());
        let mut grade = grade.current_dir(&folder).spawn().unwrap();
        assert!(crate::pty::eventually(|| {
            let mut folders = fs::read_dir(&temporary).unwrap().flatten();
            folders.any(|folder| folder.path().join("game/started").exists())
        }));
        crate::pty::signal(grade.id(), signal);
        assert!(!grade.wait().unwrap().success());
        assert_eq!(contents(&folder.path().join("out")), before);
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
        "halts: not-recognised",
        "hangs: failed",
        "hogs: failed",
        "huge: not-recognised",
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
        ("stubs.java", &STUBS.into()),
    ];
    let (_, folder) =
        grade(&files.map(|(name, text)| (name, text.as_bytes())), &["--separator", ";"]);
    let sheet = read(&folder, "grades.csv");
    assert!(sheet.starts_with("\u{feff}student;status;score;constructor;getCell;"));
    assert_has(&sheet, "\r\n\"'=1+1;'-2\";failed;95;passed;passed;passed;passed;failed;");
    assert_has(&sheet, "\r\nsøren;not-recognised;;");

    let overview = read(&folder, "index.html");
    assert!(
        overview.find("the wrong way round").unwrap() < overview.find("wording is wrong").unwrap()
    );
    assert_has(&overview, "nothing works yet");
    assert!(!overview.contains("toString is wrong"));
    assert_has(&overview, "<a href=\"students/img-src-x-1.html\">&lt;img src=x&gt;</a>");
    assert_has(&read(&folder, "students/Søren-1.html"), "&lt;script&gt;");
    assert_has(&read(&folder, "students/søren-2.html"), "the Dutch exercise");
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
    let output =
        finish(command(&["grade", "class", "--out", ".", "--unconfined"]).current_dir(&folder), "");
    assert_eq!(
        (output.status, fs::read_to_string(folder.path().join("grades.csv")).unwrap()),
        (Some(2), "mine".into())
    );
    assert_has(&output.stderr, "grades.csv");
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
