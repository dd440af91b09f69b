//! An export with a file or a folder for each student at its top, which a platform may have labelled.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::dates::{self, Time, brightspace_time};
use super::error::{ExportError, seen};
use super::item::{Item, Owner};
use super::label::Label;
use super::student::{Platform, Upload};
use crate::submission::files::Content;
use crate::submission::names::{stem, unnumbered};

/// Where an upload goes when a later one has its name.
const EARLIER: &str = "previous";

/// Identifies one attempt at handing in. It is `Only` on a platform that exports just the latest.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Attempt {
    At(Time),
    Undated(String),
    Only,
}

impl Attempt {
    fn date(&self) -> Option<String> {
        let Self::At(time) = self else { return None };
        Some(dates::written(*time))
    }
}

struct Placed {
    item: Item,
    attempt: Attempt,
    /// Canvas numbers the files of one try.
    upload: Option<u64>,
}

/// Returns the platform's label in the first name of the item's path.
pub fn label(item: &Item) -> Option<Label<'_>> {
    // A folder such as `team_1_2_final` is nobody's upload.
    Label::read(item.top()).filter(|label| {
        !(item.top_is_folder() && matches!(label, Label::Canvas { upload: ..100, .. }))
    })
}

/// A stray file such as `marks_2026_10_01.xlsx` does not make it a platform's export.
pub fn is_labelled(items: &[Item]) -> bool {
    let has_work = items.iter().any(Item::is_work);
    items.iter().any(|item| (item.is_work() || !has_work) && label(item).is_some())
}

pub fn by_owner(items: Vec<Item>) -> Result<BTreeMap<Owner, Vec<Item>>, ExportError> {
    let users = blackboard_users(&items)?;
    let mut all: BTreeMap<Owner, Vec<Placed>> = BTreeMap::new();
    for mut item in items {
        let mut is_late = None;
        let (owner, attempt, upload, file) = match label(&item) {
            Some(Label::Moodle { name, id, file }) => {
                (Owner::on(Platform::Moodle, name, id), Attempt::Only, None, file.into())
            }
            Some(Label::Canvas { name, id, upload, is_late: says_late, file }) => {
                is_late = Some(says_late);
                (Owner::on(Platform::Canvas, name, id), Attempt::Only, Some(upload), file.into())
            }
            Some(Label::Blackboard { head, time, file }) => {
                (users[head].clone(), Attempt::At(time), None, file.into())
            }
            Some(Label::Brightspace { name, id, date, file }) => {
                let attempt =
                    brightspace_time(date).map_or(Attempt::Undated(item.top().into()), Attempt::At);
                (Owner::on(Platform::Brightspace, &name, id), attempt, None, file)
            }
            None => {
                let Some(name) = item.owner_name() else { continue };
                (Owner::named(name), Attempt::Only, None, String::new())
            }
        };
        // A text or a link has no number of its own, and gets 0.
        let attachment = upload.filter(|&number| number > 0);
        let is_from_moodle = owner.platform == Some(Platform::Moodle);
        item.upload = Upload { date: attempt.date(), is_late, attachment, is_from_moodle };
        // A module or a header is found by the name that the student gave it.
        if item.top_is_folder() {
            item.enter();
        } else if !["", ".", ".."].contains(&&*file) {
            item.entry.path = vec![file];
        }
        all.entry(owner).or_default().push(Placed { item, attempt, upload });
    }
    all.into_iter().map(|(owner, placed)| Ok((owner, latest(placed)?))).collect()
}

fn latest(mut placed: Vec<Placed>) -> Result<Vec<Item>, ExportError> {
    let tries: BTreeSet<Attempt> = placed.iter().map(|placed| placed.attempt.clone()).collect();
    if tries.len() > 1 && tries.iter().any(|attempt| matches!(attempt, Attempt::Undated(_))) {
        return Err(ExportError::Undated(seen(placed.iter().map(|placed| &placed.item.origin))));
    }
    placed.retain(|placed| Some(&placed.attempt) == tries.last());
    placed.sort_by_key(|placed| Reverse(placed.upload));
    let mut taken = HashSet::new();
    let finish = |Placed { mut item, upload, .. }| {
        // Canvas makes `Game-1.java` of a name that the student has used before.
        if upload.is_some() && item.is_code() && item.entry.path.len() == 1 {
            let (name, stem) = (item.name(), stem(item.name()));
            let given = [unnumbered(stem), &name[stem.len()..]].concat();
            item.entry.path = if taken.insert(given.clone()) {
                vec![given]
            } else {
                vec![EARLIER.into(), name.into()]
            };
        }
        Item { tries: tries.len(), ..item }
    };
    Ok(placed.into_iter().map(finish).collect())
}

/// The owner for each head of a label. The receipt of a try starts with `Name: Jan Smit (jsmit)`.
/// Without one, the user's name is what follows the assignment that all heads start with.
fn blackboard_users(items: &[Item]) -> Result<HashMap<String, Owner>, ExportError> {
    let (mut heads, mut users, mut assignments) =
        (BTreeSet::new(), HashMap::new(), BTreeSet::new());
    for item in items {
        let Some(Label::Blackboard { head, file, .. }) = label(item) else { continue };
        heads.insert(head);
        if let ("", Content::Text(receipt)) = (file, &item.entry.content)
            && let Some(owner) = named_in(receipt)
            && let Some(assignment) = head.strip_suffix(&format!("_{}", owner.id))
        {
            assignments.insert(assignment);
            users.insert(head.to_owned(), owner);
        }
    }
    if assignments.len() > 1 {
        return Err(ExportError::SeveralExercises(seen(assignments)));
    }
    let first = heads.first().copied().unwrap_or_default();
    let starts = first.rmatch_indices('_').map(|(place, _)| &first[..place]);
    let user = |head: &str, assignment: &str| {
        Some(head.strip_prefix(assignment)?.strip_prefix('_')?.to_owned())
    };
    let assignment = (assignments.into_iter().chain(starts))
        .find(|start| heads.iter().all(|head| user(head, start).is_some()));
    for &head in &heads {
        let Some(id) = assignment.and_then(|assignment| user(head, assignment)) else {
            return Err(ExportError::SeveralExercises(seen(heads)));
        };
        users.entry(head.into()).or_insert(Owner::on(Platform::Blackboard, &id, &id));
    }
    Ok(users)
}

fn named_in(receipt: &[u8]) -> Option<Owner> {
    let text = encoding_rs::UTF_8.decode(receipt).0;
    let (_, owner) = text.split(['\r', '\n']).next()?.split_once(':')?;
    let (name, id) = owner.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some(Owner::on(Platform::Blackboard, name.trim(), id))
}
