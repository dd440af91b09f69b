//! The class under test.

use std::io;

use crate::criterion::Criterion;
use crate::handin::Project;
use crate::java::{Answers, Build, Call};

pub struct Subject<'a> {
    pub build: &'a Build<'a>,
    pub project: &'a Project,
    /// With its package.
    pub class: &'a str,
    /// How many JVMs it may have at once.
    pub jobs: usize,
}

impl Subject<'_> {
    pub(super) fn ask(&self, probes: &[Vec<Call>]) -> io::Result<Vec<Answers>> {
        self.build.ask(self.class, probes)
    }

    /// The exercise's methods that `method` calls, and so may suffer from. Names alone are
    /// compared, so two may seem to call each other; then neither is the other's excuse.
    pub(super) fn depends_on(&self, method: Criterion) -> Vec<Criterion> {
        let mut used = self.project.uses(method.id());
        used.retain(|other| !self.project.uses(other.id()).contains(&method));
        used
    }
}
