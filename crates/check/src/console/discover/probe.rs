//! Tests a guess at how a game opens and how its moves are typed, by playing a draw.

use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use crate::console::dialogue::{self, Dialogue, Runner, Step};
use crate::console::notation::Notation;
use crate::console::play::{InputProtocol, Session};
use crate::games::position::{self, cell_at, marks, place};
use crate::grid::Grid;
use crate::judge::transcript::Excerpt;
use crate::parse::layout::Layout;
use crate::parse::{find_layout, text};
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

/// The steps of a test game.
struct TestGame {
    steps: Vec<Step>,
    /// How many steps there were before the first move, and after each move.
    ends: Vec<usize>,
    mostly_sleeps: bool,
}

impl TestGame {
    /// Types the moves on these `places`, whatever the program shows, until it ends.
    fn play(
        places: &[usize],
        runner: &Runner,
        answers: &[String],
        notation: &Notation,
    ) -> io::Result<Self> {
        let started = Instant::now();
        let mut dialogue = Dialogue::start(runner, answers)?;
        let mut ends = vec![dialogue.steps.len()];
        for (&place, mover) in places.iter().zip([Player::X, Player::O].into_iter().cycle()) {
            if !dialogue.is_over() {
                let typed = notation.of(cell_at(place), mover);
                typed.split('\n').try_for_each(|line| dialogue.type_line(line))?;
                ends.push(dialogue.steps.len());
            }
        }
        let mostly_sleeps = dialogue.asleep() > MIN_SLEEP.max(started.elapsed() / 2);
        Ok(Self { steps: dialogue.steps, ends, mostly_sleeps })
    }

    /// Returns the lines that were shown before the first move, and in reply to each move.
    fn screens(&self) -> Vec<Vec<String>> {
        let moves = self.ends.windows(2).map(|ends| &self.steps[ends[0]..ends[1]]);
        let lines = |steps: &[Step]| steps.iter().flat_map(|step| step.lines.clone()).collect();
        [&self.steps[..self.ends[0]]].into_iter().chain(moves).map(lines).collect()
    }

    fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The excerpt ends after the first move, unless the program has printed nothing by then.
    fn excerpt(&self) -> Excerpt {
        let (steps, prompt) = (&self.steps, self.ends[0] - 1);
        let has_printed = |&end: &usize| steps[prompt..end].iter().any(|it| !it.lines.is_empty());
        match self.ends.iter().skip(1).copied().find(has_printed) {
            Some(end) => dialogue::excerpt(&steps[..end], prompt),
            None => {
                let end = *self.ends.get(1).unwrap_or(&self.ends[0]);
                Excerpt { screen: Vec::new(), ..dialogue::excerpt(&steps[..end], 0) }
            }
        }
    }

    /// Whether the first move was followed by something like a board that was not shown before.
    fn has_new_drawing(&self) -> bool {
        let screens = self.screens();
        let [before, after, ..] = &screens[..] else { return false };
        let drawn = drawing(after);
        drawn.len() >= 3 && drawn.iter().any(|line| !before.contains(line))
    }
}

/// Returns the lines that may be part of a board.
fn drawing(screen: &[String]) -> Vec<&String> {
    screen.iter().filter(|line| !line.is_empty() && !text::has_word(line)).collect()
}

/// Finds the board of a program whose games never fill it, by playing three first moves.
fn layout_of_first_moves(
    game: &TestGame,
    runner: &Runner,
    answers: &[String],
    notation: &Notation,
) -> io::Result<Option<Layout>> {
    // A computer that is right may think for too long, or print all the boards that it considers.
    let was_stopped = matches!(game.last().ending, Some(Ending::TimedOut | Ending::EndlessOutput));
    if was_stopped || !game.has_new_drawing() {
        return Ok(None);
    }
    let reply = |place| {
        let screens = TestGame::play(&[place], runner, answers, notation)?.screens();
        io::Result::Ok(screens.into_iter().nth(1).unwrap_or_default())
    };
    let (corner, centre) = (reply(0)?, reply(4)?);
    if drawing(&corner) == drawing(&centre) {
        return Ok(None);
    }
    Ok(find_layout::of_first_moves(&[corner, centre, reply(8)?], &game.screens()))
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
        layout = layout_of_first_moves(game, runner, answers, notation)?;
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
        ProbeResult::Fits(protocol) if has_one_mark => ProbeResult::OneMark(protocol),
        ProbeResult::Nothing if is_from_first_moves && !has_spare_line && !may_hide_computer => {
            ProbeResult::FirstMovesOnly(protocol)
        }
        outcome => outcome,
    })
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

/// Plays each cell as a first move, and accepts the notation if nearly all land as predicted. Names
/// that are not numbers may come in any order, as long as each has a cell of its own.
pub fn survey(runner: &Runner, protocol: InputProtocol) -> io::Result<Option<InputProtocol>> {
    let (mut landings, mut best) = (Vec::new(), None);
    let has_any_order = !protocol.notation.0[0].contains(char::is_numeric);
    for place in 0..9 {
        let game = TestGame::play(&[place], runner, &protocol.answers, &protocol.notation)?;
        let boards = protocol.layout.read(&game.screens()[1..].concat()).boards;
        let board = boards.into_iter().find(|&board| marks(board) == 1);
        landings
            .push(board.and_then(|board| position::cells().find(|&it| board.mark(it).is_some())));
        let misses = |turned: &[Cell; 9]| {
            landings.iter().zip(turned).filter(|&(&landed, &meant)| landed != Some(meant)).count()
        };
        best = symmetries().min_by_key(misses).filter(|turned| misses(turned) <= 9 - MIN_IN_ORDER);
        let own_cells: HashSet<_> = landings.iter().flatten().collect();
        if has_any_order && own_cells.len() == landings.len() {
            best = Vec::from_iter(landings.iter().flatten().copied()).try_into().ok();
        } else if best.is_none() {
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
    for cells in cells.chunks(protocol.jobs(runner.jobs)) {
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

/// For each line of a move, the prompts before it in the first moves.
fn prompts(steps: &[Step], lines: usize, answers: &[String]) -> Vec<HashSet<String>> {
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
