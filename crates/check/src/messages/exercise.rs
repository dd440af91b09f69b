//! Exercises, and what can be wrong with their files.

use std::path::Path;

use noughts_i18n::{Lang, excerpt, files, printable, say};

use crate::exercise::catalogue::{self, Error};
use crate::exercise::file::Problem;
use crate::exercise::{Exercise, ManualCriterion, Role};

pub fn title(exercise: &Exercise, lang: Lang) -> String {
    match &exercise.name[..] {
        "dutch" => say!(lang, "dutch"),
        "norwegian" => say!(lang, "norwegian"),
        "norwegian-later" => say!(lang, "norwegian-later"),
        "cs50" => say!(lang, "cs50"),
        name => say!(lang, "other-exercise", name = excerpt(name)),
    }
}

/// Returns what a report calls a criterion. The names that our exercises give to what is not in the
/// code are translated. Any other stays as it is.
pub fn label(exercise: &Exercise, role: Role, lang: Lang) -> String {
    match (role, exercise.name_of(role)) {
        (Role::NewGame, "constructor") => say!(lang, "label-constructor"),
        (Role::GameRules, "play") => say!(lang, "label-play"),
        (Role::GameText, "wording") => say!(lang, "label-wording"),
        (Role::ConsoleMoves, "moves") => say!(lang, "label-moves"),
        (Role::ConsoleTaken, "taken") => say!(lang, "label-taken"),
        (Role::ConsoleWins, "wins") => say!(lang, "label-wins"),
        (Role::ConsoleResult, "result") => say!(lang, "label-result"),
        (Role::ConsoleDraw, "draw") => say!(lang, "label-draw"),
        (Role::NeverLoses, "unbeatable") => say!(lang, "label-unbeatable"),
        (_, name) => name.into(),
    }
}

/// Names the criteria that the teacher marks, if there are any.
pub fn marked_by_hand(exercise: &Exercise, lang: Lang) -> Option<String> {
    let named = |ManualCriterion { name, weight, .. }: &_| format!("{name} ({weight})");
    let criteria = Vec::from_iter(exercise.by_hand.iter().map(named)).join(", ");
    let total = exercise.total_points();
    (!criteria.is_empty()).then(|| say!(lang, "teacher-also-marks", criteria, total))
}

pub fn exercise_error(path: &Path, error: &Error, lang: Lang) -> String {
    let file = excerpt(path.display());
    let cause = match error {
        Error::Unknown => {
            return say!(lang, "no-such-exercise", file, names = catalogue::NAMES.join(", "));
        }
        Error::Unreadable(error) => files::cause(error, lang),
        Error::TooLarge => say!(lang, "exercise-too-large", most = catalogue::MAX_KIB),
        Error::Faulty(fault) => {
            let problem = problem(&fault.problem, lang);
            return say!(lang, "exercise-faulty", file, line = fault.line, problem);
        }
    };
    say!(lang, "cannot-read", file, cause)
}

fn problem(problem: &Problem, lang: Lang) -> String {
    const MAX_DETAIL_LEN: usize = 500;
    match problem {
        Problem::Toml(detail) => {
            let detail = printable(String::from_iter(detail.chars().take(MAX_DETAIL_LEN)));
            say!(lang, "exercise-not-toml", detail)
        }
        Problem::NotUtf8 => say!(lang, "exercise-not-utf8"),
        Problem::Missing(key) => say!(lang, "exercise-lacks", key),
        Problem::NotOneLine => say!(lang, "exercise-not-one-line"),
        Problem::NotAJavaName => say!(lang, "exercise-not-a-name"),
        Problem::NotAMarkType => say!(lang, "exercise-not-a-mark-type"),
        Problem::ReservedName => say!(lang, "exercise-reserved-name"),
        Problem::BadMark => say!(lang, "exercise-bad-mark"),
        Problem::SameMarks => say!(lang, "exercise-same-marks"),
        Problem::BadFirstNumber => say!(lang, "exercise-bad-from"),
        Problem::BadDrawing => say!(lang, "exercise-bad-board"),
        Problem::BadPlaceholder => say!(lang, "exercise-bad-placeholder", player = "{player}"),
        Problem::RoleTwice => say!(lang, "exercise-role-twice"),
        Problem::OnlyMovesAreVoid => say!(lang, "exercise-void"),
        Problem::OnlyByHandIsDescribed => say!(lang, "exercise-description"),
        Problem::ClassAndAnyGame => say!(lang, "exercise-mixed"),
        Problem::ClassAndFunctions => say!(lang, "exercise-class-and-functions"),
        Problem::FunctionsWithEnum => say!(lang, "exercise-functions-with-enum"),
        Problem::NoMover => say!(lang, "exercise-no-move"),
        Problem::TurnWithoutMove => say!(lang, "exercise-turn-without-move"),
        Problem::NoPoints => say!(lang, "exercise-no-points"),
    }
}
