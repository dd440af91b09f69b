//! The report on one student's files.

mod json;
mod test_cases;

use noughts_i18n::{Lang, excerpt, say};

use super::layout::{indented, paragraphs, quoted};
use super::{calls, console, games, not_judged};
use crate::assess::{Assessment, NotJudged, Reason};
use crate::cause::Cause;
use crate::exercise::{Criterion, Exercise, Role, catalogue};
use crate::harness::Frame;
use crate::messages;
use crate::score::Score;
use crate::submission::Project;
use crate::verdict::{Evidence, Finding, MinorMistake, Verdict};

const MAX_COMPILER_LINES: usize = 30;

/// Formats one assessment as text, JSON or JUnit test cases.
pub struct Report<'a> {
    pub assessment: &'a Assessment,
    /// Other versions of the file that was judged.
    pub others: &'a [String],
    pub is_confined: bool,
    pub lang: Lang,
}

impl Report<'_> {
    pub fn text(&self) -> String {
        let lang = self.lang;
        let row = |(criterion, verdict): &(Criterion, Verdict)| {
            let points = messages::score(verdict.score(criterion.weight));
            format!(
                "{:<14}{points:>2}/{:<4}{}",
                messages::criterion_result(verdict, criterion.weight, lang),
                criterion.weight,
                self.label(criterion.role)
            )
        };
        let table = indented(self.assessment.verdicts().iter().map(row));
        let details = self.details().map(|(criterion, details)| {
            Some(format!("== {} ==\n\n{details}", self.label(criterion.role)))
        });
        let sum =
            indented(self.sum().iter().map(|(points, reason)| format!("{points:>4}  {reason}")));
        let heading = (!sum.is_empty()).then(|| say!(lang, "sum-heading"));
        paragraphs(details.chain([
            Some(self.summary()),
            Some(table),
            self.assessment.exercise().and_then(|it| messages::marked_by_hand(it, lang)),
            Some(self.remarks()),
            heading,
            Some(sum),
        ]))
    }

    /// Returns the score, or why there is none.
    pub fn summary(&self) -> String {
        let (lang, total) = (self.lang, self.checked_points());
        match self.assessment {
            Assessment::Missing => say!(lang, "nothing-handed-in"),
            Assessment::DoesNotCompile { errors, .. } => {
                format!(
                    "{}\n\n{}",
                    say!(lang, "does-not-compile"),
                    quoted(errors.trim_end().lines(), MAX_COMPILER_LINES)
                )
            }
            Assessment::NotJudged(work) => not_judged::summary(work, lang),
            Assessment::OverQuota(quota) => messages::over_quota(*quota, lang),
            Assessment::Console { file, findings, .. } => {
                console::summary(file.as_deref(), findings, self.assessment.score(), total, lang)
            }
            Assessment::Judged { exercise, project, .. } => {
                let file = excerpt(&project.sources[0].name);
                let exercise = messages::title(exercise, lang);
                match self.assessment.score() {
                    Score::Points(score) => say!(lang, "scored", file, exercise, score, total),
                    Score::NotJudged => {
                        let recognised = say!(lang, "recognised", file, exercise);
                        format!("{recognised} {}", say!(lang, "judged-in-part"))
                    }
                }
            }
        }
    }

    fn label(&self, role: Role) -> String {
        let [set, _] = self.exercises();
        messages::label(set, role, self.lang)
    }

    fn checked_points(&self) -> u32 {
        let [set, _] = self.exercises();
        set.checked_points()
    }

    /// Returns why there is no score, or an empty string if there is one.
    pub fn why_no_score(&self) -> String {
        if let Assessment::NotJudged(work) = self.assessment {
            return messages::not_judged(&work.reason, self.lang);
        }
        let open = self.assessment.verdicts().iter().filter(|(_, it)| it.is_not_judged());
        let reasons = open.map(|(criterion, verdict)| self.explain(criterion, verdict));
        reasons.collect::<Vec<_>>().join(" ")
    }

    /// How the score adds up: all the points, each loss with its reason, and what is left.
    /// Empty if nothing is lost, or if there is no score.
    pub fn sum(&self) -> Vec<(String, String)> {
        let Score::Points(score) = self.assessment.score() else { return Vec::new() };
        let (lang, mut losses) = (self.lang, Vec::new());
        for (Criterion { role, weight, .. }, verdict) in self.assessment.verdicts() {
            let criterion = self.label(*role);
            let before = verdict.points_before_deductions(*weight);
            let mut left = before;
            for deduction in verdict.deductions() {
                let cost = deduction.cost.min(left);
                left -= cost;
                losses.push((cost, say!(lang, "sum-slip", criterion)));
            }
            let reason = match verdict.finding() {
                Some(Finding::Blocked { by, .. }) => {
                    say!(lang, "sum-waits", criterion, other = self.label(*by))
                }
                Some(Finding::Wrong { .. }) => say!(lang, "sum-wrong", criterion),
                _ => say!(lang, "sum-unjudged", criterion),
            };
            losses.push((weight - before, reason));
        }
        losses.retain(|(points, _)| *points > 0);
        if losses.is_empty() {
            return Vec::new();
        }
        let losses = losses.into_iter().map(|(points, reason)| (format!("-{points}"), reason));
        let score = (score.to_string(), say!(lang, "sum-score"));
        let all = (self.checked_points().to_string(), say!(lang, "sum-all"));
        [all].into_iter().chain(losses).chain([score]).collect()
    }

    /// For each criterion that failed, what went wrong.
    pub fn details(&self) -> impl Iterator<Item = (&Criterion, String)> {
        let failed = self.assessment.verdicts().iter().filter(|(_, verdict)| verdict.has_failed());
        failed.map(|(criterion, verdict)| (criterion, self.explain(criterion, verdict)))
    }

    /// The exercise as it was set, and as the student meant it.
    fn exercises(&self) -> [&Exercise; 2] {
        match self.assessment {
            Assessment::Judged { exercise, meant, .. } => [exercise, meant],
            other => [other.exercise().unwrap_or_else(|| catalogue::console()); 2],
        }
    }

    /// Returns the sentence for a cause. It uses the student's own marks, unless those are the
    /// mistake.
    pub fn cause(&self, cause: Cause) -> String {
        let [set, meant] = self.exercises();
        let is_of_marks = matches!(cause, Cause::OStarts | Cause::OtherMarks);
        messages::cause(cause, if is_of_marks { set } else { meant }, self.lang)
    }

    fn likely_causes(&self, causes: &[Cause]) -> String {
        let line = |&cause| say!(self.lang, "likely-cause", cause = self.cause(cause));
        causes.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    fn project(&self) -> Option<&Project> {
        if let Assessment::Judged { project, .. } = self.assessment { Some(project) } else { None }
    }

    /// What was not judged, and why.
    pub fn remarks(&self) -> String {
        let skipped = self.assessment.verdicts().iter().filter(|(_, verdict)| verdict.is_skipped());
        let skipped: Vec<_> =
            skipped.map(|(criterion, verdict)| self.explain(criterion, verdict)).collect();
        let (advice, was_run) = match self.assessment {
            Assessment::Judged { advice, .. } => {
                (advice.as_ref().map(|findings| console::as_advice(findings, self.lang)), true)
            }
            Assessment::Console { file, findings, .. } => {
                (Some(console::advice(findings, self.lang)), file.is_some())
            }
            Assessment::NotJudged(NotJudged {
                reason: Reason::NotUnderstood { file, .. }, ..
            }) => (None, file.is_some()),
            _ => (None, false),
        };
        paragraphs([
            self.other_versions(),
            self.notes(),
            Some(skipped.join("\n")),
            advice,
            (was_run && !self.is_confined).then(|| say!(self.lang, "not-confined")),
        ])
    }

    fn notes(&self) -> Option<String> {
        let Assessment::Judged { notes, project, meant, .. } = self.assessment else { return None };
        Some(paragraphs(notes.iter().map(|it| Some(calls::note(it, project, meant, self.lang)))))
    }

    fn other_versions(&self) -> Option<String> {
        let file = excerpt(self.assessment.file().filter(|_| !self.others.is_empty())?);
        let others = self.others.iter().map(excerpt).collect::<Vec<_>>().join(", ");
        Some(say!(self.lang, "other-versions", file, others))
    }

    /// Returns a note that explains why an example uses other marks or cell numbers than the
    /// exercise.
    fn allowance(&self, explained: &Criterion) -> Option<String> {
        let [set, _] = self.exercises();
        if set.has_functions() {
            return None;
        }
        let mut charged = self.assessment.verdicts().iter().filter(|(other, verdict)| {
            !verdict.deductions().is_empty() && other.role != explained.role
        });
        charged
            .next()
            .map(|(other, _)| say!(self.lang, "slip-allowed-for", other = self.label(other.role)))
    }

    fn explain(&self, criterion: &Criterion, verdict: &Verdict) -> String {
        let (lang, [set, _]) = (self.lang, self.exercises());
        let minor =
            verdict.deductions().iter().map(|it| self.explain_minor(criterion, &it.mistake));
        let mut parts: Vec<String> = minor.collect();
        if let Some(Finding::Wrong { causes, evidence }) = verdict.finding() {
            parts.push(self.explain_evidence(criterion, causes, evidence));
        }
        let separator = format!("\n\n{}\n\n", say!(lang, "slip-and-more"));
        paragraphs([
            Some(parts.join(&separator)),
            messages::skip(&self.label(criterion.role), verdict, set, lang),
        ])
    }

    fn explain_minor(&self, criterion: &Criterion, mistake: &MinorMistake) -> String {
        let (lang, [set, _]) = (self.lang, self.exercises());
        let others =
            mistake.roles.iter().filter(|&&role| role != criterion.role && role.takes_a_cell());
        let others = others.map(|&role| set.name_of(role)).collect::<Vec<_>>().join(", ");
        let shared = if others.is_empty() || mistake.cause == Cause::OtherMarks {
            String::new()
        } else {
            say!(lang, "slip-shared", others) + " "
        };
        let example = mistake.example.as_ref().zip(self.project());
        paragraphs([
            example.map(|(example, project)| calls::explain(example, project, set, lang)),
            Some(say!(lang, "certain", cause = self.cause(mistake.cause))),
            Some(shared + &say!(lang, "slip-once")),
        ])
    }

    fn explain_evidence(
        &self,
        criterion: &Criterion,
        causes: &[Cause],
        evidence: &Evidence,
    ) -> String {
        let (lang, [_, meant], project) = (self.lang, self.exercises(), self.project());
        match evidence {
            Evidence::Source => {
                causes.iter().map(|&it| say!(lang, "certain", cause = self.cause(it))).collect()
            }
            Evidence::TypedGame(replay) => console::explain(replay, lang),
            Evidence::Calls(example) => paragraphs([
                self.allowance(criterion),
                project.map(|project| calls::explain(example, project, meant, lang)),
                Some(self.likely_causes(causes)),
            ]),
            Evidence::PipedGame(game) => paragraphs([
                (criterion.role == Role::GameRules).then(|| say!(lang, "only-rules-count")),
                self.allowance(criterion),
                Some(games::lines_to_type(game, lang)),
                Some(games::explain(game, causes, lang)),
                project.filter(|_| game.stops_where_it_differs()).and_then(|project| {
                    calls::own_line(&Frame::in_trace(&game.stderr), project, lang)
                }),
            ]),
        }
    }
}
