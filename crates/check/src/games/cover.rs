//! Makes `suite.txt`, which takes too long for every run: few games that between them show every kind of situation.
//!
//! Thousands of games are played from a fixed seed. The one that shows the most
//! situations not yet seen is taken, again and again, until none is left.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use noughts_game::{Cell, Outcome, Player, Position, Rules};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::script::Script;
use crate::grid::{Grid, Line};

const CLEAN_CANDIDATES: usize = 5_000;
const CANDIDATES_WITH_REFUSALS: usize = 1_000;

/// Something that a program can get wrong. Counts are of the marks on the board.
#[derive(PartialEq, Eq, Hash)]
enum Situation {
    Move(Cell, usize),
    /// These lines, and no others, are completed early or late.
    Win(Vec<Line>, usize),
    WinningCell(Player, Line, Cell),
    /// Three empty cells are equal too, which can end a program's search for a line.
    WinBesideEmptyLine(Player, Line, Line),
    Draw(Position),
    LastCellOfDraw(Cell),
    /// Three marks that win nothing, be they in a line or only look it.
    Lookalike([(Cell, Player); 3]),
    Refusal {
        marks: usize,
        is_own: bool,
    },
    RefusedCell {
        cell: Cell,
        mover: Player,
        is_own: bool,
    },
    RefusalsRunning {
        marks: usize,
        is_same_cell: bool,
    },
    ThreeRefusalsRunning(Player),
    /// The taken cell is the one that the mover needs for a line.
    RefusedWin(Player, Line),
    EndAfterRefusals {
        outcome: Option<Outcome>,
        marks: usize,
        are_odd: bool,
    },
}

fn games() -> Vec<Script> {
    // Wins get games without taken cells, so that a failure has one possible cause.
    let mut rng = Pcg64::seed_from_u64(0);
    let clean = (0..CLEAN_CANDIDATES).map(|_| random_game(&mut rng, 0.0)).collect();
    let refusing = (0..CANDIDATES_WITH_REFUSALS).map(|_| random_game(&mut rng, 0.25)).collect();
    [cover(clean, situations_of_play), cover(refusing, situations_of_refusal)].concat()
}

#[test]
fn the_suite_is_what_the_cover_picks() {
    let mut games = games();
    games.sort();
    games.dedup();
    let line = |game: &Script| {
        let places = game.moves().iter().map(|cell| (3 * cell.row() + cell.column()).to_string());
        places.collect::<String>() + "\n"
    };
    let picked: String = games.iter().map(line).collect();
    assert!(picked.lines().eq(include_str!("suite.txt").lines()), "it should be:\n{picked}");
}

fn random_game(rng: &mut Pcg64, chance_of_refusal: f64) -> Script {
    let mut script = Script::new([]);
    while let Some(empty) = script.end().legal_moves().choose(rng) {
        let taken = script.moves().iter().copied().choose(rng);
        script = script.with(taken.filter(|_| rng.random_bool(chance_of_refusal)).unwrap_or(empty));
    }
    script
}

fn cover(mut candidates: Vec<Script>, situations: fn(&Script) -> Vec<Situation>) -> Vec<Script> {
    candidates.sort();
    let mut shown: Vec<_> = candidates.iter().map(situations).collect();
    let mut queue: BinaryHeap<_> =
        shown.iter().map(Vec::len).zip((0..shown.len()).map(Reverse)).collect();
    let (mut seen, mut chosen) = (HashSet::new(), Vec::new());
    // A game's worth only ever falls, so only the one on top needs counting again.
    while let Some((worth @ 1.., Reverse(index))) = queue.pop() {
        shown[index].retain(|situation| !seen.contains(situation));
        if shown[index].len() < worth {
            queue.push((shown[index].len(), Reverse(index)));
        } else {
            seen.extend(shown[index].drain(..));
            chosen.push(candidates[index].clone());
        }
    }
    chosen
}

fn marks(position: &Position) -> Vec<(Cell, Player)> {
    Rules::CLASSIC.cells().filter_map(|cell| Some((cell, position.mark(cell)?))).collect()
}

fn situations_of_play(script: &Script) -> Vec<Situation> {
    let (end, count) = (script.end(), script.last_step());
    let last = script.moves()[count - 1];
    let mut all: Vec<_> =
        script.moves().iter().zip(1..).map(|(&cell, n)| Situation::Move(cell, n)).collect();

    let (grid, winner) = (Grid::of(end), end.turn().other());
    let lines = grid.lines_of(Some(winner));
    if let [line] = lines[..] {
        let empty = grid.lines_of(None).into_iter();
        all.extend(empty.map(|other| Situation::WinBesideEmptyLine(winner, line, other)));
        all.push(Situation::WinningCell(winner, line, last));
    }
    let without_win = marks(if lines.is_empty() { end } else { &script.positions()[count - 1] });
    for (i, &a) in without_win.iter().enumerate() {
        for (j, &b) in without_win.iter().enumerate().skip(i + 1) {
            all.extend(without_win[j + 1..].iter().map(|&c| Situation::Lookalike([a, b, c])));
        }
    }
    if lines.is_empty() {
        all.extend([Situation::Draw(end.clone()), Situation::LastCellOfDraw(last)]);
    } else {
        all.push(Situation::Win(lines, count));
    }
    all
}

fn situations_of_refusal(script: &Script) -> Vec<Situation> {
    let refusals: Vec<usize> =
        (1..=script.last_step()).filter(|&step| script.is_refusal(step)).collect();
    let mut all = Vec::new();
    for &step in &refusals {
        let (position, cell) = (&script.positions()[step], script.moves()[step - 1]);
        let (mover, marks) = (position.turn(), marks(position).len());
        let is_own = position.mark(cell) == Some(mover);
        all.extend([
            Situation::Refusal { marks, is_own },
            Situation::RefusedCell { cell, mover, is_own },
        ]);
        if script.is_refusal(step - 1) {
            all.push(Situation::RefusalsRunning {
                marks,
                is_same_cell: cell == script.moves()[step - 2],
            });
            all.extend(
                script.is_refusal(step - 2).then_some(Situation::ThreeRefusalsRunning(mover)),
            );
        }
        let is_needed =
            |line: &Line| line.cells().all(|c| c == cell || position.mark(c) == Some(mover));
        all.extend(Line::all().filter(is_needed).map(|line| Situation::RefusedWin(mover, line)));
    }
    if !refusals.is_empty() {
        let (marks, are_odd) = (marks(script.end()).len(), refusals.len() % 2 == 1);
        all.push(Situation::EndAfterRefusals { outcome: script.outcome(), marks, are_odd });
    }
    all
}
