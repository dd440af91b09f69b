//! Format 1 kept a sitting for each tab. Its games move into the list, and a sitting is removed
//! only once all of them are stored there.

use noughts_game::Player;
use serde::Deserialize;

use super::entry::{Entry, Tally, replay};
use super::id;
use super::list::Library;
use super::opponent::Opponent;
use super::storage;
use crate::saved::SavedError;
use crate::score::Score;

const SITTING: &str = "noughts:sitting:";
const USED: &str = "noughts:used:";
const DAMAGED: &str = "noughts:damaged:";

#[derive(Deserialize)]
struct Sitting {
    earlier: Vec<Round>,
    game: Round,
    later: Vec<Round>,
    values: bool,
}

#[derive(Deserialize)]
struct Round {
    link: String,
    undone: u32,
    /// Before this game.
    score: Score,
    begun: bool,
}

#[derive(Default)]
pub(crate) struct Migrated {
    /// What was on the board: in `own_slot`, or else in the one that was used last.
    pub current: Option<Entry>,
    pub shows_values: bool,
    /// Why something could not be read. That sitting is kept as it was, under another key.
    pub fault: Option<SavedError>,
}

pub(crate) fn migrate(library: &mut Library, own_slot: Option<&str>) -> Migrated {
    let keys = library.store().keys();
    let used = |slot| library.store().text(&format!("{USED}{slot}"))?.parse::<u64>().ok();
    let slots = keys.iter().filter_map(|key| key.strip_prefix(SITTING));
    let mut slots = Vec::from_iter(slots.map(|slot| (slot, used(slot).unwrap_or(0))));
    slots.sort_by_key(|&(slot, used)| (Some(slot) == own_slot, used));

    let mut migrated = Migrated::default();
    for (slot, used) in slots {
        let key = format!("{SITTING}{slot}");
        let Some(text) = library.store().text(&key) else { continue };
        let (is_stored, fault) = match storage::read(&text) {
            Ok(sitting) => add(sitting, used, library, &mut migrated),
            Err(fault) => (true, Some(fault)),
        };
        let store = library.store_mut();
        let copy_key = format!("{DAMAGED}{slot}");
        if is_stored && fault.is_some() {
            store.set_text(&copy_key, &text);
        }
        if is_stored && !store.is_unsaved(&copy_key) {
            store.remove_text(&key);
            store.remove_text(&format!("{USED}{slot}"));
        }
        migrated.fault = fault.or(migrated.fault);
    }
    migrated
}

/// Returns whether every game that could be read is stored, and why one could not.
fn add(
    Sitting { earlier, game, later, values }: Sitting,
    used: u64,
    library: &mut Library,
    migrated: &mut Migrated,
) -> (bool, Option<SavedError>) {
    let (mut is_stored, mut fault) = (true, None);
    let rounds = [game].into_iter().chain(later).chain(earlier.into_iter().rev());
    for (age, round) in (0..).zip(rounds) {
        let mut entry = match round.entry() {
            Ok(entry) => entry,
            Err(error) => {
                fault = Some(error);
                continue;
            }
        };
        entry.changed = used.saturating_sub(age);
        if age == 0 {
            (migrated.current, migrated.shows_values) = (Some(entry.clone()), values);
        }
        // What an earlier, interrupted migration stored may have been played on since.
        if round.begun && !library.is_saved(&entry.id) {
            let id = entry.id.clone();
            library.put(entry);
            is_stored &= library.is_saved(&id);
        }
    }
    (is_stored, fault)
}

impl Round {
    fn entry(&self) -> Result<Entry, SavedError> {
        let seated = replay(&self.link, self.undone as usize)?;
        // A duplicated tab had the same games, and two tabs may migrate at once.
        let id = id::from_format_1(&self.link, self.undone, self.score);
        let mut entry = Entry::new(id, &seated, Opponent::Device, Player::X);
        let score = self.score.with(seated.game.position().outcome());
        entry.carried = Some(if entry.side() == Player::X { score } else { score.swapped() });
        if !entry.is_over() {
            entry.tally = Tally::Open;
        }
        Ok(entry)
    }
}
