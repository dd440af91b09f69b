//! One player's visit: commands in, a view out, and requests for slow work in between.

use std::time::Duration;

use noughts_game::Engine;

use crate::games::{Games, Round};
use crate::line::Line;
use crate::modes::play::Play;
use crate::modes::{Command, Mode, Reply, State};
use crate::progress::Progress;
use crate::remark::{Refusal, Remark};
use crate::saved::UnsupportedRule;
use crate::seat::SeatedGame;
use crate::thinking::{Finding, Request, Ticket};
use crate::variations::Variations;
use crate::view::{LineStatus, View};

pub struct Session {
    mode: Mode,
    state: State,
    /// While a line covers the mode's board: the line, and the `Remark::Stepped` that is shown.
    line: Option<(Line, Remark)>,
    think: Duration,
    requests: Vec<Request>,
    last_ticket: Ticket,
    /// Made by the first [`think`](Self::think). The page never calls that, and so does not have to
    /// load the engine's weights before it shows a board.
    engine: Option<Engine>,
}

impl Session {
    /// `think` is the time for one move, one hint or one step of a review.
    pub fn new(seated: SeatedGame, seed: u64, think: Duration) -> Self {
        let mut session = Self {
            mode: Mode::Play(Play::default()),
            state: State::new(Games::new(Round::new(seated, seed))),
            line: None,
            think,
            requests: Vec::new(),
            last_ticket: Ticket::default(),
            engine: None,
        };
        session.update_requests();
        session
    }

    /// Puts this game in the place of all that the session had. Only what is not about it goes on.
    pub(crate) fn take_up(
        &mut self,
        seated: SeatedGame,
        variations: Variations,
        unsupported_rule: Option<UnsupportedRule>,
        seed: u64,
        shows_values: bool,
    ) {
        self.state.take_up(Games::new(Round::new(seated, seed)), shows_values);
        (self.state.variations, self.state.is_edited) = (variations, false);
        self.state.unsupported_rule = unsupported_rule;
        if self.mode.is_about_the_game() {
            (self.mode, self.line, self.state.remark) = (Mode::Play(Play::default()), None, None);
        }
        self.update_requests();
    }

    /// The player's own game, whatever is shown.
    pub fn own_game(&self) -> &SeatedGame {
        &self.state.games.current.seated
    }

    /// The same, unless there is nothing to lose in it yet.
    pub fn game_to_resume(&self) -> Option<&SeatedGame> {
        self.state.games.current.is_begun.then(|| self.own_game())
    }

    /// Tells the player's own game from the games before and after it in this session.
    pub fn game_id(&self) -> u64 {
        self.state.games.current.seed
    }

    pub(crate) fn add_variations(&mut self, more: &Variations) {
        self.state.variations.merge(more);
    }

    /// Those of the player's own game, if they have changed since this was last asked.
    pub(crate) fn take_edited_variations(&mut self) -> Option<Variations> {
        std::mem::take(&mut self.state.is_edited).then(|| self.state.variations.clone())
    }

    pub fn progress(&self) -> &Progress {
        &self.state.progress
    }

    pub(crate) fn progress_mut(&mut self) -> &mut Progress {
        &mut self.state.progress
    }

    /// Returns what the session has to say at once. More may follow from a request.
    pub fn obey(&mut self, command: Command) -> Option<Remark> {
        self.close_line();
        let reply = self.mode.obey(command, &mut self.state);
        self.conclude(reply)
    }

    /// Shows this step, from 1, of the line behind what the mode last said.
    pub fn show_line(&mut self, step: usize) -> Option<Remark> {
        let Some(line) = self.line.take().map(|(line, _)| line).or_else(|| self.line_behind())
        else {
            return self.conclude(Err(Refusal::NoLine));
        };
        let remark = Remark::Stepped(line.step(step));
        self.line = Some((line, remark.clone()));
        Some(remark)
    }

    pub fn close_line(&mut self) {
        self.line = None;
    }

    pub fn view(&self) -> View<'_> {
        let (games, board) = (&self.state.games, self.mode.activity().board(&self.state));
        let mut view = View {
            game: board.game,
            board,
            status: self.mode.status(&self.state),
            remark: self.state.remark.as_ref(),
            line: if self.line_behind().is_some() { LineStatus::Offered } else { LineStatus::None },
            seats: games.current.seated.seats,
            score: games.current.score(),
        };
        if let Some((line, remark @ Remark::Stepped(step))) = &self.line {
            let [step, count] = step.place;
            (view.board, view.remark) = (line.board(step), Some(remark));
            view.line = LineStatus::Shown { step, count };
        }
        view
    }

    /// The slow work that is wanted now. A request that has left this list can be cancelled.
    pub fn requests(&self) -> &[Request] {
        &self.requests
    }

    /// Whether the player has to wait for any of it.
    pub fn is_busy(&self) -> bool {
        self.requests.iter().any(|request| !request.is_spare)
    }

    /// Takes in a finding. One that is no longer wanted is dropped.
    pub fn receive(&mut self, finding: Finding) -> Option<Remark> {
        let place = self.requests.iter().position(|request| request.ticket == finding.ticket)?;
        self.requests.remove(place);
        let reply = self.mode.activity_mut().receive(finding.answer, &mut self.state);
        // What is found meanwhile does not interrupt a line.
        self.conclude(if self.line.is_some() { Ok(None) } else { reply })
    }

    /// For a front end that can wait: answers requests on the spot, until there is something to
    /// say or nothing left to do.
    pub fn think(&mut self) -> Option<Remark> {
        loop {
            let request = self.requests.iter().find(|request| !request.is_spare)?;
            let finding = request.answer(self.engine.get_or_insert_default(), &request.limit())?;
            if let Some(remark) = self.receive(finding) {
                return Some(remark);
            }
        }
    }

    /// The time for one search.
    pub fn think_time(&self) -> Duration {
        self.think
    }

    fn line_behind(&self) -> Option<Line> {
        Line::behind(self.state.remark.as_ref()?, self.mode.activity().board(&self.state).game)
    }

    fn conclude(&mut self, reply: Reply) -> Option<Remark> {
        self.update_requests();
        let remark = reply.unwrap_or_else(|refusal| Some(Remark::Refused(refusal)))?;
        Some(self.state.remark.insert(remark).clone())
    }

    /// A request that is already out keeps its ticket, as long as its game is the same.
    fn update_requests(&mut self) {
        let activity = self.mode.activity();
        let mut request = |question, is_spare| {
            let game = activity.subject(&question, &self.state);
            let is_out = |request: &&Request| request.question == question && request.game == *game;
            let ticket = self.requests.iter().find(is_out).map(|request| request.ticket);
            let ticket = ticket.unwrap_or_else(|| {
                self.last_ticket = self.last_ticket.next();
                self.last_ticket
            });
            Request { ticket, question, game: game.clone(), time: self.think, is_spare }
        };
        let needed = activity.questions(&self.state).into_iter().map(|question| (question, false));
        let spare =
            activity.spare_questions(&self.state).into_iter().map(|question| (question, true));
        self.requests =
            needed.chain(spare).map(|(question, is_spare)| request(question, is_spare)).collect();
    }
}
