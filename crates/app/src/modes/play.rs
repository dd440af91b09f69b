//! Playing the current game: moves, undo, hints, values, and the explanation of a loss.

use noughts_formats::seat::Seat;
use noughts_game::coach::{Hint, analysis, rule_of_thumb};
use noughts_game::{Cell, PlayError};

use super::board::Board;
use super::handler::{ModeHandler, Reply, WantedSearch};
use crate::context::Context;
use crate::message::{Message, Refusal};
use crate::record::Action;
use crate::search::{Search, SearchResult};

#[derive(Default)]
pub(crate) struct Play {
    waiting_for: Option<SlowCommand>,
}

/// A command of the player's that needs a search before it can be carried out.
#[derive(Clone, Copy, PartialEq)]
enum SlowCommand {
    Hint,
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Returns to the game from any other mode.
    Resume,
    Undo,
    Redo,
    ShowValues(bool),
    /// After the game, goes back to the move that lost it.
    Retry,
    /// After the game, goes back to the move at this index.
    RetryFrom(usize),
}

pub struct Status {
    pub can_undo: bool,
    pub can_redo: bool,
    pub shows_values: bool,
}

impl Status {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            can_undo: context.can_undo(),
            can_redo: context.can_redo(),
            shows_values: shows_values(context),
        }
    }
}

fn shows_values(context: &Context) -> bool {
    context.shows_values && context.record.check(Action::Hint).is_ok()
}

/// The message for `hint`, once that has been made to agree with the values, if those are known.
fn hint_message(mut hint: Hint, context: &mut Context) -> Message {
    let position = context.record.game.position();
    if let Some(values) = &mut context.analysis.values {
        analysis::reconcile(position, &mut hint, values);
    }
    Message::Hint(position.turn(), hint)
}

fn check_can_retry(context: &Context) -> Result<(), Refusal> {
    context.record.check(Action::Replay)?;
    if context.record.is_over() { Ok(()) } else { Err(Refusal::GameNotOver) }
}

impl Play {
    pub fn handle(&mut self, command: Command, context: &mut Context) -> Reply {
        let move_count = context.game().moves().len();
        match command {
            Command::Resume => self.use_decisive_move(context),
            Command::Undo => {
                context.record.check(Action::Undo)?;
                self.changed(context.undo())
            }
            Command::Redo => {
                context.record.check(Action::Redo)?;
                self.changed(context.redo())
            }
            Command::ShowValues(is_on) => {
                context.record.check(Action::Hint)?;
                context.shows_values = is_on;
                Ok(None)
            }
            Command::Retry => {
                check_can_retry(context)?;
                self.wait_for(SlowCommand::Retry, context)
            }
            Command::RetryFrom(index) => {
                check_can_retry(context)?;
                if index >= move_count {
                    return Err(Refusal::NoSuchMove(move_count));
                }
                self.changed(context.rewind(index))
            }
        }
    }

    /// Once the game has changed, what the player asked about it no longer applies.
    fn changed(&mut self, result: Result<Message, Refusal>) -> Reply {
        let message = result?;
        self.waiting_for = None;
        Ok(Some(message))
    }

    fn wait_for(&mut self, command: SlowCommand, context: &mut Context) -> Reply {
        self.waiting_for = Some(command);
        context.message = None;
        self.use_decisive_move(context)
    }

    /// Once the losing move is known, goes back to it if the player has asked, or else explains it.
    fn use_decisive_move(&mut self, context: &mut Context) -> Reply {
        let Ok(losing) = context.analysis.review.decisive_move() else { return Ok(None) };
        if self.waiting_for.take_if(|command| *command == SlowCommand::Retry).is_some() {
            let index = losing.ok_or(Refusal::NothingToRetry)?.index;
            return self.changed(context.rewind(index));
        }
        let is_given = losing.as_ref().is_some_and(|it| it.index < context.record.given_moves);
        let losing = if is_given { None } else { losing };
        let before = losing.as_ref().map(|losing| &context.game().positions()[losing.index]);
        let rule = before.and_then(rule_of_thumb::first_applicable).map(|(rule, _)| rule);
        Ok(context.has_lost_to_computer().then_some(Message::Loss(losing.map(Box::new), rule)))
    }
}

impl ModeHandler for Play {
    fn board<'a>(&'a self, context: &'a Context) -> Board<'a> {
        let record = &context.record;
        let values = context.analysis.values.as_deref().filter(|_| shows_values(context));
        let unsent = record.live().and_then(|live| live.unsent?.cell(record.rules()));
        Board {
            awaits_a_move: context.awaits_a_person(),
            values: values.unwrap_or_default(),
            unsent_move: unsent.map(|cell| (record.side(), cell)),
            ..Board::new(context.game())
        }
    }

    fn make_move(&mut self, cell: Cell, context: &mut Context) -> Reply {
        context.record.check(Action::Move)?;
        match context.record.seat_to_move() {
            Some(Seat::Human) => self.changed(context.play(cell)),
            Some(Seat::Computer(_)) => Err(Refusal::ComputersTurn),
            None => Err(Refusal::Move(cell, PlayError::GameOver)),
        }
    }

    fn hint(&mut self, context: &mut Context) -> Reply {
        context.record.check(Action::Hint)?;
        match context.record.seat_to_move() {
            Some(Seat::Human) => self.wait_for(SlowCommand::Hint, context),
            Some(Seat::Computer(_)) => Err(Refusal::ComputersTurn),
            None => Err(Refusal::GameOver),
        }
    }

    fn searches<'a>(&'a self, context: &'a Context) -> Vec<WantedSearch<'a>> {
        let mut searches = Vec::new();
        if let Some(Seat::Computer(level)) = context.record.seat_to_move() {
            searches.push(Search::Move { level, seed: context.game_seed });
        }
        if self.waiting_for == Some(SlowCommand::Hint) {
            searches.push(Search::Hint);
        }
        if context.has_lost_to_computer() || self.waiting_for == Some(SlowCommand::Retry) {
            searches.extend(context.analysis.review.decisive().err().map(Search::Review));
        }
        if shows_values(context) && context.awaits_a_person() && context.analysis.values.is_none() {
            searches.push(Search::Values);
        }
        searches.into_iter().map(|search| WantedSearch::now(search, context.game())).collect()
    }

    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Reply {
        match result {
            SearchResult::Move(cell) => self.changed(context.play(cell)),
            SearchResult::Hint(hint) => {
                self.waiting_for = None;
                Ok(Some(hint_message(hint, context)))
            }
            SearchResult::Values(values) => {
                context.analysis.values = Some(values);
                let Some(Message::Hint(_, hint)) = context.message.clone() else { return Ok(None) };
                let message = hint_message(hint, context);
                Ok((context.message.as_ref() != Some(&message)).then_some(message))
            }
            SearchResult::Review(index, eval) => {
                context.analysis.review.add(index, eval);
                self.use_decisive_move(context)
            }
            _ => Ok(None),
        }
    }
}
