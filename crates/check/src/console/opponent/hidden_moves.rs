//! Some programs only draw the computer's move together with the player's next one. A cell that
//! looks free is then taken, and every position that is read from the screen is wrong.

use std::io;

use noughts_game::{Cell, Player};

use crate::console::dialogue::Runner;
use crate::console::play::{InputProtocol, MAX_REPLAYS, Session};
use crate::fault::Fault;
use crate::games::position::{free_cells, marks};
use crate::judge::classify::JudgedGame;

/// Returns a game with a move that did not land, unless its cell is seen to have been free.
pub fn unexplained_refusal<'a>(
    runner: &Runner,
    protocol: &InputProtocol,
    games: &'a [JudgedGame<'a>],
) -> io::Result<Option<&'a JudgedGame<'a>>> {
    let is_refused = |game: &&JudgedGame| matches!(game.fault(), Some(Fault::MoveIgnored(_)));
    let Some(game) = games.iter().filter(is_refused).min_by_key(|game| game.turns().len()) else {
        return Ok(None);
    };
    for attempt in 0..MAX_REPLAYS {
        if last_cell_stays_free(runner, protocol, game.turns(), attempt)? {
            return Ok(None);
        }
    }
    Ok(Some(game))
}

/// Types the `moves`, and then another on a cell that depends on the `attempt`. Returns whether that
/// one lands while the last of the `moves` still has no mark.
fn last_cell_stays_free(
    runner: &Runner,
    protocol: &InputProtocol,
    moves: &[Cell],
    attempt: usize,
) -> io::Result<bool> {
    let Some(&refused) = moves.last() else { return Ok(false) };
    let mut session = Session::open(runner, protocol)?;
    let human = if marks(session.board()) == 0 { Player::X } else { Player::O };
    for &cell in moves {
        session.enter(&protocol.notation.of(cell, human), cell == refused)?;
    }
    let others = free_cells(session.board()).filter(|&cell| cell != refused);
    let Some(other) = others.cycle().nth(attempt) else { return Ok(false) };
    session.enter(&protocol.notation.of(other, human), false)?;
    let board = session.board();
    Ok(board.mark(other).is_some() && board.mark(refused).is_none())
}
