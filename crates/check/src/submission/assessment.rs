//! What became of one student's files.

use std::io;
use std::sync::Arc;

use super::any_game;
use crate::console::Findings;
use crate::exercise::{Criterion, Exercise};
use crate::handin::Project;
use crate::handin::files::Refusal;
use crate::handin::language::Language;
use crate::verdict::Verdict;

pub enum Assessment {
    Missing,
    /// A file of this name could not be read.
    Unreadable(String, Refusal),
    DoesNotCompile {
        exercise: Option<Arc<Exercise>>,
        file: String,
        errors: String,
    },
    /// As the exercise that was asked for, or as any of ours.
    NotRecognised(Option<Arc<Exercise>>),
    Judged {
        exercise: Arc<Exercise>,
        /// As the student meant it, with the marks and the numbers of the solution.
        meant: Arc<Exercise>,
        project: Project,
        verdicts: Vec<(Criterion, Verdict)>,
        /// On a console game that the exercise gives no fixed text. It does not count.
        advice: Option<Findings>,
    },
    /// Any console game. There are no `verdicts` if it was not understood.
    Console {
        exercise: Arc<Exercise>,
        /// The source that was started; `None` for a command.
        file: Option<String>,
        findings: Findings,
        verdicts: Vec<(Criterion, Verdict)>,
    },
    /// This machine has nothing that runs the language.
    Lacks(Language, Arc<Exercise>),
    /// The program went past a quota, or made its folder unfit for use.
    Stopped(io::Error),
}

impl Assessment {
    pub fn of_game(exercise: &Arc<Exercise>, file: Option<String>, findings: Findings) -> Self {
        let verdicts = any_game::verdicts(exercise, &findings);
        Self::Console { exercise: exercise.clone(), file, findings, verdicts }
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unreadable(..) | Self::DoesNotCompile { .. } => "does-not-compile",
            Self::NotRecognised(_) | Self::Lacks(..) => "not-recognised",
            Self::Console { verdicts, .. } if verdicts.is_empty() => "not-recognised",
            _ if self.has_passed() => "passed",
            Self::Judged { .. } | Self::Console { .. } | Self::Stopped(_) => "failed",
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
            | Self::Lacks(_, exercise) => Some(exercise),
            Self::DoesNotCompile { exercise, .. } => exercise.as_deref(),
            Self::Missing | Self::Unreadable(..) | Self::NotRecognised(_) | Self::Stopped(_) => {
                None
            }
        }
    }

    /// The one that was judged, as it is called in the hand-in.
    pub fn file(&self) -> Option<&str> {
        match self {
            Self::Judged { project, .. } => Some(&project.sources[0].name),
            Self::Unreadable(file, _) | Self::DoesNotCompile { file, .. } => Some(file),
            Self::Console { file, .. } => file.as_deref(),
            _ => None,
        }
    }

    pub fn verdicts(&self) -> &[(Criterion, Verdict)] {
        match self {
            Self::Judged { verdicts, .. } | Self::Console { verdicts, .. } => verdicts,
            _ => &[],
        }
    }

    /// The verdict on the criterion with this name, and its points.
    pub fn verdict(&self, name: &str) -> Option<(&Verdict, u32)> {
        let (criterion, verdict) = self.verdicts().iter().find(|(it, _)| it.name == name)?;
        Some((verdict, verdict.points(criterion.weight)))
    }

    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        self.verdicts().iter().map(|(criterion, verdict)| verdict.points(criterion.weight)).sum()
    }
}
