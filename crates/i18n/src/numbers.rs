//! Parses numbers as they are written in the supported languages.

use std::time::Duration;

/// Parses a positive number of seconds for a command-line option. The error is in English, like
/// clap's own.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // Dutch and Norwegian write a decimal comma.
    let number = text.trim().replace(',', ".").parse().ok();
    let time = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}
