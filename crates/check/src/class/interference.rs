//! Tests that calls on another game, and calls that only read, do not change a game.
//! A game is played twice, once with such calls in between, and its answers are compared.

use std::collections::{HashMap, HashSet};
use std::io;

use super::expected::{Step, questions};
use super::under_test::ClassUnderTest;
use crate::exercise::Role;
use crate::harness::{Answer, Call};
use crate::verdict::Example;

/// A game's steps, and other calls in between.
pub struct Interleaving {
    calls: Vec<(Call, Option<Answer>)>,
}

/// The effect of extra calls on a game's answers.
#[derive(Default)]
pub struct Change {
    /// Whether any answer changed, even one that was wrong anyway.
    pub is_seen: bool,
    /// The shortest way to a right answer that became wrong.
    pub example: Option<Example>,
}

impl Interleaving {
    /// Inserts the calls `between(place)` before the step at each place. The first step makes the
    /// game.
    fn new(steps: &[Step], between: impl Fn(usize) -> Vec<Call>) -> Self {
        let mut calls = vec![(Call::Reload, None)];
        for (place, (call, expected)) in steps.iter().enumerate() {
            calls.extend(between(place).into_iter().map(|call| (call, None)));
            calls.push((*call, Some(expected.clone())));
        }
        Self { calls }
    }

    /// Plays another game first, to see whether it affects a new one.
    pub fn with_earlier_games(steps: &[Step], mover: Role) -> [Self; 2] {
        let moves: Vec<Call> =
            steps.iter().map(|step| step.0).filter(|call| call.role() == Some(mover)).collect();
        [1, moves.len()].map(|count| {
            Self::new(steps, |place| {
                if place == 0 { [&[Call::New(1)], &moves[..count]].concat() } else { vec![] }
            })
        })
    }

    /// Creates another game and moves in it, to see whether that affects a game in progress.
    pub fn with_later_games(steps: &[Step], mover: Role) -> [Self; 2] {
        let first_move =
            steps.iter().position(|step| step.0.role() == Some(mover)).unwrap_or_default();
        [
            (first_move + 1, vec![Call::New(1), Call::Use(0)]),
            (1, vec![Call::New(1), steps[first_move].0, Call::Use(0)]),
        ]
        .map(|(at, calls)| {
            Self::new(steps, |place| if place == at { calls.clone() } else { vec![] })
        })
    }

    /// Calls `asker` at the start and after each move, to see whether that changes the game.
    pub fn with_questions(steps: &[Step], mover: Role, asker: Role) -> Self {
        let is_change = |(call, _): &Step| *call == Call::New(0) || call.role() == Some(mover);
        Self::new(steps, |place| {
            if steps[..place].last().is_some_and(is_change) { questions(asker) } else { vec![] }
        })
    }

    fn probes(&self) -> [Vec<Call>; 2] {
        let own = self
            .calls
            .iter()
            .filter(|(call, expected)| expected.is_some() || *call == Call::Reload);
        [own.map(|(call, _)| *call).collect(), self.calls.iter().map(|(call, _)| *call).collect()]
    }
}

/// The change for each group of games.
pub fn changes(
    class: &ClassUnderTest,
    groups: &[Vec<Interleaving>],
    mover: Role,
) -> io::Result<Vec<Change>> {
    let probes: Vec<_> = groups.iter().flatten().flat_map(Interleaving::probes).collect();
    // Many games are the same when left alone, and loading classes anew is slow.
    let mut distinct = probes.clone();
    let mut seen = HashSet::new();
    distinct.retain(|probe| seen.insert(probe.clone()));
    let asked: HashMap<_, _> = distinct.iter().zip(class.ask(&distinct)?).collect();
    let answers: Vec<_> = probes.iter().map(|probe| &asked[probe]).collect();
    let mut pairs = answers.chunks(2);
    let change_in = |group: &Vec<Interleaving>| {
        let mut change = Change::default();
        for (game, pair) in group.iter().zip(pairs.by_ref()) {
            let steps = game.calls.iter().zip(pair[1]).enumerate().filter_map(
                |(place, ((_, expected), actual))| Some((place, expected.as_ref()?, actual)),
            );
            for ((place, expected, actual), alone) in steps.zip(&pair[0][1..]) {
                let is_changed = actual != alone
                    && ![actual, alone]
                        .iter()
                        .any(|answer| matches!(***answer, Answer::NotCalled | Answer::Hang { .. }));
                change.is_seen |= is_changed;
                if is_changed && **alone == *expected {
                    // The example leaves out earlier calls that only read, since they do not cause the fault.
                    let matters = |(call, expected): &&(Call, Option<Answer>)| {
                        expected.is_none()
                            || matches!(call, Call::New(_))
                            || call.role() == Some(mover)
                    };
                    let calls: Vec<_> = game.calls[..place]
                        .iter()
                        .filter(matters)
                        .chain([&game.calls[place]])
                        .map(|(call, _)| *call)
                        .collect();
                    if change
                        .example
                        .as_ref()
                        .is_none_or(|shortest| calls.len() < shortest.calls.len())
                    {
                        change.example = Some(Example {
                            calls,
                            expected: expected.clone(),
                            actual: actual.clone(),
                        });
                    }
                    break;
                }
            }
        }
        change
    };
    Ok(groups.iter().map(change_in).collect())
}
