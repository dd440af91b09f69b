//! The report on one student's files.

use std::time::Duration;

use noughts_game::Cell;
use noughts_words::{Lang, excerpt, say};
use serde_json::{Value, json};

use super::junit::{self, Case};
use super::layout::{indented, paragraphs, quoted, visible};
use super::{console, games};
use crate::criterion::{Criterion, Exercise};
use crate::handin::Project;
use crate::java::{Answer, Call, Frame};
use crate::submission::Assessment;
use crate::verdict::{Evidence, Example, Verdict};
use crate::words::Words;

const MOST_COMPILER_LINES: usize = 30;
const MOST_LINES_OF_TEXT: usize = 12;
const WIDEST_LINE: usize = 160;

pub struct Report<'a> {
    pub assessment: &'a Assessment,
    /// Other versions of the file that was judged.
    pub others: &'a [String],
    pub is_confined: bool,
    pub words: Words,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let words = self.words;
        let row = |(criterion, verdict): &(Criterion, Verdict)| {
            let points = verdict.points(criterion.weight());
            format!(
                "{:<14}{points:>2}/{:<4}{}",
                words.verdict(verdict),
                criterion.weight(),
                criterion.id()
            )
        };
        let table = indented(self.assessment.verdicts().iter().map(row));
        let details = self
            .details()
            .map(|(criterion, details)| Some(format!("== {} ==\n\n{details}", criterion.id())));
        paragraphs(
            [Some(self.summary()), Some(table)]
                .into_iter()
                .chain(details)
                .chain([Some(self.remarks())]),
        )
    }

    /// What comes first: the score, or why there is none.
    pub fn summary(&self) -> String {
        let words = self.words;
        match self.assessment {
            Assessment::Missing => say!(words, "nothing-handed-in"),
            Assessment::Unreadable(name, refusal) => words.refusal(name, refusal),
            Assessment::DoesNotCompile { errors, .. } => {
                format!(
                    "{}\n\n{}",
                    say!(words, "does-not-compile"),
                    quoted(errors.trim_end().lines(), MOST_COMPILER_LINES)
                )
            }
            Assessment::NotRecognised => {
                let methods = |exercise: Exercise| {
                    exercise
                        .own_methods()
                        .iter()
                        .map(|method| method.id())
                        .collect::<Vec<_>>()
                        .join(", ")
                };
                let [dutch, norwegian] = [Exercise::Dutch, Exercise::Norwegian].map(methods);
                paragraphs([
                    Some(say!(words, "not-recognised", dutch, norwegian)),
                    Some(say!(words, "console-suggested")),
                ])
            }
            Assessment::Lacks(language) => words.lacking(*language),
            Assessment::Stopped(error) => words.stopped(error),
            Assessment::Console { file, findings, .. } => {
                console::summary(file.as_deref(), findings, self.assessment.score(), words)
            }
            Assessment::Judged { exercise, project, .. } => say!(
                words,
                "scored",
                file = excerpt(&project.sources[0].name),
                exercise = words.exercise(*exercise),
                score = self.assessment.score()
            ),
        }
    }

    /// For each criterion that failed, what went wrong.
    pub fn details(&self) -> impl Iterator<Item = (Criterion, String)> {
        let failed = self
            .assessment
            .verdicts()
            .iter()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Failed { .. }));
        failed.map(|(criterion, verdict)| (*criterion, self.explain(*criterion, verdict)))
    }

    /// What was not judged, and why.
    pub fn remarks(&self) -> String {
        let skipped = self
            .assessment
            .verdicts()
            .iter()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Skipped { .. }));
        let skipped: Vec<_> =
            skipped.map(|(criterion, verdict)| self.explain(*criterion, verdict)).collect();
        let (advice, was_run) = match self.assessment {
            Assessment::Judged { advice, .. } => {
                (advice.as_ref().map(|findings| console::as_advice(findings, self.words)), true)
            }
            Assessment::Console { file, findings, .. } => {
                (Some(console::advice(findings, self.words)), file.is_some())
            }
            _ => (None, false),
        };
        paragraphs([
            self.other_versions(),
            Some(skipped.join("\n")),
            advice,
            (was_run && !self.is_confined).then(|| say!(self.words, "not-confined")),
        ])
    }

    fn other_versions(&self) -> Option<String> {
        let file = excerpt(self.assessment.file().filter(|_| !self.others.is_empty())?);
        let others = self.others.iter().map(excerpt).collect::<Vec<_>>().join(", ");
        Some(say!(self.words, "other-versions", file, others))
    }

    fn explain(&self, criterion: Criterion, verdict: &Verdict) -> String {
        let words = self.words;
        let project = match self.assessment {
            Assessment::Judged { project, .. } => Some(project),
            _ => None,
        };
        match (verdict, project) {
            (Verdict::Skipped { reason, .. }, _) => words.skip(criterion, *reason),
            (Verdict::Failed { evidence: Evidence::Replay(replay), .. }, _) => {
                console::explain(replay, words)
            }
            (Verdict::Passed, _) | (_, None) => String::new(),
            (Verdict::Failed { causes, evidence: Evidence::None }, _) => causes
                .iter()
                .map(|&cause| say!(words, "certain", cause = words.cause(cause)))
                .collect(),
            (Verdict::Failed { causes, evidence: Evidence::Calls(example) }, Some(project)) => {
                paragraphs([
                    Some(say!(words, "shortest-calls")),
                    Some(indented(java(example, project))),
                    Some(self.comparison(example)),
                    self.own_line(example.actual.frames(), project),
                    Some(games::likely_causes(causes, words)),
                ])
            }
            (Verdict::Failed { causes, evidence: Evidence::Game(trial) }, Some(project)) => {
                paragraphs([
                    (criterion == Criterion::Play).then(|| say!(words, "retold")),
                    Some(games::lines_to_type(&trial.script, words)),
                    Some(games::explain(trial, causes, words)),
                    self.own_line(&Frame::in_trace(&trial.stderr), project)
                        .filter(|_| trial.stops_where_it_differs()),
                ])
            }
        }
    }

    /// Expected beside actual. A text of several lines stands in a column, with its line ends shown.
    fn comparison(&self, Example { expected, actual, .. }: &Example) -> String {
        let [expected, actual] = [expected, &**actual].map(|answer| self.show(answer));
        if expected.len() == 1 && actual.len() == 1 {
            return indented(
                [
                    (say!(self.words, "expected"), &expected[0]),
                    (say!(self.words, "actual"), &actual[0]),
                ]
                .map(|(name, value)| format!("{name:11}{value}")),
            );
        }
        let line = |column: &[String], place: usize| column.get(place).cloned().unwrap_or_default();
        let lines = (0..expected.len().max(actual.len()))
            .map(|place| format!("{:20}{}", line(&expected, place), line(&actual, place)));
        indented(
            [format!("{:20}{}", say!(self.words, "expected"), say!(self.words, "actual"))]
                .into_iter()
                .chain(lines),
        )
    }

    fn show(&self, answer: &Answer) -> Vec<String> {
        let line = match answer {
            Answer::Text(text) if text.contains('\n') => {
                let lines = text.split_inclusive('\n').take(MOST_LINES_OF_TEXT);
                return lines.map(|line| visible(line, WIDEST_LINE)).collect();
            }
            Answer::Text(text) => format!("\"{}\"", visible(text, WIDEST_LINE)),
            Answer::Value(value) if value == "void" => say!(self.words, "no-exception"),
            Answer::Value(value) => visible(value, WIDEST_LINE),
            Answer::Thrown { summary, .. } => quoted([summary.as_str()], 1).trim_start().into(),
            Answer::Hang { .. } => say!(self.words, "never-returns"),
            Answer::Declared { .. } | Answer::Game { .. } | Answer::Absent | Answer::Unasked => {
                say!(self.words, "no-answer")
            }
        };
        vec![line]
    }

    fn own_line(&self, frames: &[Frame], project: &Project) -> Option<String> {
        let frame = frames.first()?;
        let (file, line) = project.line(&frame.file, frame.line)?;
        Some(format!(
            "{}\n\n{}",
            say!(self.words, "on-own-line", line = frame.line, file = excerpt(file)),
            quoted([line], 1)
        ))
    }

    pub fn json(&self) -> Value {
        let english = Report { words: Words(Lang::ENGLISH), ..*self };
        let criteria = self
            .assessment
            .verdicts()
            .iter()
            .map(|(criterion, verdict)| english.criterion_json(*criterion, verdict));
        let mut report = json!({
            "exercise": self.assessment.exercise().map(Exercise::id),
            "status": self.assessment.status(),
            "score": self.assessment.score(),
            "criteria": criteria.collect::<Vec<_>>(),
            "confined": self.is_confined,
            "message": paragraphs([Some(english.summary()), Some(english.remarks())]),
        });
        if let Assessment::Console { findings, .. }
        | Assessment::Judged { advice: Some(findings), .. } = self.assessment
        {
            report["console"] = console::json(findings);
        }
        report
    }

    fn criterion_json(&self, criterion: Criterion, verdict: &Verdict) -> Value {
        let mut entry = json!({
            "id": criterion.id(),
            "status": verdict.status(),
            "points": verdict.points(criterion.weight()),
            "weight": criterion.weight(),
            "causes": [],
            "message": self.explain(criterion, verdict),
        });
        let Verdict::Failed { causes, evidence } = verdict else { return entry };
        entry["causes"] = causes
            .iter()
            .map(|&cause| json!({"code": cause.code(), "text": self.words.cause(cause)}))
            .collect();
        let plain = |answer: &Answer| {
            answer.text().map_or_else(|| self.show(answer).concat(), String::from)
        };
        match evidence {
            Evidence::None => {}
            Evidence::Replay(replay) => console::add_replay(&mut entry, replay),
            Evidence::Calls(example) => {
                if let Assessment::Judged { project, .. } = self.assessment {
                    entry["calls"] = java(example, project).into();
                }
                (entry["expected"], entry["actual"]) =
                    (plain(&example.expected).into(), plain(&example.actual).into());
            }
            Evidence::Game(trial) => {
                entry["moves"] = trial.script.moves().iter().map(Cell::to_string).collect();
                (entry["expected"], entry["actual"]) =
                    (trial.expected().into(), trial.actual.clone().into());
            }
        }
        entry
    }

    /// A case for each criterion, or one that says why there are none. They share the `time`.
    pub fn cases(&self, time: Duration) -> Vec<Case> {
        let verdicts = self.assessment.verdicts();
        let failure = |message: &str, details: String| junit::Result::Failed {
            message: message.replace('\n', " "),
            details,
        };
        if verdicts.is_empty() {
            let summary = self.summary();
            let result = failure(summary.lines().next().unwrap_or_default(), summary.clone());
            return vec![Case { name: self.assessment.status().into(), time, result }];
        }
        let case = |(criterion, verdict): &(Criterion, Verdict)| {
            let result = match verdict {
                Verdict::Passed => junit::Result::Passed,
                Verdict::Skipped { .. } => {
                    junit::Result::Skipped(self.explain(*criterion, verdict))
                }
                Verdict::Failed { causes, .. } => {
                    let message = format!(
                        "{}: {}. {}",
                        criterion.id(),
                        self.words.verdict(verdict),
                        games::likely_causes(causes, self.words)
                    );
                    failure(message.trim(), self.explain(*criterion, verdict))
                }
            };
            Case { name: criterion.id().into(), time: time / verdicts.len() as u32, result }
        };
        verdicts.iter().map(case).collect()
    }
}

fn java(example: &Example, project: &Project) -> Vec<String> {
    let class = project.solution.as_ref().and_then(|solution| solution.class.rsplit('.').next());
    Call::as_java(&example.calls, &excerpt(class.unwrap_or_default()))
}
