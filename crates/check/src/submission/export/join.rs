//! Joins the students of a further export, such as one of late work, to a class.

use std::mem;

use super::error::{ExportError, seen};
use super::fingerprint::fingerprint;
use super::student::{Student, Submission, tell_namesakes_apart};
use crate::submission::files;

/// Adds the students who are new, and keeps the latest work of those who are in both.
pub fn join(class: &mut Vec<Submission>, further: Vec<Submission>) -> Result<(), ExportError> {
    let mut places = Vec::new();
    for (student, _) in &further {
        let place = place_in(class, student)?;
        if let Some(other) = places.iter().position(|&other| place.is_some() && other == place) {
            return Err(ExportError::Namesakes(seen([&further[other].0.name, &student.name])));
        }
        places.push(place);
    }
    for (submission, place) in further.into_iter().zip(places) {
        match place {
            Some(place) => keep_latest(&mut class[place], submission),
            None => class.push(submission),
        }
    }
    class.sort_by_cached_key(|(student, _)| (student.own_name.clone(), student.id.clone()));
    tell_namesakes_apart(class);
    Ok(())
}

/// Finds a student by id where both exports are from one platform, and otherwise by name.
fn place_in(class: &[Submission], student: &Student) -> Result<Option<usize>, ExportError> {
    let ids = |known: &Student| {
        let platform = student.platform?;
        Some(known.id_on(platform)? == student.id_on(platform)?)
    };
    if let Some(place) = class.iter().position(|(known, _)| ids(known) == Some(true)) {
        return Ok(Some(place));
    }
    let has_name = |known: &Student| ids(known).is_none() && known.is_called(&student.own_name);
    match Vec::from_iter((0..class.len()).filter(|&place| has_name(&class[place].0)))[..] {
        [] => Ok(None),
        [place] => Ok(Some(place)),
        ref places => Err(ExportError::Namesakes(seen(places.iter().map(|&it| &class[it].0.name)))),
    }
}

/// The `further` work counts, unless it is empty or its date is earlier. The id is kept either way.
fn keep_latest((known, entries): &mut Submission, (mut further, further_entries): Submission) {
    if known.id.is_empty() {
        (known.id, known.platform) = (mem::take(&mut further.id), further.platform);
    }
    if files::found(&further_entries).is_empty() {
        return;
    }
    let had_work = !files::found(entries).is_empty();
    let is_same = fingerprint(entries, "") == fingerprint(&further_entries, "");
    let extra_try = usize::from(had_work && !is_same);
    let times = known.upload.time().zip(further.upload.time());
    if had_work && times.is_some_and(|(known, further)| further < known) {
        known.tries = known.tries.max(further.tries + extra_try);
        return;
    }
    known.tries = further.tries.max(known.tries + extra_try);
    further.upload.attachment = further.upload.attachment.or(known.upload.attachment);
    (known.upload, known.origins, *entries) = (further.upload, further.origins, further_entries);
}
