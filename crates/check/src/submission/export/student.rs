//! A student, as an export knows them.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use unicode_normalization::UnicodeNormalization;

use crate::submission::files::Entry;

/// A student with the files of their latest try.
pub type Submission = (Student, Vec<Entry>);

/// The course platforms whose exports are understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Platform {
    Blackboard,
    Brightspace,
    Canvas,
    Dodona,
    Moodle,
}

pub struct Student {
    /// The name to show: `own_name`, with the id added if another student has the same one.
    pub name: String,
    pub own_name: String,
    /// The student's id on the platform, or an empty string.
    pub id: String,
    /// The platform that gave the id. The same id on another platform is someone else's.
    pub platform: Option<Platform>,
    pub upload: Upload,
    pub tries: usize,
    /// For the path of each of their files, its path in the export.
    pub(super) origins: HashMap<String, String>,
}

/// What an export says about a try. No platform says all of it.
#[derive(Clone, Default)]
pub struct Upload {
    /// The date and time, normally as in `2026-10-09 10:22`. Dodona's are as it wrote them.
    pub date: Option<String>,
    pub is_late: Option<bool>,
    /// Canvas's number for one of the files, without which it accepts no feedback.
    pub attachment: Option<u64>,
    /// Whether Moodle's worksheet describes this try. A student from Moodle may have mailed a later one.
    pub is_from_moodle: bool,
}

impl Student {
    /// Where one of their files is in the export. It may be within a zip.
    pub fn origin(&self, file: &str) -> String {
        let mut ends = [file.len()].into_iter().chain(file.rmatch_indices('/').map(|(end, _)| end));
        ends.find_map(|end| Some(format!("{}{}", self.origins.get(&file[..end])?, &file[end..])))
            .unwrap_or_else(|| file.into())
    }

    /// Returns the student's id, if this platform gave it.
    pub fn id_on(&self, platform: Platform) -> Option<&str> {
        (self.platform == Some(platform) && !self.id.is_empty()).then_some(&self.id)
    }

    /// Whether a teacher could mean this student by `text`, which is a name or an id.
    pub fn is_called(&self, text: &str) -> bool {
        let key = name_key(text);
        !key.is_empty()
            && [&self.name, &self.own_name, &self.id].iter().any(|it| name_key(it) == key)
    }
}

impl Upload {
    pub(super) fn time(&self) -> Option<NaiveDateTime> {
        let parsed = NaiveDateTime::parse_and_remainder(self.date.as_ref()?, "%Y-%m-%d %H:%M");
        parsed.ok().map(|(time, _seconds_and_zone)| time)
    }
}

/// Returns the form in which names are compared. It ignores case, spacing and how an accent is
/// encoded, and takes `Smit, Jan` for `Jan Smit`.
pub fn name_key(name: &str) -> String {
    let name = name.nfc().collect::<String>().to_lowercase();
    let (last, first) = name.split_once(',').unwrap_or((&name, ""));
    Vec::from_iter(first.split_whitespace().chain(last.split_whitespace())).join(" ")
}

/// Adds the id to the shown name of each student who has a namesake.
pub(super) fn tell_namesakes_apart(class: &mut [Submission]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for (student, _) in class.iter() {
        *counts.entry(student.own_name.clone()).or_default() += 1;
    }
    for (Student { name, own_name, id, .. }, _) in class {
        let needs_id = counts[own_name.as_str()] > 1 && !id.is_empty();
        *name = if needs_id { format!("{own_name} ({id})") } else { own_name.clone() };
    }
}
