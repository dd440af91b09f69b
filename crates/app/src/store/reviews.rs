//! The reviews of a few games, kept so that a reload does not search them again. They are a cache: one
//! that is missing or unreadable is simply made anew.

use std::borrow::Cow;

use noughts_formats::files::link;
use noughts_game::Game;
use noughts_game::coach::{GameReview, PositionEval};
use serde::{Deserialize, Serialize};

use super::game_store::GameStore;
use super::storage::{from_json, to_json};
use crate::record::GameRecord;

/// This and the id of a game are the name of its review in the cache.
const REVIEW: &str = "review:";

/// The review of 60 moves takes about 10 kB, of the 5 MB that a browser stores for a site.
const MAX_REVIEWS: usize = 30;

#[derive(Serialize, Deserialize)]
struct StoredReview<'a> {
    /// The rules, the start and the moves that were reviewed. The game with this id may have others by now.
    link: String,
    evals: Cow<'a, [Option<PositionEval>]>,
}

impl GameStore {
    /// The review of just the moves that `record` has now, as far as that was stored.
    pub(crate) fn review(&self, record: &GameRecord) -> Option<GameReview> {
        let stored: StoredReview = from_json(&self.storage().cached(&name(&record.id))?).ok()?;
        if stored.link != link_to(&record.game) {
            return None;
        }
        GameReview::with_evals(&record.game, stored.evals.into_owned())
    }

    /// Stores the review of `record`, unless there is little to gain: a small board is reviewed in
    /// moments, and a game that is not stored will not be there after a reload.
    pub(crate) fn put_review(&mut self, record: &GameRecord, review: &GameReview) {
        let [searched, _] = review.progress();
        if searched == 0 || record.rules().is_small() || !self.is_saved(&record.id) {
            return;
        }
        let name = name(&record.id);
        let text =
            to_json(&StoredReview { link: link_to(&record.game), evals: review.evals().into() });
        match self.storage().cached(&name) {
            Some(old) if old == text => return,
            Some(_) => {}
            None => self.make_room_for_a_review(),
        }
        self.storage().set_cached(&name, &text);
    }

    pub(super) fn remove_review(&mut self, id: &str) {
        self.storage().remove_cached(&name(id));
    }

    /// Removes the reviews of the games that were changed longest ago, or are gone.
    fn make_room_for_a_review(&mut self) {
        let names = self.storage().cached_names();
        let mut ids = Vec::from_iter(names.iter().filter_map(|name| name.strip_prefix(REVIEW)));
        ids.sort_by_cached_key(|id| {
            self.get(id).map_or(i64::MIN, |game| game.changed.cast_signed())
        });
        let excess = (ids.len() + 1).saturating_sub(MAX_REVIEWS);
        for id in &ids[..excess] {
            self.remove_review(id);
        }
    }
}

fn name(id: &str) -> String {
    format!("{REVIEW}{id}")
}

fn link_to(game: &Game) -> String {
    link::write(&game.clone().into())
}
