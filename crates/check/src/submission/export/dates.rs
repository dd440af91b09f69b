//! Dates as course platforms write them, which is in the teacher's language.

use crate::submission::names::numbers;

/// Each month's names in English, Dutch and Norwegian.
const MONTHS: [&[&str]; 12] = [
    &["january", "januari"],
    &["february", "februari"],
    &["march", "maart", "mrt", "mars"],
    &["april"],
    &["may", "mei", "mai"],
    &["june", "juni"],
    &["july", "juli"],
    &["augustus"],
    &["september"],
    &["october", "oktober"],
    &["november"],
    &["december", "desember"],
];

/// The year, month, day, hour and minute, then whatever tells tries within that minute apart.
pub type Time = [u32; 6];

/// Writes a time as in `2026-10-09 10:22`.
pub fn written([year, month, day, hour, minute, _]: Time) -> String {
    format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
}

/// Parses a date such as `Friday, 9 October 2026, 2:14 PM` or `9. okt. 2026 1414`.
pub fn with_month_name(date: &str) -> Option<Time> {
    // Three letters are enough to tell the months apart.
    let abbreviates = |word: &str, name: &str| word.len() >= 3 && name.starts_with(word);
    let words = words(date);
    let is_named =
        |names: &[&str]| names.iter().any(|name| words.iter().any(|word| abbreviates(word, name)));
    let month = MONTHS.into_iter().position(is_named)? as u32 + 1;
    let [day, year @ 1000..=9999, ref clock @ ..] = numbers(date)[..] else { return None };
    let (hour, minute) = time_of_day(clock, &words)?;
    Some([year, month, day, hour, minute, 0])
}

/// Parses a date such as `2026-10-09 1414`.
fn with_year_first(date: &str) -> Option<Time> {
    let [year @ 1000..=9999, month, day, ref clock @ ..] = numbers(date)[..] else { return None };
    let (hour, minute) = time_of_day(clock, &words(date))?;
    Some([year, month, day, hour, minute, 0])
}

/// Brightspace drops the colon from the time, and numbers further tries within one minute.
/// Returns `None` for a date such as `09-10-2026`, which could be in either month.
pub fn brightspace_time(date: &str) -> Option<Time> {
    let (date, repeat) = date.split_once('(').unwrap_or((date, ""));
    let [year, month, day, hour, minute, _] =
        with_month_name(date).or_else(|| with_year_first(date))?;
    Some([year, month, day, hour, minute, repeat.trim_end_matches(')').parse().unwrap_or(0)])
}

/// Returns the words in lower case. `P.M.` is one word.
fn words(date: &str) -> Vec<String> {
    let lower = date.to_lowercase().replace('.', "");
    lower.split(|sign: char| !sign.is_alphabetic()).map(String::from).collect()
}

/// Returns the hour, from 0 to 23, and the minute.
fn time_of_day(clock: &[u32], words: &[String]) -> Option<(u32, u32)> {
    let (hour, minute) = match *clock {
        [both] => (both / 100, both % 100),
        [hour, minute] => (hour, minute),
        _ => return None,
    };
    let hour = match words.iter().find(|word| ["am", "pm"].contains(&word.as_str())) {
        Some(half) => hour % 12 + if half == "pm" { 12 } else { 0 },
        None => hour,
    };
    Some((hour, minute))
}
