//! Tests a guess on first moves alone, each in a run of its own. That works where a whole game does
//! not: against a computer, and in a program whose games soon go wrong.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::io;

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use super::orientation::{arranged, symmetries};
use super::test_game::{TestGame, drawing};
use crate::console::dialogue::Runner;
use crate::console::notation::Notation;
use crate::console::play::{InputProtocol, Session};
use crate::games::position::{self, marks};
use crate::grid::Grid;
use crate::parse::layout::Layout;
use crate::parse::{find_layout, text};
use crate::sandbox::{Ending, parallel};

/// If fewer cells than this land as predicted, the guess is wrong, and not the program.
const MIN_IN_ORDER: usize = 7;

/// One place in each row and column. The centre is left out, since a computer often opens there.
const SPREAD_PLACES: [usize; 3] = [0, 5, 7];
const OTHER_PLACES: [usize; 5] = [1, 2, 3, 6, 8];

/// Finds the board of a program whose test `game` never filled it.
pub fn layout(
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
    let [top, middle, bottom] = SPREAD_PLACES;
    let (top, middle) = (reply(top)?, reply(middle)?);
    if drawing(&top) == drawing(&middle) {
        return Ok(None);
    }
    let candidates = find_layout::of_first_moves(&[top, middle, reply(bottom)?], &game.screens());
    if candidates.is_empty() {
        return Ok(None);
    }
    // Three marks may fit a layout that misses the other cells, if the rows are spaced differently.
    let others = OTHER_PLACES.into_iter().map(reply).collect::<io::Result<Vec<_>>>()?;
    let moves_shown = |layout: &Layout| {
        let has_mark = |board: &Grid| marks(*board) > 0;
        others.iter().filter(|reply| layout.read(reply).boards.iter().any(has_mark)).count()
    };
    Ok(candidates.into_iter().min_by_key(|layout| Reverse(moves_shown(layout))))
}

/// Plays each cell as a first move, and accepts the notation if nearly all land as predicted. Names
/// that are not numbers may come in any order, as long as each has a cell of its own. If the
/// protocol has a computer, that is one which opens the game and need not reply.
pub fn survey(runner: &Runner, protocol: InputProtocol) -> io::Result<Option<InputProtocol>> {
    let (mut landings, mut best) = (Vec::new(), None);
    let has_any_order = !protocol.notation.0[0].contains(char::is_numeric);
    for place in 0..9 {
        let game = TestGame::play(&[place], runner, &protocol.answers, &protocol.notation)?;
        landings.push(landing(&protocol, &game.screens()));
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

/// Returns the cell that got a mark by the first move. The first of the `screens` is the one before
/// that move.
fn landing(protocol: &InputProtocol, screens: &[Vec<String>]) -> Option<Cell> {
    let board_with = |count: usize, lines: &[String]| {
        protocol.layout.read(lines).boards.into_iter().find(|&board| marks(board) == count)
    };
    let before = if protocol.has_computer { board_with(1, &screens[0])? } else { Grid::default() };
    let after = board_with(marks(before) + 1, &screens[1..].concat())?;
    position::free_cells(before).find(|&cell| after.mark(cell).is_some())
}

/// Plays each cell as a first move against the computer. Accepts the notation if nearly all land as
/// predicted, each with one reply, and returns it with the number that do not.
pub fn survey_computer(
    runner: &Runner,
    mut protocol: InputProtocol,
) -> io::Result<Option<(InputProtocol, usize)>> {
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
        let fewest = symmetries().map(|turned| (turned, misses(&turned))).min_by_key(|it| it.1);
        best = fewest.filter(|&(_, misses)| misses <= 9 - MIN_IN_ORDER);
        if best.is_none() {
            break;
        }
    }
    protocol.has_computer = true;
    Ok(best.map(|(turned, misses)| (arranged(protocol, turned), misses)))
}
