//! One game of a series, with its seats and the score before it: whose turn it is to act, and how
//! far undo and redo go.

use crate::score::Score;
use crate::seat::{Move, Seat, SeatedGame, moves_of};
use noughts_game::{Cell, Game, Level, Outcome, PlayError, Position};

#[derive(Clone)]
pub(crate) struct Round {
    pub seated: SeatedGame,
    pub seed: u64,
    /// The game on the board is counted only when shown, so an undo needs no correction.
    pub earlier_games: Score,
    /// Whether there is anything to lose. The computer's opening move alone is nothing.
    pub is_begun: bool,
}

impl Round {
    pub fn new(seated: SeatedGame, seed: u64) -> Self {
        let is_begun = !seated.is_blank();
        Self { seated, seed, earlier_games: Score::default(), is_begun }
    }

    /// The round for the next game. Other players start a new score.
    pub fn followed_by(&self, seated: SeatedGame) -> Self {
        let earlier_games = match self.seated.seats {
            before if seated.seats == before => self.score(),
            before if seated.seats == before.swapped() => self.score().swapped(),
            _ => Score::default(),
        };
        Self { earlier_games, ..Self::new(seated, self.seed.wrapping_add(1)) }
    }

    /// The same players from the same start, unless nothing is left to play there.
    pub fn rematch(&self) -> Self {
        let start = self.seated.game.start();
        let start =
            if start.outcome().is_some() { Position::new(start.rules()) } else { start.clone() };
        let seated = SeatedGame { game: Game::new(start), seats: self.seated.seats };
        Self { is_begun: false, ..self.followed_by(seated) }
    }

    pub fn position(&self) -> &Position {
        self.seated.game.position()
    }

    pub fn is_unfinished(&self) -> bool {
        self.is_begun && self.position().outcome().is_none()
    }

    pub fn score(&self) -> Score {
        self.earlier_games.with(self.position().outcome())
    }

    pub fn moves(&self) -> Vec<Move> {
        moves_of(&self.seated.game)
    }

    /// Who the game is waiting for, or `None` if it is over.
    pub fn seat_to_move(&self) -> Option<Seat> {
        self.position().outcome().is_none().then(|| self.seated.seats.of(self.position().turn()))
    }

    pub fn computer_to_move(&self) -> Option<Level> {
        self.seat_to_move()?.level()
    }

    /// A person who has lost to the computer is told why. Two people are left to each other.
    pub fn is_lesson_due(&self) -> bool {
        let lone = self.seated.seats.lone_person();
        lone.is_some_and(|(side, _)| self.position().outcome() == Some(Outcome::Win(side.other())))
    }

    pub fn play(&mut self, cell: Cell) -> Result<Move, PlayError> {
        let (player, seats) = (self.position().turn(), self.seated.seats);
        self.seated.game.play(cell)?;
        self.is_begun |= seats.lone_person().is_none_or(|(side, _)| side == player);
        Ok((player, cell))
    }

    /// Where in the moves a person last moved, if one did.
    pub fn last_move_by_person(&self) -> Option<usize> {
        self.moves().iter().rposition(|&(player, _)| self.seated.seats.of(player) == Seat::Human)
    }

    /// Steps back to a person's last turn, and returns the moves taken back.
    pub fn undo(&mut self) -> Vec<Move> {
        let Some(index) = self.last_move_by_person() else { return Vec::new() };
        let undone = self.moves().split_off(index);
        for _ in &undone {
            self.seated.game.undo();
        }
        undone
    }

    /// Steps forward to a person's next turn, and returns the moves made again.
    pub fn redo(&mut self) -> Vec<Move> {
        let made = self.seated.game.moves().len();
        while self.seated.game.redo().is_some() && self.computer_to_move().is_some() {}
        self.moves().split_off(made)
    }

    /// Steps back until the move at `index` is a person's to make again, or as near as it gets.
    /// Returns whether it took any move back.
    pub fn rewind(&mut self, index: usize) -> bool {
        let made = self.seated.game.moves().len();
        while self.seated.game.moves().len() > index && !self.undo().is_empty() {}
        self.seated.game.moves().len() < made
    }
}
