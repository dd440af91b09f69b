//! Tests a guess at how a game opens and how its moves are typed, by playing a draw.

use std::collections::HashSet;
use std::io;

use noughts_game::{Cell, Player};

use super::first_moves;
use super::orientation::{arranged, symmetries};
use super::test_game::TestGame;
use crate::console::dialogue::{Runner, Step};
use crate::console::notation::Notation;
use crate::console::play::InputProtocol;
use crate::games::position::{cells, marks};
use crate::grid::Grid;
use crate::judge::transcript::Excerpt;
use crate::parse::layout::Layout;
use crate::parse::{find_layout, text};
use crate::sandbox::Ending;

/// A drawn game that touches every row and column within three moves, and has no symmetry after
/// four.
const DRAW: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
/// Against a computer, the draw may end before any mark is made in some row. These games start in
/// every row and column without the centre.
const AROUND_THE_CENTRE: [[usize; 9]; 2] =
    [[3, 2, 7, 5, 0, 8, 1, 6, 4], [1, 5, 6, 3, 8, 0, 7, 2, 4]];
const MIN_MOVES: usize = 4;

/// What playing a test game showed about a guess.
pub enum ProbeResult {
    /// Marks appear where they were meant, on a board that is at most turned or mirrored.
    Fits(InputProtocol),
    /// The guess fits, but both players get the same mark.
    OneMark(InputProtocol),
    /// Each move adds a mark, but not where it was meant.
    WrongCells(InputProtocol),
    /// A first move shows on the board, but the game ends or goes wrong too soon to test the guess.
    FirstMovesOnly(InputProtocol),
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
    /// The screen after the first move, if the program then waits for more.
    pub after_first_move: Vec<String>,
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
    places: [usize; 9],
    runner: &Runner,
    answers: &[String],
    notation: &Notation,
) -> io::Result<Probe> {
    let game = TestGame::play(&places, runner, answers, notation)?;
    let last = game.last();
    let has_failed = last.crash().is_some() || last.ending == Some(Ending::TimedOut);
    let asks_more =
        game.ends.get(1).map(|end| &game.steps[end - 1]).filter(|it| it.ending.is_none());
    Ok(Probe {
        outcome: evaluate(&game, runner, answers, notation)?,
        excerpt: game.excerpt(),
        after_first_move: asks_more.map(|step| step.lines.clone()).unwrap_or_default(),
        failure: has_failed.then(|| (game.steps.len() - game.ends[0], last.clone())),
    })
}

fn evaluate(
    game: &TestGame,
    runner: &Runner,
    answers: &[String],
    notation: &Notation,
) -> io::Result<ProbeResult> {
    let (screens, opened) = (game.screens(), game.ends[0]);
    let Ok(mut layout) = find_layout::find(&screens) else { return Ok(ProbeResult::DeadEnd) };
    let is_from_first_moves = layout.is_none();
    if is_from_first_moves {
        layout = first_moves::layout(game, runner, answers, notation)?;
    }
    let Some(layout) = layout else {
        let replies = &game.steps[opened..];
        let is_rejected = replies.iter().all(|reply| reply.lines == replies[0].lines);
        return Ok(if is_rejected { ProbeResult::Rejected } else { ProbeResult::Nothing });
    };
    let protocol = InputProtocol {
        answers: answers.into(),
        notation: notation.clone(),
        layout,
        prompts: prompts(&game.steps[opened - 1..], notation.lines_per_move(), answers),
        pauses_after_refusal: false,
        mostly_sleeps: game.mostly_sleeps,
        has_computer: false,
    };
    // One mark for both players is a fault, unless our answers chose it or the marks differ only in
    // colour.
    let has_one_mark = protocol.layout.marks.len() == 1;
    let is_blind = has_one_mark
        && screens.len() > 2
        && (has_chosen_both_marks(&protocol) || game.steps.iter().any(|step| step.has_colour));
    let after_one_line = protocol.layout.read(&game.steps[opened].lines).boards;
    let needs_only_one_line = after_one_line.into_iter().any(|it| marks(it) > 0);
    let has_spare_line = needs_only_one_line && notation.lines_per_move() > 1;
    // A computer whose mark is unknown would seem to refuse moves, and to end games too soon.
    let may_hide_computer = has_one_mark && screens.len() > 2 && !game.last().has_own_crash();
    Ok(match outcome(protocol.clone(), &screens) {
        // Our two lines were two moves, so the second mark is not a computer's.
        ProbeResult::Computer(_) if has_spare_line && notation.0[0].trim_end().contains('\n') => {
            ProbeResult::Nothing
        }
        _ if is_blind => ProbeResult::Nothing,
        // Our second line may have used up the other player's turn.
        _ if has_one_mark && has_spare_line => ProbeResult::Nothing,
        ProbeResult::Nothing | ProbeResult::WrongCells(_)
            if !has_spare_line && computer_only_opens(&protocol.layout, &screens) =>
        {
            ProbeResult::FirstMovesOnly(InputProtocol { has_computer: true, ..protocol })
        }
        ProbeResult::Fits(protocol) if has_one_mark => ProbeResult::OneMark(protocol),
        ProbeResult::Nothing if is_from_first_moves && !has_spare_line && !may_hide_computer => {
            ProbeResult::FirstMovesOnly(protocol)
        }
        outcome => outcome,
    })
}

/// Whether a computer opened the game and never moved again, since the program ended at our first
/// move or went on with our marks alone.
fn computer_only_opens(layout: &Layout, screens: &[Vec<String>]) -> bool {
    let shown_first = layout.read(&screens[0]).boards;
    let Some(opening) = shown_first.into_iter().find(|&it| marks(it) == 1) else { return false };
    let computer = cells().find_map(|cell| opening.mark(cell));
    let has_no_reply =
        |board: &Grid| cells().filter(|&cell| board.mark(cell) == computer).count() <= 1;
    let later = layout.read(&screens[1..].concat()).boards;
    // A reply that is drawn late, or in a way that was not read, would show with our second move.
    let own_moves = if screens.len() == 2 { 1 } else { 2 };
    later.iter().all(has_no_reply) && later.iter().any(|&board| marks(board) == 1 + own_moves)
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

/// For each line of a move, the prompts before it in the first moves.
pub fn prompts(steps: &[Step], lines: usize, answers: &[String]) -> Vec<HashSet<String>> {
    let before = |line| steps.iter().skip(line).step_by(lines).take(MIN_MOVES);
    (0..lines)
        .map(|line| before(line).map(|it| text::prompt(&it.lines, answers)).collect())
        .collect()
}

/// Whether our answers may have given both players the same mark: the mark is the start of a name,
/// or more than one answer is a mark.
fn has_chosen_both_marks(protocol: &InputProtocol) -> bool {
    let (answers, mark) = (&protocol.answers, &protocol.layout.marks[0]);
    let is_mark = |answer: &&String| ["X", "O", "x", "o"].contains(&answer.as_str());
    answers.iter().filter(is_mark).count() > 1
        || answers.iter().any(|answer| answer.starts_with(mark) && !is_mark(&answer))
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
