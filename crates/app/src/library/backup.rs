//! All games and progress as one file. Restoring only ever adds.

use noughts_game::Game;
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Kinship, Tally, id_of};
use super::list::Library;
use super::storage;
use crate::progress::Progress;
use crate::saved::SavedError;

/// Several times what a browser stores.
pub const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
struct Backup {
    games: Vec<Entry>,
    progress: Option<Progress>,
}

/// No saved game or record begins so.
pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"format\"")
}

pub(crate) fn write(library: &Library, progress: &Progress) -> String {
    let games = library.sorted().into_iter().cloned().collect();
    storage::write(&Backup { games, progress: Some(progress.clone()) })
}

/// How many games a backup has added or brought up to date, and how many were damaged.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub added: usize,
    pub damaged: usize,
}

pub(crate) fn restore(
    text: &str,
    library: &mut Library,
    own: &mut Progress,
) -> Result<Restored, SavedError> {
    if text.len() > MOST_BYTES {
        return Err(SavedError::TooLarge(MOST_BYTES));
    }
    let Backup { games, progress } = storage::read(text)?;
    let mut restored = Restored::default();
    for mut entry in games {
        let Ok(seated) = entry.game() else {
            restored.damaged += 1;
            continue;
        };
        entry.set_game(&seated);
        if let Some(entry) = to_add(entry, &seated.game, library) {
            library.put(entry);
            restored.added += 1;
        }
    }
    own.merge(progress.unwrap_or_default());
    Ok(restored)
}

fn to_add(mut entry: Entry, game: &Game, library: &Library) -> Option<Entry> {
    let Some(own) = library.get(&entry.id) else { return Some(entry) };
    match own.kinship(&entry) {
        Some(kinship) => {
            let is_further =
                kinship == Kinship::Later || kinship == Kinship::Redone && entry.is_over();
            // A seat is worth more than watching from further on.
            let has_seat = |entry: &Entry| entry.live().is_some_and(|live| live.token.is_some());
            let is_further = (has_seat(&entry), is_further) > (has_seat(own), false);
            let (mut kept, other) = if is_further { (entry, own) } else { (own.clone(), &entry) };
            if other.study.is_some() && other.study != kept.study {
                kept.add_variations(&kept.game().ok()?.game, &other.variations(game));
            }
            (kept != *own).then_some(kept)
        }
        // It went on differently here and there, so both are kept.
        None => {
            entry.id = id_of(storage::write(&entry));
            entry.tally = Tally::Uncounted;
            library.get(&entry.id).is_none().then_some(entry)
        }
    }
}
