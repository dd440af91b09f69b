//! What Moodle, Canvas, Blackboard and Brightspace write in the name of a file or a folder.

use super::dates::Time;
use crate::submission::names::{is_number, numbers};

/// The parts of a name that a platform has generated. `file` is the student's own file name, and is
/// empty for a folder.
pub enum Label<'a> {
    Moodle {
        name: &'a str,
        id: &'a str,
        file: &'a str,
    },
    Canvas {
        name: &'a str,
        id: &'a str,
        upload: u64,
        is_late: bool,
        file: &'a str,
    },
    /// The `head` is the assignment, an underscore and the user's name. Both may hold underscores.
    Blackboard {
        head: &'a str,
        time: Time,
        file: &'a str,
    },
    Brightspace {
        name: String,
        id: &'a str,
        date: &'a str,
        file: String,
    },
}

impl<'a> Label<'a> {
    pub fn read(text: &'a str) -> Option<Self> {
        // A file's own name may hold a time, so an unknown word for `attempt` comes last.
        let is_attempt =
            ["_attempt_", "_poging_", "_forsøk_"].iter().any(|word| text.contains(word));
        let last = if is_attempt { [blackboard, canvas] } else { [canvas, blackboard] };
        [brightspace, moodle].iter().chain(&last).find_map(|read| read(text))
    }
}

/// `Jan Smit_7_assignsubmission_file_`, followed by the file's name if there are no folders.
fn moodle(text: &str) -> Option<Label<'_>> {
    let (owner, rest) = text.split_once("_assignsubmission_")?;
    let (name, id) = owner.rsplit_once('_').unwrap_or((owner, ""));
    Some(Label::Moodle { name, id, file: rest.split_once('_').map_or("", |(_, file)| file) })
}

/// `Lab 1_jsmit_attempt_2026-10-01-10-00-00_Game.java`, with any word for `attempt`.
fn blackboard(text: &str) -> Option<Label<'_>> {
    const STAMP: usize = "2026-10-01-10-00-00".len();
    text.match_indices('_').find_map(|(place, _)| {
        let (stamp, rest) = text[place + 1..].split_at_checked(STAMP)?;
        let numbers: Option<Vec<u32>> = stamp.split('-').map(|part| part.parse().ok()).collect();
        let (head, word) = text[..place].rsplit_once('_')?;
        let (time, file) = (numbers?.try_into().ok()?, rest.strip_prefix('_').unwrap_or_default());
        (head.contains('_') && word.chars().all(char::is_alphabetic)).then_some(Label::Blackboard {
            head,
            time,
            file,
        })
    })
}

/// `123-456 - Jan Smit - Oct 9, 2026 1022 AM`, followed by the file's name if there are no folders.
fn brightspace(text: &str) -> Option<Label<'_>> {
    let parts: Vec<&str> = text.split(" - ").collect();
    let (id, _) = parts[0].split_once('-').filter(|ids| is_number(ids.0) && is_number(ids.1))?;
    let date = (2..parts.len()).find(|&place| numbers(parts[place]).len() >= 3)?;
    let (name, file) = (parts[1..date].join(" - "), parts[date + 1..].join(" - "));
    Some(Label::Brightspace { name, id, date: parts[date], file })
}

/// `smitjan_11_901_Game.java`, `smitjan_LATE_11_text.html` or `LATE_anon_aB3x9_901_Game.java`.
fn canvas(text: &str) -> Option<Label<'_>> {
    let anonymous = text.strip_prefix("LATE_").unwrap_or(text);
    if let Some((id, rest)) = anonymous.strip_prefix("anon_").and_then(|rest| rest.split_once('_'))
        && let Some((upload, file)) = canvas_upload(rest)
    {
        return Some(Label::Canvas {
            name: &anonymous[.."anon_".len() + id.len()],
            id,
            upload,
            is_late: text.starts_with("LATE_"),
            file,
        });
    }
    text.match_indices('_').find_map(|(place, _)| {
        let (id, rest) = text[place + 1..].split_once('_').filter(|(id, _)| is_number(id))?;
        let ((upload, file), name) = (canvas_upload(rest)?, &text[..place]);
        let late = name.strip_suffix("_LATE").or(name.strip_suffix("_late"));
        let (name, is_late) = (late.unwrap_or(name), late.is_some());
        // In the answers to a quiz, the first number is that of the question.
        let (name, id) = name.strip_suffix("_question").map_or((name, id), |name| (name, ""));
        Some(Label::Canvas { name, id, upload, is_late, file })
    })
}

fn canvas_upload(text: &str) -> Option<(u64, &str)> {
    match text.split_once('_') {
        Some((upload, file)) => Some((upload.parse().ok()?, file)),
        None => ["text.html", "link.html"].contains(&text).then_some((0, text)),
    }
}
