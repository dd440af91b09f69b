//! The state of the full-screen game, and the thinking that each change sets off.

mod act;

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use noughts::coach::{self, MoveReview};
use noughts::{Cell, Game, Position, solver};

use super::events::Event;
use super::jobs::{Finding, Jobs, Kind, Ticket};
use super::menu::Menu;
use super::score::Score;
use crate::save::Autosave;
use crate::seat::Seat;
use crate::session::Session;
use crate::text;
use crate::view::View;

/// Lets a person follow a game between two computers.
const PAUSE_FOR_ONLOOKERS: Duration = Duration::from_millis(400);

pub enum Mode {
    Play,
    /// Scrolled down by this many lines.
    Help(usize),
    Menu(Menu),
    /// The file name so far.
    Save(String),
    /// Showing the move at this index.
    Review(usize),
}

pub struct App {
    pub session: Session,
    pub view: View,
    pub mode: Mode,
    pub cursor: Cell,
    pub message: String,
    /// What is written on empty cells.
    pub labels: Vec<(Cell, String)>,
    pub shows_values: bool,
    pub jobs: Jobs,
    /// The game on the board is counted only when shown, so an undo needs no correction.
    earlier_games: Score,
    losing_move: Option<MoveReview>,
    autosave: Autosave,
}

impl App {
    pub fn new(session: Session, view: View, events: Sender<Event>) -> Self {
        let mut app = Self {
            cursor: session.position().rules().centre(),
            session,
            view,
            mode: Mode::Play,
            message: String::new(),
            labels: Vec::new(),
            shows_values: false,
            jobs: Jobs::new(events),
            earlier_games: Score::default(),
            losing_move: None,
            autosave: Autosave::new(true),
        };
        app.show_game();
        app
    }

    pub fn score(&self) -> Score {
        self.earlier_games.with(self.session.position().outcome())
    }

    /// How many of the game's moves are on the board that is shown.
    pub fn moves_shown(&self) -> usize {
        if let Mode::Review(index) = self.mode {
            index + 1
        } else {
            self.session.game.moves().len()
        }
    }

    pub fn position_shown(&self) -> &Position {
        &self.session.game.positions()[self.moves_shown()]
    }

    pub fn receive(&mut self, ticket: Ticket, finding: Finding) {
        if !self.jobs.finish(ticket) {
            return;
        }
        let (text, mover) = (self.view.text, self.session.position().turn());
        match finding {
            Finding::Move(Some(cell)) => self.play(cell),
            Finding::Hint(Some(hint)) => {
                (self.cursor, self.message) = (hint.cell, text.hint(&hint, mover))
            }
            Finding::Values(values) => {
                let labels =
                    values.into_iter().map(|(cell, value)| (cell, text::label(value, mover)));
                self.labels = labels.collect();
            }
            Finding::Review(Some(review)) => {
                self.message = text.reviewed(&review);
                if review.is_mistake() {
                    self.labels = review.best.iter().map(|&cell| (cell, "*".into())).collect();
                }
            }
            Finding::Lesson(review) => {
                self.message = text.lesson(review.as_ref());
                self.losing_move = review;
            }
            Finding::Retry(Some(review)) => self.retry(review.index),
            Finding::Retry(None) => self.message = text.lang.nothing_to_retry(),
            Finding::Move(None) | Finding::Hint(None) | Finding::Review(None) => {}
        }
    }

    fn play(&mut self, cell: Cell) {
        match self.session.play(cell) {
            Ok(_) => self.game_changed(),
            Err(error) => {
                self.message =
                    self.view.text.play_error(error, cell, self.session.position().rules())
            }
        }
    }

    fn game_changed(&mut self) {
        self.show_game();
        if let Err(error) = self.autosave.keep(&self.session, self.view.text) {
            self.message = error;
        }
    }

    /// Drops all that was said or thought about another position, and starts on this one.
    fn show_game(&mut self) {
        self.clear();
        self.losing_move = None;
        if self.session.computer_to_move().is_some() {
            self.jobs.start(Kind::Move, &self.session, |session, limit| {
                let cell = session.computer_move(limit);
                if session.seats.x != Seat::Human && session.seats.o != Seat::Human {
                    thread::sleep(PAUSE_FOR_ONLOOKERS);
                }
                Finding::Move(cell)
            });
        } else if self.session.beaten_by().is_some() {
            self.jobs.start(Kind::Advice, &self.session, |session, limit| {
                Finding::Lesson(session.losing_move(limit))
            });
        }
        self.find_values();
    }

    fn clear(&mut self) {
        self.jobs.cancel_all();
        self.message.clear();
        self.labels.clear();
    }

    fn find_values(&mut self) {
        self.jobs.cancel(Kind::Values);
        self.labels.clear();
        if self.shows_values && self.session.computer_to_move().is_none() {
            self.jobs.start(Kind::Values, &self.session, |session, limit| {
                Finding::Values(solver::solve_each(session.position(), limit))
            });
        }
    }

    fn review(&mut self, index: usize) {
        if index < self.session.game.moves().len() {
            self.clear();
            self.mode = Mode::Review(index);
            self.jobs.start(Kind::Advice, &self.session, move |session, limit| {
                Finding::Review(coach::review_move(&session.game, index, limit))
            });
        }
    }

    fn retry_losing_move(&mut self) {
        match &self.losing_move {
            Some(review) => self.retry(review.index),
            None => self.jobs.start(Kind::Advice, &self.session, |session, limit| {
                Finding::Retry(session.losing_move(limit))
            }),
        }
    }

    fn retry(&mut self, index: usize) {
        self.session.rewind(index);
        self.mode = Mode::Play;
        self.game_changed();
        if self.message.is_empty() && self.session.position().outcome().is_none() {
            self.message = self.view.text.lang.try_again(self.session.game.moves().len() + 1);
        }
    }

    /// Until the first move, `--resume` still has the game before.
    fn new_game(&mut self, start: Position) {
        self.earlier_games = self.score();
        let start = if start.outcome().is_some() { Position::new(start.rules()) } else { start };
        self.cursor = start.rules().centre();
        self.session.game = Game::new(start);
        self.session.seed = self.session.seed.wrapping_add(1);
        self.show_game();
    }
}
