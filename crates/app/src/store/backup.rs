//! All games and progress as one file. Restoring only ever adds.

use noughts_formats::files::FormatError;
use noughts_i18n::{Lang, say};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::game_store::GameStore;
use super::storage;
use crate::progress::Progress;
use crate::record::GameRecord;

/// The size of the largest backup that is read, which is several times what a browser stores.
pub const MAX_BYTES: usize = 32 << 20;

#[derive(Serialize)]
struct Backup<'a> {
    games: Vec<&'a GameRecord>,
    progress: &'a Progress,
}

/// A backup as it is read, in which one damaged part does not spoil the others.
#[derive(Deserialize)]
struct Contents {
    games: Vec<Part<GameRecord>>,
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
    pub is_invalid_json: bool,
}

impl Restored {
    /// Whether all of the backup is now stored.
    pub fn is_complete(&self) -> bool {
        *self == Self { added: self.added, ..Self::default() }
    }

    pub fn localize(&self, lang: Lang) -> String {
        if self.is_complete() {
            return say!(lang, "restored", count = self.added);
        }
        let parts = [
            Some(say!(lang, "restored-in-part", count = self.added)),
            (self.unsaved > 0).then(|| say!(lang, "games-do-not-fit", count = self.unsaved)),
            self.has_unsaved_progress.then(|| say!(lang, "progress-does-not-fit")),
            (self.damaged > 0).then(|| say!(lang, "games-damaged", count = self.damaged)),
            self.has_damaged_progress.then(|| say!(lang, "progress-damaged")),
            self.is_invalid_json.then(|| say!(lang, "backup-is-broken")),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }
}

/// Whether `text` looks like a backup, which is the only supported file that is a JSON object.
pub fn is_backup(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"format\"")
}

pub(crate) fn write(store: &GameStore, progress: &Progress) -> String {
    storage::to_json(&Backup { games: store.sorted(), progress })
}

pub(crate) fn restore(
    text: &str,
    store: &mut GameStore,
    own_progress: &mut Progress,
) -> Result<Restored, FormatError> {
    if text.len() > MAX_BYTES {
        return Err(FormatError::TooLarge(MAX_BYTES));
    }
    let mut restored = Restored::default();
    let Contents { games, progress } = match storage::from_json(text) {
        Err(FormatError::Damaged) => {
            restored.is_invalid_json = true;
            salvage(text).ok_or(FormatError::Damaged)?
        }
        contents => contents?,
    };
    // The progress is small, so it is stored before the games can fill the storage.
    match progress {
        Some(Part::Readable(progress)) => {
            own_progress.merge(store.progress());
            own_progress.merge(progress);
            if *own_progress != store.progress() {
                store.put_progress(own_progress);
            }
            restored.has_unsaved_progress = !store.is_progress_saved();
        }
        Some(Part::Damaged(_)) => restored.has_damaged_progress = true,
        None => {}
    }
    for part in games {
        match part {
            Part::Readable(record) => restore_game(record, store, &mut restored),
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

fn restore_game(record: GameRecord, store: &mut GameStore, restored: &mut Restored) {
    let merged = store.merged(record);
    if store.get(&merged.id) == Some(&merged) && store.is_saved(&merged.id) {
        return;
    }
    match store.put(merged) {
        Ok(()) => restored.added += 1,
        Err(_) => restored.unsaved += 1,
    }
}
