//! One live game: its seats, moves and clocks, and what each player may do when.

use noughts_formats::notation::size_name;
use noughts_game::{Coords, Game, Outcome, ParseCellError, Player, Rules};
use noughts_protocol::{
    Ending, GameResult, GameState, MoveRequest, Offer, OfferAnswer, OfferKind, PerPlayer,
    TimeControl,
};
use serde::{Deserialize, Serialize};

use crate::error::ApiError;
use crate::limits;
use crate::token::TokenHash;

/// The milliseconds for which servers have run on this database. Clocks count in this time, so
/// they stand still while the server is down.
pub type Uptime = u64;

/// The clocks start when both players have moved.
const UNTIMED_MOVES: usize = 2;

const GAME_OVER: ApiError = ApiError::NotNow("the game is over");

/// A game between two remote players. It is stored as JSON, so a change to its keys needs a
/// migration in `database`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LiveGame {
    /// Goes up with every change that is stored.
    pub version: u64,
    size: String,
    #[serde(rename = "win")]
    line_length: usize,
    rule: String,
    seats: PerPlayer<Option<TokenHash>>,
    moves: Vec<String>,
    end: Option<(GameResult, Ending)>,
    clock: Option<TimeControl>,
    /// The time that each player had left at `clocks_updated_at`.
    #[serde(rename = "left")]
    millis_left: PerPlayer<u64>,
    #[serde(rename = "since")]
    clocks_updated_at: Uptime,
    /// The request for a takeback or a rematch that is open, or was just declined.
    asked: Option<Offer>,
    /// The wins in the games that this one is a rematch of.
    #[serde(rename = "wins")]
    earlier_wins: PerPlayer<u32>,
    #[serde(rename = "draws")]
    earlier_draws: u32,
    #[serde(rename = "next")]
    rematch_id: Option<String>,
}

impl LiveGame {
    /// Returns a game in which `token` has the seat `side`, and the other seat is free.
    pub fn new(rules: Rules, clock: Option<TimeControl>, side: Player, token: TokenHash) -> Self {
        let mut seats = PerPlayer::default();
        seats[side] = Some(token);
        Self {
            version: 0,
            size: size_name(rules),
            line_length: rules.line_length(),
            rule: rules.rule().to_string(),
            seats,
            moves: Vec::new(),
            end: None,
            clock,
            millis_left: starting_millis(clock),
            clocks_updated_at: 0,
            asked: None,
            earlier_wins: PerPlayer::default(),
            earlier_draws: 0,
            rematch_id: None,
        }
    }

    /// Returns `None` if the stored rules or moves are not legal.
    pub fn replay(&self) -> Option<Game> {
        noughts_protocol::replay(&self.size, self.line_length, &self.rule, &self.moves)
    }

    pub fn side_of(&self, token: &TokenHash) -> Option<Player> {
        [Player::X, Player::O].into_iter().find(|&side| self.seats[side].as_ref() == Some(token))
    }

    /// Gives `token` the free seat, unless it has a seat already.
    pub fn join(&mut self, token: &TokenHash) -> Result<(), ApiError> {
        if self.side_of(token).is_none() {
            let free = [Player::X, Player::O].into_iter().find(|&side| self.seats[side].is_none());
            let side = free.ok_or(ApiError::SeatsTaken)?;
            self.seats[side] = Some(token.clone());
        }
        Ok(())
    }

    pub fn play(
        &mut self,
        side: Player,
        requested: &MoveRequest,
        now: Uptime,
    ) -> Result<(), ApiError> {
        let Some(mut game) = self.replay() else {
            return Err(ApiError::CannotStore("the game is damaged".into()));
        };
        let cell = Coords::RowColumn.parse(&requested.cell, game.start().rules());
        let cell = cell.map_err(|error| match error {
            ParseCellError::OffBoard => ApiError::IllegalMove(error.to_string()),
            _ => ApiError::bad_value("move", error),
        })?;
        let Some(index) = requested.number.checked_sub(1) else {
            return Err(ApiError::bad_value("number", "the first move is 1"));
        };
        // A client that got no reply sends its move again, and that is no error.
        if player_of_move(index) == side && game.moves().get(index) == Some(&cell) {
            return Ok(());
        }
        if self.end.is_some() {
            return Err(GAME_OVER);
        }
        let turn = self.turn();
        if index != self.moves.len() || side != turn {
            let number = self.moves.len() + 1;
            return Err(ApiError::OutOfTurn(format!(
                "the next move is number {number}, by {turn}"
            )));
        }
        game.play(cell).map_err(|error| ApiError::IllegalMove(error.to_string()))?;

        self.update_clocks(now);
        if let Some(clock) = self.clock
            && self.running_clock().is_some()
        {
            self.millis_left[side] += to_millis(clock.increment);
        }
        self.moves.push(cell.to_string());
        self.asked = None;
        if let Some(outcome) = game.position().outcome() {
            self.finish(outcome, Ending::Board, now);
        } else if self.moves.len() >= limits::MAX_MOVES {
            self.finish(Outcome::Draw, Ending::Length, now);
        }
        Ok(())
    }

    pub fn resign(&mut self, side: Player, now: Uptime) -> Result<(), ApiError> {
        if self.end.is_some() {
            return Err(GAME_OVER);
        }
        if self.seats[side.other()].is_none() {
            return Err(ApiError::NotNow("nobody has joined yet"));
        }
        self.finish(Outcome::Win(side.other()), Ending::Resignation, now);
        Ok(())
    }

    pub fn ask_for_takeback(&mut self, side: Player) -> Result<(), ApiError> {
        if self.end.is_some() {
            return Err(GAME_OVER);
        }
        if self.is_asking(side.other(), OfferKind::Takeback) {
            return Err(ApiError::NotNow("the other player has asked first"));
        }
        if self.last_move_by(side).is_none() {
            return Err(ApiError::NotNow("you have made no move"));
        }
        if self.seats[side.other()].is_none() {
            // Nobody has joined, so there is only this player's first move, and nobody to ask.
            self.moves.clear();
        } else {
            self.asked = Some(Offer { by: side, kind: OfferKind::Takeback, declined: false });
        }
        Ok(())
    }

    /// Returns the new game if the other player has asked too, which counts as agreeing.
    pub fn ask_for_rematch(
        &mut self,
        side: Player,
        rematch_id: &str,
    ) -> Result<Option<Self>, ApiError> {
        if self.end.is_none() {
            return Err(ApiError::NotNow("the game is not over"));
        }
        if self.rematch_id.is_some() {
            return Ok(None);
        }
        if self.is_asking(side.other(), OfferKind::Rematch) {
            return Ok(Some(self.start_rematch(rematch_id)));
        }
        self.asked = Some(Offer { by: side, kind: OfferKind::Rematch, declined: false });
        Ok(None)
    }

    /// Accepts or declines what the other player has asked. Returns the new game of a rematch.
    pub fn answer(
        &mut self,
        side: Player,
        answer: &OfferAnswer,
        rematch_id: &str,
        now: Uptime,
    ) -> Result<Option<Self>, ApiError> {
        let asker = side.other();
        if !self.is_asking(asker, answer.to) {
            return Err(ApiError::NotNow("the other player is not asking for that"));
        }
        if !answer.yes {
            self.asked = Some(Offer { by: asker, kind: answer.to, declined: true });
            return Ok(None);
        }
        match answer.to {
            OfferKind::Rematch => Ok(Some(self.start_rematch(rematch_id))),
            OfferKind::Takeback => {
                self.update_clocks(now);
                if let Some(index) = self.last_move_by(asker) {
                    self.moves.truncate(index);
                }
                self.asked = None;
                Ok(None)
            }
        }
    }

    /// Returns the moment at which the running clock runs out.
    pub fn deadline(&self) -> Option<Uptime> {
        self.running_clock().map(|side| self.clocks_updated_at + self.millis_left[side])
    }

    pub fn end_if_out_of_time(&mut self, now: Uptime) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.finish(Outcome::Win(self.turn().other()), Ending::Time, now);
        }
    }

    /// Returns what clients are told about the game, which is everything but the tokens.
    pub fn into_state(mut self, id: &str, present: PerPlayer<bool>, now: Uptime) -> GameState {
        self.update_clocks(now);
        let (wins, draws) = self.score();
        let running = self.running_clock();
        GameState {
            id: id.into(),
            version: self.version,
            size: self.size,
            win: self.line_length,
            rule: self.rule,
            moves: self.moves,
            result: self.end.map(|(result, _)| result),
            ending: self.end.map(|(_, ending)| ending),
            clock: self.clock,
            clocks: self.clock.is_some().then_some(self.millis_left),
            running,
            seated: self.seats.map(|seat| seat.is_some()),
            present,
            asked: self.asked,
            wins,
            draws,
            next: self.rematch_id,
        }
    }

    fn turn(&self) -> Player {
        player_of_move(self.moves.len())
    }

    /// Returns the index in `moves` of that player's latest move.
    fn last_move_by(&self, side: Player) -> Option<usize> {
        (0..self.moves.len()).rfind(|&index| player_of_move(index) == side)
    }

    fn is_asking(&self, side: Player, kind: OfferKind) -> bool {
        self.asked == Some(Offer { by: side, kind, declined: false })
    }

    /// Returns the player whose clock is running.
    fn running_clock(&self) -> Option<Player> {
        let has_started = self.clock.is_some() && self.moves.len() >= UNTIMED_MOVES;
        if has_started && self.end.is_none() { Some(self.turn()) } else { None }
    }

    /// Takes the time that has passed off the running clock.
    fn update_clocks(&mut self, now: Uptime) {
        if let Some(side) = self.running_clock() {
            let elapsed = now.saturating_sub(self.clocks_updated_at);
            self.millis_left[side] = self.millis_left[side].saturating_sub(elapsed);
        }
        self.clocks_updated_at = now;
    }

    fn finish(&mut self, outcome: Outcome, ending: Ending, now: Uptime) {
        self.update_clocks(now);
        self.end = Some((outcome.into(), ending));
        self.asked = None;
    }

    /// Returns the wins and the draws of this game and the earlier ones together.
    fn score(&self) -> (PerPlayer<u32>, u32) {
        let mut wins = self.earlier_wins;
        let mut draws = self.earlier_draws;
        match self.end.map(|(result, _)| Outcome::from(result)) {
            Some(Outcome::Win(winner)) => wins[winner] += 1,
            Some(Outcome::Draw) => draws += 1,
            None => {}
        }
        (wins, draws)
    }

    /// Returns the next game, in which the players keep their tokens and change sides.
    fn start_rematch(&mut self, rematch_id: &str) -> Self {
        self.asked = None;
        let (wins, draws) = self.score();
        let rematch = Self {
            version: 0,
            seats: self.seats.clone().swapped(),
            moves: Vec::new(),
            end: None,
            millis_left: starting_millis(self.clock),
            earlier_wins: wins.swapped(),
            earlier_draws: draws,
            ..self.clone()
        };
        self.rematch_id = Some(rematch_id.into());
        rematch
    }
}

fn player_of_move(index: usize) -> Player {
    if index.is_multiple_of(2) { Player::X } else { Player::O }
}

fn to_millis(seconds: u32) -> u64 {
    1000 * u64::from(seconds)
}

fn starting_millis(clock: Option<TimeControl>) -> PerPlayer<u64> {
    let millis = clock.map_or(0, |clock| to_millis(clock.seconds));
    PerPlayer { x: millis, o: millis }
}
