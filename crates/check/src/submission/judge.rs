//! Picks the exercise for a student's files, compiles them, and has them judged.

use std::io;
use std::sync::Arc;

use super::assessment::Assessment;
use super::scoring::Scorer;
use crate::console::{self, Findings, Hints};
use crate::exercise::{Exercise, catalogue};
use crate::handin::files::{self, Content, Entry};
use crate::handin::language::Language;
use crate::handin::{Project, Source};
use crate::java::{Build, Toolchain};
use crate::run::Program;
use crate::tools::Tools;

pub struct Judge<'a> {
    pub tools: &'a Tools,
    /// Without one, the files tell which of ours it is.
    pub exercise: Option<&'a Arc<Exercise>>,
    pub hints: &'a Hints,
    pub all_games: bool,
    /// How many JVMs one submission may have at once.
    pub jobs: usize,
}

impl Judge<'_> {
    pub fn assess(&self, entries: Vec<Entry>) -> io::Result<Assessment> {
        let other = files::language(&entries).filter(|&found| found != Language::Java);
        if let Some(language) = other.filter(|_| self.any_game().is_any_game()) {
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
        if self.exercise.is_some_and(|exercise| exercise.is_any_game()) {
            return self.assess_java_game(toolchain, sources);
        }
        let exercises = catalogue::candidates(self.exercise);
        let project = Project::of(sources, exercises)
            .filter(|project| project.solution.is_some() || refused.is_none());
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
        let Some(solution) = &project.solution else {
            return Ok(Assessment::NotRecognised(self.exercise.cloned()));
        };
        let (exercise, &Self { all_games, jobs, .. }) = (solution.exercise.clone(), self);
        let scored =
            Scorer { toolchain, project: &project, solution, all_games, jobs }.score(&build)?;
        let main_class = solution.main_class.as_ref().filter(|_| !exercise.has_fixed_game());
        let advice = main_class.map(|main| self.examine(&build.program(main))).transpose()?;
        let (meant, verdicts) = (scored.meant.clone(), scored.into_verdicts());
        Ok(Assessment::Judged { exercise, meant, project, verdicts, advice })
    }

    /// The exercise for a program that is taken as any console game.
    fn any_game(&self) -> &Arc<Exercise> {
        self.exercise.unwrap_or_else(|| catalogue::console())
    }

    fn assess_source(&self, language: Language, entries: &[Entry]) -> io::Result<Assessment> {
        let Some(tool) = self.tools.other(language) else {
            return Ok(Assessment::Lacks(language, self.any_game().clone()));
        };
        Ok(match tool.build(entries)? {
            Ok(game) => Assessment::of_game(
                self.any_game(),
                Some(game.file.clone()),
                self.examine(&game.program)?,
            ),
            Err((file, errors)) => {
                Assessment::DoesNotCompile { exercise: Some(self.any_game().clone()), file, errors }
            }
        })
    }

    fn assess_java_game(&self, java: &Toolchain, sources: Vec<Source>) -> io::Result<Assessment> {
        let Some((project, main_class)) = Project::of_game(sources) else {
            return Ok(Assessment::of_game(self.any_game(), None, Findings::without_main()));
        };
        let file = project.sources[0].name.clone();
        Ok(match Build::compile(java, &project.sources)? {
            Ok(build) => Assessment::of_game(
                self.any_game(),
                Some(file),
                self.examine(&build.program(&main_class))?,
            ),
            Err(errors) => {
                Assessment::DoesNotCompile { exercise: Some(self.any_game().clone()), file, errors }
            }
        })
    }

    fn examine(&self, program: &Program) -> io::Result<Findings> {
        console::examine(program, self.hints, self.jobs)
    }
}
