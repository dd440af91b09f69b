//! What a front end shows of a session.

use super::Session;
use super::study::Focus;
use crate::app::remark::{Move, Remark};
use crate::app::score::Score;
use crate::app::seat::{Seat, SeatedGame, Seats};
use crate::bits::CellSet;
use crate::solver::Value;
use crate::{Cell, Game, Outcome, Player, Position};

impl Session {
    pub fn seated(&self) -> &SeatedGame {
        &self.table().seated
    }

    pub fn game(&self) -> &Game {
        &self.seated().game
    }

    pub fn seats(&self) -> Seats {
        self.seated().seats
    }

    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.table().moves()
    }

    pub fn score(&self) -> Score {
        self.table().score()
    }

    /// The last thing said, for as long as it holds.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    pub fn awaits_a_person(&self) -> bool {
        self.table().seat_to_move() == Some(Seat::Human)
    }

    pub fn has_a_person_lost(&self) -> bool {
        let is_person = |player: Player| self.seats().of(player) == Seat::Human;
        matches!(self.position().outcome(), Some(Outcome::Win(winner)) if is_person(winner.other()))
    }

    /// Whether this game should take the place of one that was kept for resuming.
    pub fn is_worth_keeping(&self) -> bool {
        self.table().is_begun
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn can_switch(&self) -> bool {
        self.history.interrupted().is_some()
    }

    /// The index of the move under review.
    pub fn reviewing(&self) -> Option<usize> {
        if let Focus::Review(index) = self.study.focus { Some(index) } else { None }
    }

    /// The game's moves, or in a review those up to the one under review.
    pub fn moves_shown(&self) -> &[Cell] {
        let moves = self.game().moves();
        self.reviewing().map_or(moves, |index| &moves[..=index])
    }

    pub fn position_shown(&self) -> &Position {
        &self.game().positions()[self.moves_shown().len()]
    }

    /// The two ends of each winning line on the board that is shown.
    pub fn winning_strokes(&self) -> Vec<[Cell; 2]> {
        let ends = |line: CellSet| Some([line.first()?, line.iter().last()?].map(Cell::from_index));
        self.position_shown().winning_lines().filter_map(ends).collect()
    }

    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    /// The value of each move, if those are to be shown and have been found.
    pub fn values(&self) -> &[(Cell, Option<Value>)] {
        self.study.values.as_deref().filter(|_| self.shows_values).unwrap_or_default()
    }

    /// If the move under review was a mistake: the moves that would have held.
    pub fn better_moves(&self) -> &[Cell] {
        let review = self.reviewing().and_then(|index| self.study.reviews.get(&index));
        review.filter(|review| review.is_mistake()).map_or(&[], |review| &review.best)
    }
}
