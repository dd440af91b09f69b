//! A console game for two, of which each argument switches on one habit or one fault.
//! It shares no code with the library. Cells are numbered from 1, in reading order.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, process, thread};

const LINES: [&str; 8] = ["123", "456", "789", "147", "258", "369", "159", "357"];

/// Players are 0 and 1.
type Board = [Option<usize>; 9];

static SWITCHES: LazyLock<Vec<String>> = LazyLock::new(|| env::args().collect());

fn has(switch: &str) -> bool {
    SWITCHES.iter().any(|argument| argument == switch)
}

/// That of a switch such as `marks=X/O`.
fn value(name: &str) -> Option<&'static str> {
    SWITCHES.iter().find_map(|argument| argument.strip_prefix(name)?.strip_prefix('='))
}

fn ask(prompt: &str) -> String {
    print!("{prompt}");
    io::stdout().flush().unwrap();
    let mut line = String::new();
    let read = |line: &mut String| io::stdin().read_line(line).unwrap();
    let count = if has("reader-thread") {
        thread::scope(|scope| scope.spawn(|| read(&mut line)).join().unwrap())
    } else {
        read(&mut line)
    };
    if count == 0 {
        process::exit(1);
    }
    line.trim().into()
}

fn toss() -> usize {
    RandomState::new().hash_one(0) as usize % 2
}

/// Returns 1 if a move wins with best play, 0 if it draws and -1 if it loses.
fn value_after(mut board: Board, cell: usize, player: usize) -> i32 {
    board[cell] = Some(player);
    for line in LINES.map(str::as_bytes) {
        let holds = |at: usize| board[usize::from(line[at] - b'1')] == Some(player);
        if holds(0) && holds(1) && holds(2) {
            return 1;
        }
    }
    let mut worst = None;
    for reply in (0..9).filter(|&reply| board[reply].is_none()) {
        if worst != Some(-1) {
            worst = Some(worst.unwrap_or(1).min(-value_after(board, reply, 1 - player)));
        }
    }
    worst.unwrap_or(0)
}

struct Game {
    board: Board,
    marks: [String; 2],
    names: [String; 2],
    has_computer: bool,
}

fn main() {
    let marks = value("marks").unwrap_or("X/O").split_once('/').unwrap();
    let mut marks = [marks.0, marks.1].map(String::from);
    if has("banner") {
        println!(" X | O | X\n---+---+---\n O | X | O\n---+---+---\n X | O | X\n\nWELCOME");
    }
    if has("example-move") {
        println!("Like this:\n X |   |  \n---+---+---\n   |   |  \n---+---+---\n   |   |  \nGo!");
    }
    if has("ready") {
        ask("Press Enter to start...");
    }
    if has("introduction") {
        println!("A little bit of info before you begin!\nIt takes 3 to make a line.");
    }
    let mut has_computer = has("computer");
    while has("menu") || has("odd-menu") {
        let [alone, together] = if has("menu") { ["1", "2"] } else { ["solus", "duo-mode"] };
        let offer = if has("menu") { "1. Yksinpeli\n2. Kaksinpeli\n3. Lopeta\n> " } else { "> " };
        match ask(offer) {
            choice if choice == alone => has_computer = true,
            choice if choice == together => {}
            choice if choice == "3" => return,
            _ => continue,
        }
        break;
    }
    for title in ["Tila", "Koko", "Sarja"].into_iter().filter(|_| has("one-prompt")) {
        while ask(&format!("{title}\n1. {title} yksi\n2. {title} kaksi\nValinta: ")) != "1" {}
    }
    if has("asks-computer") {
        has_computer = ask("Play against the computer? (y/n) ") == "y";
    }
    if has("asks-person") {
        has_computer = ask("Is a friend playing too? (y/n) ") != "y";
    }
    if has("asks-number") {
        has_computer = ask("Number of players: ") == "1";
    }
    if has("name-and-key") {
        ask("Your name (NICKNAME will do): ");
        ask("Press 'Enter' to begin. ");
    }
    if has("asks-whom") {
        has_computer = ask("Will you play a friend or the computer? ") != "friend";
    }
    if has("easily-spoiled") && !ask("Your call: ").is_empty() {
        marks[1] = marks[0].clone();
    }
    while has("capitals") && ask("Type GO when you are ready: ") != "GO" {}
    if has("command") {
        has_computer = loop {
            match &ask("Input command: ")[..] {
                "start user user" => break false,
                "start user easy" => break true,
                _ => println!("Bad parameters!"),
            }
        };
    }
    while has("press-p") && ask("Press p to play, or q to quit: ") != "p" {}
    if has("one-or-two") {
        println!("Against a friend (type 1), or alone (type 2)?");
        has_computer = ask("Insert 1 or 2 please: ") == "2";
    }
    if has("broken-mode") && ask("Together(1) or alone(2): ") != "1" {
        return;
    }
    if has("levels") && ask("Choose a difficulty [Easy/Broken/Hard]: ") == "Broken" {
        return;
    }
    if has("names-bot") {
        has_computer = ask("With a friend press-1, with the BOT press-2: ") != "1";
    }
    while has("mark-by-number") && !["1", "2"].contains(&&*ask("Choose 1 for X or 2 for O: ")) {
        println!("That is no choice.");
    }
    for what in ["rows are there", "columns are there", "make a line"] {
        if has("dimensions") && ask(&format!("How many {what}? ")) != "3" {
            return;
        }
    }
    if has("size") {
        assert_eq!(ask("Size of the board: "), "3");
    }
    let given = [1, 2].map(|it| has("names").then(|| ask(&format!("Pelaaja {it}, kuka olet? "))));
    if has("choose") {
        let mut choices = std::iter::repeat_with(|| ask("Do you want X or O? "));
        if choices.find(|choice| choice == "X" || choice == "O").unwrap() == "O" {
            marks.reverse();
        }
    }
    if has("any-marks") {
        marks = ["first", "second"]
            .map(|it| ask(&format!("The {it} one's: ")).chars().take(1).collect());
    }
    let names = [0, 1].map(|player| match &given[player] {
        Some(name) => name.clone(),
        None if has("numbers") => format!("Player {}", player + 1),
        None if has("ordinals") => ["First", "Second"][player].into(),
        None => marks[player].clone(),
    });
    let mut game = Game { board: [None; 9], marks, names, has_computer };
    loop {
        if !has("keeps-board") {
            game.board = [None; 9];
        }
        game.play();
        if has("scores") {
            let [human, computer] = [0, 1].map(|player| u8::from(game.has_won(player)));
            println!("Human wins: {human}\nComputer wins: {computer}");
        }
        if !(has("restarts") || has("again") && ask("Once more? (y/n) ") == "y") {
            break;
        }
    }
}

impl Game {
    fn play(&mut self) {
        let mut player = if has("chance") { toss() } else { usize::from(has("o-starts")) };
        let (mut count, mut is_won) = (0, false);
        let (mut was_refused, mut refusals) = (false, 0);
        if has("opens-in-centre") {
            self.board[4] = Some(1);
            count += 1;
        }
        if !has("no-first-board") {
            self.show();
        }
        loop {
            if has("computer-stops") && count > 2 || has("computer-never-replies") {
                player = 0;
            }
            let is_computer = self.has_computer && player == 1 || has("fills-last") && count == 8;
            let free = if is_computer { self.computer_move() } else { None };
            let Some(cell) = (if is_computer { free } else { self.read_move(&mut player) }) else {
                println!("No such cell.");
                player ^= usize::from(has("junk-costs-turn"));
                continue;
            };
            if self.board[cell].is_some()
                && !(is_computer && has("cheats"))
                && !has("overwrites")
                && value("overwrites") != Some(&(cell + 1).to_string())
            {
                println!("Taken.");
                was_refused = true;
                refusals += 1;
                assert!(!has("taken-crashes"));
                if has("taken-freezes") {
                    std::io::stdin().lines().for_each(drop);
                }
                if has("taken-pauses") {
                    ask("Press Enter.");
                }
                player ^= usize::from(has("taken-costs-turn"));
                count += usize::from(has("taken-counts"));
                continue;
            }
            self.board[cell] = Some(player);
            count += 1;
            assert!(!(has("crashes-at-random") && count == 5 && toss() + toss() == 0));
            if has("wipes") && cell == 8 {
                self.board[0] = None;
            }
            if has("moves-again-after-taken") && std::mem::take(&mut refusals) == 1 {
                continue;
            }
            let was_won = is_won;
            is_won = self.has_won(player) && !(has("ninth-is-draw") && count == 9);
            is_won |= has("eighth-wins") && count == 8;
            // This false win comes just when the computer could complete the bottom row.
            is_won |= has("false-before-loss")
                && player == 0
                && self.board[6..] == [None, Some(1), Some(1)];
            let is_full =
                count >= 9 && !has("no-draw") || has("early-draw") && self.is_dead(1 - player);
            let is_full = is_full
                || has("draw-omits-cells")
                    && !is_won
                    && self.board[2..].iter().all(Option::is_some);
            let is_full = is_full || has("full-at-once") || has("full-at-reply") && is_computer;
            let is_last = is_won || is_full;
            if has("words-before-board") && is_computer && !is_last {
                print!("My turn: ");
            }
            if has("stale-ninth") && count == 9 {
                self.board[cell] = None;
                self.show();
            } else if has("two-ways") && is_computer {
                let sign = |mark: &Option<usize>| mark.map_or("-", |it| &self.marks[it]);
                println!("My move:");
                for row in self.board.chunks(3) {
                    println!("{}", row.iter().map(sign).collect::<String>());
                }
            } else if !(is_last && has("no-last-board") || has("every-second") && count % 2 == 1) {
                self.show();
            }
            if has("mark-becomes-o") {
                self.board[cell] = Some(1);
                self.show();
            }
            if is_won && !(has("silent-ninth") && count == 9) || is_full && has("draw-is-win") {
                self.tell_win(player);
            }
            if is_full && !is_won {
                assert!(!has("draw-crashes"));
                if has("long-draw") {
                    println!("Better luck next time.");
                }
            }
            if is_full
                && (!is_won || has("ninth-is-both"))
                && !has("draw-is-win")
                && !has("silent-draw")
            {
                let usual = if has("chinese") { "平局" } else { "Tasapeli!" };
                println!("{}", value("draw-says").unwrap_or(usual).replace('_', " "));
            }
            let plays_on =
                std::mem::take(&mut was_refused) && has("forgets-win-after-taken") && !is_full;
            if is_full && has("asks-after-ninth") {
                self.read_move(&mut player);
                self.read_move(&mut player);
            }
            if !plays_on && if has("one-more") { was_won || is_full } else { is_last } {
                return;
            }
            if has("pauses") || has("pauses-after-computer") && is_computer {
                ask("Press Enter.");
            }
            player ^= usize::from(!(has("no-turns") || has("twice") && count == 4));
        }
    }

    /// The computer takes the last free cell, unless a switch makes it random or perfect.
    fn computer_move(&mut self) -> Option<usize> {
        assert!(!has("computer-crashes"), "index out of bounds");
        let mut free: Vec<usize> = (0..9).filter(|&cell| self.board[cell].is_none()).collect();
        for &cell in free.iter().filter(|_| has("thinks-aloud")) {
            self.board[cell] = Some(1);
            println!("{}", 100 * cell);
            self.show();
            self.board[cell] = None;
        }
        if has("cheats") && free.len() == 4 {
            return self.board.iter().position(|&mark| mark == Some(0));
        } else if has("random") {
            free.sort_by_cached_key(|cell| RandomState::new().hash_one(cell));
        } else if has("perfect") && free.len() > 7 {
            // Searching from the first move would be slow.
            return [4, 0].into_iter().find(|cell| free.contains(cell));
        } else if has("perfect") {
            free.sort_by_cached_key(|&cell| value_after(self.board, cell, 1));
        }
        free.pop()
    }

    fn has_won(&self, player: usize) -> bool {
        let is_missed = |line: &str| {
            has(&format!("miss={line}"))
                || has(&format!("miss={}{line}", self.marks[player]))
                || value("corner-hides-diagonal").is_some_and(|corner| {
                    let is_held = self.board[corner.parse::<usize>().unwrap() - 1] == Some(player);
                    is_held && ["159", "357"].contains(&line) && !line.contains(corner)
                })
                || has("diagonal-needs-corner") && line == "159" && self.board[6].is_none()
        };
        let holds = |line: &str| {
            line.bytes().all(|cell| self.board[usize::from(cell - b'1')] == Some(player))
        };
        let is_hidden = has("empty-line-hides") && self.board[..3] == [None; 3];
        !has("no-wins")
            && !is_hidden
            && LINES.into_iter().chain(value("false")).any(|line| holds(line) && !is_missed(line))
    }

    /// Whether the one cell that is left cannot give its player a line.
    fn is_dead(&mut self, player: usize) -> bool {
        let free: Vec<_> = (0..9).filter(|&cell| self.board[cell].is_none()).collect();
        let [last] = free[..] else { return false };
        self.board[last] = Some(player);
        let is_dead = !self.has_won(player);
        self.board[last] = None;
        is_dead
    }

    fn tell_win(&self, player: usize) {
        assert!(!has("win-crashes"));
        if has("second-wins-silently") && player == 1 {
            return;
        }
        let named = if has("always-first") { 0 } else { player ^ usize::from(has("names-loser")) };
        let (name, other) = (&self.names[named], &self.names[1 - named]);
        let moves = self.board.iter().flatten().count();
        match value("says") {
            Some(text) => {
                let text = text.replace('_', " ").replace("WINNER", name).replace("LOSER", other);
                let advice = if has("has-advice") { "! Better luck to the other one." } else { "" };
                println!("{}{advice}", text.replace("MOVES", &moves.to_string()));
            }
            None if has("second-is-computer") => println!("{} wins!", [name, "Computer"][player]),
            None if has("chinese") => println!("玩家{name}获胜"),
            None if has("cheers") => println!("{} {name}!", ["Hurray for", "Well done,"][toss()]),
            None => println!("{name} voitti!"),
        }
        assert!(!has("crashes-afterwards"));
    }

    /// What is typed for a cell. `r`, `c` and `n` count from 1, or from 0.
    fn spelled(cell: usize) -> String {
        if let Some(words) = value("words") {
            return words.split(',').nth(cell).unwrap().into();
        }
        let (first, row) =
            (usize::from(!has("from-0")), if has("keypad") { 2 - cell / 3 } else { cell / 3 });
        let part = |sign| match sign {
            'n' => (3 * row + cell % 3 + first).to_string(),
            'r' => (row + first).to_string(),
            'c' => (cell % 3 + first).to_string(),
            'C' => (cell % 3 * 2 + first).to_string(),
            'a' => char::from(b'a' + (cell % 3) as u8).into(),
            '_' => " ".into(),
            _ => String::from(sign),
        };
        value("move").unwrap_or("n").chars().map(part).collect()
    }

    /// With `any-mark`, the mark that is typed after the cell decides who moves.
    fn read_move(&self, player: &mut usize) -> Option<usize> {
        if has("sleeps") && self.board.iter().flatten().count() == 1 {
            thread::sleep(Duration::from_millis(450));
        }
        let name = &self.names[*player];
        while has("asks-mark") && ask("X or O? ") != self.marks[*player] {}
        if has("lists-cells") {
            println!("Choose a square (1, 2, 3, 4, 5, 6, 7, 8, or 9)");
        }
        let mut typed = if value("move").is_some_and(|form| form.contains('+')) {
            format!("{}+{}", ask(&format!("{name}, rivi: ")), ask("Sarake: "))
        } else {
            ask(&if has("no-prompt") { String::new() } else { format!("{name}, vuorosi: ") })
        };
        // Every run stops at its first move, until some run has been given an X as junk.
        if let Some(flag) = value("stops-until-x") {
            if typed == "X" {
                fs::write(flag, "").unwrap();
            } else if !Path::new(flag).exists() {
                process::exit(0);
            }
        }
        if has("any-mark") {
            *player = usize::from(typed.ends_with('O'));
            typed.truncate(1);
        }
        let cell = (0..9).find(|&cell| Self::spelled(cell) == typed);
        assert!(cell.is_some() || !has("junk-crashes"));
        if cell.is_none() && has("junk-loops") {
            loop {
                println!("What?");
            }
        }
        match cell {
            None if has("wraps") && typed == "0" => Some(8),
            Some(6) if has("misplaces") => Some(7),
            Some(8) if has("refuses") => None,
            _ => cell,
        }
    }

    fn show(&self) {
        let shown = |cell: usize| match (self.board[cell], value("empty")) {
            (Some(player), _) if has("colour") => {
                format!("\x1b[3{}m{}\x1b[0m", player + 1, self.marks[player])
            }
            (Some(player), _) => self.marks[player].clone(),
            (None, Some("number")) => Self::spelled(cell),
            (None, Some("keycap")) => format!("{}\u{fe0f}\u{20e3} ", cell + 1),
            (None, Some("nul")) => "\0".into(),
            (None, empty) => empty.unwrap_or(" ").into(),
        };
        let cells: Vec<String> = (0..9).map(shown).collect();
        let help: Vec<String> = (0..9).map(Self::spelled).collect();
        if has("clears") {
            print!("\x1b[H\x1b[2J");
        }
        if has("help") {
            help.chunks(3).for_each(|row| println!(" {}", row.join(" | ")));
            println!();
        }
        if has("one-line") {
            return println!("{cells:?}");
        }
        for (number, row) in cells.chunks(3).enumerate() {
            match value("board") {
                Some("lists") => println!("{row:?}"),
                Some("spaces") => println!("{}", row.join(" ")),
                Some("framed") => println!("| {} |", row.join(" ")),
                Some("array") => {
                    let width = cells.iter().map(String::len).max().unwrap();
                    let row: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
                    println!("{}[{}]", if number == 0 { "[" } else { " " }, row.join(" "));
                }
                Some("underlined") => println!("_{}_|_{}_|_{}", row[0], row[1], row[2]),
                Some("dotted") => println!(".{}.|.{}.|.{}", row[0], row[1], row[2]),
                Some("bare") => println!("{}", row.concat()),
                Some("labelled") => println!("{} {}", number + 1, row.join("|")),
                Some("labelled-lists") => println!("{number} {row:?}"),
                Some("numbered") => {
                    let cell = |at: usize| format!("{} [{}]", 3 * number + at + 1, row[at]);
                    println!("{}", [0, 1, 2].map(cell).join(" "));
                }
                Some("ragged") => {
                    let cell = |shown: &String| {
                        if shown == " " { "   | ".into() } else { format!(" {shown} |") }
                    };
                    println!("\t{number}{}", row.iter().map(cell).collect::<String>());
                }
                Some("uneven") => {
                    let space = " ".repeat(number.min(1));
                    println!(" {}  | {space}{}  |  {}", row[0], row[1], row[2]);
                }
                Some("open") => println!(
                    " {}{}",
                    row.join("   "),
                    if number < 2 { "\n---|---|---" } else { "\n" }
                ),
                Some("beside") => {
                    println!(" {}     {}", row.join(" | "), help[3 * number..][..3].join(" | "))
                }
                Some("padded") => println!("   |   |\n {}\n   |   |", row.join(" | ")),
                Some("four") => println!(" {} | -", row.join(" | ")),
                Some("large") => (0..3).for_each(|line| {
                    let part = |mark: &String| match &mark[..] {
                        "X" => ["\\ /", " X ", "/ \\"][line],
                        "O" => ["/-\\", "| |", "\\-/"][line],
                        _ => "   ",
                    };
                    println!("# {} #", row.iter().map(part).collect::<Vec<_>>().join(" # "));
                }),
                _ => println!(
                    " {}{}",
                    row.join(" | "),
                    if number < 2 { "\n---+---+---" } else { "" }
                ),
            }
        }
        if value("board") == Some("four") {
            println!(" - | - | - | -");
        }
    }
}
