//! After a loss: the board goes back to the move that lost, and the player looks for a better one.
//! The game itself stays as it ended. An old loss is posed in the same way.

use noughts_game::coach::{GameReview, Hint, MoveReview};
use noughts_game::{Cell, Game, Outcome};
use noughts_words::say;

use super::activity::must_be_legal;
use super::{Activity, Board, Reply, State};
use crate::remark::{Attempt, Refusal, Remark};
use crate::seat::go_back;
use crate::text::Text;
use crate::thinking::{Answer, Question};

pub(crate) struct Rescue {
    /// The whole game; then up to the losing move, and at last with the player's better one.
    game: Game,
    search: Search,
    /// The move that waits for its verdict.
    tried: Option<Cell>,
    /// Of an old loss: what the progress calls it.
    key: Option<String>,
    was_shown: bool,
}

enum Search {
    Going(GameReview),
    Found(Box<MoveReview>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Poses the losing move of the player's own game, once the lesson has found it.
    Open,
    /// Poses that of an old loss, which has this key.
    Old(String, Game),
}

pub struct Status<'a> {
    /// Of the losing move, once that is known.
    pub index: Option<usize>,
    /// The better move, once the player has found one.
    pub found: Option<Cell>,
    pub has_a_hint: bool,
    /// Only of an old loss.
    pub key: Option<&'a str>,
}

impl Status<'_> {
    pub(super) fn heading(&self, text: Text) -> String {
        match (self.index, self.found) {
            (None, _) => say!(text, "a-game-you-lost"),
            (_, Some(_)) => say!(text, "rescued"),
            (_, None) => say!(text, "went-wrong-here"),
        }
    }
}

impl Rescue {
    pub fn new(command: &Command, state: &State) -> Self {
        let (game, review, key) = match command {
            Command::Open => (state.game(), state.cache.review.clone(), None),
            Command::Old(key, game) => (game, GameReview::new(game), Some(key.clone())),
        };
        Self {
            game: game.clone(),
            search: Search::Going(review),
            tried: None,
            key,
            was_shown: false,
        }
    }

    pub fn obey(&mut self, command: &Command, state: &mut State) -> Reply {
        (*self, state.remark) = (Self::new(command, state), None);
        self.pose(state)
    }

    pub fn status(&self) -> Status<'_> {
        Status {
            index: self.losing().map(|losing| losing.index),
            found: self.found(),
            has_a_hint: self.better().is_some(),
            key: self.key.as_deref(),
        }
    }

    pub fn is_of_an_old_loss(&self) -> bool {
        self.key.is_some()
    }

    fn pose(&mut self, state: &mut State) -> Reply {
        let Search::Going(review) = &self.search else { return Ok(None) };
        let Ok(losing) = review.decisive_move() else { return Ok(None) };
        let Some(losing) = losing else {
            // It was lost from its start, so there is nothing to mend.
            state.progress.mended.extend(self.key.clone());
            return Err(Refusal::NothingToRetry);
        };
        go_back(&mut self.game, losing.index);
        let attempt = Attempt::Posed(losing.cell, losing.reply.clone());
        self.search = Search::Found(losing.into());
        self.say(attempt)
    }

    fn losing(&self) -> Option<&MoveReview> {
        match &self.search {
            Search::Going(_) => None,
            Search::Found(losing) => Some(losing),
        }
    }

    fn found(&self) -> Option<Cell> {
        self.game.moves().get(self.losing()?.index).copied()
    }

    fn better(&self) -> Option<Cell> {
        let losing = self.losing()?;
        let advised = losing.advice.as_ref().or(losing.suggestion.as_ref());
        advised.map(|hint| hint.cell).filter(|&cell| cell != losing.cell)
    }

    fn judge(&mut self, cell: Cell, reply: Option<Hint>, state: &mut State) -> Reply {
        let (losing, mut game) = (self.losing().ok_or(Refusal::GameOver)?, self.game.clone());
        game.play(cell).map_err(|error| Refusal::Move(cell, error))?;
        let foreseen = reply.as_ref().and_then(|reply| Some(reply.value?.outcome()));
        let outcome = game.position().outcome().or(foreseen);
        let has_failed =
            cell == losing.cell || outcome == Some(Outcome::Win(losing.player.other()));
        let is_proved = outcome.is_some() || losing.best.contains(&cell);
        // Where the best move that is known loses too, the player cannot be asked for a better one.
        let is_hopeless = has_failed && self.better().is_none_or(|better| better == cell);
        if is_hopeless || !has_failed && !self.was_shown {
            state.progress.mended.extend(self.key.clone());
        }
        if has_failed {
            return self.say(Attempt::Failed(cell, reply));
        }
        self.game = game;
        self.say(Attempt::Held { cell, is_proved })
    }

    fn say(&self, attempt: Attempt) -> Reply {
        Ok(self.losing().map(|losing| Remark::Rescue(losing.player, attempt)))
    }
}

impl Activity for Rescue {
    fn board<'a>(&'a self, _: &'a State) -> Board<'a> {
        Board {
            awaits_a_move: self.losing().is_some() && self.found().is_none(),
            ..Board::of(&self.game)
        }
    }

    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply {
        let losing = self.losing().filter(|_| self.found().is_none()).ok_or(Refusal::GameOver)?;
        must_be_legal(&self.game, cell)?;
        let is_known = cell == losing.cell || losing.best.contains(&cell);
        let reply = losing.reply.clone().filter(|_| cell == losing.cell);
        self.tried = (!is_known).then_some(cell);
        if is_known { self.judge(cell, reply, state) } else { Ok(None) }
    }

    fn hint(&mut self, _: &mut State) -> Reply {
        let better =
            self.better().filter(|_| self.found().is_none()).ok_or(Refusal::NothingToRetry)?;
        (self.tried, self.was_shown) = (None, true);
        self.say(Attempt::Shown(better))
    }

    fn questions(&self, _: &State) -> Vec<Question> {
        Vec::from_iter(match &self.search {
            Search::Going(review) => review.decisive().err().map(Question::Appraisal),
            Search::Found(_) => self.tried.map(Question::Reply),
        })
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        match (answer, self.tried.take(), &mut self.search) {
            (Answer::Appraisal(index, appraisal), _, Search::Going(review)) => {
                review.add(index, appraisal);
                self.pose(state)
            }
            (Answer::Reply(reply), Some(cell), _) => self.judge(cell, reply, state),
            _ => Ok(None),
        }
    }
}
