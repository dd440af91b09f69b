//! The criteria that a class is graded on, and what the pages call them.

use noughts_i18n::Lang;

use super::choice::Choice;
use super::points::Points;
use crate::exercise::catalogue;
use crate::messages::label;

pub struct Rubric {
    /// The exercise that the criteria come from.
    pub choice: Choice,
    /// The checker's criteria, then those that the teacher marks.
    pub items: Vec<RubricItem>,
    pub total: Points,
}

pub struct RubricItem {
    /// The name in the exercise's file, which the sheets use.
    pub name: String,
    /// The name on the pages.
    pub label: String,
    /// What the teacher looks for, if the exercise says so.
    pub description: Option<String>,
    pub weight: u32,
    pub is_by_hand: bool,
}

impl Rubric {
    pub fn new(choice: Choice, lang: Lang) -> Self {
        let Some(exercise) = choice.exercise() else {
            return Self {
                choice,
                items: Vec::new(),
                total: Points::whole(catalogue::console().total_points()),
            };
        };
        let checked = exercise.criteria.iter().map(|criterion| RubricItem {
            name: criterion.name.clone(),
            label: label(exercise, criterion.role, lang),
            description: None,
            weight: criterion.weight,
            is_by_hand: false,
        });
        let by_hand = exercise.by_hand.iter().map(|criterion| RubricItem {
            name: criterion.name.clone(),
            label: criterion.name.clone(),
            description: criterion.description.clone(),
            weight: criterion.weight,
            is_by_hand: true,
        });
        Self {
            items: checked.chain(by_hand).collect(),
            total: Points::whole(exercise.total_points()),
            choice,
        }
    }
}
