//! Counts the right and wrong cases of a criterion, and turns them into a verdict.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use crate::cause::Cause;
use crate::exercise::Role;
use crate::harness::{Answer, Call};
use crate::verdict::{Evidence, Example, Verdict};

/// A tally for each role.
#[derive(Clone, Default)]
pub struct Tallies([Tally; Role::COUNT]);

impl Index<Role> for Tallies {
    type Output = Tally;

    fn index(&self, role: Role) -> &Tally {
        &self.0[role as usize]
    }
}

impl IndexMut<Role> for Tallies {
    fn index_mut(&mut self, role: Role) -> &mut Tally {
        &mut self.0[role as usize]
    }
}

#[derive(Clone, Default)]
pub struct Tally {
    right: usize,
    total: usize,
    /// The shortest failing example.
    fault: Option<Example>,
    causes: Vec<Cause>,
    /// Whether some fault has no known cause, in which case naming the others would mislead.
    has_unknown_cause: bool,
    /// A method that this one depends on, if this one was only wrong where that one was.
    blocked_by: Option<Role>,
}

impl Tally {
    /// Counts a case that could not be judged.
    pub fn skip(&mut self) {
        self.total += 1;
    }

    pub fn right(&mut self) {
        self.total += 1;
        self.right += 1;
    }

    pub fn blocked_by(&mut self, faulty_method: Role) {
        self.total += 1;
        self.blocked_by.get_or_insert(faulty_method);
    }

    /// Counts a wrong answer. `cause` explains this one case, if it is known.
    pub fn fault(
        &mut self,
        calls: Vec<Call>,
        expected: Answer,
        actual: &Arc<Answer>,
        cause: Option<Cause>,
    ) {
        self.total += 1;
        match cause.or_else(|| Cause::of_exception(actual.exception()?)) {
            Some(cause) if self.causes.contains(&cause) => {}
            Some(cause) => self.causes.push(cause),
            None => self.has_unknown_cause = true,
        }
        if self.fault.as_ref().is_none_or(|shortest| calls.len() < shortest.calls.len()) {
            self.fault = Some(Example { calls, expected, actual: actual.clone() });
        }
    }

    pub fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    /// Names the causes that the pattern of all cases shows, where single cases could not.
    pub fn explain(&mut self, causes: impl FnOnce() -> Vec<Cause>) {
        if self.has_unknown_cause {
            self.causes = causes();
            self.has_unknown_cause = false;
        }
    }

    /// Returns the verdict. If most cases were not reached, that is attributed to `mover`.
    pub fn verdict(&self, mover: Role) -> Verdict {
        let share = self.right as f64 / self.total.max(1) as f64;
        match (self.fault.clone(), self.blocked_by) {
            (Some(example), _) => Verdict::wrong(
                if self.has_unknown_cause { vec![] } else { self.causes.clone() },
                Evidence::Calls(example),
            ),
            (None, None) if share >= 0.5 => Verdict::PASSED,
            (None, blocked_by) => Verdict::blocked(blocked_by.unwrap_or(mover), share),
        }
    }
}
