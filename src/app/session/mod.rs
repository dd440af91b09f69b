//! One sitting: commands in, state out.
//!
//! A front end sends [`Command`]s, and answers the session's [`requests`](Session::requests).
//! Nothing else changes a game.

mod history;
mod shown;
mod stored;
mod study;
mod table;

use std::time::Duration;

use super::remark::{Refusal, Remark};
use super::seat::{SeatedGame, Seats};
use super::text::Lang;
use super::thinking::{Answer, Finding, Question, Request, Ticket};
use crate::{Cell, Engine, Game, Position, Rules};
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
    /// A new game with other players or another board.
    Start(Rules, Seats),
    /// A game from a file or a link. If it continues the one on the board, its moves are added.
    Open(SeatedGame),
    /// Back to the unfinished game that an opened one interrupted.
    Switch,
}

pub struct Session {
    history: History,
    study: Study,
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

    /// The sitting that [`store`](Self::store) wrote. The error is a sentence for the player.
    pub fn restore(text: &str, seed: u64, think: Duration, lang: Lang) -> Result<Self, String> {
        let (history, shows_values) = stored::read(text, seed, lang)?;
        Ok(Self::with(history, shows_values, think))
    }

    /// The games with their undone moves, and the score, as text.
    pub fn store(&self) -> String {
        stored::write(&self.history, self.shows_values)
    }

    fn with(history: History, shows_values: bool, think: Duration) -> Self {
        let mut session = Self {
            history,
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
        match command {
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
