//! What the checker found in one student's work, as numbers and sentences that can be stored.

use std::collections::{BTreeMap, BTreeSet};

use noughts_i18n::{Lang, excerpt, say};
use serde::{Deserialize, Serialize};

use crate::assess::{Assessment, NotJudged, Reason};
use crate::exercise::{Criterion, Exercise};
use crate::messages;
use crate::report::not_judged;
use crate::report::submission::Report;
use crate::score::Score;
use crate::submission::unsupported::Unsupported;
use crate::verdict::{Unknown, Verdict};

#[derive(Clone, Serialize, Deserialize)]
pub struct Judgement {
    /// The status as `check --json` gives it.
    pub status: String,
    pub status_in_words: String,
    pub score: Score,
    pub criteria: Vec<CriterionResult>,
    /// For each criterion's name in the exercise's file, what the report calls it. In Python that
    /// is the student's own name for it.
    pub labels: BTreeMap<String, String>,
    pub summary: String,
    pub remarks: String,
    /// How the score adds up: each number with its reason.
    pub sum: Vec<(String, String)>,
    pub why_no_score: String,
    pub files_found: String,
    pub mistakes: BTreeSet<String>,
    /// The path in the submission of the file that was judged.
    pub file: Option<String>,
    /// Other versions of that file.
    pub others: Vec<String>,
    pub is_over_quota: bool,
    pub was_confined: bool,
    /// Whether the machine stood in the way, so that the same files may fare better next time.
    pub is_worth_retrying: bool,
    pub checked_at: String,
    pub version: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CriterionResult {
    /// The name in the exercise's file.
    pub name: String,
    /// `passed`, `failed` or `skipped`.
    pub status: String,
    pub status_in_words: String,
    pub score: Score,
    /// What went wrong, if the criterion failed.
    pub details: Option<String>,
}

impl Judgement {
    /// The report has the criteria's labels, and `exercise` has their own names.
    pub fn new(report: &Report, exercise: Option<&Exercise>) -> Self {
        let (assessment, lang) = (report.assessment, report.lang);
        let details: Vec<_> = report.details().collect();
        let result = |(criterion, verdict): &(Criterion, Verdict)| CriterionResult {
            name: exercise.map_or(&criterion.name[..], |it| it.name_of(criterion.role)).into(),
            status: verdict.status().into(),
            status_in_words: messages::criterion_result(verdict, criterion.weight, lang),
            score: verdict.score(criterion.weight),
            details: details.iter().find(|it| it.0.role == criterion.role).map(|it| it.1.clone()),
        };
        Self {
            status: assessment.status().into(),
            status_in_words: messages::assessment(assessment, lang),
            score: assessment.score(),
            criteria: assessment.verdicts().iter().map(result).collect(),
            labels: assessment.exercise().map(|it| labels(it, lang)).unwrap_or_default(),
            summary: report.summary(),
            remarks: report.remarks(),
            sum: report.sum(),
            why_no_score: report.why_no_score(),
            files_found: match assessment {
                Assessment::NotJudged(work) => not_judged::list(&work.files),
                _ => excerpt(assessment.file().unwrap_or_default()),
            },
            mistakes: mistakes(report, exercise),
            file: assessment.file().map(String::from),
            others: report.others.into(),
            is_over_quota: matches!(assessment, Assessment::OverQuota(_)),
            was_confined: report.is_confined,
            is_worth_retrying: is_worth_retrying(assessment),
            checked_at: chrono::Local::now().format("%Y-%m-%d %H:%M %:z").to_string(),
            version: env!("CARGO_PKG_VERSION").into(),
        }
    }

    pub fn criterion(&self, name: &str) -> Option<&CriterionResult> {
        self.criteria.iter().find(|criterion| criterion.name == name)
    }

    pub fn has_passed(&self) -> bool {
        self.status == "passed"
    }

    pub fn is_missing(&self) -> bool {
        self.status == "missing"
    }
}

fn labels(exercise: &Exercise, lang: Lang) -> BTreeMap<String, String> {
    let criteria = exercise.criteria.iter();
    criteria.map(|it| (it.id.clone(), messages::label(exercise, it.role, lang))).collect()
}

fn is_worth_retrying(assessment: &Assessment) -> bool {
    let Assessment::NotJudged(NotJudged { reason, .. }) = assessment else {
        let mut verdicts = assessment.verdicts().iter().map(|(_, it)| it);
        return verdicts.any(|it| matches!(it, Verdict::NotJudged(Unknown::Stopped)));
    };
    matches!(
        reason,
        Reason::NoTool(..)
            | Reason::Unreadable(..)
            | Reason::CompilerStopped
            | Reason::SystemError(_)
            | Reason::Unsupported(Unsupported::MissingPackage(_) | Unsupported::NewerVersion(_))
    )
}

/// Returns a student's mistakes, each named by its cause or else by the criterion that it fails.
/// The criteria have the names of the class's `exercise`, so that the same mistakes are counted together.
fn mistakes(report: &Report, exercise: Option<&Exercise>) -> BTreeSet<String> {
    let (assessment, lang) = (report.assessment, report.lang);
    if assessment.score() == Score::NotJudged {
        return BTreeSet::new();
    }
    if assessment.verdicts().is_empty() {
        return BTreeSet::from([messages::assessment(assessment, lang)]);
    }
    // Each method of an unfinished class would be a line of its own, and crowd out real mistakes.
    if assessment.score() == Score::Points(0) {
        return BTreeSet::from([say!(lang, "is-unfinished")]);
    }
    let mut mistakes = BTreeSet::new();
    for (criterion, verdict) in assessment.verdicts() {
        mistakes.extend(verdict.causes().into_iter().map(|cause| report.cause(cause)));
        if verdict.has_failed() && verdict.causes().is_empty() {
            let label = exercise.map(|it| messages::label(it, criterion.role, lang));
            let criterion = label.unwrap_or_else(|| criterion.name.clone());
            mistakes.insert(say!(lang, "is-wrong", criterion));
        }
    }
    mistakes
}
