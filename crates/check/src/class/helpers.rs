//! Tests the calls that need no position: a cell's index, the other mark, and a mark that is not a
//! string literal.

use std::io;

use super::expected;
use super::tally::Tallies;
use super::under_test::ClassUnderTest;
use crate::cause::Cause;
use crate::exercise::Role::{Move, OtherMark, PutMark};
use crate::harness::{Answer, Call, MarkArgument};

pub fn tallies(class: &ClassUnderTest) -> io::Result<Tallies> {
    let mut cases = Vec::new();
    for (call, answer) in expected::single_calls(class.exercise) {
        // A method that keeps a turn of its own is right only the first time.
        let most = 1 + usize::from(call.role() == Some(OtherMark));
        let probe = |times| [vec![Call::Reload, Call::New(0)], vec![call; times]].concat();
        cases.extend((1..=most).map(|times| (probe(times), answer.clone())));
    }
    let (probes, expected): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let (mut tallies, mut wrong_with_literals) = (Tallies::default(), Vec::new());
    for ((probe, expected), answers) in probes.iter().zip(expected).zip(class.ask(&probes)?) {
        let (Some(&Call::Member { role, mark, .. }), Some(actual)) = (probe.last(), answers.last())
        else {
            continue;
        };
        let (is_copy, is_right) =
            (matches!(mark, Some(MarkArgument::Copy(_))), **actual == expected);
        let cause =
            (is_copy && !wrong_with_literals.contains(&role)).then_some(Cause::StringsByIdentity);
        wrong_with_literals.extend((!is_copy && !is_right).then_some(role));
        match role {
            // All else about a move is judged in the positions.
            Move | PutMark if is_right || cause.is_none() => {}
            _ if is_right => tallies[role].right(),
            _ if **actual == Answer::NotCalled => tallies[role].skip(),
            _ => tallies[role].fault(probe.clone(), expected, actual, cause),
        }
    }
    Ok(tallies)
}
