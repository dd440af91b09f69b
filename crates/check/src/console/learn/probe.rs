//! Tests a guess at how a game opens and how its moves are typed, by playing a draw.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use noughts_game::{Cell, Player};

use super::board;
use crate::console::dialogue::Runner;
use crate::console::dialogue::{self, Dialogue, Step};
use crate::console::findings::Scene;

use crate::console::notation::Notation;
use crate::console::play::Habits;
use crate::console::text;
use crate::games::position::{self, cell_at, marks, place};
use crate::grid::Grid;
use crate::run::Ending;

/// It has been in every row and column after three moves, and has no symmetry after four.
const DRAW: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
const LEAST_MOVES: usize = 4;

/// With fewer cells than this in order, it is the reading that is wrong, and not the program.
const LEAST_IN_ORDER: usize = 7;

const LEAST_SLEEP: Duration = Duration::from_millis(400);

pub enum Outcome {
    /// Marks appear where they were meant, on a board that is at most turned or mirrored.
    Fits(Habits),
    /// It fits, but both players have one mark.
    OneMark(Habits),
    /// Each move adds a mark, but not where it was meant.
    Strays(Habits),
    /// Some of the moves went to questions that come before them.
    Behind,
    /// One of the answers was a move, or the board is larger.
    DeadEnd,
    Computer,
    /// The first line ended the program, or changed nothing.
    Rejected,
    Nothing,
}

pub struct Probe {
    pub outcome: Outcome,
    pub scene: Scene,
    /// The step at which the program crashed or hung, if it did, with the number of lines of moves typed.
    pub failure: Option<(usize, Step)>,
}

pub fn probe(program: &Runner, answers: &[String], notation: &Notation) -> io::Result<Probe> {
    let started = Instant::now();
    let mut dialogue = Dialogue::start(program, answers)?;
    let opened = dialogue.steps.len();
    let mut ends = vec![opened];
    for (place, mover) in DRAW.into_iter().zip([Player::X, Player::O].into_iter().cycle()) {
        if !dialogue.is_over() {
            notation
                .of(cell_at(place), mover)
                .split('\n')
                .try_for_each(|line| dialogue.say(line))?;
            ends.push(dialogue.steps.len());
        }
    }
    let is_sleepy = dialogue.asleep() > LEAST_SLEEP.max(started.elapsed() / 2);
    let steps = &dialogue.steps[..];
    let scene = dialogue::scene(&steps[..ends[ends.len().min(2) - 1]], opened - 1);
    let last = dialogue.last();
    let has_failed = last.crash().is_some() || last.ending == Some(Ending::TimedOut);
    let failure = has_failed.then(|| (steps.len() - opened, last.clone()));
    let moves = ends.windows(2).map(|ends| &steps[ends[0]..ends[1]]);
    let screens: Vec<Vec<String>> =
        [&steps[..opened]].into_iter().chain(moves).map(lines).collect();
    let Ok(layout) = board::find(&screens) else {
        return Ok(Probe { outcome: Outcome::DeadEnd, scene, failure });
    };
    let Some(layout) = layout else {
        let replies = &steps[opened..];
        let is_rejected = replies.iter().all(|reply| reply.lines == replies[0].lines);
        let outcome = if is_rejected { Outcome::Rejected } else { Outcome::Nothing };
        return Ok(Probe { outcome, scene, failure });
    };
    let habits = Habits {
        answers: answers.into(),
        notation: notation.clone(),
        layout,
        prompts: prompts(&steps[opened - 1..], notation.lines_per_move(), answers),
        pauses_after_refusal: false,
        is_sleepy,
    };
    // One mark for both is the program's fault, unless we chose it or only colours differ.
    let has_one_mark = habits.layout.marks.len() == 1;
    let is_blind =
        has_one_mark && (has_chosen_mark(&habits) || steps.iter().any(|step| step.has_colour));
    let after_one_line = habits.layout.read(&steps[opened].lines).boards;
    let is_doubled =
        notation.lines_per_move() > 1 && after_one_line.into_iter().any(|it| marks(it) > 0);
    let outcome = match outcome(habits, &screens) {
        // It was we who made two moves at once.
        Outcome::Computer if is_doubled => Outcome::Nothing,
        _ if is_blind => Outcome::Nothing,
        Outcome::Fits(habits) if has_one_mark => Outcome::OneMark(habits),
        outcome => outcome,
    };
    Ok(Probe { outcome, scene, failure })
}

/// The first of the `screens` is the one before any move.
fn outcome(mut habits: Habits, screens: &[Vec<String>]) -> Outcome {
    let boards: Vec<_> = screens.iter().map(|screen| habits.layout.read(screen).boards).collect();
    let most = |shown: &Vec<Grid>| shown.iter().copied().map(marks).max().unwrap_or(0);
    let counts: Vec<usize> = boards.iter().map(most).collect();
    if let [before, first @ (1..), later @ ..] = &counts[..]
        && before + first > 1
        && (first > before || habits.answers.is_empty())
        && later.contains(&(first + 2))
        && !later.contains(&(first + 1))
    {
        return Outcome::Computer;
    }
    // The first moves have been taken for a choice of marks.
    let (layout, typed) = (&habits.layout, &habits.notation.0);
    let has_labels = layout.empty.iter().flatten().filter(|shown| typed.contains(shown)).count()
        > 1
        && layout.empty[2] != layout.empty[3];
    if has_labels && layout.marks.iter().any(|mark| typed.contains(mark)) {
        return Outcome::Behind;
    } else if counts[0] > 0 && !habits.answers.is_empty() {
        return Outcome::DeadEnd;
    }
    let fits = symmetries().map(|turned| (agreement(&boards[1..], turned), turned));
    if let Some((LEAST_MOVES.., turned)) = fits.max_by_key(|fit| fit.0) {
        let starter = boards[1..].iter().flatten().find_map(|board| board.mark(turned[DRAW[0]]));
        if starter == Some(Player::O) {
            habits.layout.swap_marks();
        }
        return Outcome::Fits(arranged(habits, turned));
    }
    match counts.iter().enumerate().find(|&(_, &count)| count > 0) {
        Some(_) if counts.get(2) == Some(&2) => Outcome::Strays(habits),
        Some((moves, &count)) if count < moves => Outcome::Behind,
        _ => Outcome::Nothing,
    }
}

/// Sees where each input lands as a first move. Nearly all must be in order.
pub fn survey(program: &Runner, habits: Habits) -> io::Result<Option<Habits>> {
    let (mut landings, mut best) = (Vec::new(), None);
    for cell in position::cells() {
        let mut dialogue = Dialogue::start(program, &habits.answers)?;
        let opened = dialogue.steps.len();
        habits.notation.of(cell, Player::X).split('\n').try_for_each(|line| dialogue.say(line))?;
        let boards = habits.layout.read(&lines(&dialogue.steps[opened..])).boards;
        let board = boards.into_iter().find(|&board| marks(board) == 1);
        landings
            .push(board.and_then(|board| position::cells().find(|&it| board.mark(it).is_some())));
        let misses = |turned: &[Cell; 9]| {
            landings.iter().zip(turned).filter(|&(&landed, &meant)| landed != Some(meant)).count()
        };
        best =
            symmetries().min_by_key(misses).filter(|turned| misses(turned) <= 9 - LEAST_IN_ORDER);
        if best.is_none() {
            break;
        }
    }
    Ok(best.map(|turned| arranged(habits, turned)))
}

fn lines(steps: &[Step]) -> Vec<String> {
    steps.iter().flat_map(|step| step.lines.iter().cloned()).collect()
}

/// For each line of a move, the prompts before it in the first moves.
fn prompts(steps: &[Step], lines: usize, answers: &[String]) -> Vec<HashSet<String>> {
    let before = |line| steps.iter().skip(line).step_by(lines).take(LEAST_MOVES);
    (0..lines)
        .map(|line| before(line).map(|it| text::prompt(&it.lines, answers)).collect())
        .collect()
}

fn has_chosen_mark(habits: &Habits) -> bool {
    let is_mark = |answer: &String| {
        answer.starts_with(&habits.layout.marks[0])
            || answer.len() == 1 && answer.contains(['x', 'X', 'o', 'O'])
    };
    habits.answers.iter().any(is_mark)
}

/// For each way to turn or mirror the board, where each cell goes.
fn symmetries() -> impl Iterator<Item = [Cell; 9]> {
    (0..8).map(|way| {
        std::array::from_fn(|place| {
            let mirrored = |index: usize, bit: u8| if way & bit == 0 { index } else { 2 - index };
            let (row, column) = (mirrored(place / 3, 1), mirrored(place % 3, 2));
            cell_at(if way & 4 == 0 { row * 3 + column } else { column * 3 + row })
        })
    })
}

/// For how many moves the cells are filled as they would be on a board that is so `turned`.
fn agreement(boards: &[Vec<Grid>], turned: [Cell; 9]) -> usize {
    let mut agreed = 0;
    for (moves, shown) in (1..).zip(boards) {
        let is_filled_up_to = |moves: usize, board: &Grid| {
            marks(*board) == moves
                && DRAW[..moves].iter().all(|&it| board.mark(turned[it]).is_some())
        };
        if shown.iter().any(|board| is_filled_up_to(moves, board)) {
            agreed = moves;
        } else if !shown.iter().all(|board| (0..moves).any(|fewer| is_filled_up_to(fewer, board))) {
            break;
        }
    }
    agreed
}

/// With the notation in the order of the screen. Where the empty cells show what to type for
/// them, the program is held to that.
fn arranged(mut habits: Habits, turned: [Cell; 9]) -> Habits {
    let mut cells = habits.notation.0.clone();
    for (typed, cell) in habits.notation.0.iter().zip(turned) {
        cells[place(cell)] = typed.clone();
    }
    let labels = habits.layout.empty.clone().map(Option::unwrap_or_default);
    let is_labelled = cells.iter().all(|typed| labels.contains(typed));
    habits.notation = Notation(if is_labelled { labels } else { cells });
    habits
}
