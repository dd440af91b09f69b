//! The player's own mistakes. A lost game is searched backwards for the last move that has a
//! clearly better one.

use std::collections::HashSet;

use noughts_formats::files::link;
use noughts_formats::seat::SeatedGame;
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
    /// The game up to and including the move that is being examined, while the search goes on.
    examined: Option<Game>,
    /// The key in the progress, for a game of the list. The game that has just been lost has none.
    pub key: Option<String>,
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
    /// For the current game. Moves after its decisive one need no search, since they were lost already.
    pub fn in_current_game(context: &mut Context) -> Result<(Self, Supply), Refusal> {
        if !context.record.is_over() || !context.record.is_a_loss() {
            return Err(Refusal::NothingToRetry);
        }
        let mut mistakes = Self::new(&context.record, None);
        let decisive = context.analysis.review.decisive().ok().flatten();
        let end = decisive.map_or(context.game().moves().len(), |index| index + 1);
        let supply = mistakes.examine_last_move_before(end, context);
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
            examined: None,
            key,
        }
    }

    fn examine_last_move_before(&mut self, end: usize, context: &mut Context) -> Supply {
        let is_own = |&index: &usize| self.lost_game.positions()[index].turn() == self.player;
        self.examined = (self.first_own_move..end)
            .rfind(is_own)
            .map(|index| first_moves(&self.lost_game, index + 1));
        if self.examined.is_some() {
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
        self.examined.as_ref().map(|game| WantedSearch::now(Search::Mistake, game))
    }

    fn receive(&mut self, result: SearchResult, context: &mut Context) -> Option<Supply> {
        let SearchResult::Mistake(mistake) = result else { return None };
        let index = self.examined.take()?.moves().len() - 1;
        Some(match mistake {
            None => self.examine_last_move_before(index, context),
            Some(mistake) => {
                let prompt =
                    Prompt::Mistake { played: mistake.played, reply: mistake.reply.clone() };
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
