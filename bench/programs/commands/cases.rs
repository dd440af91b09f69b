//! What is timed: each documented command, with a small input and with large ones.

use std::path::Path;

use anyhow::Result;

use crate::inputs::{Inputs, Moves};
use crate::run::Run;
use crate::server;
use crate::timing::Timing;

const JAVA_SOLUTION: &str = include_str!("../../../tests/java/plain/TicTacToe.java");
const PYTHON_GAME: &str = include_str!("../../../tests/games/game.py");
const C_GAME: &str = include_str!("../../../tests/games/game.c");

/// A server holds 100,000 games at most, so this leaves room for the new ones.
const MANY_GAMES: u32 = 98_000;

pub struct Case {
    pub name: &'static str,
    work: Work,
}

enum Work {
    Command(Run),
    ServerStart { stored_games: u32 },
    NewLiveGame { stored_games: u32 },
}

impl Case {
    pub fn time(&self, program: &Path) -> Result<Timing> {
        match self.work {
            Work::Command(ref run) => run.time(program),
            Work::ServerStart { stored_games } => server::time_start(program, stored_games),
            Work::NewLiveGame { stored_games } => server::time_new_game(program, stored_games),
        }
    }
}

pub fn all(inputs: &Inputs) -> Vec<Case> {
    let groups = [play(inputs), files(inputs), solve(inputs), coach(inputs), checker(), others()];
    let commands = groups.into_iter().flatten().map(|(name, run)| (name, Work::Command(run)));
    let server = [
        ("serve: start, empty", Work::ServerStart { stored_games: 1 }),
        ("serve: start, 98,000 games", Work::ServerStart { stored_games: MANY_GAMES }),
        ("serve: a new game, empty", Work::NewLiveGame { stored_games: 1 }),
        ("serve: a new game, 98,000 games", Work::NewLiveGame { stored_games: MANY_GAMES }),
    ];
    commands.chain(server).map(|(name, work)| Case { name, work }).collect()
}

type Commands = Vec<(&'static str, Run)>;

fn play(inputs: &Inputs) -> Commands {
    let longest = |options: &str| {
        Run::new(format!("--size 20 --win 20 {options}"))
            .with_input(inputs.longest_game.lines() + "quit\n")
    };
    let ask = |options: &str, moves: Moves| {
        Run::new(format!("{options} --moves {}", moves.quoted())).with_input("hint\nvalues\nquit\n")
    };
    vec![
        ("play: two people, 3×3", Run::new("").with_input(inputs.classic_game.lines())),
        ("play: 390 moves on 20×20", longest("")),
        ("play: 390 moves in words", longest("--board words")),
        ("play: level 10 twice, 3×3", Run::new("-x best -o best --seed 1")),
        ("play: level 10 twice, 4×4", Run::new("-x best -o best --seed 1 --size 4")),
        (
            "play: level 10 twice, misère 4×4",
            Run::new("-x best -o best --seed 1 --size 4 --rule misere"),
        ),
        ("play: level 10 twice, vanishing", Run::new("-x best -o best --seed 1 --rule vanishing")),
        ("play: level 10 twice, 7×7", Run::new("-x best -o best --seed 1 --size 7")),
        ("play: hard against medium, 15×15", Run::new("-x hard -o medium --seed 1 --size 15")),
        (
            "play: hard against medium, Ultimate",
            Run::new("-x hard -o medium --seed 1 --rule ultimate"),
        ),
        ("play: hint and values, 3×3", ask("", inputs.classic_game.first(2))),
        ("play: hint and values, 15×15", ask("--size 15", inputs.five_in_a_row_game.first(4))),
        ("play: hint and values, Ultimate", ask("--rule ultimate", inputs.ultimate_game.first(20))),
        ("play: the full screen, 3×3", Run::new("--tui").with_input("q").on_a_terminal()),
        (
            "play: the full screen, 390 moves",
            Run::new(format!("--tui --size 20 --win 20 --moves {}", inputs.longest_game.quoted()))
                .with_input("q")
                .on_a_terminal(),
        ),
    ]
}

fn files(inputs: &Inputs) -> Commands {
    let moves = &inputs.longest_game.0;
    let toml = format!("format = 1\nsize = \"20\"\nwin = 20\nmoves = {moves:?}\n");
    let link = format!("#size=20&win=20&moves={}", moves.join("+"));
    let record = inputs.five_in_a_row_game.without_last(1);
    let convert = |name: &str| {
        Run::new(format!("--size 15 --moves {}", record.quoted()))
            .with_input(format!("save {name}\nquit\n"))
    };
    vec![
        (
            "files: load a link of 390 moves",
            Run::new(format!("--load '{link}'")).with_input("quit\n"),
        ),
        (
            "files: load and save 390 moves",
            Run::new("--load game.toml")
                .with_file("game.toml", &toml)
                .with_input("save copy.toml\nquit\n"),
        ),
        (
            "files: resume 390 moves",
            Run::new("--resume")
                .with_file("noughts/last-game.toml", &toml)
                .with_input("quit\n")
                .on_a_terminal(),
        ),
        ("files: save as .psq", convert("game.psq")),
        ("files: save as .sgf", convert("game.sgf")),
    ]
}

fn solve(inputs: &Inputs) -> Commands {
    let list =
        |options: &str, lines: &str| Run::new(format!("solve - {options}")).with_input(lines);
    let late = |options: &str, game: &Moves, moves_left: usize| {
        let moves = game.without_last(moves_left).quoted();
        Run::new(format!("solve {options} --time-limit 10 --moves {moves}"))
    };
    vec![
        ("solve: 3×3", Run::new("solve")),
        ("solve: each move, 5×5", Run::new("solve --size 5 --win 4 --each")),
        ("solve: a draw, 7×8", Run::new("solve --size 7x8 --win 5")),
        ("solve: an easy draw, 12×12", Run::new("solve --size 12 --win 12")),
        ("solve: an easy win, 20×20", Run::new("solve --size 20 --win 4")),
        ("solve: a hard win, 4×17", Run::new("solve --size 4x17 --win 4")),
        ("solve: late in a game, 15×15", late("--size 15", &inputs.five_in_a_row_game, 9)),
        ("solve: late in a game, Ultimate", late("--rule ultimate", &inputs.ultimate_game, 12)),
        ("solve: vanishing", Run::new("solve --rule vanishing")),
        ("solve: misère 4×4", Run::new("solve --rule misere --size 4")),
        ("solve: exact 5×5", Run::new("solve --rule exact --size 5 --win 4")),
        ("solve: 1,000 positions, 3×3", list("", &inputs.classic_positions)),
        ("solve: 100 positions, 6×6", list("--win 4", &inputs.six_by_six_positions)),
        ("solve: 100 positions, misère 4×4", list("--rule misere", &inputs.misere_positions)),
        ("solve: 20 positions, exact 5×5", list("--rule exact --win 4", &inputs.exact_positions)),
    ]
}

fn coach(inputs: &Inputs) -> Commands {
    let on = |arguments: &str, moves: &Moves| {
        Run::new(format!("{arguments} --moves {}", moves.quoted()))
    };
    let puzzles = |options: &str| Run::new(format!("puzzle --json --seed 1 {options}"));
    let opening = inputs.five_in_a_row_game.first(4);
    vec![
        ("review: 3×3", on("review", &inputs.classic_game)),
        ("review: misère 4×4", on("review --size 4 --rule misere", &inputs.misere_game)),
        ("review: about 40 moves, 15×15", on("review --size 15", &inputs.five_in_a_row_game)),
        ("review: about 50 moves, Ultimate", on("review --rule ultimate", &inputs.ultimate_game)),
        ("analyse: 3×3", Run::new("analyse")),
        ("analyse: 3 moves, 15×15", on("analyse --size 15", &opening)),
        ("analyse: 50 moves, 15×15", on("analyse --size 15 --top 50", &opening)),
        ("analyse: Ultimate", Run::new("analyse --rule ultimate")),
        ("puzzle: 100 on 3×3", puzzles("--count 100")),
        ("puzzle: 10 in misère 4×4", puzzles("--count 10 --size 4 --rule misere")),
        ("puzzle: 10 on 15×15", puzzles("--count 10 --size 15")),
        ("puzzle: 10 in Ultimate", puzzles("--count 10 --rule ultimate")),
    ]
}

fn checker() -> Commands {
    let mut class = Run::new("grade class --out grades");
    for student in 1..=5 {
        // The comment keeps the files apart, so that each is judged.
        let solution = format!("{JAVA_SOLUTION}// Student {student}\n");
        class = class.with_file(format!("class/student{student}/TicTacToe.java"), solution);
    }
    vec![
        (
            "check: Java",
            Run::new("check TicTacToe.java").with_file("TicTacToe.java", JAVA_SOLUTION),
        ),
        ("check: a game in Python", Run::new("check game.py").with_file("game.py", PYTHON_GAME)),
        ("check: a game in C", Run::new("check game.c").with_file("game.c", C_GAME)),
        ("check: write the test pairs", Run::new("check --exercise dutch --emit pairs")),
        ("grade: 5 students", class),
    ]
}

fn others() -> Commands {
    let one_move = "START 15\nINFO max_node 100000\nBOARD\n7,7,1\n6,6,2\n7,8,1\n6,8,2\nDONE\nEND\n";
    vec![
        ("gomocup: 100,000 positions", Run::new("gomocup").with_input(one_move)),
        ("exercise", Run::new("exercise dutch")),
        ("completions", Run::new("completions bash")),
        ("man", Run::new("man")),
        ("help", Run::new("--help")),
    ]
}
