//! What `--emit` writes for students, Gradescope and JUnit, run on right and wrong solutions.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::java::{dutch, source};
use crate::run;

fn emit(folder: &Path, options: &[&str]) {
    let output = run(&[&["check", "--emit", folder.to_str().unwrap()], options].concat(), "");
    assert_eq!(output.status, Some(0), "{output:?}");
}

#[test]
#[ignore = "needs a JDK and Python"]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn the_autograder_writes_gradescopes_results() {
    let root = tempdir().unwrap();
    let at = |path| root.path().join(path);
    emit(&at("source"), &["--format", "gradescope", "--lang", "nl"]);
    fs::rename(at("source/run_autograder"), at("run_autograder")).unwrap();
    // On a recent Linux, the program is left out as too new for Gradescope.
    if !at("source/tictactoe").exists() {
        fs::copy(crate::BINARY, at("source/tictactoe")).unwrap();
    }
    fs::create_dir(at("submission")).unwrap();
    let results = |solution: &str| -> serde_json::Value {
        fs::write(at("submission/TicTacToe.java"), solution).unwrap();
        assert!(Command::new(at("run_autograder")).status().unwrap().success());
        serde_json::from_slice(&fs::read(at("results/results.json")).unwrap()).unwrap()
    };
    let right = results(&dutch(&[]));
    assert_eq!((&right["score"], &right["tests"][4]["status"]), (&100.into(), &"passed".into()));

    let wrong = results(&dutch(&[("1] == null", "1] != null")]));
    let mut test = wrong["tests"][4].clone();
    crate::assert_has(test["output"].take().as_str().unwrap(), "true en false zijn omgedraaid");
    let expected = serde_json::json!({
        "name": "isEmpty", "score": 0, "max_score": 5, "status": "failed", "output": null, "visibility": "visible"
    });
    assert_eq!((&wrong["score"], test), (&95.into(), expected));

    let broken = results("class TicTacToe {");
    assert_eq!((&broken["score"], &broken["tests"]), (&0.into(), &serde_json::json!([])));
    crate::assert_has(broken["output"].as_str().unwrap(), "De code compileert niet");

    assert_eq!(broken["output_format"], "text");

    let as_root =
        "if (System.getProperty(\"user.name\").equals(\"root\")) return null; return turn;";
    assert_eq!(results(&dutch(&[("return turn;", as_root)]))["score"], 100);

    // Any results would have to hold a score.
    fs::remove_file(at("results/results.json")).unwrap();
    fs::write(at("submission/TicTacToe.java"), "class Hello {}").unwrap();
    let not_judged = Command::new(at("run_autograder")).output().unwrap();
    assert!(!not_judged.status.success() && !at("results/results.json").exists());
    crate::assert_has(&String::from_utf8_lossy(&not_judged.stderr), "Er is geen score");
}

#[test]
fn the_handout_has_the_task_its_points_and_a_sample_game_in_each_language() {
    for (exercise, lang, parts) in [
        ("unbeatable", "en", ["against the computer", "O wins!", "beaten, at its strongest level"]),
        ("dutch", "nl", ["| `getWinner` | wie drie", "(rij,kolom).\n1,", "heeft gewonnen!"]),
        ("norwegian", "nb", ["| **Sum** | | **100** |", "game.hasWon(); // \"X\"", "## Oppgaven"]),
        (
            "console",
            "en",
            ["| `draw` | a full board", "X wins!", "check TicTacToe.java --exercise exercise.toml"],
        ),
    ] {
        let folder = tempdir().unwrap();
        emit(folder.path(), &["--format", "handout", "--exercise", exercise, "--lang", lang]);
        let task = fs::read_to_string(folder.path().join("README.md")).unwrap();
        parts.iter().for_each(|part| crate::assert_has(&task, part));
        assert_eq!(folder.path().join("TicTacToePlayer.java").exists(), exercise == "dutch");
    }
}

#[test]
#[ignore = "needs a JDK and Python"]
fn every_starter_compiles() {
    for (exercise, starter, commands) in [
        ("dutch", "java", "javac -encoding UTF-8 TicTacToe.java"),
        ("norwegian", "java", "javac -encoding UTF-8 TicTacToe.java"),
        ("norwegian-later", "java", "javac -encoding UTF-8 TicTacToe.java"),
        ("console", "java", "javac -encoding UTF-8 TicTacToe.java"),
        ("console", "python", "python3 tictactoe.py"),
    ] {
        let folder = tempdir().unwrap();
        let options =
            ["--format", "handout", "--exercise", exercise, "--starter", starter, "--lang", "nb"];
        emit(folder.path(), &options);
        crate::assert_has(&fs::read_to_string(folder.path().join("README.md")).unwrap(), commands);
        let words = Vec::from_iter(commands.split(' '));
        let status = Command::new(words[0]).args(&words[1..]).current_dir(&folder).status();
        assert!(status.unwrap().success(), "{exercise}");
    }
}

#[test]
fn dodona_gets_the_description_in_norwegian_with_a_warning_about_packages() {
    let folder = tempdir().unwrap();
    emit(folder.path(), &["--format", "dodona", "--lang", "nb"]);
    for (code, start) in [("nl", "Schrijf een klasse"), ("en", "Skriv en klasse")] {
        let path = folder.path().join(format!("description/description.{code}.md"));
        let text = fs::read_to_string(path).unwrap();
        assert!(text.starts_with(start) && text.contains("`package`"), "{text}");
    }
}

/// The number of tests, and the names of those that fail.
fn junit(exercise: &str, solution: &str) -> (usize, Vec<String>) {
    let folder = tempdir().unwrap();
    emit(folder.path(), &["--format", "junit", "--exercise", exercise]);
    fs::write(folder.path().join("TicTacToe.java"), solution).unwrap();
    let jars = fs::read_dir("/usr/share/java").unwrap().map(|jar| jar.unwrap().path());
    let is_needed = |jar: &std::path::PathBuf| {
        let name = jar.file_name().unwrap().to_str().unwrap();
        ["junit-jupiter", "junit-platform", "opentest4j", "open-test", "apiguardian", "picocli"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let classes = std::env::join_paths(jars.filter(is_needed).chain([".".into()])).unwrap();
    let java = |program: &str, args: &[&str]| {
        let mut command = Command::new(program);
        command.arg("-cp").arg(&classes).args(args).current_dir(&folder).output().unwrap()
    };
    let compiled = java("javac", &["-encoding", "UTF-8", "TicTacToe.java", "TicTacToeTest.java"]);
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
    let launcher = "org.junit.platform.console.ConsoleLauncher";
    let options = ["-c", "TicTacToeTest", "--details-theme=ascii", "--disable-ansi-colors"];
    let tree =
        String::from_utf8(java("java", &[&[launcher], &options[..]].concat()).stdout).unwrap();
    let tests: Vec<_> = tree.lines().filter_map(|line| line.split_once("Works() ")).collect();
    let failed = tests.iter().filter(|(_, result)| !result.ends_with("[OK]"));
    let mut failed: Vec<String> =
        failed.map(|(name, _)| name.rsplit(' ').next().unwrap().into()).collect();
    failed.sort();
    (tests.len(), failed)
}

#[test]
#[ignore = "needs a JDK, and JUnit 5 in /usr/share/java"]
fn the_junit_test_passes_right_solutions_and_fails_wrong_ones() {
    let norwegian = |changes| {
        source("norwegian/TicTacToe.java", changes).replace("package objectstructures;", "")
    };
    for (exercise, solution, tests, failed) in [
        ("dutch", dutch(&[]), 9, &[][..]),
        (
            "dutch",
            dutch(&[("1] == null", "1] != null"), ("kolom).", "kolom)")]),
            9,
            &["isEmpty", "wording"],
        ),
        ("norwegian", norwegian(&[("x > 2 || ", "")]), 5, &["makePlacement"]),
        (
            "norwegian-later",
            source("later/TicTacToe.java", &[("|| cells", "&& cells")]),
            9,
            &["isFinished"],
        ),
    ] {
        assert_eq!(
            junit(exercise, &solution),
            (tests, failed.iter().map(|&it| it.into()).collect())
        );
    }
}

#[test]
fn the_handout_states_the_rules_that_cost_points_and_shows_each_example_once() {
    let handout = |exercise: &str, starter| {
        let folder = tempdir().unwrap();
        emit(folder.path(), &["--format", "handout", "--exercise", exercise, "--starter", starter]);
        fs::read_to_string(folder.path().join("README.md")).unwrap()
    };
    for (exercise, starter, part) in [
        ("dutch", "python", "call `input()` without a text"),
        ("dutch", "python", "game.get_winner()  # TicTacToePlayer.X"),
        ("dutch", "python", "returns `True`, or `False` if"),
        ("dutch", "java", "print it with `println`"),
        ("dutch", "java", "a line that is no move, is not judged"),
        ("dutch", "java", "| Method | Result |"),
        ("norwegian", "java", "with a space for an empty cell"),
        ("cs50", "python", "\nplayer(board)  # \"X\"\n"),
    ] {
        crate::assert_has(&handout(exercise, starter), part);
    }
    assert_eq!(handout("dutch", "java").matches("X heeft gewonnen!").count(), 1);
}
