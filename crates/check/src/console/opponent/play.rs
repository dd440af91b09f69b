//! Plays one game against the computer, reading each of its moves from the screen.

use std::io;

use noughts_game::{Cell, Player};

use crate::console::dialogue::Runner;
use crate::console::play::{InputProtocol, Session};
use crate::games::position::{
    after, cells, free_cells, is_over, marks, mover, non_winning_move, winner, with_marks_swapped,
};
use crate::grid::Grid;
use crate::judge::transcript::{GameKind, Reply, Transcript};
use crate::parse::text;
use crate::sandbox::Ending;

/// Plays until the game is over, goes wrong, or `choose` returns no move. `choose` gets the
/// transcript so far.
pub fn play(
    runner: &Runner,
    protocol: &InputProtocol,
    mut choose: impl FnMut(&Transcript) -> Option<Cell>,
) -> io::Result<Transcript> {
    let mut session = Session::open(runner, protocol)?;
    let screens = session.opening();
    let shown = session.board();
    let first_mark = cells().find_map(|cell| shown.mark(cell));
    let human = if first_mark.is_some() { Player::O } else { Player::X };
    let opening: Vec<_> = screens.into_iter().map(|screen| screen.text).collect();
    let mut prompts =
        Vec::from_iter(opening.last().map(|lines| text::prompt(lines, &protocol.answers)));
    let mut transcript =
        Transcript::new(GameKind::AgainstComputer { human }, &[], Vec::new(), opening, Vec::new());
    transcript.starter = first_mark.unwrap_or(Player::X);
    transcript.positions[0] = normalised(shown, transcript.starter);

    while !session.is_over() && marks(shown) <= 1 {
        let before = transcript.end();
        let was_over = is_over(before);
        let next_move = if was_over { Some(non_winning_move(before)) } else { choose(&transcript) };
        let Some(cell) = next_move else { break };
        let is_taken = before.mark(cell).is_some();
        let mut reply = session.enter(&protocol.notation.of(cell, human), is_taken && !was_over)?;
        if marks(before) == 0 {
            transcript.starter =
                reply.boards.iter().find_map(|board| board.mark(cell)).unwrap_or(Player::X);
        }
        reply.boards.iter_mut().for_each(|board| *board = normalised(*board, transcript.starter));

        let prompt = text::prompt(&reply.text, &protocol.answers);
        let mut position = after(before, cell);
        if !was_over && !is_taken && !is_over(position) {
            drop_considered_boards(&mut reply.boards, position);
            let asks_move = reply.ending.is_none() && prompts.contains(&prompt);
            position = after_computer(position, &reply, asks_move).unwrap_or(position);
        }
        prompts.push(prompt);
        transcript.positions.push(position);
        transcript.turns.push(cell);
        let is_known = |board: &Grid| marks(*board) == 0 || transcript.positions.contains(board);
        let goes_on = if is_taken {
            reply.boards.iter().all(is_known)
        } else {
            is_over(position) || mover(position) == human
        };
        transcript.replies.push(reply);
        if !was_over {
            transcript.game.push(cell);
        }
        if was_over || !goes_on {
            break;
        }
    }
    Ok(transcript)
}

/// Returns the board with X for whoever started.
fn normalised(board: Grid, starter: Player) -> Grid {
    if starter == Player::O { with_marks_swapped(board) } else { board }
}

/// Leaves out the boards that a computer prints while it weighs its moves from this `position`.
/// Several different answers cannot all have been played, so only the last one counts.
fn drop_considered_boards(boards: &mut Vec<Grid>, position: Grid) {
    let is_answer = |board: Grid| free_cells(position).any(|cell| after(position, cell) == board);
    let is_later = |board: Grid| marks(board) > marks(position);
    let Some(played) = boards.iter().copied().rfind(|&board| is_later(board)) else { return };
    if is_answer(played) && boards.iter().any(|&board| board != played && is_answer(board)) {
        boards.retain(|&board| board == played || !is_later(board));
    }
}

/// Returns the position after the computer's move, if it made a legal one.
fn after_computer(position: Grid, reply: &Reply, asks_move: bool) -> Option<Grid> {
    let mut legal = free_cells(position).map(|cell| after(position, cell));
    if let Some(shown) = legal.clone().find(|board| reply.boards.contains(board)) {
        return Some(shown);
    }
    // Many programs leave out the last board, so a game that ends may have had a move that ends it.
    let has_ended =
        !asks_move && !reply.has_crashed && matches!(reply.ending, None | Some(Ending::Exited(_)));
    let is_hidden =
        reply.boards.iter().all(|&board| board == position || marks(board) < marks(position));
    legal.find(|&board| has_ended && is_hidden && (winner(board).is_some() || board.is_full()))
}

/// Returns the legal moves of both players, in order.
pub fn legal_moves(transcript: &Transcript) -> Vec<Cell> {
    let (mut moves, mut previous) = (Vec::new(), Grid::default());
    for (index, &position) in transcript.positions[..=transcript.game.len()].iter().enumerate() {
        let mut new: Vec<Cell> =
            free_cells(previous).filter(|&cell| position.mark(cell).is_some()).collect();
        new.sort_by_key(|&cell| index > 0 && cell != transcript.turns[index - 1]);
        moves.extend(new);
        previous = position;
    }
    moves
}
