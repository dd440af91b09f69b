//! All that a solution answers after one sequence of moves.

use std::io;
use std::sync::Arc;

use noughts_game::{Player, Rules};

use super::expected::{self, calls_to, move_call, questions};
use super::sequences::Sequence;
use super::under_test::ClassUnderTest;
use super::view::View;
use crate::cause::Cause;
use crate::exercise::Role::{self, *};
use crate::exercise::{Aspect, Exercise};
use crate::fault::Fault;
use crate::harness::{Answer, Call, MarkArgument};
use crate::sandbox::parallel;

pub type Reply = (Call, Arc<Answer>);

/// What a class answered after one sequence of moves.
pub struct Observation<'a> {
    pub exercise: &'a Exercise,
    pub sequence: &'a Sequence,
    /// The answer to the last move; at the start, to the constructor.
    pub accepted: Arc<Answer>,
    pub replies: Vec<Reply>,
    /// The observers that were not seen to be right here.
    pub wrong: Vec<Role>,
    /// The replies to illegal moves and the questions after them, with the cause to report if one
    /// is wrong.
    pub refusals: Vec<(Cause, Vec<Reply>)>,
}

/// Which calls to make in each position.
pub struct Plan<'a> {
    pub class: &'a ClassUnderTest<'a>,
    pub mover: Role,
    pub observers: &'a [Role],
    /// The observers that change the game.
    pub mutating_observers: &'a [Role],
    /// Whether one game leaves something behind for the next.
    pub reloads: bool,
}

/// The questions that show whether a refused move has changed anything.
struct Checks {
    /// The questions after a single illegal move.
    alone: Vec<Call>,
    /// The questions after each move on a taken cell. `after_all` follows the last.
    after_each: Vec<Call>,
    after_all: Vec<Call>,
    reads_cell: bool,
}

impl<'a> Plan<'a> {
    pub fn observe(&self, sequences: &'a [Sequence]) -> io::Result<Vec<Observation<'a>>> {
        let (apart, together): (Vec<Role>, Vec<Role>) = self
            .observers
            .iter()
            .partition(|&role| *role == GameOver || self.mutating_observers.contains(role));
        // If the exercise has a field for the cells, that is the board, and no other array is
        // inspected.
        let peek = (!self.class.exercise.has(CellsField)).then_some(Call::Peek);
        let together = peek.into_iter().chain(together.into_iter().flat_map(questions)).collect();
        let groups: Vec<Vec<Call>> =
            [together].into_iter().chain(apart.into_iter().map(questions)).collect();

        let undisturbing = |roles: &[Role]| -> Vec<Call> {
            let roles = roles
                .iter()
                .filter(|it| self.observers.contains(it) && !self.mutating_observers.contains(it));
            roles.copied().flat_map(questions).collect()
        };
        let checks = Checks {
            alone: undisturbing(&[CellsField, MarkAt, Turn]),
            after_each: undisturbing(&[CellsField, Turn, GameOver]),
            after_all: undisturbing(&[Winner, Drawing]),
            reads_cell: !undisturbing(&[MarkAt]).is_empty(),
        };

        let (mut asking, mut refusing, mut owners) = (Vec::new(), Vec::new(), Vec::new());
        for (index, sequence) in sequences.iter().enumerate() {
            let mut start = calls_to(sequence, self.mover);
            start.splice(..0, self.reloads.then_some(Call::Reload));
            asking.extend(groups.iter().map(|group| [&start[..], group].concat()));
            for (cause, calls) in self.refusals(sequence, &checks) {
                refusing.push([&start[..], &calls].concat());
                owners.push((index, cause, calls));
            }
        }
        // Refusals get a process of their own, so that a move that hangs on them is still seen to work.
        let (asked, refused) = parallel::both(
            self.class.jobs,
            || self.class.ask(&asking),
            || self.class.ask(&refusing),
        );
        let replies = |calls: &[Call], answers: &[Arc<Answer>]| -> Vec<Reply> {
            calls
                .iter()
                .copied()
                .zip(answers[answers.len() - calls.len()..].iter().cloned())
                .collect()
        };
        let mut observations = Vec::new();
        for (sequence, answers) in sequences.iter().zip(asked?.chunks(groups.len())) {
            let mut observation = Observation {
                exercise: self.class.exercise,
                sequence,
                accepted: answers[0][answers[0].len() - groups[0].len() - 1].clone(),
                replies: Vec::new(),
                wrong: Vec::new(),
                refusals: Vec::new(),
            };
            for (group, answers) in groups.iter().zip(answers) {
                observation.replies.append(&mut replies(group, answers));
            }
            for reply in &observation.replies {
                if observation.is_wrong(reply) {
                    observation.wrong.extend(reply.0.role());
                }
            }
            observation.wrong.dedup();
            observations.push(observation);
        }
        for ((index, cause, calls), answers) in owners.into_iter().zip(refused?) {
            observations[index].refusals.push((cause, replies(&calls, &answers)));
        }
        Ok(observations)
    }

    fn refusals(&self, after: &Sequence, checks: &Checks) -> Vec<(Cause, Vec<Call>)> {
        let (exercise, mover) = (self.class.exercise, self.mover);
        let alone = |(cause, call)| (cause, [&[call], &checks.alone[..]].concat());
        let mut refusals = Vec::new();
        if after.is_repeat || after.is_out_of_turn {
            return refusals;
        } else if after.moves.is_empty() {
            refusals.extend(expected::illegal_first_moves(exercise, mover).into_iter().map(alone));
        } else if after.outcome.is_some() {
            let free = Rules::CLASSIC.cells().find(|&cell| after.grid.mark(cell).is_none());
            let call =
                free.map(|free| (Cause::MoveAfterTheEnd, move_call(mover, (after.turn(), free))));
            refusals.extend(call.filter(|_| exercise.judges(Aspect::MovesAfterTheEnd)).map(alone));
        } else if exercise.judges(Aspect::TakenCells) {
            let mut calls = Vec::new();
            let players = [after.turn(), after.turn().other()];
            for &(_, cell) in &after.moves {
                for &player in &players[..1 + usize::from(mover == PutMark)] {
                    calls.push(move_call(mover, (player, cell)));
                    calls.extend(checks.reads_cell.then(|| Call::of(MarkAt).at(cell)));
                    calls.extend_from_slice(&checks.after_each);
                }
            }
            calls.extend_from_slice(&checks.after_all);
            refusals.push((Cause::Fault(Fault::TakenCellOverwritten), calls));
        }
        refusals
    }
}

impl Observation<'_> {
    pub fn expected(&self, call: Call) -> Option<Answer> {
        expected::answer(self.exercise, self.sequence, call)
    }

    pub fn is_wrong(&self, (call, answer): &Reply) -> bool {
        self.expected(*call).is_some_and(|expected| expected != **answer)
    }

    pub fn wrong_replies(&self, observer: Role) -> impl Iterator<Item = &Reply> {
        let replies = if self.wrong.contains(&observer) { &self.replies[..] } else { &[] };
        replies.iter().filter(move |reply| reply.0.role() == Some(observer) && self.is_wrong(reply))
    }

    pub fn answer(&self, call: Call) -> &Answer {
        let reply = self.replies.iter().find(|(asked, _)| *asked == call);
        reply.map_or(&Answer::NotCalled, |(_, answer)| answer)
    }

    pub fn view(&self, look: Call, start: &Self) -> Option<View> {
        View::of(self.exercise, look, &|call| self.answer(call), &|call| start.answer(call))
    }

    /// The winner according to `observer`, if its answers make sense.
    pub fn winner(&self, observer: Role) -> Option<Option<Player>> {
        let (call, after) = (Call::of(observer), self.sequence);
        let has_line = |player| self.answer(call.with(MarkArgument::Literal(player))).truth();
        match observer {
            Winner => {
                let is_word_for_draw = after.grid.is_full() && self.answer(call).text().is_some();
                self.answer(call).mark(&self.exercise.marks).or(is_word_for_draw.then_some(None))
            }
            MarkHasLine => match (has_line(Player::X)?, has_line(Player::O)?) {
                (true, true) => None,
                (x, o) => Some(x.then_some(Player::X).or(o.then_some(Player::O))),
            },
            AnyLine => Some(self.answer(call).truth()?.then(|| after.turn().other())),
            _ => None,
        }
    }
}
