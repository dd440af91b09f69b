//! The session itself: its mode, and the searches that the mode is waiting for.

use std::time::Duration;

use noughts_formats::seat::SeatedGame;
use noughts_game::{Engine, Player};

use crate::context::Context;
use crate::line_of_play::Line;
use crate::live::LiveClient;
use crate::message::{Message, Refusal};
use crate::modes::{Command, Mode, Reply, challenge, play};
use crate::progress::Progress;
use crate::record::{GameKind, GameRecord, Scoring};
use crate::score::Score;
use crate::search::{RequestId, SearchRequest, SearchResponse};
use crate::setup::{Interface, Setup};
use crate::store::{CheckedStorage, GameStore, MemoryStorage};
use crate::view::{LineStatus, View};

/// The key of the setting that shows the values of moves.
pub(super) const SHOWS_VALUES: &str = "noughts:values";

pub struct Session {
    pub(super) context: Context,
    pub(super) mode: Mode,
    pub(super) live: LiveClient,
    /// The line of play that covers the mode's board, if any, with the message for its present step.
    line: Option<(Line, Message)>,
    /// The games that were deleted in this session, in that order.
    pub(super) deleted: Vec<GameRecord>,
    /// The progress as it was when it was last exchanged with the store.
    stored_progress: Progress,
    think_time: Duration,
    requests: Vec<SearchRequest>,
    last_request_id: RequestId,
    /// Made by the first [`think`](Self::think). The page never calls that, and so does not have to
    /// load the engine's weights before it shows a board.
    engine: Option<Engine>,
}

impl Session {
    /// A session for a terminal, whose games last as long as it does. `think_time` is the time for
    /// one move, one hint or one step of a review.
    pub fn new(seated: SeatedGame, seed: u64, think_time: Duration) -> Self {
        let store = GameStore::new(Box::new(MemoryStorage::default()), || 0);
        let is_blank = seated.is_blank();
        let kind = GameKind::with_seats(seated.seats, Player::X);
        let mut context = Context::new(Interface::Terminal, store, seated.game, kind, seed);
        if !is_blank {
            context.record.scoring = Scoring::Counted;
            context.save();
        }
        Self::with_context(context, LiveClient::new(None), think_time)
    }

    pub(super) fn with_context(context: Context, live: LiveClient, think_time: Duration) -> Self {
        let mut session = Self {
            mode: Mode::for_current_game(&context),
            stored_progress: context.progress.clone(),
            context,
            live,
            line: None,
            deleted: Vec::new(),
            think_time,
            requests: Vec::new(),
            last_request_id: RequestId::default(),
            engine: None,
        };
        session.update_requests();
        session
    }

    /// The current game, whatever the mode shows.
    pub fn record(&self) -> &GameRecord {
        &self.context.record
    }

    /// Whether the current game is in the store, which it is once there is something to lose.
    pub fn is_listed(&self) -> bool {
        self.context.is_listed()
    }

    pub fn store(&self) -> &GameStore {
        &self.context.store
    }

    /// A front end stores its own settings here, and asks here for the failures that it has to report.
    pub fn storage_mut(&mut self) -> &mut CheckedStorage {
        self.context.store.storage_mut()
    }

    pub fn progress(&self) -> &Progress {
        &self.context.progress
    }

    pub fn mistakes_left(&self) -> usize {
        challenge::uncorrected_losses(&self.context).len()
    }

    pub fn think_time(&self) -> Duration {
        self.think_time
    }

    /// The choices that would start the current game again.
    pub fn setup(&self) -> Setup {
        let record = self.record();
        let status = self.live.status(record, self.store().now());
        let setup =
            Setup::new(self.context.interface, record.rules(), record.opponent(), record.side());
        setup.with_server(self.live.has_server(), status.and_then(|status| status.time_control))
    }

    /// Returns what the session has to say at once. More may follow from a search. The command is
    /// dropped if another tab has just changed the game that it was meant for.
    pub fn handle(&mut self, command: Command) -> Option<Message> {
        self.line = None;
        if self.sync_with_store() && self.mode.is_about_the_current_game() {
            return self.commit(Ok(None));
        }
        let resumes = command == Command::Play(play::Command::Resume);
        if resumes && self.record().unsupported_rule().is_some() {
            self.leave_unplayable_record();
        }
        let showed_values = self.context.shows_values;
        let reply = self.mode.handle(command, &mut self.context);
        let shows_values = self.context.shows_values;
        if shows_values != showed_values {
            self.storage_mut().set_text(SHOWS_VALUES, &shows_values.to_string());
        }
        self.commit(reply)
    }

    /// Shows this step, from 1, of the line of play behind what the mode last said.
    pub fn show_line(&mut self, step: usize) -> Option<Message> {
        let Some(line) = self.line.take().map(|(line, _)| line).or_else(|| self.offered_line())
        else {
            return self.commit(Err(Refusal::NoLine));
        };
        let message = Message::LineStep(line.step(step));
        self.line = Some((line, message.clone()));
        Some(message)
    }

    pub fn close_line(&mut self) {
        self.line = None;
    }

    pub fn view(&self) -> View<'_> {
        let board = self.mode.handler().board(&self.context);
        let mut view = View {
            record: self.record(),
            game: board.game,
            board,
            status: self.mode.status(&self.context),
            message: self.context.message.as_ref(),
            line: if self.offered_line().is_some() {
                LineStatus::Offered
            } else {
                LineStatus::None
            },
            live: self.live.status(self.record(), self.store().now()),
        };
        if let Some((line, message @ Message::LineStep(step))) = &self.line {
            view.board = line.board(step.number);
            view.message = Some(message);
            view.line = LineStatus::Shown { step: step.number, count: step.count };
        }
        view
    }

    /// The score against the current opponent, by the marks that the two have in the current game.
    pub fn score(&self) -> Score {
        self.context.score()
    }

    /// The slow work that is wanted now. A request that has left this list can be cancelled.
    pub fn requests(&self) -> &[SearchRequest] {
        &self.requests
    }

    /// Whether the player has to wait for any of the requests.
    pub fn is_busy(&self) -> bool {
        self.requests.iter().any(|request| !request.is_background)
    }

    /// Takes the response to a request. One that is no longer wanted is dropped.
    pub fn receive(&mut self, response: SearchResponse) -> Option<Message> {
        if self.sync_with_store() {
            self.update_requests();
        }
        let index = self.requests.iter().position(|request| request.id == response.id)?;
        self.requests.remove(index);
        let reply = self.mode.handler_mut().receive(response.result, &mut self.context);
        self.context.store.put_review(&self.context.record, &self.context.analysis.review);
        // What is found meanwhile does not interrupt a line.
        self.commit(if self.line.is_some() { Ok(None) } else { reply })
    }

    /// For a front end that can wait: runs requests on the spot, until there is something to say or
    /// nothing left to do.
    pub fn think(&mut self) -> Option<Message> {
        loop {
            let request = self.requests.iter().find(|request| !request.is_background)?;
            let response = request.run(self.engine.get_or_insert_default(), &request.limit())?;
            if let Some(message) = self.receive(response) {
                return Some(message);
            }
        }
    }

    /// Reads again all that other tabs may have stored. Returns whether the current game has changed.
    pub fn reload(&mut self) -> bool {
        self.context.store.reload();
        self.exchange_progress();
        let has_changed = self.sync_with_store();
        self.update_requests();
        has_changed
    }

    /// Puts `record` on the board, and leaves whatever mode was on.
    pub(super) fn show(&mut self, record: GameRecord) {
        self.context.replace(record);
        self.reset_mode();
    }

    pub(super) fn reset_mode(&mut self) {
        self.mode = Mode::for_current_game(&self.context);
        self.line = None;
        self.context.message = None;
    }

    /// Takes over what another tab or the server has done to the current game. Returns whether its
    /// moves or its result have changed.
    pub(super) fn sync_with_store(&mut self) -> bool {
        let context = &mut self.context;
        context.store.refresh(&context.record.id);
        let Some(stored) =
            context.store.get(&context.record.id).filter(|it| **it != context.record)
        else {
            return false;
        };
        let stored = stored.clone();
        if (&stored.game, stored.info.result) == (&context.record.game, context.record.info.result)
        {
            let has_other_variations = stored.variations != context.record.variations;
            context.record = stored;
            if has_other_variations && let Mode::Study(study) = &mut self.mode {
                study.merge_variations(context);
            }
            return false;
        }
        context.replace(stored);
        if self.mode.is_about_the_current_game() {
            self.reset_mode();
        }
        true
    }

    /// Adds the stored progress to the session's, and stores what is new here. Every write makes the
    /// other tabs reload, so a tab that has nothing new must not write back.
    pub(super) fn exchange_progress(&mut self) {
        let Context { progress, store, .. } = &mut self.context;
        let has_own_changes = *progress != self.stored_progress || !store.is_progress_saved();
        progress.merge(store.progress());
        self.stored_progress = progress.clone();
        if has_own_changes {
            store.put_progress(progress);
        }
    }

    /// Ends every change to the session: stores what has to last, and asks for the next searches.
    pub(super) fn commit(&mut self, reply: Reply) -> Option<Message> {
        if let Some(level) = self.record().beaten_level() {
            self.context.progress.count_win(self.context.record.rules(), level);
        }
        if self.context.progress != self.stored_progress {
            self.exchange_progress();
        }
        self.update_requests();
        let message = reply.unwrap_or_else(|refusal| Some(Message::Refused(refusal)))?;
        Some(self.context.message.insert(message).clone())
    }

    /// Goes to the newest game that is being played, or else to a new one.
    fn leave_unplayable_record(&mut self) {
        let is_being_played = |record: &&GameRecord| {
            !record.is_over() && !matches!(record.kind, GameKind::Imported { .. })
        };
        let newest =
            self.store().records().filter(is_being_played).max_by_key(|record| record.changed);
        let record = match newest.cloned() {
            Some(record) => record,
            None => Setup::default().new_record(self.context.new_id()),
        };
        self.show(record);
    }

    fn offered_line(&self) -> Option<Line> {
        Line::for_message(
            self.context.message.as_ref()?,
            self.mode.handler().board(&self.context).game,
        )
    }

    /// A request that was already listed keeps its id, so that its work is not started again.
    fn update_requests(&mut self) {
        let mut requests = Vec::new();
        for wanted in self.mode.handler().searches(&self.context) {
            let is_the_same =
                |old: &&SearchRequest| old.search == wanted.search && old.game == *wanted.game;
            let id = match self.requests.iter().find(is_the_same) {
                Some(request) => request.id,
                None => {
                    self.last_request_id = self.last_request_id.next();
                    self.last_request_id
                }
            };
            requests.push(SearchRequest {
                id,
                search: wanted.search,
                game: wanted.game.clone(),
                time: self.think_time,
                is_background: wanted.is_background,
            });
        }
        self.requests = requests;
    }
}
