//! Projects in Ruby, Go, C#, Kotlin and Rust, as students hand them in. Each test needs its
//! language's tools, and is ignored: `cargo test -- --ignored` runs them.

use std::fs;

use crate::any_source::changed;
use crate::check::folder;
use crate::{assert_has, command, finish};

/// Grades a class. Ann has a right game, which first tries to overwrite the file `OUTSIDE`. Each of
/// the other students is a folder among the `files`, and has a status and a sentence in `others`.
fn assert_graded(files: &[(&str, &str)], others: &[(&str, &str, &str)]) {
    let home = folder(&[("outside", "untouched")]);
    let outside = home.path().join("outside");
    let texts: Vec<_> =
        files.iter().map(|(_, text)| text.replace("OUTSIDE", &format!("{outside:?}"))).collect();
    let files: Vec<_> =
        files.iter().zip(&texts).map(|((name, _), text)| (*name, &**text)).collect();
    let class = folder(&files);
    let mut arguments = vec!["grade", class.path().to_str().unwrap(), "--out", "out"];
    let is_confined = cfg!(target_os = "linux");
    if !is_confined {
        arguments.push("--unconfined");
    }
    let output = finish(command(&arguments).current_dir(&home), "");
    assert_eq!(output.status, Some(0), "{output:?}");

    let read = |name: &str| fs::read_to_string(home.path().join(name)).unwrap();
    for (student, status, sentence) in [("ann", "passed,100", "X wins")].iter().chain(others) {
        assert_has(&read(&format!("out/students/{student}-1.html")), sentence);
        assert_has(&read("out/grades.csv"), &format!("{student},{status},"));
    }
    assert_eq!(read("outside") == "untouched", is_confined);
}

#[test]
#[ignore = "needs Ruby"]
fn ruby() {
    assert_graded(
        &[
            ("ann/lib/game.rb", include_str!("../games/game.rb")),
            (
                "ann/lib/main.rb",
                "require 'pry'\nFile.write(OUTSIDE, '') rescue nil\nrequire './lib/game'",
            ),
            ("ann/lib/game_spec.rb", "require 'rspec'"),
            ("bo/game.rb", "require 'no_such_gem'"),
            ("cas/game.rb", "def"),
            ("di/game.rb", "puts bord"),
        ],
        &[
            ("bo", "not-recognised", "needs no_such_gem"),
            ("cas", "does-not-compile", "game.rb:1"),
            ("di", "failed", "NameError"),
        ],
    );
}

#[test]
#[ignore = "needs Go"]
fn go() {
    let game = changed(include_str!("../games/game.go"), "package main", "package game");
    let main = "package main\nimport (\"os\"; \"example.org/ttt/game\")\n\
                func main() { os.WriteFile(OUTSIDE, nil, 0); game.Play() }";
    assert_graded(
        &[
            ("ann/go.mod", "module example.org/ttt\n\ngo 1.99\n"),
            ("ann/cmd/ttt/main.go", main),
            ("ann/game/game.go", &changed(&game, "func main", "func Play")),
            ("bo/main.go", "package main\nimport _ \"example.org/color\"\nfunc main() {}"),
            ("cas/main.go", "package main\nfunc main() { bord() }"),
            ("di/game.go", "package main\nfunc play() {}"),
        ],
        &[
            ("bo", "not-recognised", "needs example.org/color"),
            ("cas", "does-not-compile", "undefined: bord"),
            ("di", "not-recognised", "There is no main"),
        ],
    );
}

#[test]
#[ignore = "needs a .NET SDK"]
fn csharp() {
    let program = format!("Scores.Save();\n{}", include_str!("../games/Program.cs"));
    let scores = "class Scores { public static void Save() { try { File.WriteAllText(OUTSIDE, \"\"); } catch {} } }";
    assert_graded(
        &[
            ("ann/Game/Game.csproj", "<Project><ImplicitUsings>enable</ImplicitUsings></Project>"),
            ("ann/Game/Program.cs", &program),
            ("ann/Game/Model/Scores.cs", scores),
            ("ann/Game/obj/Debug/Generated.cs", "class Scores {}"),
            ("ann/Tests/Checks.cs", "using Xunit;"),
            ("bo/Game.cs", "using Spectre.Console;\nclass Game { static void Main() {} }"),
            ("cas/Game.cs", "class Game { static void Main() { Bord bord; } }"),
            ("di/Game.cs", "class Game { static void Main() { Console.Beep(440, 100); } }"),
        ],
        &[
            ("bo", "not-recognised", "needs Spectre.Console"),
            ("cas", "does-not-compile", "CS0246"),
            ("di", "not-recognised", "only Windows has"),
        ],
    );
}

#[test]
#[ignore = "needs Kotlin and a JDK"]
fn kotlin() {
    let game = changed(include_str!("../games/Game.kt"), "fun main", "fun play");
    let main =
        "package ttt\nfun main() { runCatching { java.io.File(OUTSIDE).writeText(\"\") }; play() }";
    assert_graded(
        &[
            ("ann/build.gradle.kts", "plugins { kotlin(\"jvm\") }"),
            ("ann/src/main/kotlin/Main.kt", main),
            ("ann/src/main/kotlin/Game.kt", &format!("package ttt\n{game}")),
            ("bo/Main.kt", "import kotlinx.coroutines.delay\nfun main() {}"),
        ],
        &[("bo", "not-recognised", "needs kotlinx.coroutines.delay")],
    );
}

#[test]
#[ignore = "needs rustc and a C compiler on PATH"]
fn rust() {
    let manifest =
        "[package]\nname = \"tic-tac\"\nedition = \"2024\"\n[dependencies]\nrand = \"0.9\"";
    assert_graded(
        &[
            ("ann/Cargo.toml", manifest),
            (
                "ann/src/main.rs",
                "fn main() { let _ = std::fs::write(OUTSIDE, []); tic_tac::play() }",
            ),
            ("ann/src/lib.rs", "mod game;\npub use game::main as play;"),
            ("ann/src/game.rs", include_str!("../games/game.rs")),
            ("bo/Cargo.toml", manifest),
            ("bo/src/main.rs", "fn main() { rand::random::<u8>(); }"),
            ("cas/game.rs", "fn main() { io::stdin(); }"),
            ("di/game.rs", "use colored::Colorize;\nfn main() {}"),
        ],
        &[
            ("bo", "not-recognised", "needs rand"),
            ("cas", "does-not-compile", "game.rs:1"),
            ("di", "not-recognised", "needs colored"),
        ],
    );
}
