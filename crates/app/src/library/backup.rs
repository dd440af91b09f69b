//! All games and progress as one file. Restoring only ever adds.

use noughts_game::Game;
use noughts_words::{Lang, say};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::entry::{Entry, Kinship, Tally};
use super::list::Library;
use super::{id, storage};
use crate::progress::Progress;
use crate::saved::SavedError;
use crate::text::sentences;

/// Several times what a browser stores.
pub const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize)]
struct Backup<'a> {
    games: Vec<&'a Entry>,
    progress: &'a Progress,
}

/// A backup as it is read, in which one damaged part does not spoil the others.
#[derive(Deserialize)]
struct Contents {
    games: Vec<Part<Entry>>,
    progress: Option<Part<Progress>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Part<T> {
    Readable(T),
    Damaged(IgnoredAny),
}

/// What restoring a backup has done, and what it has had to leave out.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    /// The games that were added or brought up to date, and are stored.
    pub added: usize,
    /// The games that the storage refused. They are in the list until the tab is closed.
    pub unsaved: usize,
    pub damaged: usize,
    pub has_damaged_progress: bool,
    pub has_unsaved_progress: bool,
    /// Whether the file is not valid JSON, so that it may have held more than was found.
    pub is_broken: bool,
}

impl Restored {
    /// Whether all of the backup is now stored.
    pub fn is_complete(&self) -> bool {
        *self == Self { added: self.added, ..Self::default() }
    }

    pub fn in_words(&self, lang: Lang) -> String {
        if self.is_complete() {
            return say!(lang, "restored", count = self.added);
        }
        sentences([
            Some(say!(lang, "restored-in-part", count = self.added)),
            (self.unsaved > 0).then(|| say!(lang, "games-do-not-fit", count = self.unsaved)),
            self.has_unsaved_progress.then(|| say!(lang, "progress-does-not-fit")),
            (self.damaged > 0).then(|| say!(lang, "games-damaged", count = self.damaged)),
            self.has_damaged_progress.then(|| say!(lang, "progress-damaged")),
            self.is_broken.then(|| say!(lang, "backup-is-broken")),
        ])
    }
}

/// No saved game or record begins so.
pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"format\"")
}

pub(crate) fn write(library: &Library, progress: &Progress) -> String {
    storage::write(&Backup { games: library.sorted(), progress })
}

pub(crate) fn restore(
    text: &str,
    library: &mut Library,
    own_progress: &mut Progress,
) -> Result<Restored, SavedError> {
    if text.len() > MOST_BYTES {
        return Err(SavedError::TooLarge(MOST_BYTES));
    }
    let mut restored = Restored::default();
    let Contents { games, progress } = match storage::read(text) {
        Err(SavedError::Damaged) => {
            restored.is_broken = true;
            salvage(text).ok_or(SavedError::Damaged)?
        }
        contents => contents?,
    };
    // The progress is small, so it is stored before the games can fill the storage.
    match progress {
        Some(Part::Readable(progress)) => {
            own_progress.merge(library.progress());
            own_progress.merge(progress);
            if *own_progress != library.progress() {
                library.put_progress(own_progress);
            }
            restored.has_unsaved_progress = !library.is_progress_saved();
        }
        Some(Part::Damaged(_)) => restored.has_damaged_progress = true,
        None => {}
    }
    for part in games {
        match part {
            Part::Readable(entry) => restore_game(entry, library, &mut restored),
            Part::Damaged(_) => restored.damaged += 1,
        }
    }
    Ok(restored)
}

/// Finds the parts that are still whole in a backup that is no longer valid JSON, by the text that
/// each begins with. That text cannot occur inside a JSON string, where quotes are escaped.
fn salvage(text: &str) -> Option<Contents> {
    let starts = text.match_indices(r#"{"id":"#).map(|(start, _)| start);
    let mut bounds = Vec::from_iter(starts.filter(|&start| !text[..start].ends_with(r#""live":"#)));
    bounds.push(text.len());
    let games = Vec::from_iter(bounds.windows(2).map(|pair| leading_part(&text[pair[0]..pair[1]])));
    let progress = text.rsplit_once(r#""progress":"#).map(|(_, rest)| leading_part(rest));
    let has_any = games.iter().any(|game| matches!(game, Part::Readable(_)))
        || matches!(progress, Some(Part::Readable(_)));
    has_any.then_some(Contents { games, progress })
}

/// The JSON value that `text` starts with, whatever follows it.
fn leading_part<'a, T: Deserialize<'a>>(text: &'a str) -> Part<T> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    Part::deserialize(&mut deserializer).unwrap_or(Part::Damaged(IgnoredAny))
}

fn restore_game(mut entry: Entry, library: &mut Library, restored: &mut Restored) {
    let Ok(seated) = entry.game() else {
        restored.damaged += 1;
        return;
    };
    entry.set_game(&seated);
    let merged = merge(entry, &seated.game, library);
    let id = merged.id.clone();
    if library.get(&id) == Some(&merged) && library.is_saved(&id) {
        return;
    }
    library.put(merged);
    if library.is_saved(&id) {
        restored.added += 1;
    } else {
        restored.unsaved += 1;
    }
}

/// The game as the list should have it once `entry`, whose moves are `game`, has been restored.
fn merge(mut entry: Entry, game: &Game, library: &Library) -> Entry {
    let Some(own) = library.get(&entry.id) else { return entry };
    let (Some(kinship), Ok(own_game)) = (own.kinship(&entry), own.game()) else {
        // It went on differently here and there, so both are kept.
        entry.id = id::from_json(&storage::write(&entry));
        entry.tally = Tally::Uncounted;
        return library.get(&entry.id).cloned().unwrap_or(entry);
    };
    let is_further = kinship == Kinship::Later || kinship == Kinship::Redone && entry.is_over();
    // A seat is worth more than watching from further on.
    let has_seat = |entry: &Entry| entry.live().is_some_and(|live| live.token.is_some());
    let prefers_backup = (has_seat(&entry), is_further) > (has_seat(own), false);
    let (mut kept, kept_game, other) =
        if prefers_backup { (entry, game, own) } else { (own.clone(), &own_game.game, &entry) };
    if other.study.is_some() && other.study != kept.study {
        kept.add_variations(kept_game, &other.variations(game));
    }
    kept
}
