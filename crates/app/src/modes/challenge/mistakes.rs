//! The player's own mistakes. A lost game is searched backwards for the last move that has a
//! clearly better one.

use std::collections::HashSet;
use std::mem;

use noughts_formats::files::link;
use noughts_formats::seat::SeatedGame;
use noughts_game::coach::PendingSearch;
use noughts_game::{Game, Player};

use super::source::{Attempts, ChallengeSource, Supply};
use crate::challenge::Challenge;
use crate::context::Context;
use crate::message::{Prompt, Refusal};
use crate::modes::handler::WantedSearch;
use crate::record::{GameRecord, first_moves};
use crate::search::{Search, SearchResult};

pub(super) struct Mistakes {
    lost_game: Game,
    player: Player,
    /// The moves before this index are not the player's, so the search stops there.
    first_own_move: usize,
    stage: Stage,
    /// The index of the decisive move. It is only looked for in the game that has just been lost.
    decisive: Option<usize>,
    /// The key in the progress, for a game of the list. The game that has just been lost has none.
    pub key: Option<String>,
}

/// What the source is waiting for.
enum Stage {
    /// The review needs this search to know the decisive move.
    FindingDecisiveMove(PendingSearch),
    /// Whether the last move of this game has a better one.
    Examining(Game),
    Done,
}

/// The lost games whose mistake has yet to be corrected, the newest first.
pub(crate) fn uncorrected_losses(context: &Context) -> Vec<&GameRecord> {
    let mut losses = Vec::from_iter(context.store.records().filter(|record| record.is_a_loss()));
    losses.sort_by_cached_key(|record| record.changed.cast_signed().saturating_neg());
    // The same game played twice has the same mistake.
    let mut seen = HashSet::new();
    losses.retain(|record| {
        let key = key_of(record);
        !context.progress.is_mistake_closed(&key) && seen.insert(key)
    });
    losses
}

fn key_of(record: &GameRecord) -> String {
    link::write(&SeatedGame { game: record.whole_game(), seats: record.seats() })
}

impl Mistakes {
    pub fn in_current_game(context: &mut Context) -> Result<(Self, Supply), Refusal> {
        if !context.record.is_over() || !context.record.is_a_loss() {
            return Err(Refusal::NothingToRetry);
        }
        let mut mistakes = Self::new(&context.record, None);
        let supply = mistakes.start_at_decisive_move(context);
        Ok((mistakes, supply))
    }

    /// For the newest lost game in the list, or else the one after the game with the key `previous`.
    pub fn in_list(
        previous: Option<&str>,
        context: &mut Context,
    ) -> Result<(Self, Supply), Refusal> {
        let losses = uncorrected_losses(context);
        let after_previous = losses.iter().position(|record| Some(&*key_of(record)) == previous);
        let next = after_previous.and_then(|index| losses.get(index + 1)).or(losses.first());
        let record = next.ok_or(Refusal::NoMistakes)?;
        let mut mistakes = Self::new(record, Some(key_of(record)));
        let supply = mistakes.examine_last_move_before(mistakes.lost_game.moves().len(), context);
        Ok((mistakes, supply))
    }

    fn new(record: &GameRecord, key: Option<String>) -> Self {
        Self {
            lost_game: record.whole_game(),
            player: record.side(),
            first_own_move: record.given_moves,
            stage: Stage::Done,
            decisive: None,
            key,
        }
    }

    /// Waits for the review's decisive move, so that the two never disagree on it. The moves after it
    /// need no search, since they were lost already.
    fn start_at_decisive_move(&mut self, context: &mut Context) -> Supply {
        match context.analysis.review.decisive() {
            Ok(decisive) => {
                self.decisive = decisive;
                let end = decisive.map_or(self.lost_game.moves().len(), |index| index + 1);
                self.examine_last_move_before(end, context)
            }
            Err(pending) => {
                self.stage = Stage::FindingDecisiveMove(pending);
                Supply::Searching
            }
        }
    }

    fn examine_last_move_before(&mut self, end: usize, context: &mut Context) -> Supply {
        let is_own = |&index: &usize| self.lost_game.positions()[index].turn() == self.player;
        if let Some(index) = (self.first_own_move..end).rfind(is_own) {
            self.stage = Stage::Examining(first_moves(&self.lost_game, index + 1));
            return Supply::Searching;
        }
        // There is nothing to ask about this game, so it need not come back.
        self.close(context);
        Supply::Unavailable(Refusal::NoBetterMove)
    }

    fn close(&self, context: &mut Context) {
        if let Some(key) = &self.key {
            context.progress.close_mistake(key);
        }
    }
}

impl ChallengeSource for Mistakes {
    fn placeholder(&self) -> &Game {
        &self.lost_game
    }

    fn next(&mut self, _: bool, context: &mut Context) -> Result<Supply, Refusal> {
        let (next, supply) = Self::in_list(self.key.as_deref(), context)?;
        *self = next;
        Ok(supply)
    }

    fn searches(&self, _: Option<Attempts>, _: &Context) -> Option<WantedSearch<'_>> {
        match &self.stage {
            Stage::FindingDecisiveMove(pending) => {
                Some(WantedSearch::now(Search::Review(*pending), &self.lost_game))
            }
            Stage::Examining(game) => Some(WantedSearch::now(Search::Mistake, game)),
            Stage::Done => None,
        }
    }

    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Option<Supply> {
        let (index, mistake) = match (result, mem::replace(&mut self.stage, Stage::Done)) {
            (SearchResult::Review(index, eval), _) => {
                context.analysis.review.add(index, eval);
                return Some(self.start_at_decisive_move(context));
            }
            (SearchResult::Mistake(mistake), Stage::Examining(game)) => {
                (game.moves().len() - 1, mistake)
            }
            _ => return None,
        };
        Some(match mistake {
            None => self.examine_last_move_before(index, context),
            Some(mistake) => {
                let prompt = Prompt::Mistake {
                    played: mistake.played,
                    reply: mistake.reply.clone(),
                    later_decisive: self.decisive.filter(|&decisive| decisive > index),
                };
                let game = first_moves(&self.lost_game, index);
                Supply::Ready(Challenge::from_mistake(game, mistake), prompt)
            }
        })
    }

    fn count_success(&mut self, attempts: Attempts, context: &mut Context) -> Option<u8> {
        if attempts.hints == 0 {
            self.close(context);
        }
        None
    }
}
