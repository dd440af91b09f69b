//! Tests the `save` command and the option `--load`.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::{Output, assert_has, command, data, encodings, finish, run};

fn run_in(folder: &TempDir, args: &[&str], input: &str) -> Output {
    finish(command(args).current_dir(folder).env("XDG_STATE_HOME", folder.path()), input)
}

fn load(contents: impl AsRef<[u8]>) -> Output {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game"), contents).unwrap();
    run_in(&folder, &["--load", "game"], "quit")
}

/// The sample represents every game that was saved in format 1, so it must always load.
#[test]
fn a_format_1_file_loads_whole_however_it_was_saved() {
    let original = fs::read_to_string(data("format-1.toml")).unwrap();
    for contents in encodings(&original) {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("old"), contents).unwrap();
        let output = run_in(&folder, &["--load", "old"], "save new\nquit");
        assert_has(&output.stdout, " 3 ║   ║   ║ O ║   ║   ║");
        assert_eq!(fs::read_to_string(folder.path().join("new")).unwrap(), original);
    }
}

#[test]
fn a_save_holds_rows_and_columns_and_flags_may_change_its_players() {
    let folder = tempdir().unwrap();
    run_in(&folder, &["--coords", "xy", "-o", "best"], "2,0\nsave \"my game.toml\"\nquit");
    let expected = "format = 1\nsize = \"3x3\"\nwin = 3\nx = \"human\"\no = \"best\"\nmoves = [\"1,3\", \"2,2\"]\n";
    assert_eq!(fs::read_to_string(folder.path().join("my game.toml")).unwrap(), expected);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a piped game writes nothing else");

    assert!(
        run_in(&folder, &["--load", "my game.toml", "-x", "best"], "").stdout.ends_with("Draw!\n")
    );
    assert_eq!(
        run_in(&folder, &["review", "my game.toml", "--json"], "").json()["moves"][0]["move"],
        "1,3"
    );
}

#[test]
fn only_format_and_moves_are_required() {
    assert_has(&load("format = 1\nmoves = ['2 2'] # by hand").stdout, "║   ║ X ║   ║");
    assert_has(&load("format = 1\nsize = 4\nmoves = ['4,4']").stdout, " 4 ║   ║   ║   ║ X ║");
}

#[test]
fn a_bad_file_is_refused_whole_with_the_place_and_the_cause() {
    let huge = format!("format = 1\nmoves = []\n{}", "#".repeat(1 << 20));
    let deep = format!("format = 1\nmoves = {}", "[".repeat(100_000));
    let long_key = format!("format = 1\nmoves = []\n{} = 1", "k".repeat(1_000_000));
    for (contents, message) in [
        (&long_key[..], "kkk...kkk"),
        ("", "the file is empty"),
        ("moves = []", "the key \"format\" is missing"),
        ("format = 1", "the key \"moves\" is missing"),
        ("format = 1\nmoves = [\"2,2\"", "line 2: This is not valid TOML"),
        ("format = 4\nclock = 5", "line 1: Format 4 is newer"),
        ("format = 1\nmoves = []\n\"\\u001b\" = 1", "line 3: The key \"\\u{1b}\" is unknown"),
        ("format = 1\nmoves = [\n'2,2',\n'2,2']", "line 4: Move 2 (\"2,2\"): Cell 2,2 is taken"),
        ("format = 1\nmoves = [2.2]", "line 2: The value of \"moves\""),
        (
            "format = 1\nmoves = ['11','21','12','22','13','33']",
            "Move 6 (\"33\"): The game is already over",
        ),
        ("format = 1\nx = 'god'\nmoves = []", "line 2: The value of \"x\""),
        ("format = 1\nsize = '30'\nmoves = []", "line 2: A size is"),
        ("format = 1\nwin = 4\nmoves = []", "line 2: A winning line"),
        (
            "format = 1\nsize = '4'\nstart = 'X../.../...'\nmoves = []",
            "line 3: The position is 3x3",
        ),
        ("\0\0\0", "it is not a game of ours"),
        (&huge, "over 1 MiB"),
        (&deep, "line 2: This is not valid TOML"),
    ] {
        let output = load(contents);
        assert_eq!((&output.stdout[..], output.status), ("", Some(1)), "{message}");
        assert_has(&output.stderr, message);
        assert!(output.stderr.len() < 400);
    }
}

#[test]
fn save_replaces_only_a_saved_game_and_a_failure_does_not_end_the_game() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("essay"), "my essay").unwrap();
    let output =
        run_in(&folder, &[], "save essay\nsave .\nsave no/such\nsave\nsave a\n1,1\nsave a\nquit");
    let expected =
        ["not a saved game", "a folder", "does not exist", "file name", "saved in a", "saved in a"];
    assert_eq!(output.stderr.lines().count(), expected.len());
    output.stderr.lines().zip(expected).for_each(|(line, part)| assert_has(line, part));
    assert_eq!(fs::read_to_string(folder.path().join("essay")).unwrap(), "my essay");
    assert_has(&fs::read_to_string(folder.path().join("a")).unwrap(), "[\"1,1\"]");
    assert_eq!(output.status, Some(0));
}

#[test]
fn the_name_of_a_folder_that_does_not_exist_makes_no_file() {
    let folder = tempdir().unwrap();
    let output = run_in(&folder, &[], "save games/\nsave games/.\nsave 'games//'\nquit");
    assert_eq!(output.stderr.matches("that is the name of a folder").count(), 3);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn load_and_review_take_a_link_unless_a_file_has_that_name() {
    let folder = tempdir().unwrap();
    let link = "https://example.org/noughts/#size=4&win=3&o=hard&moves=2,2+1,1";
    assert_has(&run_in(&folder, &["--load", link], "quit").stdout, " 2 ║   ║ X ║   ║   ║");
    let first_move = || {
        run_in(&folder, &["review", "#moves=1,3", "--json"], "").json()["moves"][0]["move"].take()
    };
    assert_eq!(first_move(), "1,3");
    fs::write(folder.path().join("#moves=1,3"), "format = 1\nmoves = ['3,1']").unwrap();
    assert_eq!(first_move(), "3,1");

    let bad = run_in(&folder, &["--load", "#moves=9,9"], "");
    assert_eq!(bad.status, Some(1));
    assert_has(&bad.stderr, "Could not open the link: Move 1");
}

#[test]
fn options_supply_what_a_record_does_not_say_and_change_nothing_else() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("four.sgf");
    fs::write(&path, "(;SZ[7];B[aa];W[ac];B[ba];W[bc];B[ca];W[gg];B[da])").unwrap();
    let path = path.to_str().unwrap();
    let review = run(&["review", "--win", "4", "--think", "0.1", "--json", path], "").json();
    assert_eq!(review["moves"][6]["after"], "X");
    assert_has(&run(&["--load", path, "--win", "4"], "").stdout, "X wins");
    assert_has(&run(&["analyse", path, "--size", "9"], "").stderr, "played on 7x7 with 5 in a row");
}

#[test]
fn a_pipe_saves_only_over_its_own_file_or_an_earlier_state_of_its_game() {
    for name in ["a.toml", "a.sgf", "a.psq"] {
        let folder = tempdir().unwrap();
        let save = |args: &[&str], moves: &str| {
            let stderr = run_in(&folder, args, &format!("{moves}\nsave {name}\nquit")).stderr;
            (stderr, fs::read(folder.path().join(name)).unwrap())
        };
        let (_, first) = save(&[], "1,1\n2,2");
        for (args, moves) in [(&[][..], "3,3"), (&[], "1,1"), (&["--size", "4"], "1,1\n2,2")] {
            let (stderr, contents) = save(args, moves);
            assert_has(&stderr, "holds another game");
            assert_eq!(contents, first);
        }
        for (args, moves) in [
            (&[][..], "1,1\n2,2\n3,3".to_owned()),
            (&["--load", &format!("./{name}")], "undo\nundo\n1,2".to_owned()),
            (&[], format!("1,1\n1,2\nsave {name}\nundo\nundo\n3,1")),
        ] {
            let before = fs::read(folder.path().join(name)).unwrap();
            let (stderr, contents) = save(args, &moves);
            assert!(contents != before && !stderr.contains("Could not"), "{moves}: {stderr}");
        }
    }
}

#[test]
fn saving_again_keeps_the_comments_that_a_person_wrote() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a"), "# Ann's game\nformat = 1\nmoves = ['2,2'] # strong")
        .unwrap();
    run_in(&folder, &["--load", "a"], "1,1\nsave a\nsave a\nquit");
    let saved = fs::read_to_string(folder.path().join("a")).unwrap();
    assert!(saved.starts_with("# Ann's game\n# strong\nformat = 1"), "{saved}");
    assert_has(&saved, "[\"2,2\", \"1,1\"]");
}

#[test]
fn a_record_is_read_in_its_own_character_set() {
    let output = load(b"(;CA[Big5]SZ[3];B[aa]C[\xa5\x5c];W[cc])");
    assert_has(&output.stdout, "║   ║   ║ O ║");
}

#[test]
fn a_record_under_another_rule_is_replayed_but_analysed_only_on_request() {
    let folder = tempdir().unwrap();
    // X's six in a row wins by our normal rule, and loses in renju.
    let moves = ";B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea];W[gc];B[fa];W[ig];B[da]";
    fs::write(folder.path().join("a.sgf"), format!("(;SZ[9]RU[Renju]{moves})")).unwrap();
    for args in [&["review"][..], &["analyse"], &["solve"], &["-o", "best", "--load"]] {
        let output = run_in(&folder, &[args, &["a.sgf"]].concat(), "");
        assert_eq!((&output.stdout[..], output.status), ("", Some(1)), "{args:?}");
        assert_has(&output.stderr, "The rule \"Renju\" is not played here");
        assert_has(&output.stderr, "--rule normal");
    }
    assert_has(
        run_in(&folder, &["solve", "a.sgf", "--json"], "").json()["error"].as_str().unwrap(),
        "Renju",
    );
    for args in [&["review", "--think", "0.01"][..], &["analyse"], &["solve"], &["--load"]] {
        let output = run_in(&folder, &[args, &["a.sgf", "--rule", "normal"]].concat(), "");
        assert_has(&output.stdout, "X wins");
    }
    let replay = run_in(&folder, &["--load", "a.sgf"], "");
    assert_has(&replay.stdout, "11. X plays 1,4.");
    assert!(!replay.stdout.contains("wins") && replay.status == Some(0));
}

#[test]
fn a_review_blames_no_move_on_the_player_whom_the_record_calls_the_winner() {
    let folder = tempdir().unwrap();
    // O's first move loses, but either player can still lose on time.
    for (result, decisive) in [("B+T", Some(2)), ("W+T", None)] {
        fs::write(folder.path().join("a.sgf"), format!("(;SZ[3]RE[{result}];B[aa];W[ba])"))
            .unwrap();
        let review = run_in(&folder, &["review", "a.sgf", "--json"], "").json();
        assert_eq!(review["decisive"].as_u64(), decisive);
    }
}
