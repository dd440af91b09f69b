//! Whose files are whose, in a platform's export or in a folder that was filled by hand.

pub mod dates;
mod dodona;
mod error;
mod fingerprint;
mod folders;
mod item;
mod join;
mod label;
mod labelled;
mod student;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::files::{self, Content, Entry};
use super::names::is_person;
use super::versions::is_solution;
use crate::exercise::Exercise;
use dodona::Info;
pub use error::ExportError;
pub use fingerprint::fingerprint;
use item::{Item, Owner, names_at};
pub use join::join;
use labelled::is_labelled;
use student::Upload;
pub use student::{Platform, Student, Submission, name_key};

/// The students in an export, with their files.
pub struct Class {
    /// In the order of their names.
    pub students: Vec<Submission>,
    /// Whether Dodona's `info.csv` is there, and yet leaves someone without an id.
    pub lacks_ids: bool,
}

pub fn class(entries: Vec<Entry>, exercises: &[Arc<Exercise>]) -> Result<Class, ExportError> {
    // The folder that is given may hold just the zip that was downloaded.
    let is_named = |(student, _): &(Student, _)| !student.id.is_empty() || is_person(&student.name);
    if let [Entry { content: Content::Zip(_), path }] = &entries[..]
        && let Ok(class) = assign_owners(files::within_zips(&entries), path.len(), exercises)
        && class.students.len() > 1
        && class.students.iter().all(is_named)
    {
        return Ok(class);
    }
    assign_owners(entries, 0, exercises)
}

/// Groups the entries by student, ignoring the first `depth` names of each path.
fn assign_owners(
    entries: Vec<Entry>,
    depth: usize,
    exercises: &[Arc<Exercise>],
) -> Result<Class, ExportError> {
    let item = |mut entry: Entry| {
        let origin = entry.path.join("/");
        entry.path.drain(..depth);
        Item { is_solution: false, entry, origin, tries: 1, upload: Upload::default() }
    };
    let mut items: Vec<Item> =
        entries.into_iter().filter(|entry| entry.path.len() > depth).map(item).collect();
    dodona::join_nameless(&mut items);
    let nothing = ExportError::NoStudents(error::seen(names_at(0, &items)));
    let info = Info::read(&items);
    let known = info.as_ref().and_then(|info| Some((info, info.grouping()?)));
    if let Some((info, _)) = known {
        info.enter(&mut items);
    }
    if known.is_some() || !is_labelled(&items) {
        dodona::keep_latest(&mut items);
    }
    // Parse the sources only now, since that is slow and most files were earlier attempts.
    items.iter_mut().for_each(|item| item.is_solution = is_solution(&item.entry, exercises));
    let by_owner = match known {
        Some((info, grouping)) => dodona::by_owner(items, grouping, info)?,
        None => by_names(items)?,
    };
    if by_owner.is_empty() {
        return Err(nothing);
    }
    let lacks_ids = info.is_some() && by_owner.keys().any(|owner| owner.id.is_empty());
    Ok(Class { students: students(by_owner), lacks_ids })
}

fn by_names(mut items: Vec<Item>) -> Result<BTreeMap<Owner, Vec<Item>>, ExportError> {
    while !is_labelled(&items) {
        let folder = folders::class_folder(&items);
        let is_alone =
            |folder: &String| items.iter().all(|item| item.top() == folder || !item.is_code());
        if !folder.as_ref().is_some_and(is_alone)
            && let Some(grouping) = dodona::grouping(&items)
        {
            return dodona::by_owner(items, grouping, &Info::default());
        }
        let Some(folder) = folder else {
            folders::refuse_unlike_a_class(&items)?;
            let has_work = items.iter().any(Item::is_work);
            items.retain(|item| has_work && item.owner_name().is_some());
            break;
        };
        items.retain(|item| item.entry.path.len() > 1 && item.top() == folder);
        items.iter_mut().for_each(Item::enter);
    }
    labelled::by_owner(items)
}

fn students(by_owner: BTreeMap<Owner, Vec<Item>>) -> Vec<Submission> {
    let student = |(Owner { name, id, platform }, items): (Owner, Vec<Item>)| {
        let files = items.iter().filter(|item| !item.is_folder());
        let origins = files.map(|item| (item.entry.path.join("/"), item.origin.clone())).collect();
        let tries = items.iter().map(|item| item.tries).max().unwrap_or(0);
        let upload = items.first().map(|item| item.upload.clone()).unwrap_or_default();
        let student =
            Student { own_name: name.clone(), name, id, platform, upload, tries, origins };
        (student, items.into_iter().map(|item| item.entry).collect())
    };
    let mut class = Vec::from_iter(by_owner.into_iter().map(student));
    student::tell_namesakes_apart(&mut class);
    class
}
