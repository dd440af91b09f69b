//! One sitting: commands in, state out.
//!
//! A front end sends [`Command`]s, and answers the session's [`requests`](Session::requests).
//! Nothing else changes a game.

mod history;
mod study;
mod table;

use std::time::Duration;

use super::remark::{Move, Refusal, Remark};
use super::score::Score;
use super::seat::{Seat, SeatedGame, Seats};
use super::thinking::{Answer, Finding, Question, Request, Ticket};
use crate::solver::Value;
use crate::{Cell, Game, Position};
use history::History;
use study::{Focus, Study};
use table::Table;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Cell),
    Undo,
    Redo,
    Hint,
    ShowValues(bool),
    /// After the game: shows the move at this index, and what it changed.
    Review(usize),
    CloseReview,
    /// After the game: goes back to the move under review, or else to the one that lost.
    Retry,
    /// After the game: goes back to the move at this index.
    RetryFrom(usize),
    /// The same players from the same start.
    Rematch,
    Start(SeatedGame),
}

pub struct Session {
    history: History,
    study: Study,
    shows_values: bool,
    remark: Option<Remark>,
    think: Duration,
    requests: Vec<Request>,
    last_ticket: Ticket,
}

/// Something new to say, or nothing yet.
type Reply = Result<Option<Remark>, Refusal>;

/// What a front end does.
impl Session {
    /// `think` is the time for one move, one hint or one step of a review.
    pub fn new(seated: SeatedGame, seed: u64, think: Duration) -> Self {
        let mut session = Self {
            history: History::new(Table::new(seated, seed)),
            study: Study::default(),
            shows_values: false,
            remark: None,
            think,
            requests: Vec::new(),
            last_ticket: Ticket::default(),
        };
        session.update_requests();
        session
    }

    /// Returns what the session has to say at once. More may follow from a request.
    pub fn obey(&mut self, command: Command) -> Option<Remark> {
        let reply = self.carry_out(command);
        self.conclude(reply)
    }

    /// The slow work that is wanted now. A request that has left this list can be cancelled.
    pub fn requests(&self) -> &[Request] {
        &self.requests
    }

    /// Takes in a finding. One that is no longer wanted is dropped.
    pub fn receive(&mut self, finding: Finding) -> Option<Remark> {
        let place = self.requests.iter().position(|request| request.ticket == finding.ticket)?;
        self.requests.remove(place);
        let reply = self.take_in(finding.answer);
        self.conclude(reply)
    }

    /// For a front end that can wait: answers requests on the spot, until there is something to
    /// say or nothing left to do.
    pub fn think(&mut self) -> Option<Remark> {
        loop {
            let request = self.requests.first()?;
            if let Some(remark) = self.receive(request.answer(&request.limit())?) {
                return Some(remark);
            }
        }
    }
}

/// What a front end shows.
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

impl Session {
    fn table(&self) -> &Table {
        &self.history.table
    }

    fn carry_out(&mut self, command: Command) -> Reply {
        match command {
            Command::Play(_) | Command::Hint if self.table().computer_to_move().is_some() => {
                Err(Refusal::ComputersTurn)
            }
            Command::Play(cell) => self.change(|history| history.play(cell)),
            Command::Undo => self.change(History::undo),
            Command::Redo => self.change(History::redo),
            Command::Rematch => self.change(|history| Ok(history.start(history.table.rematch()))),
            Command::Start(seated) => {
                self.change(|history| Ok(history.start(history.table.followed_by(seated))))
            }
            Command::Hint if self.is_over() => Err(Refusal::GameOver),
            Command::Hint => self.focus_on(Focus::Hint),
            Command::ShowValues(is_on) => {
                self.shows_values = is_on;
                Ok(None)
            }
            Command::Review(_) | Command::Retry | Command::RetryFrom(_) if !self.is_over() => {
                Err(Refusal::GameNotOver)
            }
            Command::Review(index) | Command::RetryFrom(index) if index >= self.move_count() => {
                Err(Refusal::NoSuchMove(self.move_count()))
            }
            Command::Review(index) => self.focus_on(Focus::Review(index)),
            Command::CloseReview if self.reviewing().is_none() => Ok(None),
            Command::CloseReview => self.focus_on(Focus::Game),
            Command::Retry => match self.reviewing() {
                Some(index) => self.retry(index),
                None => self.focus_on(Focus::Retry),
            },
            Command::RetryFrom(index) => self.retry(index),
        }
    }

    fn take_in(&mut self, answer: Answer) -> Reply {
        match answer {
            Answer::Move(cell) => self.change(|history| history.play(cell)),
            Answer::Hint(hint) => {
                self.study.focus = Focus::Game;
                Ok(Some(Remark::Hint(self.position().turn(), hint)))
            }
            Answer::Values(values) => {
                self.study.values = Some(values);
                Ok(None)
            }
            Answer::Review(review) => {
                self.study.reviews.insert(review.index, review);
                self.follow_focus()
            }
            Answer::LosingMove(review) => {
                self.study.losing_move = Some(review);
                self.follow_focus()
            }
        }
    }

    /// Changes the game, and drops all that was asked or found about it as it was.
    fn change(&mut self, change: impl FnOnce(&mut History) -> Result<Remark, Refusal>) -> Reply {
        let remark = change(&mut self.history)?;
        self.study = Study::default();
        self.requests.clear();
        Ok(Some(remark))
    }

    fn retry(&mut self, index: usize) -> Reply {
        self.change(|History { table, .. }| {
            let has_gone_back = table.rewind(index);
            let next = table.seated.game.moves().len();
            if has_gone_back { Ok(Remark::TryAgain(next)) } else { Err(Refusal::NothingToUndo) }
        })
    }

    fn focus_on(&mut self, focus: Focus) -> Reply {
        self.study.focus = focus;
        self.remark = None;
        self.follow_focus()
    }

    /// Says or does what the player is waiting for, if enough has been found.
    fn follow_focus(&mut self) -> Reply {
        match (self.study.focus, self.study.losing_move.clone()) {
            (Focus::Review(index), _) => {
                Ok(self.study.reviews.get(&index).cloned().map(Remark::Reviewed))
            }
            (Focus::Game, Some(losing)) if self.table().is_lesson_due() => {
                Ok(Some(Remark::Lesson(losing)))
            }
            (Focus::Retry, Some(losing)) => {
                self.study.focus = Focus::Game;
                self.retry(losing.ok_or(Refusal::NothingToRetry)?.index)
            }
            (Focus::Game | Focus::Hint | Focus::Retry, _) => Ok(None),
        }
    }

    fn conclude(&mut self, reply: Reply) -> Option<Remark> {
        self.update_requests();
        let remark = reply.unwrap_or_else(|refusal| Some(Remark::Refused(refusal)))?;
        Some(self.remark.insert(remark).clone())
    }

    /// Makes the requests match what is still to be found out, the most urgent first.
    fn update_requests(&mut self) {
        let (table, study) = (self.table(), &self.study);
        let lacks_values = self.shows_values && self.awaits_a_person() && study.values.is_none();
        let wants_losing_move = table.is_lesson_due() || study.focus == Focus::Retry;
        let questions = [
            table.computer_to_move().map(|level| Question::Move { level, seed: table.seed }),
            (study.focus == Focus::Hint).then_some(Question::Hint),
            self.reviewing()
                .filter(|index| !study.reviews.contains_key(index))
                .map(Question::Review),
            (wants_losing_move && study.losing_move.is_none()).then_some(Question::LosingMove),
            lacks_values.then_some(Question::Values),
        ];
        self.requests = questions.into_iter().flatten().map(|asked| self.request(asked)).collect();
    }

    /// The request that is already out for `question`, or else a new one.
    fn request(&mut self, question: Question) -> Request {
        let out = self.requests.iter().find(|request| request.question == question).cloned();
        out.unwrap_or_else(|| {
            self.last_ticket = self.last_ticket.next();
            Request {
                ticket: self.last_ticket,
                question,
                game: self.game().clone(),
                time: self.think,
            }
        })
    }

    fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    fn move_count(&self) -> usize {
        self.game().moves().len()
    }
}
