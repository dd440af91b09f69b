//! The report on one student's files as JUnit test cases.

use std::time::Duration;

use super::Report;
use crate::exercise::Criterion;
use crate::messages;
use crate::report::junit::{self, TestResult};
use crate::score::Score;
use crate::verdict::Verdict;

impl Report<'_> {
    /// A case for each criterion, or one that says why there are none. They share the `time`.
    pub fn cases(&self, time: Duration) -> Vec<TestResult> {
        let verdicts = self.assessment.verdicts();
        let failure = |message: &str, details: String| junit::Result::Failed {
            message: message.replace('\n', " "),
            details,
        };
        if verdicts.is_empty() {
            let summary = self.summary();
            let result = match self.assessment.score() {
                Score::NotJudged => {
                    junit::Result::Error { message: self.why_no_score(), details: summary }
                }
                Score::Points(_) => {
                    failure(summary.lines().next().unwrap_or_default(), summary.clone())
                }
            };
            return vec![TestResult { name: self.assessment.status().into(), time, result }];
        }
        let case = |(criterion, verdict): &(Criterion, Verdict)| {
            let result = match verdict {
                Verdict::Passed { is_vacuous: false } => junit::Result::Passed,
                Verdict::NotJudged(_) => {
                    let message = self.explain(criterion, verdict);
                    junit::Result::Error { details: message.clone(), message }
                }
                _ if verdict.is_skipped() => {
                    junit::Result::Skipped(self.explain(criterion, verdict))
                }
                _ => {
                    let message = format!(
                        "{}: {}. {}",
                        self.label(criterion.role),
                        messages::verdict(verdict, self.lang),
                        self.likely_causes(&verdict.causes())
                    );
                    failure(message.trim(), self.explain(criterion, verdict))
                }
            };
            TestResult { name: criterion.id.clone(), time: time / verdicts.len() as u32, result }
        };
        verdicts.iter().map(case).collect()
    }
}
