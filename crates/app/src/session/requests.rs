//! The slow work that a session is waiting for.

use super::Session;
use super::study::Focus;
use crate::seat::Seat;
use crate::thinking::{Question, Request};

impl Session {
    pub(super) fn update_requests(&mut self) {
        self.requests = self.questions().into_iter().map(|asked| self.request(asked)).collect();
    }

    /// What is still to be found out, the most urgent first.
    fn questions(&self) -> Vec<Question> {
        if let Some(quiz) = &self.quiz {
            return Vec::from_iter(quiz.asked.clone());
        }
        let (table, study) = (self.table(), &self.study);
        let is_a_persons_turn = table.seat_to_move() == Some(Seat::Human);
        let lacks_values = self.shows_values && is_a_persons_turn && study.values.is_none();
        let wants_losing_move = table.is_lesson_due() || study.focus == Focus::Retry;
        let unsearched = self.review().and_then(|review| review.wanted(self.reviewing()));
        let questions = [
            table.computer_to_move().map(|level| Question::Move { level, seed: table.seed }),
            (study.focus == Focus::Hint).then_some(Question::Hint),
            unsearched.map(Question::Appraisal),
            (wants_losing_move && study.losing_move.is_none()).then_some(Question::LosingMove),
            lacks_values.then_some(Question::Values),
        ];
        questions.into_iter().flatten().collect()
    }

    /// The request that is already out for `question`, or else a new one.
    fn request(&mut self, question: Question) -> Request {
        let out = self.requests.iter().find(|request| request.question == question).cloned();
        out.unwrap_or_else(|| {
            self.last_ticket = self.last_ticket.next();
            Request {
                ticket: self.last_ticket,
                question,
                game: self.game_in_view().clone(),
                time: self.think,
            }
        })
    }
}
