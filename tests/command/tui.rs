//! Tests the full-screen game in a pseudo-terminal.

use std::fs;

use insta::assert_snapshot;
use tempfile::{TempDir, tempdir};

use crate::pty::{Terminal, eventually, signal};
use crate::{BINARY, assert_has, run};

const ESCAPE: &str = "\x1b";

fn start(args: &[&str]) -> (Terminal, TempDir) {
    let home = tempdir().unwrap();
    let terminal = Terminal::start(&[&["--tui", "--seed", "1"], args].concat(), home.path());
    assert!(eventually(|| terminal.text().contains("  q ")), "{}", terminal.text());
    (terminal, home)
}

#[test]
fn a_whole_game_by_keys_then_a_rematch_with_a_running_score() {
    let (mut game, _home) = start(&[]);
    assert_snapshot!("start", game.stable_text());
    game.press("\r\x1b[A \x1b[D\rj\rjll ").wait_for("X wins!").wait_for("X Person            1");
    assert_snapshot!("won", game.stable_text());
    game.press("u").wait_for("X Person            0").press("r").wait_for("X Person            1");
    game.press("n").wait_for("X's turn");
    assert_has(&game.stable_text(), "X Person            1");
    assert!(!game.text().contains("lost") && !game.text().contains("plays"));
}

#[test]
fn a_whole_game_by_mouse_with_a_resize_on_the_way() {
    let (mut game, _home) = start(&[]);
    let click = |game: &mut Terminal, row: usize, column: usize| {
        // Each cell touches a crossing of the lines with one of its corners.
        let (x, y) = game.find("┼")[2 * (row / 3) + column / 3];
        let beside = |place: usize, number: usize| if number == 1 { place - 1 } else { place + 1 };
        game.click((beside(x, column), beside(y, row))).wait_for(&format!("plays {row},{column}"));
    };
    click(&mut game, 1, 3);
    click(&mut game, 1, 1);
    click(game.resize(130, 50), 2, 2);
    click(game.resize(40, 20), 3, 2);
    let (x, y) = game.find("┼")[2];
    game.click((x - 1, y + 1)).wait_for("X wins!");
    let new = game.find("n new")[0];
    game.click(new).wait_for("X's turn");
}

#[test]
fn hints_values_help_and_saving() {
    let (mut game, home) = start(&["--moves", "1,1 2,1"]);
    game.press("vt").wait_for("Hint: play 1,2.").wait_for("+3");
    assert_snapshot!("values", game.stable_text());
    game.press("?").wait_for("move the cursor");
    assert_snapshot!("help", game.stable_text());
    game.press(ESCAPE)
        .wait_for("X's turn")
        .press("squit.tomx\x7fl\r")
        .wait_for("The game is saved in");
    assert_has(&fs::read_to_string(home.path().join("quit.toml")).unwrap(), "[\"1,1\", \"2,1\"]");
}

#[test]
fn a_lost_game_is_reviewed_and_tried_again() {
    let (mut game, _home) = start(&["-x", "best", "--moves", "1,1 1,2 2,2"]);
    game.press("h\r").wait_for("Move 2, on 1,2, lost the game");
    game.press("e").wait_for("Review: move 2 of 5").wait_for("A mistake");
    assert_snapshot!("review", game.stable_text());
    game.press(ESCAPE)
        .wait_for("X wins!")
        .press("a")
        .wait_for("Try again from move 2.")
        .wait_for("X Best              1");
}

#[test]
fn the_menu_sets_the_opponent_the_language_and_the_board() {
    let (mut game, _home) = start(&[]);
    game.press("mljljljljlljhjh").wait_for("Tegenstander").wait_for("5x4");
    assert_snapshot!("menu", game.stable_text());
    game.press("\r")
        .wait_for("5x4, 3 op een rij")
        .wait_for("X Niveau 5")
        .wait_for("X speelt")
        .wait_for("De beurt is aan O.");
}

#[test]
fn every_language_and_style_fits() {
    let moves = "8,8 8,9 9,9 7,7 10,8";
    assert_snapshot!(
        "large",
        start(&["--lang", "nb", "--size", "15", "--moves", moves]).0.stable_text()
    );
    assert_snapshot!(
        "largest",
        start(&["--lang", "nl", "--size", "20", "--moves", moves]).0.stable_text()
    );

    let (mut plain, _home) = start(&["--board", "ascii", "--color", "never", "--moves", "1,1 1,2"]);
    assert_snapshot!("ascii", plain.stable_text());
    for key in ["v", "m", "m", "?"] {
        assert!(plain.press(key).stable_text().is_ascii());
        let screen = plain.screen();
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        assert!(
            cells.all(|(row, column)| screen.cell(row, column).unwrap().fgcolor()
                == vt100::Color::Default)
        );
    }
}

#[test]
fn any_size_of_window_works_in_every_mode() {
    for size in ["3", "20"] {
        let (mut game, _home) = start(&["--size", size, "--think", "0.02"]);
        for keys in ["v\rk\r", "?j", " m", "ms", "\r"] {
            game.press(keys);
            for (width, height) in
                [(1, 1), (200, 2), (2, 90), (24, 10), (25, 11), (59, 12), (60, 10), (250, 80)]
            {
                game.resize(width, height);
                std::thread::sleep(std::time::Duration::from_millis(25));
            }
        }
        game.resize(20, 5).wait_for("Needs 24x10");
        assert!(game.resize(80, 24).wait_for("X's turn").press("q").wait_for_exit().success());
    }
}

#[test]
fn a_board_too_large_for_the_window_scrolls_with_the_cursor() {
    let (mut game, _home) = start(&["--size", "20"]);
    game.resize(30, 14)
        .press(&"jl".repeat(12))
        .wait_for("[·]")
        .press("\r")
        .wait_for("X plays 20,20.");
    let (column, row) = game.find("[X]")[0];
    game.click((column - 1, row - 1)).wait_for("O plays 19,19.");
}

#[test]
fn the_keys_stay_live_while_the_computer_thinks_and_undo_cancels_it() {
    let (mut game, _home) = start(&["--size", "15", "-o", "best", "--think", "600"]);
    game.press("\r")
        .wait_for("Thinking")
        .press("?")
        .wait_for("move the cursor")
        .press(" u")
        .wait_for("X's turn");
    assert!(!game.stable_text().contains("plays"));
    #[cfg(target_os = "linux")]
    {
        // An idle game uses no processor time: every thread sleeps, and none wakes up.
        let activity = || -> String {
            let tasks =
                fs::read_dir(format!("/proc/{}/task", game.process_id())).unwrap().flatten();
            let status: String = tasks
                .filter_map(|task| fs::read_to_string(task.path().join("status")).ok())
                .collect();
            status
                .lines()
                .filter(|line| line.contains("ctxt_switches") || line.starts_with("State"))
                .collect()
        };
        assert!(eventually(|| !activity().contains("running")));
        let before = activity();
        game.stable_text();
        assert_eq!(activity(), before);
    }
}

#[test]
fn a_release_event_is_no_second_press() {
    let (mut game, _home) = start(&["--moves", "1,1 1,2"]);
    game.press("\x1b[117;1:1u\x1b[117;1:3u").wait_for("O's turn");
    assert_has(&game.stable_text(), "X plays 1,1.");
}

#[test]
fn every_exit_restores_the_terminal() {
    for key in ["q", "\x03"] {
        let (mut game, _home) = start(&["--moves", "1,1 1,2 2,2 1,3 3,3"]);
        assert!(!game.is_restored());
        assert!(game.press(key).wait_for_exit().success());
        game.wait_for(&run(&["--moves", "1,1 1,2 2,2 1,3 3,3"], "").stdout);
        assert!(game.is_restored());
    }
    for name in ["TERM", "INT", "HUP"] {
        let (mut game, _home) = start(&[]);
        signal(game.process_id(), name);
        assert!(!game.wait_for_exit().success());
        assert!(eventually(|| game.is_restored()), "{name}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let (mut game, _home) = start(&["--moves", "1,1"]);
    let before = game.stable_text();
    game.press("\x1a");
    assert!(eventually(|| game.is_restored()));
    game.stable_text();
    signal(game.process_id(), "CONT");
    game.wait_for(&before).press("\r").wait_for("O plays 2,2.");
}

#[test]
fn pasted_text_is_never_keys() {
    let (mut game, home) = start(&[]);
    let before = game.press("\r").wait_for("X plays 2,2.").stable_text();
    assert!(game.screen().bracketed_paste());
    let resumable = || fs::read_to_string(home.path().join("noughts/last-game.toml")).unwrap();
    let long = "on my way\r".repeat(150);
    for text in
        ["\x1b[200~n \rq\x1b[201~", &format!("\x1b[200~{long}\x1b[201~"), "on my way", &long]
    {
        assert_eq!(game.press(text).stable_text(), before);
        game.press("?").wait_for("move the cursor").press(" ").wait_for(&before);
        assert_has(&resumable(), "moves = [\"2,2\"]");
    }
    game.press("s").wait_for("File name").press("\x1b[200~my game\nq\x1b[201~").wait_for("my game");
    game.press("\r").wait_for("saved in my game.");
}

#[test]
fn a_new_game_can_be_undone_and_leaves_the_resumable_one_alone() {
    let (mut game, home) = start(&["-x", "best", "--moves", "1,1"]);
    game.press("\r").wait_for("3.  X");
    let resumable = || fs::read_to_string(home.path().join("noughts/last-game.toml")).unwrap();
    let before = resumable();
    game.press("n");
    assert!(eventually(|| !game.text().contains("3.  X") && game.text().contains("O's turn")));
    assert_eq!(resumable(), before);
    game.press("u").wait_for("The other game is back.").wait_for("3.  X");
}

#[test]
fn after_a_stop_by_signal_the_terminal_is_taken_over_again() {
    let home = tempdir().unwrap();
    // This imitates a shell at its prompt, which resets the terminal and writes on it.
    let script = "\"$0\" --tui </dev/tty & until [ -e go ]; do sleep 0.05; done; \
                  kill -STOP $!; stty sane; echo; echo Stopped; until [ -e fg ]; do sleep 0.05; done; \
                  kill -CONT $!; wait";
    let mut game = Terminal::start_program("sh", &["-c", script, BINARY], home.path());
    let before = game.wait_for("X's turn").stable_text();
    fs::write(home.path().join("go"), "").unwrap();
    game.wait_for("Stopped");
    fs::write(home.path().join("fg"), "").unwrap();
    game.wait_for(&before).press(" ").wait_for("X plays 2,2.").press("q").wait_for_exit();
}

#[test]
#[cfg(target_os = "linux")]
fn the_game_ends_with_its_terminal_even_if_no_signal_comes() {
    let home = tempdir().unwrap();
    let pty = portable_pty::native_pty_system().openpty(Default::default()).unwrap();
    let mut shell = portable_pty::CommandBuilder::new("sh");
    shell.args(["-c", "trap '' HUP; \"$0\" --tui; exit 7", BINARY]);
    shell.env("XDG_STATE_HOME", home.path());
    shell.env("TERM", "xterm");
    let mut shell = pty.slave.spawn_command(shell).unwrap();
    std::io::Read::read_exact(&mut pty.master.try_clone_reader().unwrap(), &mut [0; 200]).unwrap();
    drop(pty);
    assert!(eventually(|| shell.try_wait().unwrap().is_some_and(|status| status.exit_code() == 7)));
}

#[test]
fn digits_play_on_the_classic_board_and_letters_label_it() {
    let (mut game, _home) = start(&["--coords", "letters"]);
    game.press("7").wait_for("X plays a1.").press("3").wait_for("O plays c3.");
    assert_snapshot!("letters", game.stable_text());
}

#[test]
fn a_hint_marks_its_cells_and_shows_its_line() {
    let (mut game, _home) =
        start(&["--size", "15", "--think", "0.1", "--moves", "8,8 1,1 8,9 1,3 8,10 1,5"]);
    game.press("t").wait_for("Hint: play").wait_for("w how");
    let is_marked = |game: &Terminal, (column, row): (usize, usize)| {
        game.screen().cell(row as u16, column as u16).unwrap().underline()
    };
    let (column, row) = game.find("[·]")[0];
    assert!(is_marked(&game, (column + 1, row)) && !is_marked(&game, (column + 1, row + 1)));
    game.press("wll")
        .wait_for("The line: move 3 of 3")
        .wait_for("wins at")
        .press(ESCAPE)
        .wait_for("Hint: play");
}

#[test]
fn puzzles_take_the_place_of_the_game_for_a_while() {
    let (mut game, _home) = start(&["--moves", "2,2"]);
    game.press("p").wait_for("to move: find the win.").press("t").wait_for("Hint: play");
    assert_snapshot!("puzzle", game.stable_text());
    game.press("\r")
        .wait_for("Solved!")
        .press("s")
        .wait_for("#puzzle&")
        .press("\r")
        .wait_for("find the only");
    game.press("p").wait_for("X plays 2,2.");
}

#[test]
fn the_menu_sets_the_rule_and_the_board_shows_what_vanishes() {
    let (mut game, _home) = start(&["--size", "15"]);
    game.press("mkl")
        .wait_for("diagonal loses")
        .wait_for("3x3")
        .press("ll")
        .wait_for("exactly 5")
        .wait_for("15x15");
    game.press("h\r").wait_for("3x3, 3 in a row, vanishing").press("1").press("4").press("2");
    game.press("5").press("9").press("8").wait_for("The X on 1,1 vanishes next.");
    assert_snapshot!("vanishing", game.stable_text());
}

#[test]
fn in_ultimate_the_cursor_follows_the_board_that_is_due() {
    let moves = "5,3 6,7 9,3 8,8 6,6 8,7 6,3 8,9";
    let (mut game, _home) = start(&["--rule", "ultimate", "--moves", moves]);
    game.wait_for("X has to play in the middle").press("k\r").wait_for("O has to play in the top");
    assert_snapshot!("ultimate", game.stable_text());
    game.press("\r").wait_for("O 2,5");
}

#[test]
fn in_a_very_small_window_lines_still_part_the_small_boards() {
    let (mut game, _home) = start(&["--rule", "ultimate", "--moves", "5,5 4,4"]);
    game.resize(24, 18).wait_for(" 5       │  X  │");
}
