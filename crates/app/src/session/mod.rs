//! One sitting: commands in, state out.
//!
//! A front end sends [`Command`]s, and answers the session's [`requests`](Session::requests).
//! Nothing else changes a game.

mod command;
mod history;
mod quiz;
mod requests;
mod shown;
mod stored;
mod study;
mod table;
mod walk;

use std::time::Duration;

use super::remark::{Refusal, Remark};
use super::saved::SavedError;
use super::seat::SeatedGame;
use super::thinking::{Answer, Finding, Question, Request, Ticket};
pub use command::Command;
use history::History;
use noughts_game::coach::GameReview;
use noughts_game::coach::maxim;
use noughts_game::coach::puzzle::Course;
use noughts_game::{Engine, Game, Position};
use quiz::Quiz;
use study::{Focus, Study};
use table::Table;

pub struct Session {
    history: History,
    study: Study,
    quiz: Option<Quiz>,
    course: Course,
    shows_values: bool,
    remark: Option<Remark>,
    think: Duration,
    requests: Vec<Request>,
    last_ticket: Ticket,
    /// For [`think`](Self::think). A front end that answers requests elsewhere has its own.
    engine: Engine,
}

/// Something new to say, or nothing yet.
type Reply = Result<Option<Remark>, Refusal>;

impl Session {
    /// `think` is the time for one move, one hint or one step of a review.
    pub fn new(seated: SeatedGame, seed: u64, think: Duration) -> Self {
        Self::with(History::new(Table::new(seated, seed)), false, think)
    }

    /// The sitting that [`store`](Self::store) wrote.
    pub fn restore(text: &str, seed: u64, think: Duration) -> Result<Self, SavedError> {
        let (history, shows_values) = stored::read(text, seed)?;
        Ok(Self::with(history, shows_values, think))
    }

    /// The games with their undone moves, and the score, as text.
    pub fn store(&self) -> String {
        stored::write(&self.history, self.shows_values)
    }

    fn with(history: History, shows_values: bool, think: Duration) -> Self {
        let mut session = Self {
            course: Course::new(history.table.seed),
            history,
            quiz: None,
            study: Study::default(),
            shows_values,
            remark: None,
            think,
            requests: Vec::new(),
            last_ticket: Ticket::default(),
            engine: Engine::new(),
        };
        session.update_requests();
        session
    }

    /// Returns what the session has to say at once. More may follow from a request.
    pub fn obey(&mut self, command: Command) -> Option<Remark> {
        if !matches!(command, Command::ShowLine(_)) {
            self.close_line();
        }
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
        // What is found meanwhile does not interrupt a line.
        self.conclude(if self.study.walk.is_some() { Ok(None) } else { reply })
    }

    /// For a front end that can wait: answers requests on the spot, until there is something to
    /// say or nothing left to do.
    pub fn think(&mut self) -> Option<Remark> {
        loop {
            let request = self.requests.first()?;
            let finding = request.answer(&mut self.engine, &request.limit())?;
            if let Some(remark) = self.receive(finding) {
                return Some(remark);
            }
        }
    }

    fn table(&self) -> &Table {
        &self.history.table
    }

    fn carry_out(&mut self, command: Command) -> Reply {
        let is_quizzing = self.quiz.is_some();
        match command {
            Command::ShowLine(step) => self.show_line(step),
            Command::CloseLine => Ok(None),
            Command::NextPuzzle => self.order_a_puzzle(self.rules()),
            Command::OpenPuzzle(game) => self.start_quiz(game, Question::Pose),
            Command::Play(cell) if is_quizzing => self.try_move(Some(cell)),
            Command::Hint if is_quizzing => self.try_move(None),
            Command::Start(rules, seats) if is_quizzing && seats == self.seats() => {
                self.order_a_puzzle(rules)
            }
            _ if is_quizzing => {
                self.clear_for(None);
                self.carry_out(command)
            }
            Command::ClosePuzzles => Ok(None),
            Command::Play(_) | Command::Hint if self.table().computer_to_move().is_some() => {
                Err(Refusal::ComputersTurn)
            }
            Command::Play(cell) => self.change(|history| history.play(cell)),
            Command::Undo => self.change(History::undo),
            Command::Redo => self.change(History::redo),
            Command::Rematch => self.change(|history| Ok(history.start(history.table.rematch()))),
            Command::Start(rules, seats) => {
                let seated = SeatedGame { game: Game::new(Position::new(rules)), seats };
                self.change(|history| Ok(history.start(history.table.followed_by(seated))))
            }
            Command::Open(seated) => self.change(|history| Ok(history.open(seated))),
            Command::Switch => self.change(History::switch),
            Command::Hint if self.is_over() => Err(Refusal::GameOver),
            Command::Hint => self.focus_on(Focus::Hint),
            Command::ShowValues(is_on) => {
                self.shows_values = is_on;
                Ok(None)
            }
            Command::OpenReview | Command::Review(_) | Command::Retry | Command::RetryFrom(_)
                if !self.is_over() =>
            {
                Err(Refusal::GameNotOver)
            }
            Command::Review(index) | Command::RetryFrom(index) if index >= self.move_count() => {
                Err(Refusal::NoSuchMove(self.move_count()))
            }
            Command::OpenReview if self.move_count() == 0 => Err(Refusal::NoSuchMove(0)),
            Command::OpenReview => self.focus_on(Focus::TurningPoint),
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
            Answer::Appraisal(index, appraisal) => {
                let Some(review) = &mut self.study.review else { return Ok(None) };
                review.add(index, appraisal);
                if review.wanted(None).is_none() {
                    self.study.turning_point = noughts_game::coach::turning_point(&review.moves());
                }
                // A move that has been spoken of is not announced again for each position.
                let said = self.follow_focus()?;
                Ok(said.filter(|said| Some(said) != self.remark.as_ref()))
            }
            Answer::Puzzle(puzzle) => self.pose(puzzle),
            Answer::Verdict(verdict) => self.take_verdict(verdict),
            Answer::LosingMove(review) => {
                self.study.losing_move = Some(review);
                self.follow_focus()
            }
        }
    }

    /// Changes the game, and drops all that was asked or found about it as it was.
    fn change(&mut self, change: impl FnOnce(&mut History) -> Result<Remark, Refusal>) -> Reply {
        let remark = change(&mut self.history)?;
        self.clear_for(None);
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
        if self.reviewing().is_some() && self.study.review.is_none() {
            self.study.review = Some(GameReview::new(self.game()));
        }
        self.follow_focus()
    }

    /// Says or does what the player is waiting for, if enough has been found.
    fn follow_focus(&mut self) -> Reply {
        let review = self.study.review.as_ref();
        match (self.study.focus, self.study.losing_move.clone()) {
            (Focus::Review(index), _) => Ok(review
                .and_then(|review| review.of_move(index))
                .map(Box::new)
                .map(Remark::Reviewed)),
            (Focus::TurningPoint, _)
                if review.is_some_and(|review| review.wanted(None).is_none()) =>
            {
                self.focus_on(Focus::Review(self.study.turning_point.unwrap_or(0)))
            }
            (Focus::Game, Some(losing)) if self.table().is_lesson_due() => {
                let before = losing.as_ref().map(|losing| &self.game().positions()[losing.index]);
                let maxim = before.and_then(maxim::of).map(|(maxim, _)| maxim);
                Ok(Some(Remark::Lesson(losing, maxim)))
            }
            (Focus::Retry, Some(losing)) => {
                self.study.focus = Focus::Game;
                self.retry(losing.ok_or(Refusal::NothingToRetry)?.index)
            }
            (Focus::Game | Focus::Hint | Focus::Retry | Focus::TurningPoint, _) => Ok(None),
        }
    }

    fn conclude(&mut self, reply: Reply) -> Option<Remark> {
        self.update_requests();
        let remark = reply.unwrap_or_else(|refusal| Some(Remark::Refused(refusal)))?;
        Some(self.remark.insert(remark).clone())
    }

    fn is_over(&self) -> bool {
        self.position().outcome().is_some()
    }

    fn move_count(&self) -> usize {
        self.game().moves().len()
    }
}
