//! One student's result: what the checker found, with what the teacher has set on top of that.

use super::judgement::Judgement;
use super::listing::Listing;
use super::overrides::Override;
use super::points::Points;
use super::rubric::{Rubric, RubricItem};
use crate::score::Score;
use crate::submission::export::Student;

pub struct Row<'a> {
    pub student: &'a Student,
    /// The path of this student's page.
    pub page: &'a str,
    pub judgement: &'a Judgement,
    pub listings: &'a [Listing],
    pub teacher: &'a Override,
    pub rubric: &'a Rubric,
}

/// The points that count, for one criterion or for the whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Computed(Points),
    SetByTeacher(Points),
    /// The checker could not judge it, or the teacher has yet to mark it.
    Unknown,
}

impl Grade {
    pub fn points(self) -> Option<Points> {
        match self {
            Self::Computed(points) | Self::SetByTeacher(points) => Some(points),
            Self::Unknown => None,
        }
    }
}

impl From<Score> for Grade {
    fn from(score: Score) -> Self {
        match score {
            Score::Points(points) => Self::Computed(Points::whole(points)),
            Score::NotJudged => Self::Unknown,
        }
    }
}

impl Row<'_> {
    /// The path in the export of the file that was judged.
    pub fn file(&self) -> Option<String> {
        self.judgement.file.as_ref().map(|file| self.student.origin(file))
    }

    /// What this student's page calls a criterion.
    pub fn label<'b>(&'b self, item: &'b RubricItem) -> &'b str {
        self.judgement.labels.get(&item.name).unwrap_or(&item.label)
    }

    pub fn grade(&self) -> Grade {
        if let Some(points) = self.teacher.score {
            return Grade::SetByTeacher(points);
        }
        if self.rubric.items.is_empty() {
            return self.judgement.score.into();
        }
        let mut items = self.rubric.items.iter();
        let sum = items.try_fold(Points::ZERO, |sum, it| Some(sum + self.grade_for(it).points()?));
        sum.map_or(Grade::Unknown, Grade::Computed)
    }

    pub fn grade_for(&self, item: &RubricItem) -> Grade {
        if let Some(&points) = self.teacher.criteria.get(&item.name) {
            return Grade::SetByTeacher(points);
        }
        match self.judgement.criterion(&item.name) {
            Some(result) => result.score.into(),
            None if self.judgement.is_missing() => Grade::Computed(Points::ZERO),
            None if item.is_by_hand => Grade::Unknown,
            // Code that does not compile, or was stopped, has no verdicts and no points.
            None if self.judgement.score == Score::Points(0) => Grade::Computed(Points::ZERO),
            None => Grade::Unknown,
        }
    }

    /// Whether there is no grade because the checker could not judge the work.
    pub fn is_not_judged(&self) -> bool {
        self.grade() == Grade::Unknown
            && self.judgement.score == Score::NotJudged
            && (self.rubric.items.is_empty() || self.open_items().any(|item| !item.is_by_hand))
    }

    /// Whether only the teacher's marks for `by-hand` criteria are still needed for a grade.
    pub fn awaits_marks(&self) -> bool {
        self.grade() == Grade::Unknown && !self.is_not_judged()
    }

    /// The criteria that have no points yet.
    pub fn open_items(&self) -> impl Iterator<Item = &RubricItem> {
        self.rubric.items.iter().filter(|item| self.grade_for(item) == Grade::Unknown)
    }
}
