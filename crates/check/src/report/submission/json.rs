//! The report on one student's files as JSON, whose sentences are always in English.

use noughts_i18n::Lang;
use serde_json::{Value, json};

use super::Report;
use crate::assess::{Assessment, NotJudged, Note, Reason};
use crate::cause::Cause;
use crate::exercise::{Criterion, Exercise};
use crate::report::layout::paragraphs;
use crate::report::{calls, console};
use crate::verdict::{Evidence, Example, Verdict};

impl Report<'_> {
    pub fn json(&self) -> Value {
        let english = Report { lang: Lang::ENGLISH, ..*self };
        let criteria = self
            .assessment
            .verdicts()
            .iter()
            .map(|(criterion, verdict)| english.criterion_json(criterion, verdict));
        let mut report = json!({
            "exercise": self.assessment.exercise().map(|exercise| &exercise.name),
            "status": self.assessment.status(),
            "score": self.assessment.score(),
            "max_score": self.assessment.exercise().map(Exercise::checked_points),
            "by_hand": self.assessment.exercise().map_or(&[][..], |exercise| &exercise.by_hand),
            "criteria": criteria.collect::<Vec<_>>(),
            "confined": self.is_confined,
            "message": paragraphs([Some(english.summary()), Some(english.remarks())]),
        });
        if let Assessment::Judged { notes, .. } = self.assessment {
            for note in notes {
                if let Note::BestMoves(coverage) = note {
                    report["best_move"] = json!(coverage);
                }
            }
        }
        match self.assessment {
            Assessment::Console { findings, .. }
            | Assessment::Judged { advice: Some(findings), .. } => {
                report["console"] = console::json(findings);
            }
            Assessment::NotJudged(NotJudged {
                reason: Reason::NotUnderstood { reason, .. },
                ..
            }) => {
                report["console"] = console::not_understood_json(*reason);
            }
            _ => {}
        }
        report
    }

    fn criterion_json(&self, criterion: &Criterion, verdict: &Verdict) -> Value {
        let cause = |cause: Cause| json!({"code": cause.code(), "text": self.cause(cause)});
        let mut entry = json!({
            "id": criterion.id,
            "status": verdict.status(),
            "points": verdict.score(criterion.weight),
            "weight": criterion.weight,
            "causes": verdict.causes().into_iter().map(cause).collect::<Value>(),
            "message": self.explain(criterion, verdict),
        });
        self.add_evidence(&mut entry, verdict);
        entry
    }

    fn add_evidence(&self, entry: &mut Value, verdict: &Verdict) {
        let [set, meant] = self.exercises();
        let mut add_calls = |example: &Example, exercise| {
            entry["calls"] = self.project().map(|it| calls::code(example, it, exercise)).into();
            entry["expected"] = calls::plain(&example.expected, exercise, self.lang).into();
            entry["actual"] = calls::plain(&example.actual, exercise, self.lang).into();
        };
        if let Some(example) =
            verdict.deductions().iter().find_map(|it| it.mistake.example.as_ref())
        {
            return add_calls(example, set);
        }
        match verdict.evidence() {
            Some(Evidence::Calls(example)) => add_calls(example, meant),
            Some(Evidence::TypedGame(replay)) => console::add_replay(entry, replay),
            Some(Evidence::PipedGame(game)) => {
                entry["moves"] = game.moves().into();
                (entry["expected"], entry["actual"]) =
                    (game.expected().into(), game.printed.clone().into());
            }
            Some(Evidence::Source) | None => {}
        }
    }
}
