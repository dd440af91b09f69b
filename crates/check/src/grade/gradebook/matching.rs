//! Finds each student's row in a gradebook. In any doubt there is no match.

use super::layout::{Layout, Person};
use crate::submission::export::{Platform, Student, name_key};

/// Returns, for each student, their index among the layout's people.
pub fn match_students(students: &[Student], layout: &Layout) -> Vec<Option<usize>> {
    let names = |person: &Person| {
        Vec::from_iter(person.aliases.iter().chain([&person.name]).map(|name| name_key(name)))
    };
    let names = Vec::from_iter(layout.people.iter().map(names));
    let only_candidate = |student: &Student| {
        let key = name_key(&student.own_name);
        // An id that is not in the sheet means another person, even if the name is there.
        let id =
            student.id_on(layout.platform).filter(|_| layout.platform != Platform::Brightspace);
        let is_candidate = |&index: &usize| match id {
            Some(id) => layout.people[index].id.as_deref() == Some(id),
            None => !key.is_empty() && names[index].contains(&key),
        };
        match Vec::from_iter((0..layout.people.len()).filter(is_candidate))[..] {
            [index] => Some(index),
            _ => None,
        }
    };
    let claims = Vec::from_iter(students.iter().map(only_candidate));
    let is_undisputed =
        |index: &usize| claims.iter().flatten().filter(|&it| it == index).count() == 1;
    claims.iter().map(|claim| claim.filter(is_undisputed)).collect()
}
