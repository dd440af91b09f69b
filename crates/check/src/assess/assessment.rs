//! The result of judging one student's files.

use std::sync::Arc;

use super::any_game;
use super::not_judged::{NotJudged, Reason};
use crate::console::ConsoleFindings;
use crate::exercise::{Criterion, Exercise};
use crate::functions::Coverage;
use crate::harness::Answer;
use crate::sandbox::Quota;
use crate::score::Score;
use crate::submission::Project;
use crate::verdict::Verdict;

/// The result for one submission.
pub enum Assessment {
    /// There is no file, or only empty ones.
    Missing,
    DoesNotCompile {
        exercise: Option<Arc<Exercise>>,
        file: String,
        errors: String,
    },
    Judged {
        exercise: Arc<Exercise>,
        /// The exercise as the student understood it, with the solution's own marks and cell
        /// numbers.
        meant: Arc<Exercise>,
        project: Project,
        verdicts: Vec<(Criterion, Verdict)>,
        /// The findings on a console game that the exercise does not ask for. They do not affect
        /// the score.
        advice: Option<ConsoleFindings>,
        notes: Vec<Note>,
    },
    /// Any console game that was understood.
    Console {
        exercise: Arc<Exercise>,
        /// The source that was started; `None` for a command.
        file: Option<String>,
        findings: ConsoleFindings,
        verdicts: Vec<(Criterion, Verdict)>,
    },
    OverQuota(Quota),
    NotJudged(NotJudged),
}

/// Something about how Python code was judged, which costs no points.
pub enum Note {
    /// The module's last part was left out, since importing it ended with this answer.
    ImportCutShort(Arc<Answer>),
    /// Importing the module hangs or waits for input before the solution is defined.
    ImportStalls(Arc<Answer>),
    BestMoves(Coverage),
}

impl Assessment {
    /// `file` is the source that was started, `files` are all that were found, and `windows` are
    /// those with code for a window.
    pub fn of_game(
        exercise: &Arc<Exercise>,
        file: Option<String>,
        findings: ConsoleFindings,
        files: &[String],
        windows: Vec<String>,
    ) -> Self {
        let exercise = exercise.clone();
        if let ConsoleFindings::NotUnderstood { reason, seen } = findings {
            let reason = Reason::NotUnderstood { exercise, file, reason, seen, windows };
            return Self::not_judged(reason, files);
        }
        let verdicts = any_game::verdicts(&exercise, &findings);
        Self::Console { exercise, file, findings, verdicts }
    }

    pub fn not_judged(reason: Reason, files: &[String]) -> Self {
        Self::NotJudged(NotJudged { reason, files: files.into() })
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::DoesNotCompile { .. } => "does-not-compile",
            _ if self.has_passed() => "passed",
            _ if self.verdicts().iter().any(|(_, verdict)| verdict.has_failed()) => "failed",
            _ if self.score() == Score::NotJudged => "not-recognised",
            _ => "failed",
        }
    }

    pub fn has_passed(&self) -> bool {
        let verdicts = self.verdicts();
        !verdicts.is_empty() && verdicts.iter().all(|(_, verdict)| verdict.costs_nothing())
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Judged { exercise, .. }
            | Self::Console { exercise, .. }
            | Self::NotJudged(NotJudged {
                reason: Reason::NotUnderstood { exercise, .. } | Reason::NoTool(_, exercise),
                ..
            }) => Some(exercise),
            Self::DoesNotCompile { exercise, .. } => exercise.as_deref(),
            Self::Missing | Self::OverQuota(_) | Self::NotJudged(_) => None,
        }
    }

    /// Returns the path in the submission of the file that was judged or tried.
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::Judged { project, .. } => Some(&project.sources[0].name),
            Self::DoesNotCompile { file, .. }
            | Self::NotJudged(NotJudged { reason: Reason::Unreadable(file, _), .. }) => Some(file),
            Self::Console { file, .. }
            | Self::NotJudged(NotJudged { reason: Reason::NotUnderstood { file, .. }, .. }) => {
                file.as_deref()
            }
            Self::Missing | Self::OverQuota(_) | Self::NotJudged(_) => None,
        }
    }

    pub fn verdicts(&self) -> &[(Criterion, Verdict)] {
        match self {
            Self::Judged { verdicts, .. } | Self::Console { verdicts, .. } => verdicts,
            _ => &[],
        }
    }

    /// Returns the sum of the points, or `NotJudged` if any criterion could not be judged.
    pub fn score(&self) -> Score {
        match self {
            Self::NotJudged(_) => Score::NotJudged,
            Self::Missing | Self::DoesNotCompile { .. } | Self::OverQuota(_) => Score::Points(0),
            Self::Judged { verdicts, .. } | Self::Console { verdicts, .. } => {
                verdicts.iter().map(|(criterion, verdict)| verdict.score(criterion.weight)).sum()
            }
        }
    }
}
