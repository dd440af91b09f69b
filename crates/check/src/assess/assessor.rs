//! Picks the exercise for a student's files, compiles them, and has them judged.

use std::cmp::Reverse;
use std::sync::Arc;
use std::{io, slice};

use super::assessment::Assessment;
use super::console_game::GameScorer;
use super::not_judged::{NotJudged, Reason};
use super::python::PythonScorer;
use super::scoring::Scorer;
use crate::console::{ConsoleFindings, Hints};
use crate::exercise::{Exercise, catalogue};
use crate::harness::Harness;
use crate::java::Build;
use crate::python;
use crate::sandbox::{CompilerStopped, Quota};
use crate::submission::files::{self, Content, Entry, ReadError};
use crate::submission::language::Language;
use crate::submission::unsupported::Unsupported;
use crate::submission::{Project, PythonAttempt, Solution, Source, data};
use crate::tools::Tools;

/// Judges submissions, with the tools and options of one `check` or `grade`.
pub struct Assessor<'a> {
    pub tools: &'a Tools,
    /// The exercise to judge by. If `None`, it is detected from the files.
    pub exercise: Option<&'a Arc<Exercise>>,
    pub hints: &'a Hints,
    pub all_games: bool,
    /// How many processes one submission may have at once.
    pub jobs: usize,
}

/// Whether source in this language is run for this exercise. A class is in Java or Python, and
/// functions are in Python.
pub fn accepts(exercise: Option<&Arc<Exercise>>, language: Language) -> bool {
    exercise.is_none_or(|exercise| match language {
        Language::Python => true,
        Language::Java => !exercise.has_functions(),
        _ => exercise.is_any_game(),
    })
}

impl Assessor<'_> {
    /// This fails only when a signal interrupts it. Any other error leaves the work not judged.
    pub fn assess(&self, mut entries: Vec<Entry>) -> io::Result<Assessment> {
        let files = files::found(&entries);
        if files.is_empty() {
            return Ok(Assessment::Missing);
        }
        let assessment = self.assess_readable(&entries, &files).and_then(|first| {
            let other = self.game_scorer().assess_other_programs(&first, &mut entries, &files)?;
            Ok(other.unwrap_or(first))
        });
        let assessment = match assessment {
            Ok(assessment) => assessment,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            Err(error) => match Quota::from_error(&error) {
                Some(quota) => Assessment::OverQuota(quota),
                None if CompilerStopped::caused(&error) => {
                    Assessment::not_judged(Reason::CompilerStopped, &files)
                }
                None => Assessment::not_judged(Reason::SystemError(error), &files),
            },
        };
        // A failure may only come from a file that could not be read, so such work is not judged.
        Ok(match unreadable_part(entries) {
            Some((file, refusal)) if !assessment.has_passed() => Assessment::NotJudged(NotJudged {
                reason: Reason::Unreadable(file, refusal),
                files,
            }),
            _ => assessment,
        })
    }

    fn assess_readable(&self, entries: &[Entry], files: &[String]) -> io::Result<Assessment> {
        let not_judged = |reason| Ok(Assessment::not_judged(reason, files));
        let Some(language) = files::language(entries) else {
            return not_judged(
                Unsupported::from_names(files).map_or(Reason::NoSource, Reason::Unsupported),
            );
        };
        if !accepts(self.exercise, language) {
            let has_functions = self.exercise.is_some_and(|exercise| exercise.has_functions());
            let reason = if has_functions { Reason::NotPython } else { Reason::NotJavaOrPython };
            return not_judged(reason(language));
        }
        if language == Language::Python {
            return self.assess_python(entries, files);
        }
        let project =
            Project::of(Source::of_java_files(entries), catalogue::candidates(self.exercise));
        let is_console_game = match self.exercise {
            Some(exercise) => exercise.is_any_game(),
            None => !project.as_ref().is_some_and(Project::is_clear_attempt),
        };
        let Some(toolchain) =
            self.tools.java().filter(|_| language == Language::Java && !is_console_game)
        else {
            return self.game_scorer().assess(language, entries, files);
        };
        let Some(project) = project else { return not_judged(Reason::NoSource) };
        let build = match Build::compile(toolchain, &project.sources)? {
            Ok(build) => build,
            Err(errors) => {
                if let Some(kind) = Unsupported::from_errors(&errors) {
                    return not_judged(Reason::Unsupported(kind));
                }
                return Ok(Assessment::DoesNotCompile {
                    file: project.sources[0].name.clone(),
                    exercise: project.solution.map(|solution| solution.exercise),
                    errors,
                });
            }
        };
        let Some(solution) = &project.solution else {
            return not_judged(Reason::OtherExercise(self.game_scorer().exercise().clone()));
        };
        data::copy(entries, build.folder())?;
        let (exercise, &Self { all_games, jobs, .. }) = (solution.exercise.clone(), self);
        let scored = Scorer { project: &project, solution, all_games, jobs }
            .score_java(toolchain, &build)?;
        let advice = self.advice(&build, solution)?;
        let (meant, verdicts) = (scored.meant.clone(), scored.into_verdicts());
        Ok(Assessment::Judged { exercise, meant, project, verdicts, advice, notes: Vec::new() })
    }

    /// Examines a console game that the exercise does not ask for, if the solution has one.
    fn advice(
        &self,
        build: &dyn Harness,
        solution: &Solution,
    ) -> io::Result<Option<ConsoleFindings>> {
        let main = solution.main_class.as_ref().filter(|_| !solution.exercise.has_fixed_game());
        match main.map(|main| self.game_scorer().examine(&build.program(main), "")) {
            Some(Err(error)) if error.kind() == io::ErrorKind::Interrupted => Err(error),
            // Advice does not count, so a game that has to be stopped must not cost the score.
            examined => Ok(examined.and_then(Result::ok)),
        }
    }

    fn assess_python(&self, entries: &[Entry], files: &[String]) -> io::Result<Assessment> {
        let not_judged = |reason| Ok(Assessment::not_judged(reason, files));
        let attempt = match self.exercise {
            Some(exercise) if exercise.is_any_game() => None,
            Some(exercise) => match PythonAttempt::find(entries, slice::from_ref(exercise)) {
                None => return not_judged(Reason::OtherExercise(Arc::new(exercise.in_python()))),
                attempt => attempt,
            },
            None => clear_python_attempt(entries),
        };
        if let Some(attempt) = attempt {
            let Some(python) = self.tools.other(Language::Python) else {
                return not_judged(Reason::NoTool(Language::Python, attempt.exercise));
            };
            let (is_chosen, &Self { all_games, jobs, .. }) = (self.exercise.is_some(), self);
            let advise = |build: &python::Build, solution: &Solution| self.advice(build, solution);
            let scorer = PythonScorer { python, is_chosen, all_games, jobs };
            if let Some(assessment) = scorer.assess(attempt, entries, files, advise)? {
                return Ok(assessment);
            }
        }
        self.game_scorer().assess(Language::Python, entries, files)
    }

    fn game_scorer(&self) -> GameScorer<'_> {
        let &Self { tools, exercise, hints, jobs, .. } = self;
        GameScorer { tools, chosen: exercise, hints, jobs }
    }
}

/// Returns the exercise that most of a class has attempted, if anyone has handed in source.
pub fn common_exercise(attempts: &[Arc<Exercise>]) -> Option<Arc<Exercise>> {
    let count = |exercise: &Exercise| attempts.iter().filter(|it| it.name == exercise.name).count();
    attempts.iter().max_by_key(|it| (count(it), !it.is_any_game(), Reverse(&it.name))).cloned()
}

/// Returns the exercise that these files would be held to by themselves, if they have any source.
pub fn attempted_exercise(entries: &[Entry]) -> Option<Arc<Exercise>> {
    if files::language(entries)? == Language::Python {
        let attempt = clear_python_attempt(entries);
        return Some(attempt.map_or_else(|| catalogue::console().clone(), |it| it.exercise));
    }
    let attempt = Project::of(Source::of_java_files(entries), catalogue::classes())
        .filter(Project::is_clear_attempt);
    Some(
        attempt
            .and_then(|project| project.solution)
            .map_or_else(|| catalogue::console().clone(), |solution| solution.exercise),
    )
}

fn clear_python_attempt(entries: &[Entry]) -> Option<PythonAttempt> {
    PythonAttempt::find(entries, catalogue::classes_and_functions()).filter(|it| it.is_clear)
}

/// The first file that could not be read and may be a part of the solution, with its path. A large
/// script that lies beside a solution in Java is none.
fn unreadable_part(entries: Vec<Entry>) -> Option<(String, ReadError)> {
    let is_java = files::language(&entries) == Some(Language::Java);
    entries.into_iter().find_map(|Entry { path, content }| {
        let (path, Content::Unreadable(refusal)) = (path.join("/"), content) else { return None };
        let is_beside_java = is_java && Language::of(&path).is_some_and(|it| it != Language::Java);
        (!is_beside_java).then_some((path, refusal))
    })
}
