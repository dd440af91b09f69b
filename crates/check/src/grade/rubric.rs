//! The criteria that a class is graded on, and what the pages call them.

use noughts_i18n::{Lang, say};

use super::points::Points;
use crate::exercise::{Criterion, Exercise, Role, catalogue};

pub struct Rubric {
    /// The checker's criteria, then those that the teacher marks.
    pub items: Vec<RubricItem>,
    pub total: Points,
}

pub struct RubricItem {
    /// The name in the exercise's file, which the sheets use.
    pub name: String,
    /// The name on the pages.
    pub label: String,
    pub weight: u32,
    pub is_by_hand: bool,
}

impl Rubric {
    /// There is no exercise if none was chosen and nobody has handed in source.
    pub fn new(exercise: Option<&Exercise>, lang: Lang) -> Self {
        let Some(exercise) = exercise else {
            return Self {
                items: Vec::new(),
                total: Points::whole(catalogue::console().total_points()),
            };
        };
        let checked = exercise.criteria.iter().map(|criterion| RubricItem {
            name: criterion.name.clone(),
            label: label(criterion, lang),
            weight: criterion.weight,
            is_by_hand: false,
        });
        let by_hand = exercise.by_hand.iter().map(|criterion| RubricItem {
            name: criterion.name.clone(),
            label: criterion.name.clone(),
            weight: criterion.weight,
            is_by_hand: true,
        });
        Self {
            items: checked.chain(by_hand).collect(),
            total: Points::whole(exercise.total_points()),
        }
    }
}

/// Returns the exercise with labels in place of its criteria's names. A report on that exercise has
/// them in every sentence.
pub fn with_labels(exercise: &Exercise, lang: Lang) -> Exercise {
    let mut labelled = exercise.clone();
    for criterion in &mut labelled.criteria {
        criterion.name = label(criterion, lang);
    }
    labelled
}

/// Translates the names that our exercises give to what is not a method or a field. A name in
/// the code stays as it is, and so does one that a teacher has chosen.
fn label(criterion: &Criterion, lang: Lang) -> String {
    match (criterion.role, &criterion.name[..]) {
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
