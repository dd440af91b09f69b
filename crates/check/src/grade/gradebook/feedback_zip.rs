//! The students' pages in one zip, named as a platform's bulk upload expects.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::layout::Person;
use crate::submission::export::{Platform, Student};

pub fn is_accepted_by(platform: Platform) -> bool {
    matches!(platform, Platform::Moodle | Platform::Canvas)
}

/// Returns the name for a student's page, or `None` if the platform would accept none.
pub fn file_name(platform: Platform, student: &Student, person: &Person) -> Option<String> {
    const MAX_LETTERS: usize = 50;
    // Both platforms split a name at its underscores and look for numbers, so the student's own
    // name must have neither.
    let letters =
        student.own_name.chars().filter(|letter| letter.is_alphabetic()).take(MAX_LETTERS);
    let name = Some(String::from_iter(letters)).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| "student".into());
    let id = match (platform, student.id_on(platform)) {
        (_, Some(id)) => id,
        // Where teams hand in, Moodle would take a participant's number for that of some team.
        (Platform::Moodle, None) if person.team.is_none() && !person.is_team_unknown => {
            person.id.as_deref()?
        }
        (_, None) => return None,
    };
    match platform {
        Platform::Moodle => Some(format!("{name}_{id}_assignsubmission_file_feedback.html")),
        Platform::Canvas => {
            Some(format!("{name}_{id}_{}_feedback.html", student.upload.attachment?))
        }
        _ => None,
    }
}

pub fn zipped(pages: &[(String, String)]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, page) in pages {
        zip.start_file(&name[..], SimpleFileOptions::default())?;
        zip.write_all(page.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
