//! Judges one student's files: compiles them, tries the class and the console game, and adds up.

mod any_game;
mod console;

use std::io;

use super::class::{self, Subject};
use super::console::{Findings, Hints};
use super::criterion::{Criterion, Exercise};
use super::games;
use super::handin::files::{self, Content, Entry, Refusal};
use super::handin::language::Language;
use super::handin::{Project, Source};
use super::java::{Build, Toolchain};
use super::run::{Program, parallel};
use super::tools::Tools;
use super::verdict::{Skip, Verdict};

pub enum Assessment {
    Missing,
    /// A file of this name could not be read.
    Unreadable(String, Refusal),
    DoesNotCompile {
        exercise: Option<Exercise>,
        file: String,
        errors: String,
    },
    NotRecognised,
    Judged {
        exercise: Exercise,
        project: Project,
        verdicts: Vec<(Criterion, Verdict)>,
        /// On a console game that the exercise gives no fixed text. It does not count.
        advice: Option<Findings>,
    },
    /// Any console game. There are no `verdicts` if it was not understood.
    Console {
        /// The source that was started; `None` for a command.
        file: Option<String>,
        findings: Findings,
        verdicts: Vec<(Criterion, Verdict)>,
    },
    /// This machine has nothing that runs the language.
    Lacks(Language),
    /// The program went past a quota, or made its folder unfit for use.
    Stopped(io::Error),
}

pub struct Judge<'a> {
    pub tools: &'a Tools,
    /// Whether Java too is taken for any console game.
    pub is_console: bool,
    pub hints: &'a Hints,
    pub all_games: bool,
    /// How many JVMs one submission may have at once.
    pub jobs: usize,
}

impl Judge<'_> {
    pub fn assess(&self, entries: Vec<Entry>) -> io::Result<Assessment> {
        if let Some(language) = files::language(&entries).filter(|&found| found != Language::Java) {
            return self.assess_source(language, &entries);
        }
        let (mut sources, mut refused) = (Vec::new(), None);
        for Entry { path, content } in entries {
            match content {
                Content::Java(bytes) => sources.push(Source::new(path.join("/"), &bytes)),
                Content::Refused(refusal) => {
                    refused = Some(Assessment::Unreadable(path.join("/"), refusal))
                }
                Content::Folder | Content::Text(_) | Content::Zip(_) | Content::Other => {}
            }
        }
        let Some(toolchain) = self.tools.java().filter(|_| !sources.is_empty()) else {
            return Ok(refused.unwrap_or(Assessment::Missing));
        };
        if self.is_console {
            return self.assess_java_game(toolchain, sources);
        }
        let project =
            Project::of(sources).filter(|project| project.solution.is_some() || refused.is_none());
        let Some(project) = project else { return Ok(refused.unwrap_or(Assessment::Missing)) };
        let build = match Build::compile(toolchain, &project.sources)? {
            Ok(build) => build,
            Err(errors) => {
                return Ok(Assessment::DoesNotCompile {
                    file: project.sources[0].name.clone(),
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
            Exercise::Console => Vec::new(),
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
        let main_class = solution.main_class.as_ref().filter(|_| exercise == Exercise::Norwegian);
        let advice = main_class.map(|main| self.examine(&build.program(main))).transpose()?;
        Ok(Assessment::Judged { exercise, project, verdicts, advice })
    }

    fn assess_source(&self, language: Language, entries: &[Entry]) -> io::Result<Assessment> {
        let Some(tool) = self.tools.other(language) else { return Ok(Assessment::Lacks(language)) };
        Ok(match tool.build(entries)? {
            Ok(game) => Assessment::of_game(Some(game.file.clone()), self.examine(&game.program)?),
            Err((file, errors)) => {
                Assessment::DoesNotCompile { exercise: Some(Exercise::Console), file, errors }
            }
        })
    }

    fn assess_java_game(&self, java: &Toolchain, sources: Vec<Source>) -> io::Result<Assessment> {
        let Some((project, main_class)) = Project::of_game(sources) else {
            return Ok(Assessment::of_game(None, Findings::without_main()));
        };
        let file = project.sources[0].name.clone();
        Ok(match Build::compile(java, &project.sources)? {
            Ok(build) => {
                Assessment::of_game(Some(file), self.examine(&build.program(&main_class))?)
            }
            Err(errors) => {
                Assessment::DoesNotCompile { exercise: Some(Exercise::Console), file, errors }
            }
        })
    }

    fn examine(&self, program: &Program) -> io::Result<Findings> {
        super::console::examine(program, self.hints, self.jobs)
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
    pub fn of_game(file: Option<String>, findings: Findings) -> Self {
        Self::Console { file, verdicts: any_game::verdicts(&findings), findings }
    }

    pub fn status(&self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Unreadable(..) | Self::DoesNotCompile { .. } => "does-not-compile",
            Self::NotRecognised | Self::Lacks(_) => "not-recognised",
            Self::Console { verdicts, .. } if verdicts.is_empty() => "not-recognised",
            _ if self.has_passed() => "passed",
            Self::Judged { .. } | Self::Console { .. } | Self::Stopped(_) => "failed",
        }
    }

    pub fn has_passed(&self) -> bool {
        let verdicts = self.verdicts();
        !verdicts.is_empty() && verdicts.iter().all(|(_, verdict)| verdict.costs_nothing())
    }

    pub fn exercise(&self) -> Option<Exercise> {
        match self {
            Self::Judged { exercise, .. } => Some(*exercise),
            Self::DoesNotCompile { exercise, .. } => *exercise,
            Self::Console { .. } | Self::Lacks(_) => Some(Exercise::Console),
            Self::Missing | Self::Unreadable(..) | Self::NotRecognised | Self::Stopped(_) => None,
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

    pub fn verdict(&self, criterion: Criterion) -> Option<&Verdict> {
        self.verdicts().iter().find(|(other, _)| *other == criterion).map(|(_, verdict)| verdict)
    }

    /// From 0 to 100.
    pub fn score(&self) -> u32 {
        self.verdicts().iter().map(|(criterion, verdict)| verdict.points(criterion.weight())).sum()
    }
}
