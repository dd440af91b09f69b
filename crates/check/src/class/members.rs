//! Whether the members are there, and declared as the exercise asks.

use std::io;

use noughts_game::{Player, Rules};

use super::expected::move_call;
use super::under_test::ClassUnderTest;
use crate::cause::Cause;
use crate::exercise::{CodeLanguage, Role};
use crate::harness::{Answer, Call};
use crate::verdict::{Evidence, Example, Unknown, Verdict};

pub struct Members {
    /// The members that are missing or wrongly declared, each with the cause.
    pub faulty: Vec<(Role, Cause)>,
    /// Why no game can be made, if none can.
    pub no_game: Option<Verdict>,
}

impl Members {
    pub fn of(class: &ClassUnderTest) -> io::Result<Self> {
        let roles: Vec<Role> = class.exercise.roles().filter(|role| role.is_member()).collect();
        let declarations = roles.iter().copied().map(Call::Declared);
        let answers = class.ask(&[declarations.chain([Call::New(0)]).collect()])?.concat();
        let is_java = class.exercise.language == CodeLanguage::Java;
        let fault = |role: Role, answer: &Answer| match answer {
            Answer::Declared { result, .. }
                if is_java && result != class.exercise.type_of(role) =>
            {
                Some(Cause::WrongType(role))
            }
            // A course's tests stand in the same package, but only the field is called public.
            Answer::Declared { access, .. }
                if access == "private" || role == Role::CellsField && access != "public" =>
            {
                Some(Cause::NotPublic(role))
            }
            Answer::Absent => Some(Cause::Missing(role)),
            _ => None,
        };
        let made = &answers[roles.len()];
        let no_game = match &**made {
            Answer::Value(_) => None,
            Answer::Absent => Some(Verdict::failed_by(Cause::Missing(Role::NewGame))),
            Answer::NotCalled => Some(Verdict::NotJudged(Unknown::Stopped)),
            _ => {
                let (calls, expected) = (vec![Call::New(0)], Answer::value("void"));
                let evidence = Evidence::Calls(Example { calls, expected, actual: made.clone() });
                Some(Verdict::wrong(Vec::new(), evidence))
            }
        };
        let faulty =
            roles.iter().zip(&answers).filter_map(|(&role, it)| Some((role, fault(role, it)?)));
        let mut faulty = Vec::from_iter(faulty);
        if !is_java {
            faulty
                .extend(movers_without_boolean(class)?.map(|role| (role, Cause::WrongType(role))));
        }
        Ok(Self { faulty, no_game })
    }

    /// Whether the member's answers can be compared with the expected ones.
    pub fn is_usable(&self, role: Role) -> bool {
        !self
            .faulty
            .iter()
            .any(|&(faulty, cause)| faulty == role && cause != Cause::NotPublic(role))
    }
}

/// Python declares no types, so a first move has to show whether a method returns a boolean.
fn movers_without_boolean(class: &ClassUnderTest) -> io::Result<impl Iterator<Item = Role>> {
    let movers = Vec::from_iter(class.exercise.movers().filter(|&it| !class.exercise.is_void(it)));
    let first_move = |mover| move_call(mover, (Player::X, Rules::CLASSIC.centre()));
    let probe = |&mover| vec![Call::Reload, Call::New(0), first_move(mover)];
    let answers = class.ask(&Vec::from_iter(movers.iter().map(probe)))?;
    let is_other = |answer: &Answer| answer.is_returned() && answer.truth().is_none();
    Ok(movers.into_iter().zip(answers).filter(move |(_, it)| is_other(&it[2])).map(|it| it.0))
}
