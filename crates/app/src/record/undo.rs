//! How far undo and redo go: always to a person's turn, past the computer's moves.

use noughts_formats::seat::{Move, Seat, moves_of};
use noughts_game::Game;

use super::game_record::GameRecord;

/// A copy of `game` with its first `count` moves, and none to redo.
pub(crate) fn first_moves(game: &Game, count: usize) -> Game {
    let mut copy = Game::new(game.start().clone());
    for &cell in &game.moves()[..count] {
        copy.play(cell).expect("the move has been made in the same game");
    }
    copy
}

impl GameRecord {
    /// The index of the last move that a person made.
    pub(crate) fn last_move_by_person(&self) -> Option<usize> {
        let is_by_person = |&(player, _): &Move| self.seats().of(player) == Seat::Human;
        moves_of(&self.game).iter().rposition(is_by_person)
    }

    /// Returns the moves that it has taken back.
    pub(crate) fn undo(&mut self) -> Vec<Move> {
        let Some(index) = self.last_move_by_person() else { return Vec::new() };
        let undone = moves_of(&self.game).split_off(index);
        for _ in &undone {
            self.game.undo();
        }
        undone
    }

    /// Returns the moves that it has made again.
    pub(crate) fn redo(&mut self) -> Vec<Move> {
        let made = self.game.moves().len();
        while self.game.redo().is_some() && self.seat_to_move().and_then(Seat::level).is_some() {}
        moves_of(&self.game).split_off(made)
    }

    /// Undoes moves until the one at `index` is a person's to make again, or as near as that gets.
    /// Returns whether it took any move back.
    pub(crate) fn rewind(&mut self, index: usize) -> bool {
        let made = self.game.moves().len();
        while self.game.moves().len() > index && !self.undo().is_empty() {}
        self.game.moves().len() < made
    }
}
