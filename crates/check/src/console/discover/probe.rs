//! Tests a guess at how a game opens and how its moves are typed, by playing a draw.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use crate::console::dialogue::Runner;
use crate::console::dialogue::{self, Dialogue, Step};
use crate::judge::transcript::Excerpt;
use crate::parse::find_layout;

use crate::console::notation::Notation;
use crate::console::play::{InputProtocol, Session};
use crate::games::position::{self, cell_at, marks, place};
use crate::grid::Grid;
use crate::parse::text;
use crate::sandbox::{Ending, parallel};

/// A drawn game that touches every row and column within three moves, and has no symmetry after
/// four.
const DRAW: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
/// Against a computer, the draw may end before any mark is made in some row. These games start in
/// every row and column without the centre.
const AROUND_THE_CENTRE: [[usize; 9]; 2] =
    [[3, 2, 7, 5, 0, 8, 1, 6, 4], [1, 5, 6, 3, 8, 0, 7, 2, 4]];
const MIN_MOVES: usize = 4;

/// If fewer cells than this land as predicted, the guess is wrong, and not the program.
const MIN_IN_ORDER: usize = 7;

const MIN_SLEEP: Duration = Duration::from_millis(400);

/// What playing a test game showed about a guess.
pub enum ProbeResult {
    /// Marks appear where they were meant, on a board that is at most turned or mirrored.
    Fits(InputProtocol),
    /// The guess fits, but both players get the same mark.
    OneMark(InputProtocol),
    /// Each move adds a mark, but not where it was meant.
    WrongCells(InputProtocol),
    /// Some of the typed moves were taken as answers to questions before the game.
    QuestionsRemain,
    /// One of the answers was taken as a move, or the board is larger than 3×3.
    DeadEnd,
    /// Each move seems to be answered by another.
    Computer(InputProtocol),
    /// The first line ended the program, or changed nothing.
    Rejected,
    Nothing,
}

/// The result of one test game.
pub struct Probe {
    pub outcome: ProbeResult,
    pub excerpt: Excerpt,
    /// The step at which the program crashed or hung, if it did, with the number of lines of moves typed.
    pub failure: Option<(usize, Step)>,
}

pub fn probe(runner: &Runner, answers: &[String], notation: &Notation) -> io::Result<Probe> {
    probe_with(DRAW, runner, answers, notation)
}

/// Plays other moves, and returns the result if it shows a computer.
pub fn probe_for_computer(
    runner: &Runner,
    answers: &[String],
    notation: &Notation,
) -> io::Result<Option<Probe>> {
    for game in AROUND_THE_CENTRE {
        let probe = probe_with(game, runner, answers, notation)?;
        if matches!(probe.outcome, ProbeResult::Computer(_)) {
            return Ok(Some(probe));
        }
    }
    Ok(None)
}

fn probe_with(
    game: [usize; 9],
    runner: &Runner,
    answers: &[String],
    notation: &Notation,
) -> io::Result<Probe> {
    let started = Instant::now();
    let mut dialogue = Dialogue::start(runner, answers)?;
    let opened = dialogue.steps.len();
    let mut ends = vec![opened];
    for (place, mover) in game.into_iter().zip([Player::X, Player::O].into_iter().cycle()) {
        if !dialogue.is_over() {
            notation
                .of(cell_at(place), mover)
                .split('\n')
                .try_for_each(|line| dialogue.type_line(line))?;
            ends.push(dialogue.steps.len());
        }
    }
    let mostly_sleeps = dialogue.asleep() > MIN_SLEEP.max(started.elapsed() / 2);
    let steps = &dialogue.steps[..];
    // The excerpt ends after the first move, unless the program has printed nothing by then.
    let has_printed = |&end: &usize| steps[opened - 1..end].iter().any(|it| !it.lines.is_empty());
    let excerpt = match ends.iter().skip(1).copied().find(has_printed) {
        Some(end) => dialogue::excerpt(&steps[..end], opened - 1),
        None => Excerpt {
            screen: Vec::new(),
            ..dialogue::excerpt(&steps[..ends[ends.len().min(2) - 1]], 0)
        },
    };
    let last = dialogue.last();
    let has_failed = last.crash().is_some() || last.ending == Some(Ending::TimedOut);
    let failure = has_failed.then(|| (steps.len() - opened, last.clone()));
    let moves = ends.windows(2).map(|ends| &steps[ends[0]..ends[1]]);
    let screens: Vec<Vec<String>> =
        [&steps[..opened]].into_iter().chain(moves).map(lines).collect();
    let Ok(layout) = find_layout::find(&screens) else {
        return Ok(Probe { outcome: ProbeResult::DeadEnd, excerpt, failure });
    };
    let Some(layout) = layout else {
        let replies = &steps[opened..];
        let is_rejected = replies.iter().all(|reply| reply.lines == replies[0].lines);
        let outcome = if is_rejected { ProbeResult::Rejected } else { ProbeResult::Nothing };
        return Ok(Probe { outcome, excerpt, failure });
    };
    let protocol = InputProtocol {
        answers: answers.into(),
        notation: notation.clone(),
        layout,
        prompts: prompts(&steps[opened - 1..], notation.lines_per_move(), answers),
        pauses_after_refusal: false,
        mostly_sleeps,
        has_computer: false,
    };
    // One mark for both players is a fault, unless our answers chose it or the marks differ only in
    // colour.
    let has_one_mark = protocol.layout.marks.len() == 1;
    let is_blind =
        has_one_mark && (has_chosen_mark(&protocol) || steps.iter().any(|step| step.has_colour));
    let after_one_line = protocol.layout.read(&steps[opened].lines).boards;
    let is_doubled = notation.0[0].trim_end().contains('\n')
        && after_one_line.into_iter().any(|it| marks(it) > 0);
    let outcome = match outcome(protocol, &screens) {
        // Our two lines were two moves, so the second mark is not a computer's.
        ProbeResult::Computer(_) if is_doubled => ProbeResult::Nothing,
        _ if is_blind => ProbeResult::Nothing,
        ProbeResult::Fits(protocol) if has_one_mark => ProbeResult::OneMark(protocol),
        outcome => outcome,
    };
    Ok(Probe { outcome, excerpt, failure })
}

/// The first of the `screens` is the one before any move.
fn outcome(mut protocol: InputProtocol, screens: &[Vec<String>]) -> ProbeResult {
    let boards: Vec<_> = screens.iter().map(|screen| protocol.layout.read(screen).boards).collect();
    let most = |shown: &Vec<Grid>| shown.iter().copied().map(marks).max().unwrap_or(0);
    let counts: Vec<usize> = boards.iter().map(most).collect();
    if let [before, first @ (1..), later @ ..] = &counts[..]
        && before + first > 1
        && (first > before || protocol.answers.is_empty())
        && later.contains(&(first + 2))
        && !later.contains(&(first + 1))
    {
        return ProbeResult::Computer(protocol);
    }
    // If the computer starts, the first move may have been on its cell.
    let first_growth = counts.iter().position(|&count| count > counts[0]);
    if first_growth.is_some_and(|moves| {
        counts[moves] == counts[0] + 2 && matches!((counts[0], moves), (0, 1) | (1, 1 | 2))
    }) {
        return ProbeResult::Computer(protocol);
    }
    // The first moves have been taken for a choice of marks.
    let (layout, typed) = (&protocol.layout, &protocol.notation.0);
    let has_labels = layout.empty.iter().flatten().filter(|shown| typed.contains(shown)).count()
        > 1
        && layout.empty[2] != layout.empty[3];
    if has_labels && layout.marks.iter().any(|mark| typed.contains(mark)) {
        return ProbeResult::QuestionsRemain;
    } else if counts[0] > 0 && !protocol.answers.is_empty() {
        return ProbeResult::DeadEnd;
    }
    let fits = symmetries().map(|turned| (agreement(&boards[1..], turned), turned));
    if let Some((MIN_MOVES.., turned)) = fits.max_by_key(|fit| fit.0) {
        let starter = boards[1..].iter().flatten().find_map(|board| board.mark(turned[DRAW[0]]));
        if starter == Some(Player::O) {
            protocol.layout.swap_marks();
        }
        return ProbeResult::Fits(arranged(protocol, turned));
    }
    match counts.iter().enumerate().find(|&(_, &count)| count > 0) {
        Some(_) if counts.get(2) == Some(&2) => ProbeResult::WrongCells(protocol),
        Some((moves, &count)) if count < moves => ProbeResult::QuestionsRemain,
        _ => ProbeResult::Nothing,
    }
}

/// Plays each cell as a first move, and accepts the notation if nearly all land as predicted.
pub fn survey(runner: &Runner, protocol: InputProtocol) -> io::Result<Option<InputProtocol>> {
    let (mut landings, mut best) = (Vec::new(), None);
    for cell in position::cells() {
        let mut dialogue = Dialogue::start(runner, &protocol.answers)?;
        let opened = dialogue.steps.len();
        protocol
            .notation
            .of(cell, Player::X)
            .split('\n')
            .try_for_each(|line| dialogue.type_line(line))?;
        let boards = protocol.layout.read(&lines(&dialogue.steps[opened..])).boards;
        let board = boards.into_iter().find(|&board| marks(board) == 1);
        landings
            .push(board.and_then(|board| position::cells().find(|&it| board.mark(it).is_some())));
        let misses = |turned: &[Cell; 9]| {
            landings.iter().zip(turned).filter(|&(&landed, &meant)| landed != Some(meant)).count()
        };
        best = symmetries().min_by_key(misses).filter(|turned| misses(turned) <= 9 - MIN_IN_ORDER);
        if best.is_none() {
            break;
        }
    }
    Ok(best.map(|turned| arranged(protocol, turned)))
}

/// Plays each cell as a first move against the computer. Accepts the notation if nearly all land as
/// predicted, each with one reply.
pub fn survey_computer(
    runner: &Runner,
    mut protocol: InputProtocol,
) -> io::Result<Option<InputProtocol>> {
    // A notation that was read from a board of numbers has a mark for the computer's first move.
    if protocol
        .notation
        .0
        .iter()
        .any(|typed| protocol.layout.marks.contains(typed) && !text::is_number(typed))
    {
        return Ok(None);
    }
    let first_round = |&cell: &Cell| {
        let mut session = Session::open(runner, &protocol)?;
        let before = session.board();
        let boards = session.enter(&protocol.notation.of(cell, Player::X), false)?.boards;
        let after =
            boards.into_iter().find(|&it| marks(before) <= 1 && marks(it) == marks(before) + 2);
        Ok((before, after))
    };
    let (mut rounds, mut best) = (Vec::new(), None);
    let cells: Vec<Cell> = position::cells().collect();
    for cells in cells.chunks(protocol.jobs(1)) {
        rounds.extend(parallel::map(
            cells,
            cells.len(),
            &ProgressBar::hidden(),
            || true,
            first_round,
        )?);
        let misses = |turned: &[Cell; 9]| {
            let is_miss = |&(&(before, after), &cell): &(&(Grid, Option<Grid>), &Cell)| {
                marks(before) > 1
                    || before.mark(cell).is_none() && after.is_none_or(|it| it.mark(cell).is_none())
            };
            rounds.iter().zip(turned).filter(is_miss).count()
        };
        best = symmetries().min_by_key(misses).filter(|turned| misses(turned) <= 9 - MIN_IN_ORDER);
        if best.is_none() {
            break;
        }
    }
    protocol.has_computer = true;
    Ok(best.map(|turned| arranged(protocol, turned)))
}

fn lines(steps: &[Step]) -> Vec<String> {
    steps.iter().flat_map(|step| step.lines.iter().cloned()).collect()
}

/// For each line of a move, the prompts before it in the first moves.
fn prompts(steps: &[Step], lines: usize, answers: &[String]) -> Vec<HashSet<String>> {
    let before = |line| steps.iter().skip(line).step_by(lines).take(MIN_MOVES);
    (0..lines)
        .map(|line| before(line).map(|it| text::prompt(&it.lines, answers)).collect())
        .collect()
}

fn has_chosen_mark(protocol: &InputProtocol) -> bool {
    let is_mark = |answer: &String| {
        answer.starts_with(&protocol.layout.marks[0])
            || answer.len() == 1 && answer.contains(['x', 'X', 'o', 'O'])
    };
    protocol.answers.iter().any(is_mark)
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

/// Counts the moves that land as predicted, if the board is `turned` this way.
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

/// Reorders the notation to match the screen. If empty cells show what to type, those labels are
/// used.
fn arranged(mut protocol: InputProtocol, turned: [Cell; 9]) -> InputProtocol {
    let mut cells = protocol.notation.0.clone();
    for (typed, cell) in protocol.notation.0.iter().zip(turned) {
        cells[place(cell)] = typed.clone();
    }
    let labels = protocol.layout.empty.clone().map(Option::unwrap_or_default);
    let is_labelled = cells.iter().all(|typed| labels.contains(typed));
    protocol.notation = Notation(if is_labelled { labels } else { cells });
    protocol
}
