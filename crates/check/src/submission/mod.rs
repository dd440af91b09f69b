//! Judges one student's files: compiles them, tries the class and the console game, and adds up.

mod console;

use std::io;

use super::class::{self, Subject};
use super::criterion::{Criterion, Exercise};
use super::games;
use super::handin::files::{Content, Entry, Refusal};
use super::handin::{Project, Source};
use super::java::{Build, Toolchain};
use super::run::parallel;
use super::verdict::{Skip, Verdict};

pub enum Assessment {
    Missing,
    /// A file of this name could not be read.
    Unreadable(String, Refusal),
    DoesNotCompile {
        exercise: Option<Exercise>,
        errors: String,
    },
    NotRecognised,
    Judged {
        exercise: Exercise,
        project: Project,
        verdicts: Vec<(Criterion, Verdict)>,
    },
}

pub struct Judge<'a> {
    pub toolchain: &'a Toolchain,
    pub all_games: bool,
    /// How many JVMs one submission may have at once.
    pub jobs: usize,
}

impl Judge<'_> {
    pub fn assess(&self, entries: Vec<Entry>) -> io::Result<Assessment> {
        let (mut sources, mut refused) = (Vec::new(), None);
        for Entry { path, content } in entries {
            match content {
                Content::Java(bytes) => sources.push(Source::new(path.join("/"), &bytes)),
                Content::Refused(refusal) => {
                    refused = Some(Assessment::Unreadable(path.join("/"), refusal))
                }
                Content::Folder | Content::Other => {}
            }
        }
        let project =
            Project::of(sources).filter(|project| project.solution.is_some() || refused.is_none());
        let Some(project) = project else { return Ok(refused.unwrap_or(Assessment::Missing)) };
        let build = match Build::compile(self.toolchain, &project.sources)? {
            Ok(build) => build,
            Err(errors) => {
                return Ok(Assessment::DoesNotCompile {
                    exercise: project.solution.map(|solution| solution.exercise),
                    errors,
                });
            }
        };
        let Some(solution) = &project.solution else { return Ok(Assessment::NotRecognised) };
        let (exercise, subject) = (
            solution.exercise,
            Subject { build: &build, project: &project, class: &solution.class, jobs: self.jobs },
        );
        let mut verdicts = match exercise {
            Exercise::Norwegian => class::norwegian::examine(&subject)?,
            Exercise::Dutch => {
                let scripts = || games::scripts(self.all_games);
                let main_class = solution.main_class.as_deref();
                let (class, played) = parallel::both(
                    self.jobs,
                    || class::dutch::examine(&subject),
                    || main_class.map_or(Ok(Vec::new()), |main| build.play(main, scripts())),
                );
                let mut class = class?;
                let game = console::Game { subject: &subject, class: &class, scripts: scripts() };
                let console = game.judge(main_class, &played?)?;
                class
                    .verdicts
                    .extend([Criterion::Play, Criterion::Wording].into_iter().zip(console));
                class.verdicts
            }
        };
        verdicts.sort_by_key(|(criterion, _)| *criterion);
        trace_skips(&mut verdicts);
        Ok(Assessment::Judged { exercise, project, verdicts })
    }
}

/// Makes each skipped criterion point at one that failed, and not at one that only suffers too.
fn trace_skips(verdicts: &mut [(Criterion, Verdict)]) {
    for index in 0..verdicts.len() {
        let verdict_of = |criterion| {
            verdicts.iter().find(|(other, _)| *other == criterion).map(|(_, verdict)| verdict)
        };
        let reason_of = |verdict: &Verdict| {
            if let Verdict::Skipped { reason, .. } = verdict { Some(*reason) } else { None }
        };
        let reasons =
            std::iter::successors(reason_of(&verdicts[index].1), |reason| match *reason {
                Skip::Because(other) => reason_of(verdict_of(other)?),
                _ => None,
            });
        let traced = reasons.take(verdicts.len()).last().filter(|reason| match *reason {
            Skip::Because(other) => matches!(verdict_of(other), Some(Verdict::Failed { .. })),
            _ => true,
        });
        if let Verdict::Skipped { reason, .. } = &mut verdicts[index].1 {
            *reason = traced.unwrap_or(Skip::Stopped);
        }
    }
}

impl Assessment {
    pub fn status(&self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unreadable(..) | Self::DoesNotCompile { .. } => "does-not-compile",
            Self::NotRecognised => "not-recognised",
            Self::Judged { .. } if self.has_passed() => "passed",
            Self::Judged { .. } => "failed",
        }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self, Self::Judged { verdicts, .. } if verdicts.iter().all(|(_, verdict)| matches!(verdict, Verdict::Passed)))
    }

    pub fn exercise(&self) -> Option<Exercise> {
        match self {
            Self::Judged { exercise, .. } => Some(*exercise),
            Self::DoesNotCompile { exercise, .. } => *exercise,
            Self::Missing | Self::Unreadable(..) | Self::NotRecognised => None,
        }
    }

    pub fn verdicts(&self) -> &[(Criterion, Verdict)] {
        if let Self::Judged { verdicts, .. } = self { verdicts } else { &[] }
    }

    pub fn verdict(&self, criterion: Criterion) -> Option<&Verdict> {
        self.verdicts().iter().find(|(other, _)| *other == criterion).map(|(_, verdict)| verdict)
    }

    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        self.verdicts().iter().map(|(criterion, verdict)| verdict.points(criterion.weight())).sum()
    }
}
