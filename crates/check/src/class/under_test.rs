//! The class under test, or the module whose functions are.

use std::io;

use crate::exercise::{Exercise, Role};
use crate::harness::{Answers, Call, Harness};
use crate::submission::Project;

#[derive(Clone, Copy)]
pub struct ClassUnderTest<'a> {
    pub build: &'a dyn Harness,
    pub project: &'a Project,
    /// The class's name, including its package. It is empty for functions.
    pub name: &'a str,
    pub exercise: &'a Exercise,
    /// How many processes it may have at once.
    pub jobs: usize,
}

impl ClassUnderTest<'_> {
    pub fn ask(&self, probes: &[Vec<Call>]) -> io::Result<Vec<Answers>> {
        self.build.ask(self.name, self.exercise, probes)
    }

    /// The exercise's methods that `method` calls, and whose mistakes may make it wrong. Only
    /// names are compared, so two may seem to call each other; then neither depends on the other.
    pub fn depends_on(&self, method: Role) -> Vec<Role> {
        let uses = |role| self.project.uses(self.exercise.name_of(role));
        uses(method).into_iter().filter(|&other| !uses(other).contains(&method)).collect()
    }
}
