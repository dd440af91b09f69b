//! Whether the members are there, and declared as the exercise asks.

use std::io;

use super::subject::Subject;
use crate::cause::Cause;
use crate::criterion::Criterion;
use crate::java::{Answer, Call};
use crate::verdict::{Evidence, Example, Skip, Verdict};

pub struct Members {
    /// Those that are missing or wrongly declared, with how.
    pub faulty: Vec<(Criterion, Cause)>,
    /// Why no game can be made, if none can.
    pub no_game: Option<Verdict>,
}

impl Members {
    pub fn of(subject: &Subject, members: &[Criterion]) -> io::Result<Self> {
        let declarations = members.iter().map(|&member| Call::Declared(member));
        let answers = subject.ask(&[declarations.chain([Call::New(0)]).collect()])?.concat();
        let fault = |(&member, answer): (&Criterion, &Answer)| match answer {
            Answer::Declared { result, .. } if result != member.signature().0 => {
                Some((member, Cause::WrongType(member)))
            }
            // The course's tests stand in the same package, but only the field is called public.
            Answer::Declared { access, .. }
                if access == "private" || member == Criterion::GridString && access != "public" =>
            {
                Some((member, Cause::NotPublic(member)))
            }
            Answer::Absent => Some((member, Cause::Missing(member))),
            _ => None,
        };
        let made = &answers[members.len()];
        let no_game = match &**made {
            Answer::Value(_) => None,
            Answer::Absent => Some(Verdict::failed_by(Cause::Missing(Criterion::Constructor))),
            Answer::Unasked => Some(Verdict::Skipped { reason: Skip::Stopped, share: 0.0 }),
            _ => {
                let example = Example {
                    calls: vec![Call::New(0)],
                    expected: Answer::value("void"),
                    actual: made.clone(),
                };
                Some(Verdict::Failed { causes: Vec::new(), evidence: Evidence::Calls(example) })
            }
        };
        Ok(Self {
            faulty: members
                .iter()
                .zip(answers.iter().map(|answer| &**answer))
                .filter_map(fault)
                .collect(),
            no_game,
        })
    }

    /// Whether its answers can be compared with ours.
    pub fn is_usable(&self, member: Criterion) -> bool {
        !self
            .faulty
            .iter()
            .any(|&(faulty, cause)| faulty == member && cause != Cause::NotPublic(member))
    }

    /// A wrong declaration comes before all else.
    pub fn verdict(&self, member: Criterion, otherwise: impl FnOnce() -> Verdict) -> Verdict {
        self.faulty
            .iter()
            .find(|(faulty, _)| *faulty == member)
            .map_or_else(otherwise, |&(_, cause)| Verdict::failed_by(cause))
    }
}
