//! One game's flow, with no input or output. Both front ends drive this.

use std::time::Duration;

use noughts::coach::{self, Hint, MoveReview};
use noughts::{Cell, Game, Level, Limit, Outcome, PlayError, Player, Position};

use crate::seat::{Seat, Seats};

/// A move, and who made it.
pub type Move = (Player, Cell);

#[derive(Clone)]
pub struct Session {
    pub game: Game,
    pub seats: Seats,
    pub seed: u64,
    pub think: Duration,
}

impl Session {
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The time for one move, one hint or one step of a review, starting now.
    pub fn limit(&self) -> Limit {
        Limit::new(self.think)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.game
            .positions()
            .iter()
            .map(Position::turn)
            .zip(self.game.moves().iter().copied())
            .collect()
    }

    pub fn play(&mut self, cell: Cell) -> Result<Move, PlayError> {
        let player = self.position().turn();
        self.game.play(cell).map(|()| (player, cell))
    }

    /// The computer's level, if the game is waiting for it.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.seats.of(self.position().turn()) {
            Seat::Computer(level) if self.position().outcome().is_none() => Some(level),
            _ => None,
        }
    }

    pub fn computer_move(&self, limit: &Limit) -> Option<Cell> {
        self.computer_to_move()?.choose(self.position(), self.seed, limit)
    }

    pub fn hint(&self, limit: &Limit) -> Option<Hint> {
        coach::hint(self.position(), limit)
    }

    /// Steps back to a person's last turn, and returns the moves taken back.
    pub fn undo(&mut self) -> Vec<Move> {
        let mut moves = self.moves();
        let by_person = moves.iter().rposition(|&(player, _)| self.seats.of(player) == Seat::Human);
        let undone = moves.split_off(by_person.unwrap_or(moves.len()));
        for _ in &undone {
            self.game.undo();
        }
        undone
    }

    /// Steps forward to a person's next turn, and returns the moves made again.
    pub fn redo(&mut self) -> Vec<Move> {
        let made = self.game.moves().len();
        while self.game.redo().is_some() && self.computer_to_move().is_some() {}
        self.moves().split_off(made)
    }

    /// Steps back until the move at `index` is a person's to make again.
    pub fn rewind(&mut self, index: usize) {
        while self.game.moves().len() > index && !self.undo().is_empty() {}
    }

    /// The seat that has won, if a person has lost.
    pub fn beaten_by(&self) -> Option<Seat> {
        let Outcome::Win(winner) = self.position().outcome()? else { return None };
        (self.seats.of(winner.other()) == Seat::Human).then(|| self.seats.of(winner))
    }

    /// In a game that was won: the move that lost it, unless it was lost from the start.
    pub fn losing_move(&self, limit: &Limit) -> Option<MoveReview> {
        coach::losing_move(&self.game, limit)
    }
}
