//! The pages about a whole class.

use crate::assess::Assessment;
use crate::sandbox::Quota;
use crate::score::Score;
use noughts_i18n::{Lang, say};

pub fn over_quota(quota: Quota, lang: Lang) -> String {
    let most = quota.limit();
    let quota = match quota {
        Quota::Files => say!(lang, "quota-files", most),
        Quota::DiskMib => say!(lang, "quota-disk", most),
        Quota::Processes => say!(lang, "quota-processes", most),
        Quota::Threads => say!(lang, "quota-threads", most),
        Quota::MemoryMib => say!(lang, "quota-memory", most),
    };
    say!(lang, "stopped-by-quota", quota)
}

/// Returns the status in a word or two.
pub fn assessment(assessment: &Assessment, lang: Lang) -> String {
    match assessment {
        Assessment::Missing => say!(lang, "is-missing"),
        Assessment::DoesNotCompile { .. } => say!(lang, "is-uncompilable"),
        Assessment::OverQuota(_) => say!(lang, "is-stopped"),
        Assessment::NotJudged(_) => say!(lang, "is-not-judged"),
        _ if assessment.has_passed() => say!(lang, "passed"),
        Assessment::Judged { .. } | Assessment::Console { .. } => say!(lang, "failed"),
    }
}

/// Returns the score as a table shows it.
pub fn score(score: Score) -> String {
    match score {
        Score::Points(points) => points.to_string(),
        Score::NotJudged => "?".into(),
    }
}
