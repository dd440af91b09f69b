//! Storage format 1 kept the games of each tab together, in a numbered slot. They move into the
//! list, and a slot is removed only once all of its games are stored there.

use noughts_formats::files::FormatError;
use noughts_game::Player;
use serde::Deserialize;

use super::format_2::replay;
use super::game_store::GameStore;
use super::{id, storage};
use crate::record::{GameKind, GameRecord, Scoring};
use crate::score::Score;

const SLOT: &str = "noughts:sitting:";
const LAST_USED: &str = "noughts:used:";
const DAMAGED: &str = "noughts:damaged:";

#[derive(Deserialize)]
struct Slot {
    earlier: Vec<StoredGame>,
    game: StoredGame,
    later: Vec<StoredGame>,
    values: bool,
}

#[derive(Deserialize)]
struct StoredGame {
    link: String,
    undone: u32,
    /// The score before this game.
    score: Score,
    begun: bool,
}

#[derive(Default)]
pub(crate) struct Migrated {
    /// The game that was on the board in this tab, or else in the tab that was used last.
    pub current: Option<GameRecord>,
    pub shows_values: bool,
    /// Why something could not be read. Its slot is kept as it was, under another key.
    pub error: Option<FormatError>,
}

pub(crate) fn migrate(store: &mut GameStore, own_slot: Option<&str>) -> Migrated {
    let keys = store.storage().keys();
    let last_used = |slot| store.storage().text(&format!("{LAST_USED}{slot}"))?.parse::<u64>().ok();
    let slots = keys.iter().filter_map(|key| key.strip_prefix(SLOT));
    let mut slots = Vec::from_iter(slots.map(|slot| (slot, last_used(slot).unwrap_or(0))));
    slots.sort_by_cached_key(|&(_, last_used)| last_used as i64);
    slots.sort_by_cached_key(|&(slot, _)| i64::from(Some(slot) == own_slot));

    let mut migrated = Migrated::default();
    for (slot, last_used) in slots {
        let key = format!("{SLOT}{slot}");
        let Some(text) = store.storage().text(&key) else { continue };
        let (is_stored, error) = match storage::from_json(&text) {
            Ok(slot) => add_games(slot, last_used, store, &mut migrated),
            Err(error) => (true, Some(error)),
        };
        let storage = store.storage_mut();
        let copy_key = format!("{DAMAGED}{slot}");
        if is_stored && error.is_some() {
            storage.set_text(&copy_key, &text);
        }
        if is_stored && !storage.is_unsaved(&copy_key) {
            storage.remove_text(&key);
            storage.remove_text(&format!("{LAST_USED}{slot}"));
        }
        migrated.error = error.or(migrated.error);
    }
    migrated
}

/// Returns whether every game that could be read is stored, and why one could not be read.
fn add_games(
    slot: Slot,
    last_used: u64,
    store: &mut GameStore,
    migrated: &mut Migrated,
) -> (bool, Option<FormatError>) {
    let mut is_stored = true;
    let mut last_error = None;
    let games = [slot.game].into_iter().chain(slot.later).chain(slot.earlier.into_iter().rev());
    for (age, stored) in (0..).zip(games) {
        let mut record = match stored.to_record() {
            Ok(record) => record,
            Err(error) => {
                last_error = Some(error);
                continue;
            }
        };
        record.changed = last_used.saturating_sub(age);
        if age == 0 {
            migrated.current = Some(record.clone());
            migrated.shows_values = slot.values;
        }
        // What an earlier, interrupted migration stored may have been played on since.
        if stored.begun && !store.is_saved(&record.id) {
            is_stored &= store.put(record).is_ok();
        }
    }
    (is_stored, last_error)
}

impl StoredGame {
    fn to_record(&self) -> Result<GameRecord, FormatError> {
        let seated = replay(&self.link, self.undone as usize)?;
        // A duplicated tab had the same games, and two tabs may migrate at once.
        let id = id::from_format_1(&self.link, self.undone, self.score);
        let mut record =
            GameRecord::new(id, seated.game, GameKind::with_seats(seated.seats, Player::X));
        let score = self.score.with(record.outcome());
        record.carried_score =
            Some(if record.side() == Player::X { score } else { score.swapped() });
        // A finished game is in the carried score already.
        record.scoring = if record.is_over() { Scoring::Uncounted } else { Scoring::Counted };
        Ok(record)
    }
}
