//! Builds and plays a submission as any console game, or says what else it is.

use std::io;
use std::sync::Arc;

use super::assessment::Assessment;
use super::not_judged::{NotJudged, Reason};
use crate::console::{self, ConsoleFindings, Hints, NotUnderstoodReason};
use crate::exercise::{Exercise, catalogue};
use crate::fault::Fault;
use crate::harness::Harness;
use crate::java::{Build, Toolchain};
use crate::sandbox::Program;
use crate::submission::files::{self, Content, Entry};
use crate::submission::language::{Language, has_ending};
use crate::submission::unsupported::{self, Unsupported};
use crate::submission::{Project, Source, data, names};
use crate::tools::{BuildError, Tools};

/// What the linkers of Linux, macOS and Go say of a program without `main`.
const MAIN_IS_MISSING: [&str; 3] =
    ["undefined reference to `main'", "\"_main\", referenced from", "function main is undeclared"];

/// How many other programs of a submission are tried, if the likeliest one does not play.
const MAX_OTHER_PROGRAMS: usize = 2;

/// Judges submissions as console games in their own words.
pub struct GameScorer<'a> {
    pub tools: &'a Tools,
    /// The exercise that the user has named, if any.
    pub chosen: Option<&'a Arc<Exercise>>,
    pub hints: &'a Hints,
    pub jobs: usize,
}

/// The files among which a game is sought.
struct Submission<'a> {
    entries: &'a [Entry],
    /// The paths of the files that were found, for the report.
    files: &'a [String],
    /// The text of all the source files.
    source: String,
}

impl<'a> GameScorer<'a> {
    pub fn exercise(&self) -> &'a Arc<Exercise> {
        self.chosen.unwrap_or_else(|| catalogue::console())
    }

    /// Judges the likeliest program. One that turns out to be no console game is named for what it
    /// is.
    pub fn assess(
        &self,
        language: Language,
        entries: &[Entry],
        files: &[String],
    ) -> io::Result<Assessment> {
        self.assess_submission(language, &Submission::new(entries, files))
    }

    /// If the `first` program that was tried is no console game that plays, sets it aside and
    /// returns the assessment of another among the `entries` that does play.
    pub fn assess_other_programs(
        &self,
        first: &Assessment,
        entries: &mut [Entry],
        files: &[String],
    ) -> io::Result<Option<Assessment>> {
        if !self.exercise().is_any_game() {
            return Ok(None);
        }
        let mut latest = None;
        for _ in 0..MAX_OTHER_PROGRAMS {
            if !set_aside(latest.as_ref().unwrap_or(first), entries) {
                break;
            }
            let rest = Submission::new(entries, files);
            let Some(language) = files::language(entries) else { break };
            if !unsupported::reads_keyboard(&rest.source) {
                break;
            }
            match self.assess_submission(language, &rest) {
                Ok(assessment) if has_played(&assessment) => return Ok(Some(assessment)),
                Ok(assessment) => latest = Some(assessment),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
                // What went wrong with the first program remains the reason to report.
                Err(_) => break,
            }
        }
        Ok(None)
    }

    /// Plays a program that is ready to run. Its `source` only suggests what to type.
    pub fn examine(&self, program: &Program, source: &str) -> io::Result<ConsoleFindings> {
        console::examine(program, source, self.exercise(), self.hints, self.jobs)
    }

    fn assess_submission(
        &self,
        language: Language,
        submission: &Submission,
    ) -> io::Result<Assessment> {
        if let Some(kind) = Unsupported::without_console(&submission.source) {
            return Ok(submission.unsupported(kind));
        }
        let assessment = match self.tools.java() {
            Some(java) if language == Language::Java => self.play_java(java, submission)?,
            _ => self.play(language, submission)?,
        };
        Ok(self.explain(assessment, submission))
    }

    fn play(&self, language: Language, submission: &Submission) -> io::Result<Assessment> {
        let exercise = self.exercise();
        let Some(tool) = self.tools.other(language) else {
            let reason = Reason::NoTool(language, exercise.clone());
            return Ok(Assessment::not_judged(reason, submission.files));
        };
        Ok(match tool.build(submission.entries)? {
            Ok(game) => {
                let findings = self.examine(&game.program, &submission.source)?;
                submission.assessment(exercise, Some(game.file.clone()), findings)
            }
            Err(BuildError::Unsupported(kind)) => submission.unsupported(kind),
            Err(BuildError::DoesNotCompile { file, errors }) => {
                Assessment::DoesNotCompile { exercise: Some(exercise.clone()), file, errors }
            }
        })
    }

    fn play_java(&self, java: &Toolchain, submission: &Submission) -> io::Result<Assessment> {
        let exercise = self.exercise();
        let sources = || Source::of_java_files(submission.entries);
        let Some((project, main_class)) = Project::of_game(sources()) else {
            // Code that does not compile may only seem to have no `main`.
            if let Some(project) = Project::of(sources(), catalogue::candidates(None))
                && let Err(errors) = Build::compile(java, &project.sources)?
            {
                let (exercise, file) = (self.chosen.cloned(), project.sources[0].name.clone());
                return Ok(Assessment::DoesNotCompile { exercise, file, errors });
            }
            return Ok(submission.assessment(exercise, None, ConsoleFindings::without_main()));
        };
        let file = project.sources[0].name.clone();
        Ok(match Build::compile(java, &project.sources)? {
            Ok(build) => {
                data::copy(submission.entries, build.folder())?;
                let findings = self.examine(&build.program(&main_class), &submission.source)?;
                submission.assessment(exercise, Some(file), findings)
            }
            Err(errors) => {
                Assessment::DoesNotCompile { exercise: Some(exercise.clone()), file, errors }
            }
        })
    }

    /// Replaces the assessment if what went wrong is no mistake in a console game, such as a window
    /// that cannot open or a package that is not installed.
    fn explain(&self, assessment: Assessment, submission: &Submission) -> Assessment {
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
            _ => return assessment,
        };
        if MAIN_IS_MISSING.iter().any(|error| errors.contains(error)) {
            return submission.assessment(self.exercise(), None, ConsoleFindings::without_main());
        }
        let outside_cause = Unsupported::from_errors(&errors);
        let has_own_error =
            matches!(assessment, Assessment::DoesNotCompile { .. }) && outside_cause.is_none();
        if !has_started
            && !has_own_error
            && let Some(file) = assessment.file()
            && let Some(kind) = Unsupported::from_source(&submission.source_used_by(file, &errors))
        {
            return submission.unsupported(kind);
        }
        outside_cause.map_or(assessment, |kind| submission.unsupported(kind))
    }
}

impl<'a> Submission<'a> {
    fn new(entries: &'a [Entry], files: &'a [String]) -> Self {
        Self { entries, files, source: files::all_source(entries) }
    }

    fn unsupported(&self, kind: Unsupported) -> Assessment {
        Assessment::not_judged(Reason::Unsupported(kind), self.files)
    }

    /// `file` is the source that was started, if one was.
    fn assessment(
        &self,
        exercise: &Arc<Exercise>,
        file: Option<String>,
        findings: ConsoleFindings,
    ) -> Assessment {
        let has_window =
            |entry: &&Entry| Unsupported::from_source(&entry.source()) == Some(Unsupported::Window);
        let windows = self.entries.iter().filter(has_window).map(|entry| entry.path.join("/"));
        Assessment::of_game(exercise, file, findings, self.files, windows.collect())
    }

    /// Returns the text of this file, and of every file that it may use: those that it or its
    /// `errors` name, those that they name, and so on. Any other file is another program.
    fn source_used_by(&self, file: &str, errors: &str) -> String {
        let (mut source, mut unused) = (String::new(), Vec::from_iter(self.entries));
        let is_used = |entry: &Entry, source: &str| {
            let stem = names::stem(entry.name());
            entry.path.join("/") == file || has_name(source, stem) || has_name(errors, stem)
        };
        while let Some(index) = unused.iter().position(|entry| is_used(entry, &source)) {
            source.push_str(&unused.swap_remove(index).source());
            source.push('\n');
        }
        source
    }
}

/// Whether the text has this name by itself, and not only as a part of a longer one.
fn has_name(text: &str, name: &str) -> bool {
    text.split(|sign: char| !sign.is_alphanumeric() && !"_-".contains(sign)).any(|it| it == name)
}

fn has_played(assessment: &Assessment) -> bool {
    matches!(
        assessment,
        Assessment::Console { findings: ConsoleFindings::Understood { learned: Some(_), .. }, .. }
    )
}

fn never_started(assessment: &Assessment) -> bool {
    match assessment {
        Assessment::DoesNotCompile { .. } => true,
        Assessment::Console { findings, .. } => {
            findings.failing_games().any(|game| game.faults == [Fault::CannotStart])
        }
        _ => false,
    }
}

/// Takes the source of a program that was not played out of the `entries`. Returns whether there
/// was any.
fn set_aside(assessment: &Assessment, entries: &mut [Entry]) -> bool {
    let has_notebook = entries.iter().any(|entry| has_ending(entry.name(), "ipynb"));
    let is_tried = |entry: &Entry| assessment.file() == Some(&entry.path.join("/"));
    let is_meant = |entry: &Entry| match assessment {
        Assessment::NotJudged(NotJudged { reason, .. }) => match reason {
            Reason::NotUnderstood { .. } => is_tried(entry),
            Reason::Unsupported(Unsupported::Window | Unsupported::WebPage) => {
                Unsupported::from_source(&entry.source()).is_some()
            }
            _ => false,
        },
        // A script that was exported from a notebook often cannot run outside one.
        _ => has_notebook && never_started(assessment) && is_tried(entry),
    };
    let mut is_found = false;
    for entry in entries.iter_mut().filter(|entry| is_meant(entry)) {
        entry.content = Content::Other;
        is_found = true;
    }
    is_found
}
