//! What can be seen on the board in Ultimate tic-tac-toe: what a move takes, and what it gives away.

use crate::place::Places;
use crate::ultimate::{Move, UltimateBoard};
use crate::{Cell, Outcome, Place, Player, Position};

use super::{Flag, Reason};

/// What a move hands to the other player, by where it sends them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// They may move in any open board.
    FreeMove,
    /// They have to move in this board, and can win it.
    WinnableBoard(Place),
    /// They have to move in this board, and cannot win it yet.
    SafeBoard(Place),
}

/// Where the move on `cell` sends the other player. It is `None` if the move is illegal or ends the
/// game, and under the other rules.
pub fn destination(position: &Position, cell: Cell) -> Option<Destination> {
    let mut next = position.clone();
    next.play(cell).ok()?;
    let boards = next.ultimate()?;
    if next.outcome().is_some() {
        return None;
    }
    Some(match boards.due() {
        None => Destination::FreeMove,
        Some(due) if boards.winning_places(next.turn(), due).is_empty() => {
            Destination::SafeBoard(due)
        }
        Some(due) => Destination::WinnableBoard(due),
    })
}

/// Names the most that the legal move on `cell` achieves.
pub(super) fn identify(position: &Position, boards: &UltimateBoard, cell: Cell) -> Option<Reason> {
    let (mover, Move { board, place }) = (position.turn(), Move::on(cell)?);
    let next = position.after(cell);
    if next.outcome() == Some(Outcome::Win(mover)) {
        return Some(Reason::Wins(next.winning_cells()));
    }
    // If the other player can now win at once, nothing else that the move does matters.
    if next.winning_moves().next().is_some() {
        return None;
    }
    if boards.winning_places(mover, board).contains(place) {
        return Some(Reason::WinsBoard(board));
    }
    if boards.winning_places(mover.other(), board) == Places::only(place) {
        return Some(Reason::BlocksBoard(board));
    }
    let had_a_threat = !boards.winning_places(mover, board).is_empty();
    if !had_a_threat && let Some(threat) = next.ultimate()?.winning_places(mover, board).first() {
        let decides_the_game = boards.won(mover).completions().contains(board);
        return Some(if decides_the_game {
            Reason::Threatens(board.cell(threat))
        } else {
            Reason::ThreatensBoard(board)
        });
    }
    // A safe board is worth a mention only if some other move gives more away.
    let is_safe = |cell| matches!(destination(position, cell), Some(Destination::SafeBoard(_)));
    match destination(position, cell)? {
        Destination::SafeBoard(due) if !position.legal_moves().all(is_safe) => {
            Some(Reason::SendsToSafeBoard(due))
        }
        _ => None,
    }
}

/// The cells on which `player` would win one of the open boards `among`, wherever the next move is due.
pub(super) fn winning_cells(boards: &UltimateBoard, player: Player, among: Places) -> Vec<Cell> {
    let mut cells = Vec::new();
    for board in (among & boards.open()).iter() {
        cells.extend(boards.winning_places(player, board).iter().map(|place| board.cell(place)));
    }
    cells
}

/// The fault of a move that lets the other player win at once, if another move would not have.
pub(super) fn allowed_win(position: &Position, cell: Cell) -> Option<Flag> {
    let winning_reply = |cell| position.after(cell).winning_moves().next();
    let reply = winning_reply(cell)?;
    position
        .legal_moves()
        .any(|other| winning_reply(other).is_none())
        .then_some(Flag::AllowsWin(reply))
}

/// What can be seen of why the move on `cell` is worse than that on `better`. Good moves often give a
/// board away too, so this is a fault only in a move that the search has found to be bad.
pub(super) fn difference(position: &Position, cell: Cell, better: Cell) -> Option<Flag> {
    let boards = position.ultimate()?;
    let taken = winning_cells(boards, position.turn(), boards.playable());
    let given = destination(position, cell)?;
    match given {
        _ if destination(position, better) == Some(given) => {}
        Destination::FreeMove => return Some(Flag::GivesFreeMove),
        Destination::WinnableBoard(board) => return Some(Flag::SendsToWinnableBoard(board)),
        Destination::SafeBoard(_) => {}
    }
    (taken.contains(&better) && !taken.contains(&cell)).then_some(Flag::MissedBoard(better))
}
