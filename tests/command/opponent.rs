//! Playing the computer: moves, hints, undo, and the lesson.

use std::collections::HashSet;

use crate::{assert_has, play, run};

/// The boards that were printed, each as nine characters.
fn boards(stdout: &str) -> Vec<String> {
    let rows = stdout.lines().filter(|line| line.starts_with('║'));
    let marks: Vec<char> = rows.flat_map(|row| row.chars().skip(2).step_by(4)).collect();
    marks.chunks(9).map(String::from_iter).collect()
}

#[test]
fn a_seed_repeats_a_game_and_without_one_games_vary() {
    let game = |more: &[&str]| run(&[&["-x", "easy", "-o", "hard"], more].concat(), "").stdout;
    assert_eq!(game(&["--seed", "7"]), game(&["--seed", "7"]));
    let large = ["--seed", "7", "--size", "15", "--think", "60"];
    assert_eq!(game(&large), game(&large));
    assert!((0..10).map(|_| game(&[])).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_level_is_given_by_its_number_or_its_name() {
    let game = |x, o| run(&["-x", x, "-o", o, "--seed", "3", "--board", "words"], "");
    assert_eq!(game("4", "10"), game("medium", "best"));
    assert_eq!(game("1", "7"), game("easy", "hard"));
    assert_has(&game("1", "9").stdout, "O plays");
    for level in ["0", "11", "4.5"] {
        let refused = game("1", level);
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.stderr, "1-10");
    }
}

#[test]
fn the_computers_move_is_announced_before_its_board() {
    let output = run(&["-o", "best", "--position", ".X./.O./OXX"], "");
    assert_has(&output.stdout, "╝\nO plays 1,3.\n╔═══╦═══╦═══╗\n║   ║ X ║ O ║\n");
    assert_has(&output.stdout, "O wins!\nNo move of yours lost this game");
}

#[test]
fn a_loser_is_told_which_move_lost_and_why() {
    let lost = |lang| play(&["-x", "best", "--moves", "1,1 1,2 2,2", "--lang", lang], "2,1").stdout;
    assert_has(&lost("en"), "X wins!\nMove 2, on 1,2, lost the game: it let X play");
    assert_has(&lost("en"), "Playing the centre (2,2) would have held the draw. Remember:");
    assert_has(&lost("nl"), "Zet 2, op 1,2, kostte je het spel");
    assert_has(&lost("nb"), "Trekk 2, på 1,2, kostet deg spillet");
}

#[test]
fn a_hint_names_the_move_and_the_cells() {
    for (position, hint) in [
        ("XX./OO./...", "play 1,3. That wins at once, with the top row."),
        ("XX./.O./...", "play 1,3. That blocks X on the top row."),
        ("XO./.X./..O", "play 2,1. That makes two threats at once, on 2,3 and 3,1."),
        ("X../O../...", "play 1,2. That forces a win in 3 moves."),
        (".../.../...", "every move comes to the same"),
    ] {
        assert_has(&play(&["--position", position], "hint").stdout, hint);
    }
}

#[test]
fn undo_and_redo_print_the_board_again() {
    let output = play(&[], "undo 1,1 2,2 undo redo undo 3,3 redo quit");
    let (none, one) = ("         ", "X        ");
    let expected = [none, none, one, "X   O    ", one, "X   O    ", one, "X       O", "X       O"];
    assert_eq!(boards(&output.stdout), expected);
    assert_eq!(output.stderr, "There is nothing to undo.\nThere is nothing to redo.\n");
}

#[test]
fn against_the_computer_undo_and_redo_step_to_the_persons_turn() {
    let shown = boards(&play(&["-o", "best"], "1,1 undo redo quit").stdout);
    assert_eq!(shown[2..], ["X   O    ", "         ", "X   O    "]);
    assert_has(&play(&["-x", "best"], "undo quit").stderr, "nothing to undo");
}

#[test]
#[cfg(target_os = "linux")]
fn the_computer_still_moves_when_memory_is_short() {
    // This leaves about 7 MB of heap, where the engine would like a table of 32 MiB.
    for game in ["--size 15 --moves 8,8 --think 1.5", "--size 4 --rule misere --moves 1,1"] {
        let script = format!("ulimit -d 16000; exec \"$0\" -o best {game}");
        let mut command = assert_cmd::Command::new("sh");
        let output = crate::finish(
            command.args(["-c", &script, crate::BINARY]).env("LC_ALL", "C"),
            "quit\n",
        );
        assert_eq!(output.status, Some(0), "{game}: {output:?}");
        assert_has(&output.stdout, "O plays");
    }
}
