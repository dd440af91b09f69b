//! Numbers as people write them in our languages.

use std::time::Duration;

/// For options, whose errors are in English.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    // Dutch and Norwegian write a decimal comma.
    let number = text.trim().replace(',', ".").parse().ok();
    let time = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 0.5")
}
