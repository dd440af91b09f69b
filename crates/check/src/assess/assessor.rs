//! Picks the exercise for a student's files, compiles them, and has them judged.

use std::cmp::Reverse;
use std::sync::Arc;
use std::{io, slice};

use super::assessment::Assessment;
use super::not_judged::{NotJudged, Reason};
use super::python::PythonScorer;
use super::scoring::Scorer;
use crate::console::{self, ConsoleFindings, Hints, NotUnderstoodReason};
use crate::exercise::{Exercise, catalogue};
use crate::harness::Harness;
use crate::java::{Build, Toolchain};
use crate::python;
use crate::sandbox::{CompilerStopped, Program, Quota};
use crate::submission::files::{self, Content, Entry, ReadError};
use crate::submission::language::Language;
use crate::submission::unsupported::{self, Unsupported};
use crate::submission::{Project, PythonAttempt, Solution, Source, data};
use crate::tools::{BuildError, Tools};

/// What the linkers of Linux, macOS and Go say of a program without `main`.
const MAIN_IS_MISSING: [&str; 3] =
    ["undefined reference to `main'", "\"_main\", referenced from", "function main is undeclared"];

/// How many other programs of a submission are tried, if the likeliest one does not play.
const MAX_OTHER_PROGRAMS: usize = 2;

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
            Ok(self.assess_other_programs(&first, &mut entries, &files)?.unwrap_or(first))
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

    /// If the `first` program that was tried is no console game that plays, sets it aside and
    /// returns the assessment of another among the `entries` that does play.
    fn assess_other_programs(
        &self,
        first: &Assessment,
        entries: &mut [Entry],
        files: &[String],
    ) -> io::Result<Option<Assessment>> {
        if !self.any_game().is_any_game() {
            return Ok(None);
        }
        let mut latest = None;
        for _ in 0..MAX_OTHER_PROGRAMS {
            let has_others = set_aside(latest.as_ref().unwrap_or(first), entries)
                && unsupported::reads_keyboard(&files::all_source(entries));
            let Some(language) = files::language(entries).filter(|_| has_others) else { break };
            match self.assess_game(language, entries, files) {
                Ok(assessment) if has_played(&assessment) => return Ok(Some(assessment)),
                Ok(assessment) => latest = Some(assessment),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                // What went wrong with the first program remains the reason to report.
                Err(_) => break,
            }
        }
        Ok(None)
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
        let project = Project::of(java_sources(entries), catalogue::candidates(self.exercise));
        let is_console_game = match self.exercise {
            Some(exercise) => exercise.is_any_game(),
            None => !project.as_ref().is_some_and(Project::is_clear_attempt),
        };
        let Some(toolchain) =
            self.tools.java().filter(|_| language == Language::Java && !is_console_game)
        else {
            return self.assess_game(language, entries, files);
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
            return not_judged(Reason::OtherExercise(self.any_game().clone()));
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
        match main.map(|main| self.examine(&build.program(main), &[])) {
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
        self.assess_game(Language::Python, entries, files)
    }

    /// The exercise for a program that is taken as any console game.
    fn any_game(&self) -> &Arc<Exercise> {
        self.exercise.unwrap_or_else(|| catalogue::console())
    }

    /// Judges any console game. A program that turns out to be something else is named as such.
    fn assess_game(
        &self,
        language: Language,
        entries: &[Entry],
        files: &[String],
    ) -> io::Result<Assessment> {
        let unsupported = |kind| Ok(Assessment::not_judged(Reason::Unsupported(kind), files));
        let source = files::all_source(entries);
        if let Some(kind) = Unsupported::without_console(&source) {
            return unsupported(kind);
        }
        let mut assessment = match self.tools.java() {
            Some(java) if language == Language::Java => {
                self.assess_java_game(java, entries, files)?
            }
            _ => self.assess_source(language, entries, files)?,
        };
        if let Assessment::NotJudged(NotJudged {
            reason: Reason::NotUnderstood { windows, .. },
            ..
        }) = &mut assessment
        {
            *windows = files_with_window(entries);
        }
        let (errors, has_started) = match &assessment {
            Assessment::DoesNotCompile { errors, .. } => (errors.clone(), false),
            Assessment::NotJudged(NotJudged {
                reason: Reason::NotUnderstood { reason, seen: Some(excerpt), .. },
                ..
            }) => {
                (excerpt.screen.join("\n"), !matches!(reason, NotUnderstoodReason::ReadsNothing(_)))
            }
            Assessment::Console { findings, .. } => {
                let screens = findings.failing_games().map(|game| game.excerpt.screen.join("\n"));
                let has_started =
                    findings.failing_games().all(|game| !game.excerpt.typed.is_empty());
                (screens.collect::<Vec<_>>().join("\n"), has_started)
            }
            _ => return Ok(assessment),
        };
        if MAIN_IS_MISSING.iter().any(|error| errors.contains(error)) {
            return Ok(Assessment::of_game(
                self.any_game(),
                None,
                ConsoleFindings::without_main(),
                files,
            ));
        }
        let outside_cause = Unsupported::from_errors(&errors);
        let has_own_error =
            matches!(assessment, Assessment::DoesNotCompile { .. }) && outside_cause.is_none();
        match Unsupported::from_source(&source) {
            Some(kind) if !has_started && !has_own_error => unsupported(kind),
            _ => outside_cause.map_or(Ok(assessment), unsupported),
        }
    }

    fn assess_source(
        &self,
        language: Language,
        entries: &[Entry],
        files: &[String],
    ) -> io::Result<Assessment> {
        let exercise = self.any_game();
        let Some(tool) = self.tools.other(language) else {
            return Ok(Assessment::not_judged(Reason::NoTool(language, exercise.clone()), files));
        };
        Ok(match tool.build(entries)? {
            Ok(game) => {
                let findings = self.examine(&game.program, entries)?;
                Assessment::of_game(exercise, Some(game.file.clone()), findings, files)
            }
            Err(BuildError::Unsupported(kind)) => {
                Assessment::not_judged(Reason::Unsupported(kind), files)
            }
            Err(BuildError::DoesNotCompile { file, errors }) => {
                Assessment::DoesNotCompile { exercise: Some(exercise.clone()), file, errors }
            }
        })
    }

    fn assess_java_game(
        &self,
        java: &Toolchain,
        entries: &[Entry],
        files: &[String],
    ) -> io::Result<Assessment> {
        let exercise = self.any_game();
        let Some((project, main_class)) = Project::of_game(java_sources(entries)) else {
            // Code that does not compile may only seem to have no `main`.
            if let Some(project) = Project::of(java_sources(entries), catalogue::candidates(None))
                && let Err(errors) = Build::compile(java, &project.sources)?
            {
                let (exercise, file) = (self.exercise.cloned(), project.sources[0].name.clone());
                return Ok(Assessment::DoesNotCompile { exercise, file, errors });
            }
            return Ok(Assessment::of_game(exercise, None, ConsoleFindings::without_main(), files));
        };
        let file = project.sources[0].name.clone();
        Ok(match Build::compile(java, &project.sources)? {
            Ok(build) => {
                data::copy(entries, build.folder())?;
                let findings = self.examine(&build.program(&main_class), entries)?;
                Assessment::of_game(exercise, Some(file), findings, files)
            }
            Err(errors) => {
                Assessment::DoesNotCompile { exercise: Some(exercise.clone()), file, errors }
            }
        })
    }

    fn examine(&self, program: &Program, entries: &[Entry]) -> io::Result<ConsoleFindings> {
        console::examine(
            program,
            &files::all_source(entries),
            self.any_game(),
            self.hints,
            self.jobs,
        )
    }
}

fn has_played(assessment: &Assessment) -> bool {
    matches!(
        assessment,
        Assessment::Console { findings: ConsoleFindings::Understood { learned: Some(_), .. }, .. }
    )
}

fn files_with_window(entries: &[Entry]) -> Vec<String> {
    let has_window = |entry: &&Entry| {
        let source = files::all_source(slice::from_ref(entry));
        Unsupported::from_source(&source) == Some(Unsupported::Window)
    };
    entries.iter().filter(has_window).map(|entry| entry.path.join("/")).collect()
}

/// Takes the source of a program that was not judged out of the `entries`. Returns whether there
/// was any.
fn set_aside(assessment: &Assessment, entries: &mut [Entry]) -> bool {
    let Assessment::NotJudged(NotJudged { reason, .. }) = assessment else { return false };
    let is_meant = |entry: &Entry| match reason {
        Reason::NotUnderstood { file, .. } => *file == Some(entry.path.join("/")),
        Reason::Unsupported(Unsupported::Window | Unsupported::WebPage) => {
            Unsupported::from_source(&files::all_source(slice::from_ref(entry))).is_some()
        }
        _ => false,
    };
    let mut is_found = false;
    for entry in entries.iter_mut().filter(|entry| is_meant(entry)) {
        entry.content = Content::Other;
        is_found = true;
    }
    is_found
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
    let attempt =
        Project::of(java_sources(entries), catalogue::classes()).filter(Project::is_clear_attempt);
    Some(
        attempt
            .and_then(|project| project.solution)
            .map_or_else(|| catalogue::console().clone(), |solution| solution.exercise),
    )
}

fn clear_python_attempt(entries: &[Entry]) -> Option<PythonAttempt> {
    PythonAttempt::find(entries, catalogue::classes_and_functions()).filter(|it| it.is_clear)
}

fn java_sources(entries: &[Entry]) -> Vec<Source> {
    let sources = entries.iter().filter_map(|Entry { path, content }| match content {
        Content::Java(bytes) => Some(Source::new(path.join("/"), bytes)),
        _ => None,
    });
    sources.collect()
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
