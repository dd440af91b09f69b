//! After a loss: the board goes back to the move that lost, and the player looks for a better one.
//! The game itself stays as it ended.

use noughts_game::coach::{Hint, MoveReview};
use noughts_game::{Cell, Game, Outcome};
use noughts_words::say;

use super::{Activity, Board, Reply, State};
use crate::remark::{Attempt, Refusal, Remark};
use crate::text::Text;
use crate::thinking::{Answer, Question};

pub(crate) struct Rescue {
    losing: Box<MoveReview>,
    /// Up to the losing move, and then with the player's better one.
    game: Game,
    /// The move that waits for its verdict.
    tried: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Poses the losing move, once the lesson has found it.
    Open,
}

pub struct Status {
    /// Of the losing move.
    pub index: usize,
    /// The better move, once the player has found one.
    pub found: Option<Cell>,
    pub has_a_hint: bool,
}

impl Status {
    pub(super) fn heading(&self, text: Text) -> String {
        match self.found {
            Some(_) => say!(text, "rescued"),
            None => say!(text, "went-wrong-here"),
        }
    }
}

impl Rescue {
    pub fn new(State { cache, games, .. }: &State) -> Result<Self, Refusal> {
        let losing =
            cache.review.decisive().ok().flatten().and_then(|index| cache.review.of_move(index));
        let losing = losing.ok_or(Refusal::NothingToRetry)?.into();
        Ok(Self { losing, game: games.current.seated.game.clone(), tried: None })
    }

    pub fn obey(&mut self, Command::Open: Command) -> Reply {
        while self.game.moves().len() > self.losing.index {
            self.game.undo();
        }
        self.tried = None;
        self.say(Attempt::Posed(self.losing.cell, self.losing.reply.clone()))
    }

    pub fn status(&self) -> Status {
        Status {
            index: self.losing.index,
            found: self.found(),
            has_a_hint: self.better().is_some(),
        }
    }

    fn found(&self) -> Option<Cell> {
        self.game.moves().get(self.losing.index).copied()
    }

    fn better(&self) -> Option<Cell> {
        let advised = self.losing.advice.as_ref().or(self.losing.suggestion.as_ref());
        advised.map(|hint| hint.cell).filter(|&cell| cell != self.losing.cell)
    }

    fn judge(&mut self, cell: Cell, reply: Option<Hint>) -> Reply {
        let mut game = self.game.clone();
        game.play(cell).map_err(|error| Refusal::Move(cell, error))?;
        let foreseen = reply.as_ref().and_then(|reply| Some(reply.value?.outcome()));
        let outcome = game.position().outcome().or(foreseen);
        if cell == self.losing.cell || outcome == Some(Outcome::Win(self.losing.player.other())) {
            return self.say(Attempt::Failed(cell, reply));
        }
        self.game = game;
        let is_proved = outcome.is_some() || self.losing.best.contains(&cell);
        self.say(Attempt::Held { cell, is_proved })
    }

    fn say(&self, attempt: Attempt) -> Reply {
        Ok(Some(Remark::Rescue(self.losing.player, attempt)))
    }
}

impl Activity for Rescue {
    fn board<'a>(&'a self, _: &'a State) -> Board<'a> {
        Board { awaits_a_move: self.found().is_none(), ..Board::of(&self.game) }
    }

    fn make_move(&mut self, cell: Cell, _: &mut State) -> Reply {
        if self.found().is_some() {
            return Err(Refusal::GameOver);
        }
        self.game.position().clone().play(cell).map_err(|error| Refusal::Move(cell, error))?;
        self.tried = None;
        if cell == self.losing.cell {
            return self.judge(cell, self.losing.reply.clone());
        }
        if self.losing.best.contains(&cell) {
            return self.judge(cell, None);
        }
        self.tried = Some(cell);
        Ok(None)
    }

    fn hint(&mut self, _: &mut State) -> Reply {
        let better = self.better().filter(|_| self.found().is_none());
        self.tried = None;
        self.say(Attempt::Shown(better.ok_or(Refusal::NothingToRetry)?))
    }

    fn questions(&self, _: &State) -> Vec<Question> {
        Vec::from_iter(self.tried.map(Question::Reply))
    }

    fn receive(&mut self, answer: Answer, _: &mut State) -> Reply {
        match (self.tried.take(), answer) {
            (Some(cell), Answer::Reply(reply)) => self.judge(cell, reply),
            _ => Ok(None),
        }
    }
}
