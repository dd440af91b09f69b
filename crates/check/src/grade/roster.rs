//! Whose files are whose, in the exports of Dodona, Moodle, Canvas and GitHub Classroom.

use std::collections::{BTreeMap, BTreeSet};

use crate::handin::Source;
use crate::handin::files::{Content, Entry};
use crate::handin::language::{Language, is_hand_in};

const MOODLE: &str = "_assignsubmission_";

pub struct Student {
    pub name: String,
    pub entries: Vec<Entry>,
}

/// In the order of their names. Namesakes get their numbers added.
pub fn students(entries: Vec<Entry>) -> Vec<Student> {
    let is_solution = |entry: &Entry| matches!(&entry.content, Content::Java(bytes) if Source::new(String::new(), bytes).is_solution());
    let mut entries: Vec<(bool, Entry)> =
        entries.into_iter().map(|entry| (is_solution(&entry), entry)).collect();
    while let Some(folder) = class_folder(&entries) {
        entries.retain_mut(|(_, entry)| entry.path.len() > 1 && entry.path.remove(0) == folder);
    }

    let mut by_owner: BTreeMap<(String, String), Vec<Entry>> = BTreeMap::new();
    for (_, mut entry) in entries {
        let top = entry.path[0].clone();
        if is_folder(&entry)
            || is_hand_in(&top)
            || canvas_owner(&top).is_some()
            || top.contains(MOODLE)
        {
            let owner = owner(&top);
            if entry.path.len() > 1 {
                entry.path.remove(0);
            }
            by_owner.entry(owner).or_default().push(entry);
        }
    }
    let names: Vec<String> = by_owner.keys().map(|(name, _)| name.clone()).collect();
    let student = |((name, number), entries): ((String, String), _)| {
        let has_namesake = names.iter().filter(|other| **other == name).count() > 1;
        Student {
            name: if has_namesake && !number.is_empty() {
                format!("{name} ({number})")
            } else {
                name
            },
            entries,
        }
    };
    by_owner.into_iter().map(student).collect()
}

/// Whether the first name in its path is that of a folder.
fn is_folder(entry: &Entry) -> bool {
    entry.path.len() > 1 || matches!(entry.content, Content::Folder)
}

/// The folder at the top that holds the class, if there is one, as against one student's folder.
/// Each entry comes with whether it is a solution.
fn class_folder(entries: &[(bool, Entry)]) -> Option<String> {
    let tops: BTreeSet<&str> = entries
        .iter()
        .filter(|(_, entry)| is_folder(entry) || is_hand_in(&entry.path[0]))
        .map(|(_, entry)| &entry.path[0][..])
        .collect();
    let within = |top: &str| -> Vec<&(bool, Entry)> {
        entries.iter().filter(|(_, entry)| entry.path.len() > 1 && entry.path[0] == top).collect()
    };
    let names_in = |top: &str| -> BTreeSet<&str> {
        within(top).into_iter().map(|(_, entry)| &entry.path[1][..]).collect()
    };
    let solutions =
        |top: &str| within(top).into_iter().filter(|(is_solution, _)| *is_solution).count();

    if let [top] = tops.iter().copied().collect::<Vec<_>>()[..] {
        let names = names_in(top);
        let is_a_person = |name: &&str| {
            name.contains(MOODLE)
                || canvas_owner(name).is_some()
                || Language::of(name).is_some() && name.contains(' ') && !top.contains(' ')
        };
        let folders = within(top)
            .into_iter()
            .filter(|(_, entry)| entry.path.len() > 2)
            .map(|(_, entry)| &entry.path[1])
            .collect::<BTreeSet<_>>();
        let is_one_project = names.contains("src") || names.contains("TicTacToe.java");
        let holds_many = solutions(top) > 1
            || folders.len() > 1
            || names.iter().filter(|name| is_hand_in(name)).count() > 1;
        return (!top.contains(MOODLE)
            && (names.iter().any(is_a_person) || holds_many && !is_one_project))
            .then(|| top.into());
    }
    // Dodona, with a folder for each of several exercises: the same students, and one has the solutions.
    let [top] = tops.iter().copied().filter(|top| solutions(top) > 0).collect::<Vec<_>>()[..]
    else {
        return None;
    };
    (solutions(top) > 1
        && tops.iter().any(|other| *other != top && !names_in(other).is_disjoint(&names_in(top))))
    .then(|| top.into())
}

/// The name and, where the platform gives one, the number of the student with this file or folder.
fn owner(top: &str) -> (String, String) {
    let moodle =
        || top.split_once(MOODLE).map(|(owner, _)| owner.rsplit_once('_').unwrap_or((owner, "")));
    let plain = top.rsplit_once('.').filter(|_| is_hand_in(top)).map_or(top, |(stem, _)| stem);
    let (name, number) = moodle().or_else(|| canvas_owner(top)).unwrap_or((plain, ""));
    (name.into(), number.into())
}

/// Reads `lastfirst_123_456_TicTacToe.java`, which may have `LATE` after the name.
fn canvas_owner(file: &str) -> Option<(&str, &str)> {
    let parts: Vec<&str> = file.split('_').collect();
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let first = (1..parts.len().saturating_sub(2))
        .find(|&place| is_number(parts[place]) && is_number(parts[place + 1]))?;
    let name = &file[..parts[..first].join("_").len()];
    Some((name.strip_suffix("_LATE").or(name.strip_suffix("_late")).unwrap_or(name), parts[first]))
}
