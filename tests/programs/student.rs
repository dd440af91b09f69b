//! A beginner's solution of the Dutch exercise. Each argument switches on a mistake or a
//! harmless difference. It shares no code with the library.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::{env, process, thread, time::Duration};

/// Cells are numbered from 0, row by row.
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

type Board = [char; 9];

fn has(switch: &str) -> bool {
    static SWITCHES: LazyLock<Vec<String>> = LazyLock::new(|| env::args().collect());
    SWITCHES.iter().any(|argument| argument == switch)
}

fn other(player: char) -> char {
    if player == 'X' { 'O' } else { 'X' }
}

fn say(text: &str) {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match character {
            '\n' if has("crlf") => bytes.extend(b"\r\n"),
            _ if character.is_ascii() => bytes.push(character as u8),
            _ if has("question-marks") => bytes.push(b'?'),
            _ if has("code-page") => bytes.push(0xcd),
            _ => bytes.extend(character.to_string().bytes()),
        }
    }
    io::stdout().write_all(&bytes).unwrap();
}

fn show(board: &Board) {
    let end = if has("trailing-space") { " \n" } else { "\n" };
    let row = |cells: &[char]| format!("║ {} ║ {} ║ {} ║{end}", cells[0], cells[1], cells[2]);
    let rows: Vec<String> = board.chunks(3).map(row).collect();
    say(&format!("╔═══╦═══╦═══╗\n{}╚═══╩═══╩═══╝\n", rows.join("╠═══╬═══╬═══╣\n")));
    if has("blank-after-board") {
        say("\n");
    }
}

fn winner(board: &Board) -> Option<char> {
    // `extra-234` adds a line that is none, and `miss-O147` overlooks one that is.
    let extra = env::args().filter_map(|argument| {
        let digits = argument.strip_prefix("extra-")?.as_bytes();
        Some([0, 1, 2].map(|i| usize::from(digits[i] - b'0')))
    });
    let mut winners = Vec::new();
    for [a, b, c] in LINES.into_iter().chain(extra) {
        let is_equal =
            board[a] == board[b] && (board[b] == board[c] || has("two-of-three") && c == 7);
        if is_equal && board[a] == ' ' && has("empty-line-ends-search") {
            break;
        }
        let is_missed =
            has(&format!("miss-{}{a}{b}{c}", board[a])) || has(&format!("miss-{}", board[a]));
        if is_equal && board[a] != ' ' && !is_missed {
            winners.push(board[a]);
        }
    }
    let marks = board.iter().filter(|&&mark| mark != ' ').count();
    let is_overlooked = has("exactly-one-line") && winners.len() > 1
        || has("full-board-first") && marks == 9
        || has("no-check-before-sixth") && marks < 6;
    winners.pop().filter(|_| !is_overlooked)
}

fn is_full(board: &Board, tries: usize) -> bool {
    let counted = if has("full-skips-last-cell") { &board[..8] } else { board };
    !has("no-draw") && (!counted.contains(&' ') || has("counts-tries") && tries == 9)
}

fn read_cell(tries: usize) -> usize {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    while line.is_empty() && has("hang-at-end-of-input") {
        thread::sleep(Duration::from_secs(1));
    }
    if line.is_empty() || has("new-scanner") && tries > 0 {
        eprintln!("Exception in thread \"main\" java.util.NoSuchElementException: No line found");
        process::exit(1);
    }
    let [row, column] = [0, 2].map(|place| usize::from(line.as_bytes()[place] - b'1'));
    if has("from-zero") {
        return if row.max(column) == 2 { process::exit(1) } else { 3 * row + column + 4 };
    }
    if has("swapped") { 3 * column + row } else { 3 * row + column }
}

fn main() {
    let mut board = [' '; 9];
    let mut player = if has("o-starts") { 'O' } else { 'X' };
    let (mut tries, mut refusals) = (0, 0);
    if has("blank-lines-around") {
        say("\n\n");
    }
    let is_finished = |board: &Board, tries| match (winner(board).is_some(), is_full(board, tries))
    {
        (is_won, is_full) if has("and-for-or") => is_won && is_full,
        (is_won, is_full) => is_won || is_full,
    };
    while !is_finished(&board, tries) {
        if refusals == 0 || !has("no-board-after-taken") {
            show(&board);
        }
        say(&format!("De beurt is aan {player}. Kies een vakje (rij,kolom)."));
        say(if has("print-prompt") { "" } else { "\n" });
        if has("noise") {
            eprintln!("debug: {}", "-".repeat(20_000));
        }
        let cell = read_cell(tries);
        tries += 1;
        let is_free = board[cell] == ' '
            || has("overwrites")
            || has("overwrites-x") && board[cell] == 'X'
            || has("own-cell-is-free") && board[cell] == player
            || has("checks-only-once") && refusals > 0;
        if is_free {
            board[cell] = player;
        } else if has("taken-message") {
            say("Dat vakje is bezet.\n");
        } else if has("taken-crashes") {
            process::abort();
        }
        refusals = if is_free { 0 } else { refusals + 1 };
        if is_free && !has("turn-stays")
            || has("taken-costs-turn")
            || has("three-strikes") && refusals == 3
        {
            player = other(player);
        }
    }
    finish(&board);
}

fn finish(board: &Board) {
    if !has("no-last-board") {
        show(board);
    }
    say(&match winner(board) {
        Some(player) if has("wrong-winner") => format!("{} heeft gewonnen!", other(player)),
        Some(_) if has("x-always-wins") => "X heeft gewonnen!".into(),
        Some(player) => format!("{player} heeft gewonnen!"),
        None if has("draw-typo") => "gelijkspel!".into(),
        None => "Gelijkspel!".into(),
    });
    if !has("no-last-newline") {
        say(if has("blank-lines-around") { "\n \n\n" } else { "\n" });
    }
    if has("goodbye") {
        say("Tot ziens! \x1b[2J\0<&]]>\u{9b}\u{ffff}\n");
    }
    io::stdout().flush().unwrap();
    process::exit(has("exit-one").into());
}
