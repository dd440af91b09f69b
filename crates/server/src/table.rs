//! One live game: its seats, moves and clocks, and what each player may do when.

use noughts_app::naming::size_name;
use noughts_app::protocol::{self, Asked, BySide, Clock, Ending, Favour, Move, Standing, Verdict};
use noughts_game::{Coords, Game, Outcome, ParseCellError, Player, Rules};
use serde::{Deserialize, Serialize};

use crate::limits;
use crate::refusal::Refusal;
use crate::secret::Hashed;

/// Milliseconds for which servers have run on this database. It stands still while none does.
pub type Time = u64;

const MOVES_BEFORE_THE_CLOCKS: usize = 2;
const OVER: Refusal = Refusal::NotNow("the game is over");

/// Stored as JSON, so a change here needs a migration in `database`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub version: u64,
    size: String,
    win: usize,
    rule: String,
    seats: BySide<Option<Hashed>>,
    moves: Vec<String>,
    end: Option<(Verdict, Ending)>,
    clock: Option<Clock>,
    /// What each had left at `since`, in milliseconds.
    left: BySide<u64>,
    since: Time,
    asked: Option<Asked>,
    /// In the games before this one.
    wins: BySide<u32>,
    draws: u32,
    next: Option<String>,
}

impl Table {
    pub fn new(rules: Rules, clock: Option<Clock>, side: Player, token: Hashed) -> Self {
        let mut seats = BySide::default();
        seats[side] = Some(token);
        Self {
            version: 0,
            size: size_name(rules),
            win: rules.line_length(),
            rule: rules.rule().to_string(),
            seats,
            moves: Vec::new(),
            end: None,
            clock,
            left: full(clock),
            since: 0,
            asked: None,
            wins: BySide::default(),
            draws: 0,
            next: None,
        }
    }

    /// Returns `None` if the stored rules or moves are not legal.
    pub fn replay(&self) -> Option<Game> {
        protocol::replay(&self.size, self.win, &self.rule, &self.moves)
    }

    pub fn side_of(&self, token: &Hashed) -> Option<Player> {
        [Player::X, Player::O].into_iter().find(|&side| self.seats[side].as_ref() == Some(token))
    }

    pub fn join(&mut self, token: &Hashed) -> Result<(), Refusal> {
        if self.side_of(token).is_none() {
            let free = [Player::X, Player::O].into_iter().find(|&side| self.seats[side].is_none());
            self.seats[free.ok_or(Refusal::SeatsTaken)?] = Some(token.clone());
        }
        Ok(())
    }

    pub fn play(&mut self, side: Player, wanted: &Move, now: Time) -> Result<(), Refusal> {
        let game = self.replay();
        let mut game = game.ok_or_else(|| Refusal::CannotStore("the game is damaged".into()))?;
        let cell = Coords::RowColumn.parse(&wanted.cell, game.start().rules());
        let cell = cell.map_err(|error| match error {
            ParseCellError::OffBoard => Refusal::IllegalMove(error.to_string()),
            _ => Refusal::bad_value("move", error),
        })?;
        let index = wanted.number.checked_sub(1);
        let index = index.ok_or_else(|| Refusal::bad_value("number", "the first move is 1"))?;
        if mover(index) == side && game.moves().get(index) == Some(&cell) {
            return Ok(());
        }
        if self.end.is_some() {
            return Err(OVER);
        }
        if (index, side) != (self.moves.len(), self.turn()) {
            let (number, turn) = (self.moves.len() + 1, self.turn());
            return Err(Refusal::OutOfTurn(format!("the next move is number {number}, by {turn}")));
        }
        game.play(cell).map_err(|error| Refusal::IllegalMove(error.to_string()))?;

        let clock = self.clock.filter(|_| self.running().is_some());
        self.charge(now);
        self.left[side] += clock.map_or(0, |clock| millis(clock.increment));
        self.moves.push(cell.to_string());
        self.asked = None;
        match game.position().outcome() {
            Some(outcome) => self.finish(outcome, Ending::Board, now),
            None if self.moves.len() >= limits::MOVES => {
                self.finish(Outcome::Draw, Ending::Length, now)
            }
            None => {}
        }
        Ok(())
    }

    pub fn resign(&mut self, side: Player, now: Time) -> Result<(), Refusal> {
        if self.end.is_some() {
            return Err(OVER);
        }
        if self.seats[side.other()].is_none() {
            return Err(Refusal::NotNow("nobody has joined yet"));
        }
        self.finish(Outcome::Win(side.other()), Ending::Resignation, now);
        Ok(())
    }

    /// Two who ask for a rematch have agreed, and this is it.
    pub fn ask(&mut self, side: Player, favour: Favour, id: &str) -> Result<Option<Self>, Refusal> {
        match favour {
            Favour::Takeback if self.end.is_some() => return Err(OVER),
            Favour::Takeback if self.is_asked_of(side, favour) => {
                return Err(Refusal::NotNow("the other player has asked first"));
            }
            Favour::Takeback if self.last_move_by(side).is_none() => {
                return Err(Refusal::NotNow("you have made no move"));
            }
            // There is nobody to ask, and no clock runs yet.
            Favour::Takeback if self.seats[side.other()].is_none() => self.moves.clear(),
            Favour::Rematch if self.end.is_none() => {
                return Err(Refusal::NotNow("the game is not over"));
            }
            Favour::Rematch if self.next.is_some() => {}
            Favour::Rematch if self.is_asked_of(side, favour) => return Ok(Some(self.rematch(id))),
            _ => self.asked = Some(Asked { by: side.into(), favour, declined: false }),
        }
        Ok(None)
    }

    /// Returns the rematch, if that is what has been agreed.
    pub fn answer(
        &mut self,
        side: Player,
        &protocol::Answer { to, yes }: &protocol::Answer,
        id: &str,
        now: Time,
    ) -> Result<Option<Self>, Refusal> {
        if !self.is_asked_of(side, to) {
            return Err(Refusal::NotNow("the other player is not asking for that"));
        }
        match to {
            _ if !yes => self.asked = self.asked.map(|asked| Asked { declined: true, ..asked }),
            Favour::Rematch => return Ok(Some(self.rematch(id))),
            Favour::Takeback => {
                self.charge(now);
                self.moves.truncate(self.last_move_by(side.other()).unwrap_or(self.moves.len()));
                self.asked = None;
            }
        }
        Ok(None)
    }

    /// When the running clock runs out.
    pub fn deadline(&self) -> Option<Time> {
        self.running().map(|side| self.since + self.left[side])
    }

    pub fn look_at_the_clock(&mut self, now: Time) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.finish(Outcome::Win(self.turn().other()), Ending::Time, now);
        }
    }

    pub fn standing(mut self, id: &str, present: BySide<bool>, now: Time) -> Standing {
        self.charge(now);
        let ((wins, draws), running) = (self.score(), self.running());
        Standing {
            id: id.into(),
            version: self.version,
            size: self.size,
            win: self.win,
            rule: self.rule,
            moves: self.moves,
            result: self.end.map(|(verdict, _)| verdict),
            ending: self.end.map(|(_, ending)| ending),
            clock: self.clock,
            clocks: self.clock.map(|_| self.left),
            running: running.map(Into::into),
            seated: self.seats.map(|seat| seat.is_some()),
            present,
            asked: self.asked,
            wins,
            draws,
            next: self.next,
        }
    }

    fn turn(&self) -> Player {
        mover(self.moves.len())
    }

    fn last_move_by(&self, side: Player) -> Option<usize> {
        (0..self.moves.len()).rfind(|&index| mover(index) == side)
    }

    fn is_asked_of(&self, side: Player, favour: Favour) -> bool {
        self.asked == Some(Asked { by: side.other().into(), favour, declined: false })
    }

    fn running(&self) -> Option<Player> {
        let has_begun = self.moves.len() >= MOVES_BEFORE_THE_CLOCKS;
        (self.clock.is_some() && has_begun && self.end.is_none()).then(|| self.turn())
    }

    fn charge(&mut self, now: Time) {
        if let Some(side) = self.running() {
            self.left[side] = self.left[side].saturating_sub(now.saturating_sub(self.since));
        }
        self.since = now;
    }

    fn finish(&mut self, outcome: Outcome, ending: Ending, now: Time) {
        self.charge(now);
        (self.end, self.asked) = (Some((outcome.into(), ending)), None);
    }

    fn score(&self) -> (BySide<u32>, u32) {
        let (mut wins, mut draws) = (self.wins, self.draws);
        match self.end.map(|(verdict, _)| verdict.into()) {
            Some(Outcome::Win(winner)) => wins[winner] += 1,
            Some(Outcome::Draw) => draws += 1,
            None => {}
        }
        (wins, draws)
    }

    /// The players keep their tokens, and change sides.
    fn rematch(&mut self, id: &str) -> Self {
        self.asked = None;
        let (wins, draws) = self.score();
        let rematch = Self {
            version: 0,
            seats: self.seats.clone().swapped(),
            moves: Vec::new(),
            end: None,
            left: full(self.clock),
            wins: wins.swapped(),
            draws,
            ..self.clone()
        };
        self.next = Some(id.into());
        rematch
    }
}

fn mover(index: usize) -> Player {
    if index.is_multiple_of(2) { Player::X } else { Player::O }
}

fn millis(seconds: u32) -> u64 {
    1000 * u64::from(seconds)
}

fn full(clock: Option<Clock>) -> BySide<u64> {
    let time = clock.map_or(0, |clock| millis(clock.seconds));
    BySide { x: time, o: time }
}
