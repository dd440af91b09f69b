//! What a program does with junk and with a cell off the board, and other remarks that cost nothing.

use std::io;

use indicatif::ProgressBar;
use noughts_game::{Cell, Player};

use crate::console::dialogue::Runner;
use crate::console::findings::{Advice, AdviceKind, Effect};
use crate::console::play::{InputProtocol, Session};
use crate::games::position::{cell_at, cells, marks, winner};
use crate::grid::Grid;
use crate::judge::classify::JudgedGame;
use crate::judge::progress::Progress;
use crate::parse::text::has_word;
use crate::sandbox::{Ending, parallel};

/// Returns one piece of advice for each kind of invalid input and each effect.
pub fn all(runner: &Runner, protocol: &InputProtocol, jobs: usize) -> io::Result<Vec<Advice>> {
    let advise = |input: &_| advise(runner, protocol, input);
    let advice =
        parallel::map(&invalid_inputs(protocol), jobs, &ProgressBar::hidden(), || true, advise)?;
    let mut advice: Vec<_> = advice.into_iter().flatten().collect();
    advice.dedup_by_key(|advice| (advice.kind, advice.effect));
    Ok(advice)
}

fn invalid_inputs(protocol: &InputProtocol) -> Vec<(AdviceKind, String)> {
    let off_board = protocol.notation.off_board(Player::O).into_iter();
    let junk = (AdviceKind::Junk, protocol.notation.junk());
    [junk].into_iter().chain(off_board.map(|typed| (AdviceKind::OffBoard, typed))).collect()
}

/// Types invalid input between two moves, and returns its effect. Input that is simply refused has
/// none.
fn advise(
    runner: &Runner,
    protocol: &InputProtocol,
    (kind, typed): &(AdviceKind, String),
) -> io::Result<Option<Advice>> {
    let mut session = Session::open(runner, protocol)?;
    let Some(first) = free_edge(session.board()) else { return Ok(None) };
    if session.enter(&protocol.notation.of(first, Player::X), false)?.ending.is_some() {
        return Ok(None);
    }
    let before = session.board();
    let reply = session.enter(typed, true)?;
    let effect = match reply.ending {
        Some(_) if reply.has_crashed => Some(Effect::Crashes),
        Some(Ending::EndlessOutput | Ending::TimedOut) => Some(Effect::Loops),
        Some(_) => Some(Effect::Ends),
        None if protocol.has_computer => effect_against_computer(before, &reply.boards, first),
        None => {
            let second = cell_at(3);
            let next = session.enter(&protocol.notation.of(second, Player::O), false)?;
            let board = next.boards.into_iter().find(|board| board.mark(second).is_some());
            board.and_then(|board| match marks(board) {
                3.. => Some(Effect::PlacesMark),
                _ if protocol.layout.marks.len() < 2 => None,
                _ => (board.mark(first) == board.mark(second)).then_some(Effect::CostsTurn),
            })
        }
    };
    Ok(effect.map(|effect| Advice { kind: *kind, typed: typed.clone(), effect }))
}

/// Returns a free cell that is no corner, since a negative index would wrap around to one.
fn free_edge(board: Grid) -> Option<Cell> {
    [1, 3].map(cell_at).into_iter().find(|&cell| board.mark(cell).is_none())
}

/// Compares the board before invalid input with those after it. The human has a mark on `own_cell`.
fn effect_against_computer(before: Grid, after: &[Grid], own_cell: Cell) -> Option<Effect> {
    let human = before.mark(own_cell)?;
    let has_gained = |player| {
        let mut others = cells().filter(|&cell| before.mark(cell) != Some(player));
        others.any(|cell| after.iter().any(|board| board.mark(cell) == Some(player)))
    };
    if has_gained(human) {
        Some(Effect::PlacesMark)
    } else {
        // The computer may still have owed its answer to the first move.
        (has_gained(human.other()) && marks(before) > 1).then_some(Effect::CostsTurn)
    }
}

/// Returns advice if no draw is followed by a board.
pub fn hidden_ninth_move(games: &[JudgedGame], protocol: &InputProtocol) -> Option<Advice> {
    let mut last_turns = games.iter().filter_map(|game| {
        let Progress::Ends(turn, _) = game.progress else { return None };
        let end = game.transcript.positions[turn + 1];
        (end.is_full() && winner(end).is_none()).then_some((game.transcript, turn))
    });
    let is_hidden = last_turns.clone().all(|(transcript, turn)| {
        let reply = &transcript.replies[turn];
        // Three lines without words may be a board that is drawn in another way.
        reply.boards.iter().all(|board| !board.is_full())
            && reply.text.iter().filter(|line| !has_word(line)).count() < 3
    });
    let (transcript, turn) = last_turns.next()?;
    let typed = protocol.notation.of(transcript.turns[turn], Player::X);
    is_hidden.then_some(Advice { kind: AdviceKind::NinthMove, typed, effect: Effect::NotDrawn })
}
