//! Playing a game: moves, undo, hints, values, the lesson after a loss, and the next game.

use noughts_game::coach::rule_of_thumb;
use noughts_game::{Cell, Game, Outcome, Position, Rules};

use super::state::Cache;
use super::{Activity, Board, Reply, State};
use crate::games::Games;
use crate::remark::{Refusal, Remark};
use crate::seat::{Seat, SeatedGame, Seats};
use crate::thinking::{Answer, Question};

#[derive(Default)]
pub(crate) struct Play {
    waits_for: Option<Wish>,
}

/// What the player has asked for that takes time.
#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Hint,
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Back to the game, from any other mode.
    Resume,
    Undo,
    Redo,
    ShowValues(bool),
    /// After the game: goes back to the move that lost it.
    Retry,
    /// After the game: goes back to the move at this index.
    RetryFrom(usize),
    /// The same players from the same start.
    Rematch,
    /// A new game with other players or another board.
    Start(Rules, Seats),
}

pub struct Status {
    /// Whether there is anything to lose. The computer's opening move alone is nothing.
    pub is_begun: bool,
    pub has_a_person_lost: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub shows_values: bool,
}

impl Status {
    pub(super) fn of(State { games, shows_values, .. }: &State) -> Self {
        let is_person = |player| games.current.seated.seats.of(player) == Seat::Human;
        let outcome = games.current.position().outcome();
        Self {
            is_begun: games.current.is_begun,
            has_a_person_lost: matches!(outcome, Some(Outcome::Win(winner)) if is_person(winner.other())),
            can_undo: games.can_undo(),
            can_redo: games.can_redo(),
            shows_values: *shows_values,
        }
    }
}

impl Play {
    pub fn obey(&mut self, command: Command, state: &mut State) -> Reply {
        let move_count = state.game().moves().len();
        match command {
            Command::Resume => self.follow_up(state),
            Command::Undo => self.change(state, Games::undo),
            Command::Redo => self.change(state, Games::redo),
            Command::ShowValues(is_on) => {
                state.shows_values = is_on;
                Ok(None)
            }
            Command::Retry | Command::RetryFrom(_) if !state.is_over() => Err(Refusal::GameNotOver),
            Command::Retry => self.wish(Wish::Retry, state),
            Command::RetryFrom(index) if index >= move_count => {
                Err(Refusal::NoSuchMove(move_count))
            }
            Command::RetryFrom(index) => self.retry(index, state),
            Command::Rematch => {
                self.change(state, |games| Ok(games.start(games.current.rematch())))
            }
            Command::Start(rules, seats) => {
                let seated = SeatedGame { game: Game::new(Position::new(rules)), seats };
                self.change(state, |games| Ok(games.start(games.current.followed_by(seated))))
            }
        }
    }

    /// Changes the game, and drops all that was asked or found about it as it was.
    fn change(
        &mut self,
        state: &mut State,
        change: impl FnOnce(&mut Games) -> Result<Remark, Refusal>,
    ) -> Reply {
        let remark = change(&mut state.games)?;
        (self.waits_for, state.cache) = (None, Cache::new(state.game()));
        Ok(Some(remark))
    }

    fn retry(&mut self, index: usize, state: &mut State) -> Reply {
        self.change(state, |Games { current, .. }| {
            let has_gone_back = current.rewind(index);
            let next = current.seated.game.moves().len();
            if has_gone_back { Ok(Remark::TryAgain(next)) } else { Err(Refusal::NothingToUndo) }
        })
    }

    fn wish(&mut self, wish: Wish, state: &mut State) -> Reply {
        (self.waits_for, state.remark) = (Some(wish), None);
        self.follow_up(state)
    }

    /// Once the losing move is known: goes back to it if that is wished, or else teaches it.
    fn follow_up(&mut self, state: &mut State) -> Reply {
        let Ok(losing) = state.cache.review.decisive_move() else { return Ok(None) };
        if self.waits_for.take() == Some(Wish::Retry) {
            return self.retry(losing.ok_or(Refusal::NothingToRetry)?.index, state);
        }
        let before = losing.as_ref().map(|losing| &state.game().positions()[losing.index]);
        let maxim = before.and_then(rule_of_thumb::first_applicable).map(|(maxim, _)| maxim);
        Ok(state
            .games
            .current
            .is_lesson_due()
            .then_some(Remark::Lesson(losing.map(Box::new), maxim)))
    }
}

impl Activity for Play {
    fn board<'a>(&'a self, state: &'a State) -> Board<'a> {
        Board {
            awaits_a_move: state.games.current.seat_to_move() == Some(Seat::Human),
            values: state
                .cache
                .values
                .as_deref()
                .filter(|_| state.shows_values)
                .unwrap_or_default(),
            ..Board::of(state.game())
        }
    }

    fn make_move(&mut self, cell: Cell, state: &mut State) -> Reply {
        match state.games.current.computer_to_move() {
            Some(_) => Err(Refusal::ComputersTurn),
            None => self.change(state, |games| games.play(cell)),
        }
    }

    fn hint(&mut self, state: &mut State) -> Reply {
        match state.games.current.seat_to_move() {
            Some(Seat::Human) => self.wish(Wish::Hint, state),
            Some(Seat::Computer(_)) => Err(Refusal::ComputersTurn),
            None => Err(Refusal::GameOver),
        }
    }

    fn questions(&self, state: &State) -> Vec<Question> {
        let (round, cache) = (&state.games.current, &state.cache);
        let wants_values = state.shows_values && round.seat_to_move() == Some(Seat::Human);
        let wants_losing_move = round.is_lesson_due() || self.waits_for == Some(Wish::Retry);
        let questions = [
            round.computer_to_move().map(|level| Question::Move { level, seed: round.seed }),
            (self.waits_for == Some(Wish::Hint)).then_some(Question::Hint),
            cache.review.decisive().err().filter(|_| wants_losing_move).map(Question::Appraisal),
            (wants_values && cache.values.is_none()).then_some(Question::Values),
        ];
        questions.into_iter().flatten().collect()
    }

    fn receive(&mut self, answer: Answer, state: &mut State) -> Reply {
        match answer {
            Answer::Move(cell) => self.change(state, |games| games.play(cell)),
            Answer::Hint(hint) => {
                self.waits_for = None;
                Ok(Some(Remark::Hint(state.game().position().turn(), hint)))
            }
            Answer::Values(values) => {
                state.cache.values = Some(values);
                Ok(None)
            }
            Answer::Appraisal(index, appraisal) => {
                state.cache.review.add(index, appraisal);
                self.follow_up(state)
            }
            _ => Ok(None),
        }
    }
}
