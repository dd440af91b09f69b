//! Runs each search that the session requests on its own thread, so that the screen stays
//! responsive.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, thread};

use noughts::{Engine, Limit};
use noughts_app::search::{RequestId, SearchRequest};
use noughts_app::session::Session;
use noughts_formats::seat::Seat;

use super::events::AppEvent;

/// Each move in a game between two computers is delayed this long, so that a person can follow it.
const COMPUTER_GAME_MOVE_DELAY: Duration = Duration::from_millis(400);

/// The background threads that are searching for moves, hints and reviews.
pub struct Workers {
    events: Sender<AppEvent>,
    /// The id of each request in progress, with the limit through which it can be cancelled.
    running: Vec<(RequestId, Limit)>,
    /// The engine for the computer's moves, of which one is searched at a time. Every other search
    /// gets a new engine.
    engine: Arc<Mutex<Engine>>,
}

impl Workers {
    pub fn new(events: Sender<AppEvent>) -> Self {
        Self { events, running: Vec::new(), engine: Arc::default() }
    }

    /// Cancels the searches that the session no longer needs, and starts those that are new.
    pub fn sync_with(&mut self, session: &Session) -> io::Result<()> {
        let requests = session.requests();
        let is_wanted = |id| requests.iter().any(|request| request.id == id);
        for (_, limit) in self.running.extract_if(.., |(id, _)| !is_wanted(*id)) {
            limit.cancel();
        }

        let seats = session.record().seats();
        let is_computer_game = seats.x != Seat::Human && seats.o != Seat::Human;
        for request in requests {
            if self.running.iter().all(|(id, _)| *id != request.id) {
                let pauses = is_computer_game && request.is_for_a_move();
                self.start(request.clone(), pauses)?;
            }
        }
        Ok(())
    }

    fn start(&mut self, request: SearchRequest, pauses: bool) -> io::Result<()> {
        let limit = request.limit();
        let events = self.events.clone();
        self.running.push((request.id, limit.clone()));
        let engine = if request.is_for_a_move() { self.engine.clone() } else { Arc::default() };
        let think = move || {
            let response = request.run(&mut *engine.lock().ok()?, &limit)?;
            if pauses {
                thread::sleep(COMPUTER_GAME_MOVE_DELAY);
            }
            events.send(AppEvent::SearchFinished(response)).ok()
        };
        thread::Builder::new().spawn(think)?;
        Ok(())
    }
}
