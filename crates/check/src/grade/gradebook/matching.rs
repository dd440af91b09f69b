//! Finds each student's row in a gradebook. In any doubt there is no match.

use super::layout::{Layout, Person};
use crate::submission::export::{Platform, Student, name_key};

/// The characters that Moodle leaves out when it names a folder after a student or a team.
const NOT_IN_MOODLE_FOLDERS: [char; 10] = ['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'];

/// Returns, for each student, their indices among the layout's people. Only a team has several.
pub fn match_students(students: &[Student], layout: &Layout) -> Vec<Vec<usize>> {
    let names = |person: &Person| {
        Vec::from_iter(person.aliases.iter().chain([&person.name]).map(|name| name_key(name)))
    };
    let names = Vec::from_iter(layout.people.iter().map(names));
    let rows_of = |student: &Student| {
        let members = team_members(student, layout);
        if !members.is_empty() {
            return members;
        }
        let key = name_key(&student.own_name);
        // An id that is not in the sheet means another person, even if the name is there.
        let id =
            student.id_on(layout.platform).filter(|_| layout.platform != Platform::Brightspace);
        let is_candidate = |&index: &usize| {
            let person = &layout.people[index];
            match id {
                Some(id) if person.id.as_deref() != Some(id) => false,
                Some(_) if layout.platform == Platform::Moodle => is_participant(student, person),
                Some(_) => true,
                None => !key.is_empty() && names[index].contains(&key),
            }
        };
        let candidates = Vec::from_iter((0..layout.people.len()).filter(is_candidate));
        if candidates.len() == 1 { candidates } else { Vec::new() }
    };
    let claims = Vec::from_iter(students.iter().map(rows_of));
    let is_undisputed =
        |index: &usize| claims.iter().flatten().filter(|&it| it == index).count() == 1;
    let if_undisputed =
        |rows: &Vec<usize>| if rows.iter().all(is_undisputed) { rows.clone() } else { Vec::new() };
    claims.iter().map(if_undisputed).collect()
}

/// Returns the members of the team, if this "student" is one. Moodle's export has a single folder
/// for a team, with the team's name, and with a number that is not in the worksheet.
fn team_members(student: &Student, layout: &Layout) -> Vec<usize> {
    if student.platform != Some(Platform::Moodle) {
        return Vec::new();
    }
    let team = |index: usize| layout.people[index].team.as_deref();
    let is_member =
        |&index: &usize| team(index).is_some_and(|team| folder_name(team) == student.own_name);
    let members = Vec::from_iter((0..layout.people.len()).filter(is_member));
    // The names of two teams may differ only in what a folder's name leaves out.
    let is_one_team = members.windows(2).all(|pair| team(pair[0]) == team(pair[1]));
    if is_one_team { members } else { Vec::new() }
}

/// Whether a folder from Moodle belongs to the person who has its number. That number could also
/// be a team's, so the names have to agree.
fn is_participant(student: &Student, person: &Person) -> bool {
    if let Some(team) = &person.team {
        // Older versions of Moodle give each member a folder, such as `Team A-Jan Smit_7`.
        return student.own_name.starts_with(&format!("{}-", folder_name(team)));
    }
    // One word is enough, since Moodle may write a name in several ways.
    let in_export = words(&student.own_name);
    let mut in_sheet = person.aliases.iter().chain([&person.name]).flat_map(|name| words(name));
    in_sheet.any(|word| in_export.contains(&word))
}

fn folder_name(name: &str) -> String {
    name.replace('_', " ").replace(NOT_IN_MOODLE_FOLDERS, "")
}

/// Returns the letters of each word in a name, in lower case.
fn words(name: &str) -> Vec<String> {
    let letters = |word: &str| word.replace(|sign: char| !sign.is_alphabetic(), "");
    name_key(name).split([' ', '-', '_']).map(letters).filter(|word| !word.is_empty()).collect()
}
