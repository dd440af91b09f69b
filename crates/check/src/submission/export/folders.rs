//! Tells a student's folder from one that holds a class.

use std::collections::{BTreeMap, BTreeSet};

use super::error::{ExportError, seen};
use super::item::{Item, mostly, names_at};
use super::label::Label;
use crate::submission::names::{self, is_copy, is_person, is_slug, is_source_folder};

/// The folder at the top that holds the class, if there is one.
pub fn class_folder(items: &[Item]) -> Option<String> {
    let work: Vec<&Item> = items.iter().filter(|item| item.is_work()).collect();
    if let [top] = Vec::from_iter(names_at(0, work.clone()))[..] {
        return holds_class(&work, 0).then(|| top.into());
    }
    // A folder for each of several exercises: the same students, and one has the solutions.
    let solutions: Vec<&Item> = items.iter().filter(|item| item.is_solution).collect();
    let [top] = Vec::from_iter(names_at(0, solutions.clone()))[..] else { return None };
    let elsewhere = items.iter().filter(|item| item.top() != top);
    let elsewhere: BTreeSet<&str> =
        elsewhere.flat_map(|item| &item.entry.path).map(String::as_str).collect();
    let depth = (1..).find(|&depth| names_at(depth, solutions.clone()).len() != 1)?;
    let students = people(depth, &solutions);
    (Label::read(top).is_none() && students.len() > 1 && !students.is_disjoint(&elsewhere))
        .then(|| top.into())
}

/// Whether the folder at this `depth`, which holds all the `items`, holds a class and not one
/// student.
fn holds_class(items: &[&Item], depth: usize) -> bool {
    let (own, inner) = (names_at(depth, items.to_vec()), depth + 1);
    let is_work =
        |item: &&Item| item.entry.path.len() > inner + 1 || item.is_folder() || item.is_code();
    let names = names_at(inner, items.iter().copied().filter(is_work));
    let labels: BTreeSet<&str> = names_at(inner, items.to_vec());
    if own.iter().any(|name| Label::read(name).is_some()) {
        false
    } else if labels.iter().any(|name| Label::read(name).is_some()) || mostly(&names, is_person) {
        true
    } else if is_project(items, inner) {
        false
    } else if names.len() == 1 {
        holds_class(items, inner)
    } else {
        let work: Vec<&Item> = items.iter().copied().filter(is_work).collect();
        let solutions: Vec<&Item> = items.iter().copied().filter(|item| item.is_solution).collect();
        let is_from_dodona = mostly(&own, is_person)
            && solutions.len() == 1
            && items.iter().flat_map(|item| &item.entry.path[inner..]).all(|name| is_slug(name));
        people(inner, &work).len() > 1 && !is_from_dodona
    }
}

/// Whether the names at this `depth` are those of one student's files.
fn is_project(items: &[&Item], depth: usize) -> bool {
    let code: Vec<&Item> = items.iter().copied().filter(|item| item.is_code()).collect();
    let is_sign = |name: &&str| {
        *name == "src"
            || *name != names::stem(name)
                && ["main", "tictactoe"].contains(&&*names::stem(name).to_lowercase())
    };
    let is_apart = |item: &&Item| item.is_solution || item.entry.path.len() > depth + 1;
    let apart: Vec<&Item> = code.iter().copied().filter(is_apart).collect();
    names_at(depth, code).iter().any(is_sign)
        && people(depth, &apart).iter().filter(|name| !is_sign(name)).count() < 2
}

/// The names at this `depth` that could be those of students.
fn people<'a>(depth: usize, items: &[&'a Item]) -> BTreeSet<&'a str> {
    let mut names = names_at(depth, items.to_vec());
    names.retain(|name| is_person(name) || !is_copy(name) && !is_source_folder(name));
    names
}

/// Refuses an export whose folders at the top are not students. It goes by what most folders
/// hold, so that one untidy student does not stop the class.
pub fn refuse_unlike_a_class(items: &[Item]) -> Result<(), ExportError> {
    let all: Vec<&Item> = items.iter().collect();
    let is_one_file = matches!(&items, [item] if item.entry.path.len() == 1);
    if is_project(&all, 0) && !is_one_file {
        return Err(ExportError::OneProject(seen(names_at(0, items))));
    }
    let holds_solutions = items.iter().any(|item| item.is_solution);
    let mut held: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for item in items.iter().filter(|item| item.is_solution || !holds_solutions && item.is_code()) {
        let is_student =
            |name: &&str| item.is_solution || is_person(name) || Label::read(name).is_some();
        held.entry(item.top())
            .or_default()
            .extend(people(1, &[item]).into_iter().filter(is_student));
    }
    // Students share the names of their folders, such as `week1`. Classes do not share students.
    let is_class = |top: &str| {
        let (own, mut others) = (&held[top], held.iter().filter(|(other, _)| **other != top));
        own.len() > if held.len() == 1 { 2 } else { 1 }
            && Label::read(top).is_none()
            && !is_person(top)
            && (mostly(own, |name| is_person(name) || Label::read(name).is_some())
                || others.all(|(_, names)| names.is_disjoint(own)))
    };
    if mostly(&held.keys().copied().collect(), is_class) {
        let paths = held
            .iter()
            .flat_map(|(top, names)| names.iter().take(2).map(move |name| format!("{top}/{name}")));
        return Err(ExportError::SeveralClasses(seen(paths)));
    }
    Ok(())
}
