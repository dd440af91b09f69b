//! Console games that are handed in as source. Most need their language's tools, and are ignored:
//! `cargo test -- --ignored` runs them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::any_game::with_status;
use crate::check::folder;
use crate::java::{self, zip};
use crate::{assert_has, command, finish, run};

const PYTHON: &str = include_str!("../games/game.py");
const C: &str = include_str!("../games/game.c");
const JAVASCRIPT: &str = include_str!("../games/game.js");
const JAVA: &str = include_str!("../games/Spill.java");

#[track_caller]
pub fn changed(source: &str, old: &str, new: &str) -> String {
    assert_has(source, old);
    source.replace(old, new)
}

/// One file is given as it is, and several as their folder.
fn check(files: &[(&str, &str)], options: &[&str]) -> Value {
    let folder = folder(files);
    let given = if let [(name, _)] = files { name } else { "." };
    let arguments = [&["check", given, "--json"], options].concat();
    finish(command(&arguments).current_dir(&folder), "").json()
}

#[test]
fn without_an_interpreter_or_a_compiler_it_says_what_to_install() {
    for (name, advice) in [
        ("game.py", "the package python3"),
        ("game.js", "the package nodejs"),
        ("game.c", "No working C compiler"),
        ("game.CPP", "No working C++ compiler"),
        ("game.rb", "the package ruby"),
        ("game.go", "go.dev"),
        ("Game.cs", "dotnet.microsoft.com"),
        ("Game.kt", "kotlinlang.org"),
        ("game.rs", "rustup.rs"),
    ] {
        let folder = folder(&[(name, "game")]);
        let output = finish(command(&["check", name]).current_dir(&folder).env("PATH", ""), "");
        assert_eq!(output.status, Some(2));
        assert_has(&output.stderr, advice);
    }
}

#[test]
fn work_that_is_not_judged_has_no_score_and_is_an_error_in_junit() {
    let folder = folder(&[("work/game.rb", "puts 1"), ("work/game.js", "print(1)")]);
    let arguments = ["check", "work", "--exercise", "dutch", "--json", "--junit", "junit.xml"];
    let output = finish(command(&arguments).current_dir(&folder).env("PATH", ""), "");
    let report = output.json();
    assert_eq!((output.status, &report["status"]), (Some(1), &json!("not-recognised")));
    assert_eq!(report.get("score"), Some(&json!(null)));
    assert_has(report["message"].as_str().unwrap(), "game.js, game.rb");
    let junit = fs::read_to_string(folder.path().join("junit.xml")).unwrap();
    assert_has(&junit, r#"failures="0" errors="1""#);
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_program_that_plays_is_judged_in_place_of_a_window_or_one_that_does_not() {
    for (first, game) in [
        (("tictactoe.py", "import tkinter\ntkinter.Tk()"), ("tictactoe.c", C)),
        (("tictactoe.py", "input('Ready? ')"), ("game.c", C)),
    ] {
        let report = check(&[first, game], &[]);
        assert_eq!(report["score"], 100, "{report:#}");
        assert_has(report["message"].as_str().unwrap(), &format!("{} was played", game.0));
    }
}

#[test]
#[ignore = "needs Python"]
fn words_in_a_sentence_are_no_choices_of_a_menu() {
    let greeting =
        "    input('OK, Ann and Bo, ready to hop, skip, or jump? (enter)')\n    board = [";
    let game = changed(PYTHON, "    board = [", greeting);
    let report = check(&[("game.py", &format!("MARKS = ['X', 'O']\n{game}"))], &[]);
    assert_eq!(json!([report["score"], report["console"]["untried"]]), json!([100, []]));
}

/// A `PATH` whose only program is `bin/cc`, a script that runs these commands first.
fn with_compiler(commands: &str) -> TempDir {
    use std::os::unix::fs::PermissionsExt;

    let script = format!("#!/bin/sh\n{commands}\nPATH=/usr/bin:/bin exec cc \"$@\"");
    let folder = folder(&[("bin/cc", &script), ("class/ann/game.c", C), ("class/bo/game.c", C)]);
    fs::set_permissions(folder.path().join("bin/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

fn run_with_compiler(folder: &TempDir, arguments: &[&str]) -> crate::Output {
    finish(command(arguments).current_dir(folder).env("PATH", folder.path().join("bin")), "")
}

#[test]
#[ignore = "needs a C compiler"]
fn a_compiler_that_fails_by_itself_finds_no_fault() {
    for trouble in ["exit 4", "exit 1", "echo No space left on device >&2; exit 1"] {
        let folder = with_compiler(&format!("case $* in *game.c*) {trouble};; esac"));
        let report = run_with_compiler(&folder, &["check", "class/ann", "--json"]).json();
        assert_eq!(json!([report["status"], report["score"]]), json!(["not-recognised", null]));
        assert_has(report["message"].as_str().unwrap(), "The compiler did not finish");
    }
    let folder = with_compiler("echo stdio.h: No such file >&2; exit 1");
    let output = run_with_compiler(&folder, &["check", "class/ann"]);
    assert_eq!(output.status, Some(2));
    assert_has(&output.stderr, "No working C compiler");
}

#[test]
#[ignore = "needs a C compiler"]
#[cfg(target_os = "linux")]
fn grade_refuses_a_compiler_that_only_works_unconfined() {
    let folder = with_compiler("read -r line <\"${0%/bin/cc}/class/ann/game.c\" || exit 1");
    let output = run_with_compiler(&folder, &["grade", "class", "--out", "out"]);
    assert_eq!((output.status, folder.path().join("out").exists()), (Some(2), false));
    assert_has(&output.stderr, "this installation of C does not start when it is confined");

    let output = run_with_compiler(&folder, &["grade", "class", "--out", "out", "--unconfined"]);
    assert_has(&output.stdout, "2 of 2 passed");
    assert_has(&output.stderr, "not confined");
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn a_confined_program_does_not_outlive_a_check_that_is_killed() {
    let script = "import os, time\nif not os.fork(): os.setsid()\n\
                  open(f'pid-{os.getpid()}', 'w')\ntime.sleep(9999)";
    let (folder, temporary) = (folder(&[("game.py", script)]), tempdir().unwrap());
    let mut check = std::process::Command::new(crate::BINARY);
    check.args(["check", "game.py", "--timeout", "99"]).env("TMPDIR", temporary.path());
    let mut check = check.current_dir(&folder).spawn().unwrap();
    let pids = || -> Vec<String> {
        let folders = fs::read_dir(&temporary).unwrap().flatten();
        let files = folders.flat_map(|it| fs::read_dir(it.path().join("game"))).flatten().flatten();
        files.filter_map(|it| Some(it.file_name().to_str()?.strip_prefix("pid-")?.into())).collect()
    };
    assert!(crate::pty::eventually(|| pids().len() >= 2));
    check.kill().and_then(|()| check.wait()).unwrap();
    assert!(crate::pty::eventually(|| !pids().iter().any(|pid| crate::check::is_running(pid))));
}

#[test]
#[ignore = "needs Python, Node, and compilers for C and C++"]
fn source_that_is_not_java_is_a_console_game_by_default() {
    for (name, source) in [("a b.py", PYTHON), ("a.c", C), ("a.cpp", C), ("a.js", JAVASCRIPT)] {
        let report = check(&[(name, source)], &[]);
        assert_eq!(
            (&report["exercise"], &report["score"]),
            (&json!("console"), &json!(100)),
            "{report:#}"
        );
        let broken = check(&[(name, &format!("{source})"))], &[]);
        assert_eq!(broken["status"], "does-not-compile");
        assert_has(broken["message"].as_str().unwrap(), name);
    }
}

#[test]
#[ignore = "needs compilers for C and C++"]
fn a_header_that_other_compilers_bring_along_may_be_missing() {
    for (name, needs_header) in
        [("a.c", "size_t n = CLOCKS_PER_SEC;"), ("a.cpp", "int n = INT_MAX;")]
    {
        let report = check(&[(name, &format!("{C}\n{needs_header}"))], &[]);
        assert_eq!(report["status"], "passed", "{report:#}");
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn of_several_files_the_one_that_starts_the_game_is_found() {
    let (rules, main) = C.split_at(C.find("int main").unwrap());
    let files = [
        ("src/rules.c", &changed(rules, "static ", "")[..]),
        ("src/play.c", &format!("#include <stdio.h>\n#include \"rules.h\"\n{main}")),
        ("src/test.c", "int main(void) { return 0; }"),
        ("include/rules.h", "extern char board[3][3];\nint has_won(char mark);"),
    ];
    assert_eq!(check(&files, &[])["status"], "passed");
    let files = [
        ("spel/board.py", PYTHON.strip_suffix("main()\n").unwrap()),
        ("spel/start.py", "from board import main\nprint(open('title.txt').read())\nmain()"),
        ("spel/title.txt", "Boter, kaas en eieren"),
        ("spel/test_board.py", "import board"),
    ];
    let report = check(&files, &[]);
    assert_eq!(report["status"], "passed", "{report:#}");
    let files = [("src/__init__.py", ""), ("src/game.py", PYTHON), ("test_game.py", "import game")];
    assert_eq!(check(&files, &[])["status"], "passed");
}

#[test]
#[ignore = "needs Python"]
fn the_source_suggests_what_to_type_where_the_screen_does_not() {
    let start = r#"import winsound
open(os.getcwd() + "\\log.txt", "w")
winsound.Beep(440, 100)
while input() != "begin":
    pass
def number(name):
    return ["nv", "nm", "nh", "sv", "sm", "sh", "mv", "mm", "mh"].index(name) + 1
def main():"#;
    let source = changed(&changed(PYTHON, "def main():", start), "int(input(", "number(input(");
    let learned = &check(&[("game.py", &source)], &[])["console"];
    assert_eq!(learned["answers"], json!(["begin", "Ann", "Bo"]), "{learned:#}");
    assert_eq!(json!([learned["cells"][3], learned["faults"]]), json!(["sv", []]));
}

#[test]
#[ignore = "needs Python"]
fn source_reaches_only_a_folder_of_its_own_which_is_fresh_for_each_game() {
    let outside = folder(&[("secret", "hidden")]);
    let preamble = format!(
        "import os\nassert not os.path.exists('mine')\nopen('mine', 'w')\n\
         for mode in 'rw':\n    try: print(open({:?}, mode).read())\n    except OSError: pass\n",
        outside.path().join("secret")
    );
    let report = check(&[("game.py", &(preamble + PYTHON))], &[]);
    assert_eq!(report["status"], "passed", "{report:#}");
    let is_untouched = fs::read(outside.path().join("secret")).unwrap() == b"hidden";
    assert_eq!(is_untouched, cfg!(target_os = "linux"));
    assert_eq!(report["confined"], is_untouched);
}

#[test]
#[ignore = "needs a JDK"]
fn a_norwegian_solutions_main_gets_advice_and_counts_only_with_the_option() {
    let class = java::source("norwegian/TicTacToe.java", &[]);
    let main = changed(JAVA, "game.hasWon() + \" vant\"", "player + \" vant\"");
    let files = [("TicTacToe.java", &class[..]), ("Spill.java", &main)];
    let report = check(&files, &[]);
    assert_eq!((&report["status"], &report["score"]), (&json!("passed"), &json!(100)));
    assert_eq!(report["console"]["faults"], json!(["wrong-winner"]));
    assert_has(report["message"].as_str().unwrap(), "does not count");

    let report = check(&files, &["--exercise", "console"]);
    assert_eq!(
        (with_status(&report, "failed"), &report["score"]),
        (vec!["result".into()], &json!(85))
    );
    assert_eq!(check(&files[..1], &["--exercise", "console"])["console"]["reason"], "no-main");

    let passes_a_quota = "class Spill { public static void main(String[] a) throws Exception {
        new TicTacToe();
        for (int i = 0; i < 2100; i++) new java.io.File(\"f\" + i).createNewFile(); } }";
    let main = format!("package objectstructures; {passes_a_quota}");
    let report = check(&[files[0], ("Spill.java", &main)], &[]);
    assert_eq!((&report["score"], &report["console"]), (&json!(100), &json!(null)));
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_class_is_graded_whatever_each_has_written_in() {
    let home = tempdir().unwrap();
    let path = |name: &str| home.path().join(name).to_str().unwrap().to_owned();
    let overwrites = changed(C, " || board[row][column]", "");
    zip(
        Path::new(&path("export.zip")),
        &[
            ("Ada_1_assignsubmission_file/game.py", PYTHON.as_bytes()),
            ("Bo_2_assignsubmission_file/game.c", overwrites.as_bytes()),
            ("Cas_3_assignsubmission_file/hello.py", b"print('<b>Hello')"),
        ],
    );
    let options = ["--exercise", "console", "--out", &path("out"), "--unconfined"];
    let output = run(&[&["grade", &path("export.zip")], &options[..]].concat(), "");
    assert_eq!(output.status, Some(0), "{}", output.stderr);
    let sheet = fs::read_to_string(path("out/grades.csv")).unwrap();
    for row in [
        "student,status,score,moves,taken,wins,result,draw",
        "Ada,passed,100,passed,passed,passed,passed,passed",
        "Bo,failed,85,passed,failed,passed,passed,passed",
        "Cas,not-recognised,,,,,,",
    ] {
        assert_has(&sheet, row);
    }
    assert_has(&fs::read_to_string(path("out/index.html")).unwrap(), "a taken cell is overwritten");
    assert_has(&fs::read_to_string(path("out/students/Cas-1.html")).unwrap(), "&lt;b&gt;Hello");
}

#[test]
#[ignore = "needs Python, Node, a C compiler and a JDK"]
fn a_program_that_is_no_console_game_is_named_for_what_it_is() {
    for (name, source, sentence) in [
        ("a.py", "import tkinter\ntkinter.Tk().mainloop()", "opens a window"),
        ("a.py", "import flet\ndef on_input(): pass", "opens a window"),
        ("a.py", "from replit import db", "needs replit"),
        ("a.js", "document.querySelector('td')", "is a web page"),
        ("a.html", "<table>", "is a web page"),
        ("A.java", "import android.app.Activity; class A extends Activity {}", "is a phone app"),
        ("a.php", "<?php", "does not run PHP"),
        ("a.py", "print 'X'", "This is Python 2"),
        ("a.py", "import no_such_package", "needs no_such_package"),
        ("a.c", "#include <windows.h>\nHWND window;", "only Windows has"),
        ("a.c", "#include <no_such.h>\nint main(void) {}", "needs no_such.h"),
    ] {
        let report = check(&[(name, source)], &[]);
        assert_eq!(json!([report["status"], report["score"]]), json!(["not-recognised", null]));
        assert_has(report["message"].as_str().unwrap(), sentence);
    }
}

#[test]
#[ignore = "needs compilers for C and C++"]
fn a_project_from_windows_runs_with_all_its_files() {
    let start = "#include <conio.h>\n#include <windows.h>\n#include \"size.hh\"\n\
void start(void) { Sleep(SIZE); system(\"cls\"); if (system(\"pause\") || !fopen(\"scores.csv\", \"r\")) exit(1); clrscr(); }\n";
    let main = changed(
        &changed(C, "scanf(", "scanf_s("),
        "int main(void) {",
        "void main(void) { start();",
    );
    let main = changed(
        &main,
        r#"return printf("%c wins\n", mark)"#,
        r#"exit(!printf("%c wins\n", mark))"#,
    );
    for name in ["game.c", "game.cpp"] {
        let files = [
            (name, &format!("{start}{main}")[..]),
            ("size.hh", "#define SIZE 3"),
            ("scores.csv", "X,1"),
        ];
        let report = check(&files, &[]);
        assert_eq!(report["score"], 100, "{report:#}");
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn an_unfinished_line_is_printed_before_the_screen_is_cleared() {
    let placed = "board[row][column] = mark;";
    let clears = format!(r#"{placed} printf("%c took %u", mark, row); system("cls");"#);
    let source = format!("#include <stdlib.h>\n{}", changed(C, placed, &clears));
    let report = check(&[("game.c", &source)], &[]);
    assert_eq!(report["score"], 100, "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_crash_or_a_hang_fails_the_criterion_where_it_happens() {
    for (old, new, failed, shown) in [
        (
            "int(input(f\"{name}, pick a cell (1-9): \"))",
            "input(f\"{name}, pick a cell (1-9): \")",
            "moves:crash-at-move",
            "TypeError",
        ),
        (
            "cell = int(input(\"That one is taken: \")) - 1",
            "pass",
            "taken:hangs",
            "hangs after a move on a taken cell",
        ),
    ] {
        let report = check(
            &[("game.py", &changed(PYTHON, old, new))],
            &["--timeout", "1", "--answers", "Ann;Bo", "--cells", "1;2;3;4;5;6;7;8;9"],
        );
        assert_eq!(java::failures(&report), failed, "{report:#}");
        assert_has(&report.to_string(), shown);
    }
}

#[test]
#[ignore = "needs a JDK"]
fn two_method_names_do_not_make_a_game_an_exercise() {
    let game = "class Game { boolean isEmpty() { return true; } char getWinner() { return 'X'; } }";
    assert_eq!(check(&[("Game.java", game)], &[])["exercise"], "console");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_zipped_folder_is_no_second_version_of_itself() {
    let folder = folder(&[("game/game.c", C)]);
    zip(&folder.path().join("game.zip"), &[("game/game.c", C.as_bytes())]);
    let output = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(output.status == Some(0) && !output.stdout.contains("Not judged"), "{output:?}");
}

#[test]
#[ignore = "needs Python and a JDK"]
fn nobody_gets_0_for_what_the_teachers_machine_lacks() {
    let utf_16 =
        format!("\u{feff}{PYTHON}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let newest = format!("{PYTHON}\nwho = t'X'\n");
    let imports_javafx = |source: &str| format!("import javafx.util.Pair;\n{source}");
    let game = imports_javafx(
        "class Game { public static void main(String[] a) throws Exception { System.in.read(); } }",
    );
    let folder = folder(&[
        ("any/Ada/Game.java", &game),
        ("any/Bo/game.py", &newest),
        ("any/Cas/game.py", "try:\n    pass\nexcept ValueError, e:\n    print e"),
        ("any/Dag/game.py", ""),
        ("dutch/Eva/TicTacToe.java", &imports_javafx(&java::dutch(&[]))),
        ("dutch/Fay/TicTacToe.java", &imports_javafx(&java::dutch(&[]))),
    ]);
    fs::write(folder.path().join("any/Dag/game.py"), utf_16).unwrap();
    for (class, rows) in [
        ("any", &["Ada,not-recognised,,", "Cas,not-recognised,,", "Dag,passed,100,"][..]),
        ("dutch", &["Eva,not-recognised,,"]),
    ] {
        let out = format!("{class}-results");
        finish(command(&["grade", class, "--out", &out, "--unconfined"]).current_dir(&folder), "");
        let read = |name| fs::read_to_string(folder.path().join(&out).join(name)).unwrap();
        rows.iter().for_each(|row| assert_has(&read("grades.csv"), row));
        // Bo passes on Python 3.14 or later, and is not judged on an older one.
        assert!(!read("grades.csv").contains("does-not-compile"));
        assert_has(&read("index.html"), "needs javafx.util");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_notebooks_code_cells_are_a_program() {
    let code = [
        "%pip install x\nfrom IPython.display import clear_output",
        &changed(PYTHON, "os.system(\"clear\")", "clear_output()"),
    ];
    let cells = code.map(|source| json!({"cell_type": "code", "source": source}));
    let report = check(&[("game.ipynb", &json!({"cells": cells}).to_string())], &[]);
    assert_eq!(report["score"], 100, "{report:#}");
}

#[test]
#[ignore = "needs Node.js"]
fn a_game_for_node_may_read_with_prompt_sync() {
    let source = changed(
        JAVASCRIPT,
        "readline.createInterface(process.stdin, process.stdout)",
        r#"{ question: (text, then) => then(require("prompt-sync")({})(text)), close() {} }"#,
    );
    let report = check(&[("game.js", &source)], &[]);
    assert_eq!(report["score"], 100, "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_notebook_is_judged_in_place_of_a_script_that_cannot_start() {
    let notebook = json!({"cells": [{"cell_type": "code", "source": PYTHON}]}).to_string();
    for first_line in ["clear_output()", "pip install ipython"] {
        let script = format!("{first_line}\n{PYTHON}");
        let report = check(&[("tictactoe.py", &script), ("work.ipynb", &notebook)], &[]);
        assert_eq!(report["score"], 100, "{report:#}");
        let report = check(&[("tictactoe.py", &script), ("old.py", PYTHON)], &[]);
        assert_eq!(report["score"], 0, "{report:#}");
    }
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn a_pause_that_is_longer_than_the_timeout_is_shortened() {
    let python = format!("import time\ntime.sleep(3)\n{PYTHON}");
    let c = format!(
        "#include <unistd.h>\n{}",
        changed(C, "int main(void) {", "int main(void) { sleep(3);")
    );
    for (name, source) in [("game.py", python), ("game.cpp", c)] {
        let report = check(&[(name, &source)], &["--timeout", "1"]);
        assert_eq!(report["score"], 100, "{report:#}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_game_from_replit_may_clear_the_screen() {
    let source = changed(PYTHON, "os.system(\"clear\")", "from replit import clear; clear()");
    assert_eq!(check(&[("game.py", &source)], &[])["score"], 100);
}

#[test]
#[ignore = "needs a C compiler"]
fn a_signal_at_every_first_move_fails_the_moves() {
    let source = changed(C, "board[row][column] = mark;", "*(volatile char *)0 = mark;");
    let report = check(&[("game.c", &source)], &[]);
    assert_eq!(java::failures(&report), "moves:crash-at-move", "{report:#}");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_game_that_is_seeded_by_the_clock_differs_between_runs() {
    // With the true clock, X would always start, and two seeds in a row would be the same.
    let start =
        "int main(void) { srand(time(0)); struct timespec now; timespec_get(&now, TIME_UTC);
        int first = (now.tv_sec - time(0)) / 2 % 2;
        if (time(0) == time(0)) return 1;";
    let source =
        changed(&changed(C, "int main(void) {", start), "[turn % 2]", "[(turn + first) % 2]");
    let source = format!("#include <stdlib.h>\n#include <time.h>\n{source}");
    for name in ["game.c", "game.cpp"] {
        let report = check(&[(name, &source)], &[]);
        assert_eq!(report["console"]["starts_by_chance"], true, "{report:#}");
    }
}

#[test]
#[ignore = "needs Go"]
fn a_go_library_is_not_started() {
    let report = check(&[("game.go", "package game\nfunc main() {}")], &[]);
    assert_has(report["message"].as_str().unwrap(), "This is a library");
}

#[test]
#[ignore = "needs Python"]
fn a_window_is_named_beside_another_program_that_is_not_understood() {
    let files = [("game.py", "import tkinter\ntkinter.Tk()"), ("year.py", "input('Year: ')")];
    let report = check(&files, &[]);
    let message = report["message"].as_str().unwrap();
    assert_has(message, "Code for a window was found in game.py.");
    assert_has(message, "year.py was tried as a console game.");
}

#[test]
#[ignore = "needs a C compiler"]
fn the_path_of_a_header_may_have_backslashes() {
    let source =
        format!("#include <sys\\types.h>\n#include \"parts\\size.h\"\nint size = SIZE;\n{C}");
    let report = check(&[("game.c", &source), ("parts/size.h", "#define SIZE 3")], &[]);
    assert_eq!(report["score"], 100, "{report:#}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_only_opens_a_window_if_it_uses_the_file_that_has_one() {
    let window = ("view.py", "import no_such_toolkit\nno_such_toolkit.Tk()");
    for (start, sentence) in [
        ("import view", "opens a window"),
        ("import sys\nlevel = sys.argv[1]", "game.py was tried as a console game."),
        ("import no_such_package", "needs no_such_package"),
    ] {
        let report = check(&[("game.py", &format!("{start}\n{PYTHON}")), window], &[]);
        assert_eq!(report["score"], json!(null));
        assert_has(report["message"].as_str().unwrap(), sentence);
    }
}

#[test]
#[ignore = "needs Python"]
fn the_game_is_known_by_its_name_in_other_languages() {
    let others = ["a", "b", "c"].map(|name| (format!("{name}.py"), "input()\n".repeat(500)));
    let mut files = Vec::from_iter(others.iter().map(|(name, text)| (&name[..], &text[..])));
    files.push(("jogo_da_velha.py", PYTHON));
    assert_eq!(check(&files, &[])["score"], 100);
}
