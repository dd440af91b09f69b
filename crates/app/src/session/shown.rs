//! What a front end shows of a session.

use std::time::Duration;

use super::quiz::Stage;
use super::study::Focus;
use super::{Session, table};
use crate::remark::{Move, Remark};
use crate::score::Score;
use crate::seat::{Seat, SeatedGame, Seats};
use noughts_game::coach::GameReview;
use noughts_game::coach::analysis::Prospect;
use noughts_game::{Cell, Game, Outcome, Player, Position, Rules};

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

    /// The time for one search.
    pub fn think_time(&self) -> Duration {
        self.think
    }

    /// The puzzle's game, or else the real one.
    pub(super) fn game_in_view(&self) -> &Game {
        self.quiz.as_ref().map_or(self.game(), |quiz| &quiz.game)
    }

    /// That game, or how it would go in the line that is shown.
    fn game_shown(&self) -> &Game {
        self.study.walk.as_ref().map_or(self.game_in_view(), |walk| &walk.game)
    }

    /// Of the board that is shown.
    pub fn rules(&self) -> Rules {
        self.game_in_view().start().rules()
    }

    /// All the moves of the game that is shown.
    pub fn moves(&self) -> Vec<Move> {
        table::moves_of(self.game_shown())
    }

    pub fn score(&self) -> Score {
        self.table().score()
    }

    /// The last thing said, for as long as it holds.
    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref()
    }

    /// Whether a person can make a move on the board that is shown.
    pub fn awaits_a_person(&self) -> bool {
        let is_open = match &self.quiz {
            Some(quiz) => matches!(quiz.stage, Stage::Open { .. }),
            None => self.table().seat_to_move() == Some(Seat::Human),
        };
        is_open && self.study.walk.is_none()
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

    /// The index of the move under review. Until the turning point is known, that is the last.
    pub fn reviewing(&self) -> Option<usize> {
        match self.study.focus {
            Focus::Review(index) => Some(index),
            Focus::TurningPoint => self.game().moves().len().checked_sub(1),
            Focus::Game | Focus::Hint | Focus::Retry => None,
        }
    }

    /// The review that is open, as far as it has got.
    pub fn review(&self) -> Option<&GameReview> {
        self.study.review.as_ref().filter(|_| self.reviewing().is_some())
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.study.turning_point
    }

    /// The moves that are on the board: in a review or a line, those up to the one that is shown.
    pub fn moves_shown(&self) -> &[Cell] {
        let moves = self.game_shown().moves();
        let walked = self.study.walk.as_ref().map(|walk| walk.moves_shown());
        &moves[..walked.or(self.reviewing().map(|index| index + 1)).unwrap_or(moves.len())]
    }

    pub fn last_move(&self) -> Option<Move> {
        Some((self.position_shown().turn().other(), *self.moves_shown().last()?))
    }

    pub fn position_shown(&self) -> &Position {
        &self.game_shown().positions()[self.moves_shown().len()]
    }

    /// The two ends of each winning line on the board that is shown.
    pub fn winning_strokes(&self) -> Vec<[Cell; 2]> {
        let ends = |line: Vec<Cell>| Some([*line.first()?, *line.last()?]);
        noughts_game::lines::winning(self.position_shown()).into_iter().filter_map(ends).collect()
    }

    pub fn shows_values(&self) -> bool {
        self.shows_values
    }

    /// The moves to label, if that is wanted and they have been found.
    pub fn values(&self) -> &[Prospect] {
        let are_wanted = self.shows_values && self.study.walk.is_none();
        self.study.values.as_deref().filter(|_| are_wanted).unwrap_or_default()
    }

    /// If the move under review had a fault: the moves that would have been better.
    pub fn better_moves(&self) -> Vec<Cell> {
        let Some(Remark::Reviewed(review)) = self.remark() else { return Vec::new() };
        let suggested =
            review.suggestion.as_ref().filter(|_| noughts_game::coach::has_a_fault(review));
        if review.is_mistake() {
            review.best.clone()
        } else {
            Vec::from_iter(suggested.map(|hint| hint.cell).filter(|&cell| cell != review.cell))
        }
    }
}
