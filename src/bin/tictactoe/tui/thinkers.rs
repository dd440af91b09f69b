//! A thread for each of the session's requests, so that the screen stays live.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use noughts::{Engine, Limit};
use noughts_app::seat::Seat;
use noughts_app::session::Session;
use noughts_app::thinking::{Request, Ticket};

use super::events::Event;

/// Lets a person follow a game between two computers.
const PAUSE_FOR_ONLOOKERS: Duration = Duration::from_millis(400);

pub struct Thinkers {
    events: Sender<Event>,
    running: Vec<(Ticket, Limit)>,
    /// Only for moves, of which one is wanted at a time.
    engine: Arc<Mutex<Engine>>,
}

impl Thinkers {
    pub fn new(events: Sender<Event>) -> Self {
        Self { events, running: Vec::new(), engine: Arc::default() }
    }

    /// Stops the work that the session no longer wants, and starts what is new.
    pub fn follow(&mut self, session: &Session) -> io::Result<()> {
        let requests = session.requests();
        let is_wanted = |ticket| requests.iter().any(|request| request.ticket == ticket);
        self.running
            .extract_if(.., |(ticket, _)| !is_wanted(*ticket))
            .for_each(|(_, limit)| limit.cancel());

        let seats = session.view().seats;
        let is_watched = seats.x != Seat::Human && seats.o != Seat::Human;
        for request in requests {
            if self.running.iter().all(|(ticket, _)| *ticket != request.ticket) {
                let pauses = is_watched && request.is_for_a_move();
                self.start(request.clone(), pauses)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, request: Request, pauses: bool) -> io::Result<()> {
        let (limit, events) = (request.limit(), self.events.clone());
        self.running.push((request.ticket, limit.clone()));
        let engine = if request.is_for_a_move() { self.engine.clone() } else { Arc::default() };
        let think = move || {
            let finding = request.answer(&mut *engine.lock().ok()?, &limit)?;
            if pauses {
                thread::sleep(PAUSE_FOR_ONLOOKERS);
            }
            events.send(Event::Found(finding)).ok()
        };
        thread::Builder::new().spawn(think).map(drop)
    }
}
