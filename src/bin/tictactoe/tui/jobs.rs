//! Thinking on other threads, so that the screen stays live.

use std::sync::mpsc::Sender;
use std::thread;

use noughts::coach::{Hint, MoveReview};
use noughts::solver::Value;
use noughts::{Cell, Limit};

use super::events::Event;
use crate::session::Session;

pub enum Finding {
    Move(Option<Cell>),
    Hint(Option<Hint>),
    Values(Vec<(Cell, Option<Value>)>),
    Review(Option<MoveReview>),
    Lesson(Option<MoveReview>),
    Retry(Option<MoveReview>),
}

/// At most one job of each kind runs at a time.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Move,
    Values,
    Advice,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(u64);

pub struct Jobs {
    events: Sender<Event>,
    issued: u64,
    running: Vec<(Ticket, Kind, Limit)>,
}

impl Jobs {
    pub fn new(events: Sender<Event>) -> Self {
        Self { events, issued: 0, running: Vec::new() }
    }

    pub fn start(
        &mut self,
        kind: Kind,
        session: &Session,
        think: impl FnOnce(&Session, &Limit) -> Finding + Send + 'static,
    ) {
        self.cancel(kind);
        self.issued += 1;
        let (ticket, limit) = (Ticket(self.issued), session.limit());
        self.running.push((ticket, kind, limit.clone()));
        let (session, events) = (session.clone(), self.events.clone());
        thread::spawn(move || events.send(Event::Found(ticket, think(&session, &limit))).ok());
    }

    pub fn cancel(&mut self, kind: Kind) {
        self.running.extract_if(.., |job| job.1 == kind).for_each(|(.., limit)| limit.cancel());
    }

    pub fn cancel_all(&mut self) {
        self.running.drain(..).for_each(|(.., limit)| limit.cancel());
    }

    /// Returns whether the finding is still wanted.
    pub fn finish(&mut self, ticket: Ticket) -> bool {
        self.running.extract_if(.., |job| job.0 == ticket).count() > 0
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }
}
