//! Which exercise a class is graded by, and how sure that is. A guess may fill the teacher's own
//! pages, which name it, but never a gradebook.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use noughts_i18n::{Lang, excerpt, say};
use serde::{Deserialize, Serialize};

use crate::assess::{attempted_exercise, common_exercise};
use crate::emit::EXERCISE_FILE;
use crate::error::CheckError;
use crate::exercise::{Exercise, catalogue};
use crate::messages;
use crate::submission::files::{self, Entry};

pub const RECORD: &str = ".exercise.json";

pub enum Choice {
    /// The teacher named it with `--exercise`.
    Given(Arc<Exercise>),
    /// Most of the class has clearly attempted it.
    Recognised(Arc<Exercise>),
    /// It fits the work best, but the teacher may well have set another.
    Guessed(Arc<Exercise>),
    /// None was named, and nobody has handed in source.
    Unknown,
}

/// What a run leaves in its folder, so that the next can tell whether the exercise has changed.
#[derive(Serialize, Deserialize)]
struct Record {
    /// The name is `None` if the exercise was unknown.
    name: Option<String>,
    /// A teacher's own file may have kept the name of the exercise that it was copied from.
    is_built_in: bool,
    was_given: bool,
}

/// What one student's source says about the exercise.
struct Attempt {
    exercise: Arc<Exercise>,
    /// Whether the source has that exercise's functions, or its class under the right name.
    is_clear: bool,
    /// Whether the student also handed in the exercise's file from a handout.
    has_exercise_file: bool,
}

impl Choice {
    pub fn new(given: Option<Arc<Exercise>>, submissions: &[Vec<Entry>]) -> Self {
        if let Some(exercise) = given {
            return Self::Given(exercise);
        }
        let attempts = Vec::from_iter(submissions.iter().filter_map(|it| Attempt::of(it)));
        let exercises = Vec::from_iter(attempts.iter().map(|it| it.exercise.clone()));
        let Some(exercise) = common_exercise(&exercises) else { return Self::Unknown };
        let clear = attempts.iter().filter(|it| it.is_clear && it.exercise.name == exercise.name);
        if 2 * clear.count() > attempts.len() && !attempts.iter().any(|it| it.has_exercise_file) {
            Self::Recognised(exercise)
        } else {
            Self::Guessed(exercise)
        }
    }

    pub fn exercise(&self) -> Option<&Arc<Exercise>> {
        match self {
            Self::Given(it) | Self::Recognised(it) | Self::Guessed(it) => Some(it),
            Self::Unknown => None,
        }
    }

    pub fn is_given(&self) -> bool {
        matches!(self, Self::Given(_))
    }

    /// Whether its scores may go into a gradebook.
    pub fn is_established(&self) -> bool {
        matches!(self, Self::Given(_) | Self::Recognised(_))
    }

    /// Says which exercise was used, and why.
    pub fn in_words(&self, lang: Lang) -> String {
        let Some(used) = self.exercise() else { return say!(lang, "choice-unknown") };
        let (exercise, total) = (messages::title(used, lang), used.total_points());
        match self {
            Self::Given(_) => say!(lang, "choice-given", exercise, total),
            Self::Recognised(_) => say!(lang, "choice-recognised", exercise, total),
            _ => say!(lang, "choice-guessed", exercise, total),
        }
    }

    /// Returns a notice if the results in `folder` are of another exercise. Fails if the teacher
    /// named that one, and has named none now.
    pub fn compare_with_earlier(
        &self,
        folder: &Path,
        lang: Lang,
    ) -> Result<Option<String>, CheckError> {
        let stored = fs::read(folder.join(RECORD)).ok();
        let earlier = stored.and_then(|json| serde_json::from_slice(&json).ok());
        let Some(Record { name: Some(name), is_built_in, was_given }) = earlier else {
            return Ok(None);
        };
        let current = self.record();
        if current.name.as_ref() == Some(&name) && current.is_built_in == is_built_in {
            Ok(None)
        } else if was_given && !self.is_given() {
            Err(CheckError::ExerciseLeftOut { earlier: name })
        } else {
            Ok(Some(say!(lang, "choice-changed", earlier = excerpt(name))))
        }
    }

    /// Returns the contents of the file that `compare_with_earlier` reads in the next run.
    pub fn recorded(&self) -> io::Result<Vec<u8>> {
        Ok(serde_json::to_vec(&self.record())?)
    }

    fn record(&self) -> Record {
        let is_built_in = |exercise: &Arc<Exercise>| {
            catalogue::ours(exercise.name.as_ref()).is_some_and(|it| it.source == exercise.source)
        };
        Record {
            name: self.exercise().map(|exercise| exercise.name.clone()),
            is_built_in: self.exercise().is_some_and(is_built_in),
            was_given: self.is_given(),
        }
    }
}

impl Attempt {
    /// Returns `None` if the student has handed in no source.
    fn of(entries: &[Entry]) -> Option<Self> {
        let zipped = files::within_zips(entries);
        let attempts = [entries, &zipped].into_iter();
        let attempts = attempts.filter_map(|files| Some((attempted_exercise(files)?, files)));
        let (exercise, source) = attempts.min_by_key(|(exercise, _)| exercise.is_any_game())?;
        let is_clear = exercise.has_functions()
            || exercise.has_class() && declares_class(&files::all_source(source), &exercise.class);
        let has_exercise_file = entries.iter().chain(&zipped).any(|it| it.name() == EXERCISE_FILE);
        Some(Self { exercise, is_clear, has_exercise_file })
    }
}

/// Java and Python both declare a class with the word `class` before its name.
fn declares_class(source: &str, name: &str) -> bool {
    let words = source.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words.windows(2).any(|pair| pair == ["class", name])
}
