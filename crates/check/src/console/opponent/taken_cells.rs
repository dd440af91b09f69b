//! Decides when the human types a taken cell, in games against the computer.

use noughts_game::Cell;

use super::play::legal_moves;
use crate::games::position::{after, free_cells, place, winner};
use crate::judge::transcript::Transcript;

/// The number of games that try a taken cell at a fixed turn. They are every third of the first.
const GAMES_WITH_FIXED_TURN: usize = 12;
/// How often a taken cell is tried just before the human's winning move.
const TRIES_BEFORE_WIN: usize = 3;
/// How often each cell is tried when the computer has just taken it, if there are games enough.
const TRIES_PER_CELL: usize = 6;
/// A program may rightly give up on a player who makes many mistakes.
const MAX_TRIES_PER_GAME: usize = 2;

/// Counts the tries that have been made, in all games.
#[derive(Default)]
pub struct TakenCells {
    before_win: usize,
    by_cell: [usize; 9],
}

impl TakenCells {
    /// Returns the taken cell to type now in the game with this number, if there is one.
    pub fn next_try(&mut self, number: usize, so_far: &Transcript) -> Option<Cell> {
        if has_just_tried(so_far) {
            return None;
        }
        match (number % 3, number / 3) {
            (1, _) => self.before_win(so_far),
            (2, nth) if nth < GAMES_WITH_FIXED_TURN => at_fixed_turn(nth, so_far),
            (2, _) => self.on_computers_cell(so_far),
            _ => None,
        }
    }

    /// A program that asks again in a function of its own may lose the result of that move.
    fn before_win(&mut self, so_far: &Transcript) -> Option<Cell> {
        if self.before_win == TRIES_BEFORE_WIN || winning_move(so_far).is_none() {
            return None;
        }
        self.before_win += 1;
        legal_moves(so_far).pop()
    }

    /// A program may record the computer's moves apart from the board, and get one cell wrong.
    fn on_computers_cell(&mut self, so_far: &Transcript) -> Option<Cell> {
        let cell = legal_moves(so_far).pop()?;
        let tries = (0..so_far.game.len()).filter(|&turn| so_far.is_taken(turn)).count();
        let count = &mut self.by_cell[place(cell)];
        if so_far.game.is_empty() || tries == MAX_TRIES_PER_GAME || *count == TRIES_PER_CELL {
            return None;
        }
        *count += 1;
        Some(cell)
    }
}

/// Returns the move that wins at once, if there is one and a taken cell has just been tried.
pub fn win_after_try(so_far: &Transcript) -> Option<Cell> {
    if has_just_tried(so_far) { winning_move(so_far) } else { None }
}

/// The games take turns at trying the human's own last cell and the computer's, early and late.
fn at_fixed_turn(nth: usize, so_far: &Transcript) -> Option<Cell> {
    if so_far.game.len() != 1 + nth / 2 % 3 {
        return None;
    }
    legal_moves(so_far).into_iter().nth_back(nth % 2)
}

fn has_just_tried(so_far: &Transcript) -> bool {
    so_far.game.len().checked_sub(1).is_some_and(|last| so_far.is_taken(last))
}

fn winning_move(so_far: &Transcript) -> Option<Cell> {
    let position = so_far.end();
    free_cells(position).find(|&cell| winner(after(position, cell)).is_some())
}
