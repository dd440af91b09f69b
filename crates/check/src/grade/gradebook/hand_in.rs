//! When work was handed in to Moodle. Its grading worksheet says so, and its export does not.

use crate::submission::export::dates;
use crate::submission::names::numbers;

pub struct HandIn {
    /// The date as in `2026-10-09 10:22`, or as Moodle wrote it if its month is not understood.
    pub date: String,
    pub is_late: Option<bool>,
}

impl HandIn {
    /// Reads the cells under `Last modified (submission)` and `Status`. Returns `None` if there is
    /// no date, which Moodle shows as `-`.
    pub fn read(date: &str, status: Option<&str>) -> Option<Self> {
        if !date.contains(char::is_numeric) {
            return None;
        }
        Some(Self {
            date: dates::with_month_name(date).map_or_else(|| date.into(), dates::written),
            is_late: status.filter(|status| !status.is_empty()).map(says_late),
        })
    }
}

/// A status is a list, such as `Submitted for grading - 2 days 3 hours late - Graded`. Its words
/// are translated, but once work is handed in only two of its parts can have a number: how late
/// it was, and the date of an extension, which has a year.
fn says_late(status: &str) -> bool {
    let is_duration = |part: &str| {
        part.contains(char::is_numeric) && numbers(part).iter().all(|&number| number < 1000)
    };
    status.lines().flat_map(|line| line.split(" - ")).any(is_duration)
}

#[cfg(test)]
mod tests {
    use super::HandIn;

    #[test]
    fn a_date_is_rewritten_only_if_its_month_is_certain() {
        let read = |date| HandIn::read(date, None).map(|hand_in| hand_in.date);
        for (date, expected) in [
            ("Friday, 9 October 2026, 2:14 PM", "2026-10-09 14:14"),
            ("Friday, October 9, 2026, 12:05 AM", "2026-10-09 00:05"),
            ("maandag, 12 oktober 2026, 09:00", "2026-10-12 09:00"),
            ("tirsdag, 1. desember 2026, 23:59", "2026-12-01 23:59"),
        ] {
            assert_eq!(read(date).as_deref(), Some(expected));
        }
        // Neither the French Tuesday nor the Finnish November is March.
        for date in ["mardi 13 octobre 2026, 14:14", "tiistai, 3. marraskuuta 2026, 14.14"] {
            assert_eq!(read(date).as_deref(), Some(date));
        }
        assert_eq!(read("-"), None);
    }

    #[test]
    fn a_delay_means_late_and_an_extension_does_not() {
        let extension = "Extension granted until: Monday, 12 October 2026, 5:00 PM";
        for (status, is_late) in [
            ("Submitted for grading -  - ", Some(false)),
            ("Submitted for grading - 3 mins 31 secs late - Released -  - ", Some(true)),
            (&format!("Submitted for grading - Graded - {extension}"), Some(false)),
            (&format!("Submitted for grading - 1 day late - {extension}"), Some(true)),
            ("Opdracht ingestuurd om te beoordelen - 2 dagen 3 uren laat", Some(true)),
            ("Kladwerk (nog niet ingestuurd)", Some(false)),
            ("", None),
        ] {
            let hand_in = HandIn::read("Friday, 9 October 2026, 2:14 PM", Some(status));
            assert_eq!(hand_in.unwrap().is_late, is_late, "{status}");
        }
    }
}
