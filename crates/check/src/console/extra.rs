//! Checks that need other input than the games of the suite.

use std::io;

use noughts_game::Player;

use crate::console::dialogue::Runner;
use crate::console::discover::answers;
use crate::console::findings::{Advice, AdviceKind, Effect, FailingGame};
use crate::console::play::{InputProtocol, Session};
use crate::fault::Fault;
use crate::games::position::{cell_at, marks, mover, reached};

/// Where the player types the mark, returns a game in which X is allowed to move twice running.
pub fn move_out_of_turn(
    runner: &Runner,
    protocol: &InputProtocol,
) -> io::Result<Option<FailingGame>> {
    let moves = [0, 4].map(cell_at);
    let notation = &protocol.notation;
    if notation.of(moves[0], Player::X) == notation.of(moves[0], Player::O) {
        return Ok(None);
    }
    let mut session = Session::open(runner, protocol)?;
    session.enter(&notation.of(moves[0], Player::X), false)?;
    let reply = session.enter(&notation.of(moves[1], Player::X), false)?;
    let is_allowed = reply.boards.iter().any(|board| {
        board.mark(moves[0]).is_some() && board.mark(moves[0]) == board.mark(moves[1])
    });
    Ok(is_allowed.then(|| FailingGame {
        faults: vec![Fault::MovesOutOfTurn],
        moves: moves.into(),
        starter: None,
        varies: false,
        excerpt: session.excerpt(),
    }))
}

/// Wins a game, agrees to another round if one is offered, and makes a move in it.
pub fn second_round(runner: &Runner, protocol: &InputProtocol) -> io::Result<Option<Advice>> {
    let first_game = [0, 3, 1, 4, 2].map(cell_at);
    let free_cell = cell_at(8);
    // The questions before the first move may or may not be asked again.
    let mut openings = vec![&protocol.answers[..], &[]];
    openings.dedup();
    for opening in openings {
        let mut session = Session::open(runner, protocol)?;
        for (turn, &cell) in first_game.iter().enumerate() {
            let typed = protocol.notation.of(cell, mover(reached(&first_game[..turn])));
            if session.enter(&typed, false)?.ending.is_some() {
                return Ok(None);
            }
        }
        let Some(typed) = answers::agreement(session.screen()) else { return Ok(None) };
        let advice = |effect| {
            Ok(Some(Advice { kind: AdviceKind::SecondRound, typed: typed.clone(), effect }))
        };
        let reply = session.enter(&typed, false)?;
        if reply.has_crashed && !reply.has_outside_error {
            return advice(Effect::Crashes);
        }
        let mut boards = reply.boards;
        for answer in opening {
            session.enter(answer, false)?;
        }
        boards.extend(session.enter(&protocol.notation.of(free_cell, Player::X), false)?.boards);
        let Some(board) = boards.into_iter().rfind(|board| board.mark(free_cell).is_some()) else {
            continue;
        };
        if marks(board) == 1 {
            break;
        }
        if first_game.iter().all(|&cell| board.mark(cell).is_some()) {
            return advice(Effect::OldBoard);
        }
    }
    Ok(None)
}
