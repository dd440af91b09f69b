//! Judges a class or functions in Python.

use std::io;
use std::sync::Arc;

use super::assessment::{Assessment, Note};
use super::not_judged::Reason;
use super::scoring::{Scored, Scorer};
use crate::cause::Cause;
use crate::class::ClassUnderTest;
use crate::console::ConsoleFindings;
use crate::functions::{self, MarkValues};
use crate::harness::{Answer, Call};
use crate::python::{Build, Import};
use crate::submission::files::Entry;
use crate::submission::unsupported::Unsupported;
use crate::submission::{PythonAttempt, Solution};
use crate::tools::{BuildError, Tool};
use crate::verdict::{Evidence, Example, MinorMistake, Unknown, Verdict};

/// Judges one attempt in Python at an exercise with a class or with functions.
pub struct PythonScorer<'a> {
    pub python: &'a Tool,
    /// Whether the user has named the exercise.
    pub is_chosen: bool,
    pub all_games: bool,
    pub jobs: usize,
}

impl PythonScorer<'_> {
    /// Returns `None` if the code turns out to be no attempt at the exercise after all. `advise`
    /// examines a console game that the exercise does not ask for.
    pub fn assess(
        &self,
        attempt: PythonAttempt,
        entries: &[Entry],
        files: &[String],
        advise: impl Fn(&Build, &Solution) -> io::Result<Option<ConsoleFindings>>,
    ) -> io::Result<Option<Assessment>> {
        let unsupported = |kind| Ok(Some(Assessment::not_judged(Reason::Unsupported(kind), files)));
        let PythonAttempt { project, solution, .. } = &attempt;
        let exercise = solution.exercise.clone();
        let mut build = match Build::new(self.python, entries, &project.sources[0].name)? {
            Ok(build) => build,
            Err(BuildError::Unsupported(kind)) => return unsupported(kind),
            Err(BuildError::DoesNotCompile { file, errors }) => {
                if let Some(kind) = Unsupported::from_errors(&errors) {
                    return unsupported(kind);
                }
                return Ok(Some(Assessment::DoesNotCompile {
                    exercise: Some(exercise),
                    file,
                    errors,
                }));
            }
        };
        let import = build.import(&exercise, attempt.last_definition)?;
        let (mut mistakes, mut notes) = import_findings(&attempt, &import);
        let misspelling = |&role| MinorMistake::new(Cause::MisspeltName(role), vec![role]);
        mistakes.extend(attempt.misspelt.iter().map(misspelling));

        let scored = if let Import::Fails(failure) = &import {
            if let Some(kind) = failure.exception().and_then(Unsupported::from_errors) {
                return unsupported(kind);
            }
            not_imported(&attempt, failure)
        } else if exercise.has_functions() {
            let marks = MarkValues::of(&build, &exercise)?;
            if !self.is_chosen && functions::has_other_board(&build, &marks)? {
                return Ok(None);
            }
            let (exercise, jobs) = (&marks.exercise, self.jobs);
            let module = ClassUnderTest { build: &build, project, name: "", exercise, jobs };
            let findings = functions::examine(&module, &marks)?;
            mistakes.extend(findings.mistakes);
            notes.extend(findings.coverage.map(Note::BestMoves));
            Scored::new(Arc::new(marks.exercise), findings.verdicts).charged(mistakes)
        } else {
            let &Self { all_games, jobs, .. } = self;
            Scorer { project, solution, all_games, jobs }.with_mistakes(&build, mistakes)?
        };
        let (meant, verdicts) = (scored.meant.clone(), scored.into_verdicts());
        let advice = advise(&build, solution)?;
        let project = attempt.project;
        Ok(Some(Assessment::Judged { exercise, meant, project, verdicts, advice, notes }))
    }
}

/// Returns what an import that went wrong costs, and what the student should be told of it.
fn import_findings(attempt: &PythonAttempt, import: &Import) -> (Vec<MinorMistake>, Vec<Note>) {
    let (solution, module) = (&attempt.solution, &attempt.project.sources[0].name);
    // The same exception makes the console game fail, which is cost enough.
    let is_the_game =
        solution.exercise.has_fixed_game() && solution.main_class.as_ref() == Some(module);
    match import {
        Import::CutShort(failure) if failure.exception().is_some() && !is_the_game => {
            let (cause, roles) = (Cause::FailsAtImport, vec![solution.exercise.starter()]);
            (vec![MinorMistake { cause, roles, example: Some(of_import(failure)) }], Vec::new())
        }
        Import::CutShort(failure) => (Vec::new(), vec![Note::ImportCutShort(failure.clone())]),
        Import::Fails(failure) if failure.exception().is_none() && !failure.frames().is_empty() => {
            (Vec::new(), vec![Note::ImportStalls(failure.clone())])
        }
        Import::Fails(_) | Import::Works => (Vec::new(), Vec::new()),
    }
}

/// Returns the verdicts on a module that cannot be imported. Only an exception shows a fault.
fn not_imported(attempt: &PythonAttempt, failure: &Arc<Answer>) -> Scored {
    let exercise = &attempt.solution.exercise;
    let verdict = |role| match **failure {
        Answer::Thrown { .. } if role == exercise.starter() => {
            Verdict::wrong(Vec::new(), Evidence::Calls(of_import(failure)))
        }
        Answer::Thrown { .. } => Verdict::blocked(exercise.starter(), 0.0),
        Answer::NotCalled => Verdict::NotJudged(Unknown::Stopped),
        _ => Verdict::NotJudged(Unknown::NotImported),
    };
    Scored::new(exercise.clone(), exercise.roles().map(|role| (role, verdict(role))).collect())
}

fn of_import(failure: &Arc<Answer>) -> Example {
    Example { calls: vec![Call::Reload], expected: Answer::value("void"), actual: failure.clone() }
}
