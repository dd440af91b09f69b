//! Finds the method at fault. A wrong answer only counts against a method in a position that the
//! solution has reached, and in which every method that it depends on is right.

use std::collections::BTreeMap;

use noughts_game::Player;

use super::causes;
use super::expected::{self, calls_to};
use super::findings::ClassFindings;
use super::members::Members;
use super::observation::{Observation, Plan, Reply};
use super::tally::Tallies;
use super::view::View;
use crate::cause::Cause;
use crate::exercise::Role::{self, *};
use crate::harness::{Answer, Call};

/// Attributes a class's wrong answers to its members.
pub struct FaultLocator<'a> {
    plan: &'a Plan<'a>,
    observations: &'a [Observation<'a>],
    /// The methods that are wrong everywhere, so that a method which calls one does not fail.
    unreliable: Vec<Role>,
    /// The observers that show an empty board at the start, and so can say where a mark went.
    board_observers: Vec<Role>,
    depends_on: BTreeMap<Role, Vec<Role>>,
    tallies: Tallies,
    /// For each observation: whether every move up to it did what it should.
    is_reached: Vec<bool>,
    refuses_wrongly: bool,
}

impl<'a> FaultLocator<'a> {
    pub fn new(
        plan: &'a Plan,
        observations: &'a [Observation<'a>],
        members: &Members,
        unreliable: &[Role],
        tallies: Tallies,
    ) -> Self {
        let (class, start) = (plan.class, &observations[0]);
        let has_bad_field = start.wrong.contains(&CellsField);
        let dependencies = |method: Role| {
            // Even without a call, two methods may share what one search for a line has found.
            let shares_with = |&other: &Role| {
                let [a, b] = [method, other].map(|role| class.exercise.name_of(role));
                Role::OF_THE_END.contains(&method)
                    && other < method
                    && !class.depends_on(other).contains(&method)
                    && class.project.have_a_member_in_common(a, b)
            };
            let shared = Role::OF_THE_END.into_iter().filter(shares_with);
            let field = (has_bad_field && method != CellsField).then_some(CellsField);
            (method, field.into_iter().chain(class.depends_on(method)).chain(shared).collect())
        };
        let shows_empty_board = |&observer: &Role| {
            let view = || start.view(Call::of(observer), start);
            observer.shows_the_board()
                && (!start.wrong.contains(&observer)
                    || observer == Drawing && view().is_some_and(|view| view.marks.is_some()))
        };
        let unusable = class.exercise.roles().filter(|&role| !members.is_usable(role));
        Self {
            plan,
            observations,
            unreliable: unusable
                .chain(has_bad_field.then_some(CellsField))
                .chain(unreliable.to_vec())
                .collect(),
            board_observers: plan.observers.iter().copied().filter(shows_empty_board).collect(),
            depends_on: plan
                .observers
                .iter()
                .copied()
                .chain([plan.mover])
                .map(dependencies)
                .collect(),
            tallies,
            is_reached: Vec::new(),
            refuses_wrongly: false,
        }
    }

    pub fn findings(mut self) -> ClassFindings {
        let (&Plan { class, mover, observers, .. }, start) = (self.plan, &self.observations[0]);
        if let Some(reply) = causes::null_field(self.observations) {
            let starter = class.exercise.starter();
            self.fault(starter, start, reply, Some(Cause::BoardNeverMade));
            self.is_reached = vec![false; self.observations.len()];
            return self.conclude(starter);
        }
        let is_turn_stuck = mover == Move && self.is_turn_stuck();
        let mut judged: BTreeMap<Role, Vec<&Observation>> = BTreeMap::new();
        for observation in self.observations {
            let is_reached = self.judge_move(observation, is_turn_stuck);
            self.is_reached.push(is_reached);
            for &observer in observers {
                match observer {
                    // After a move, a wrong field is the fault of the method that moved.
                    CellsField if observation.sequence.parent.is_some() => {}
                    _ if !is_reached && observation.sequence.is_out_of_turn => {}
                    _ if !is_reached => self.tallies[observer].skip(),
                    Turn if is_turn_stuck => self.tallies[observer].blocked_by(mover),
                    _ if self.judge_observer(observer, observation) => {
                        judged.entry(observer).or_default().push(observation)
                    }
                    _ => {}
                }
            }
            for (cause, replies) in
                observation.refusals.iter().filter(|_| is_reached && !is_turn_stuck)
            {
                self.judge_refusals(observation, *cause, replies);
            }
        }
        for (observer, judged) in judged {
            self.tallies[observer].explain(|| causes::of_observer(class, observer, &judged));
        }
        self.tallies[mover].explain(|| causes::of_first_moves(mover, self.observations));
        // A class of stubs also gives null and false, so the constructor only passes on positive
        // evidence.
        let is_right = |role| observers.contains(&role) && !start.wrong.contains(&role);
        if is_right(Turn) || is_right(Drawing) || self.is_reached[1..].contains(&true) {
            self.tallies[NewGame].right();
        }
        self.conclude(mover)
    }

    /// Whether the second mark is always the first player's too, and no method says otherwise.
    fn is_turn_stuck(&self) -> bool {
        self.observations.iter().all(|observation| match observation.sequence.moves[..] {
            [_] => {
                observation.answer(Call::of(Turn)).mark(&observation.exercise.marks)
                    != Some(Some(Player::O))
            }
            [_, (_, cell)] => {
                let mut grids = self.views(observation).filter_map(|view| view.marks).peekable();
                grids.peek().is_some() && grids.all(|grid| grid.mark(cell) == Some(Player::X))
            }
            _ => true,
        })
    }

    fn views(&self, observation: &Observation) -> impl Iterator<Item = View> {
        let looks = self.board_observers.iter().copied().map(Call::of).chain([Call::Peek]);
        looks.filter_map(|look| observation.view(look, &self.observations[0]))
    }

    /// The reply that shows a mark in the wrong place, unless any way of looking finds it in the right one.
    fn misplacement(&self, observation: &'a Observation<'a>) -> Option<&'a Reply> {
        let grid = observation.sequence.grid;
        let objects = |&&observer: &&Role| {
            let is_readable =
                || observation.view(Call::of(observer), &self.observations[0]).is_some();
            observation.wrong.contains(&observer) && (observer == CellsField || is_readable())
        };
        let observer =
            *self.board_observers.iter().filter(objects).max_by_key(|&&it| it == MarkAt)?;
        let marks: Vec<_> = self
            .views(observation)
            .filter(|view| view.has_cells_of(grid))
            .map(|it| it.marks)
            .collect();
        let is_placed =
            marks.contains(&Some(grid)) || !marks.is_empty() && marks.iter().all(Option::is_none);
        observation.wrong_replies(observer).next().filter(|_| !is_placed)
    }

    /// Judges the move that led to `observation`, and returns whether that position is reached.
    fn judge_move(&mut self, observation: &'a Observation<'a>, is_turn_stuck: bool) -> bool {
        let Observation { exercise, sequence, ref accepted, .. } = *observation;
        let (Some(parent), mover) = (sequence.parent, self.plan.mover) else { return true };
        if !self.is_reached[parent] || matches!(**accepted, Answer::NotCalled | Answer::Absent) {
            self.tallies[mover].skip();
            return false;
        }
        let misplaced = self.misplacement(observation).filter(|_| accepted.is_returned());
        let is_refused = accepted.truth() == Some(false);
        if accepted.is_returned() && !is_refused && misplaced.is_none() {
            self.tallies[mover].right();
            return true;
        }
        // A game that wrongly seems to be over refuses moves, with or without a call to ask.
        let (before, mut of_the_end) = (&self.observations[parent], Role::OF_THE_END.into_iter());
        let within = accepted.frames().iter().find_map(|frame| {
            of_the_end.clone().find(|&method| frame.method == exercise.name_of(method))
        });
        let seems_over = of_the_end.find(|method| is_refused && before.wrong.contains(method));
        let blocked_by = seems_over.or_else(|| self.wrong_dependency(mover, before));
        let (moves, made) = (calls_to(sequence, mover), expected::of_move(exercise, mover, true));
        match (blocked_by.filter(|_| !is_turn_stuck), within, misplaced) {
            (Some(faulty_method), ..) => self.tallies[mover].blocked_by(faulty_method),
            (_, Some(faulty_method), _) => {
                self.tallies[mover].blocked_by(faulty_method);
                self.tallies[faulty_method].fault(moves, made, accepted, None);
            }
            (.., Some(reply)) if !is_refused => self.fault(
                mover,
                observation,
                reply,
                is_turn_stuck.then_some(Cause::TurnNeverPasses),
            ),
            _ => {
                let cause = (is_refused && sequence.is_out_of_turn).then_some(Cause::TurnsEnforced);
                self.tallies[mover].fault(moves, made, accepted, cause)
            }
        }
        // A move that is made, and only reported wrongly, still leads to its position.
        is_refused
            && misplaced.is_none()
            && self.views(observation).any(|it| it.has_cells_of(sequence.grid))
    }

    /// Judges an observer in one position, and returns whether that was possible.
    fn judge_observer(&mut self, observer: Role, observation: &'a Observation<'a>) -> bool {
        if !observation.wrong.contains(&observer) {
            self.tallies[observer].right();
            return true;
        }
        let faulty_method = self.wrong_dependency(observer, observation);
        let own = observation.wrong_replies(observer).find(|reply| {
            *reply.1 != Answer::NotCalled
                && faulty_method.is_none_or(|faulty_method| {
                    causes::is_independent_fault(reply, faulty_method, observation)
                })
        });
        match (own, faulty_method) {
            (Some(reply), _) => self.fault(observer, observation, reply, None),
            (None, Some(faulty_method)) => self.tallies[observer].blocked_by(faulty_method),
            (None, None) => self.tallies[observer].skip(),
        }
        own.is_some()
    }

    /// Checks that each illegal move is refused, and that no right answer changes afterwards.
    fn judge_refusals(&mut self, observation: &Observation, cause: Cause, replies: &[Reply]) {
        let mover = self.plan.mover;
        let is_wrong = |reply @ (call, answer): &Reply| match call.role() {
            Some(role) if role != mover => {
                !observation.wrong.contains(&role) && observation.is_wrong(reply)
            }
            _ if **answer == Answer::value("null") => true,
            _ => answer.truth().unwrap_or(!answer.is_returned() && **answer != Answer::Absent),
        };
        let mut asked = replies.iter().take_while(|(_, answer)| **answer != Answer::NotCalled);
        let Some(place) = asked.position(is_wrong) else { return };
        self.refuses_wrongly = true;
        if let Some(faulty_method) = self.wrong_dependency(mover, observation) {
            return self.tallies[mover].blocked_by(faulty_method);
        }
        let (call, answer) = &replies[place];
        let tried =
            replies[..place].iter().map(|reply| reply.0).filter(|it| it.role() == Some(mover));
        self.tallies[mover].fault(
            calls_to(observation.sequence, mover).into_iter().chain(tried).chain([*call]).collect(),
            observation.expected(*call).unwrap_or(expected::of_move(
                observation.exercise,
                mover,
                false,
            )),
            answer,
            causes::of_refusal(cause, &replies[place..], observation),
        );
    }

    fn wrong_dependency(&self, method: Role, observation: &Observation) -> Option<Role> {
        let is_wrong =
            |other: &Role| observation.wrong.contains(other) || self.unreliable.contains(other);
        self.depends_on.get(&method)?.iter().copied().find(is_wrong)
    }

    fn fault(
        &mut self,
        role: Role,
        observation: &Observation,
        reply: &Reply,
        cause: Option<Cause>,
    ) {
        let calls = [calls_to(observation.sequence, self.plan.mover), vec![reply.0]].concat();
        let expected = observation.expected(reply.0).unwrap_or(Answer::NotCalled);
        self.tallies[role].fault(calls, expected, &reply.1, cause);
    }

    /// Turns the tallies into findings. Positions that were not reached are attributed to
    /// `blocker`.
    fn conclude(self, blocker: Role) -> ClassFindings {
        let roles = self.plan.class.exercise.roles().filter(|role| !role.is_of_fixed_game());
        let reached = self.is_reached.iter().filter(|&&is_reached| is_reached).count();
        let mut findings = ClassFindings {
            verdicts: roles.map(|role| (role, self.tallies[role].verdict(blocker))).collect(),
            refuses_wrongly: self.refuses_wrongly,
            reached: reached as f64 / self.is_reached.len() as f64,
            ..ClassFindings::default()
        };
        for (observation, &is_reached) in self.observations.iter().zip(&self.is_reached) {
            let (grid, wrong) = (
                observation.sequence.grid,
                if is_reached { &observation.wrong[..] } else { &[blocker] },
            );
            if !wrong.is_empty() {
                findings.wrong_in.entry(grid).or_default().extend(wrong);
                let drawn = observation
                    .answer(Call::of(Drawing))
                    .text()
                    .filter(|_| wrong.contains(&Drawing));
                findings.drawn_wrongly.extend(drawn.map(|drawn| (grid, drawn.to_owned())));
            }
        }
        findings
    }
}
