//! Which method is at fault. A wrong answer counts against a method only in a position that the
//! solution has truly reached, and in which every method that it depends on is right.

use std::collections::HashMap;

use noughts_game::{Cell, Player};

use super::calls;
use super::causes;
use super::findings::Findings;
use super::observation::{Observation, Reply, View, moves_to};
use crate::cause::{Cause, Symptom};
use crate::class::members::Members;
use crate::class::subject::Subject;
use crate::class::tally::Tally;
use crate::criterion::Criterion::{self, *};
use crate::grid::Grid;
use crate::java::{Answer, Call};
use crate::verdict::Verdict;

pub struct Blame<'a> {
    members: &'a Members,
    observers: &'a [Criterion],
    observations: &'a [Observation<'a>],
    /// The observers that show an empty board at the start, and so can say where a mark went.
    witnesses: Vec<Criterion>,
    depends_on: HashMap<Criterion, Vec<Criterion>>,
    tallies: HashMap<Criterion, Tally>,
    /// For each observation: whether every move up to it did what it should.
    is_reached: Vec<bool>,
    /// For each observer, the observations in which it was judged.
    judged: HashMap<Criterion, Vec<&'a Observation<'a>>>,
    refuses_wrongly: bool,
}

impl<'a> Blame<'a> {
    pub fn new(
        subject: &Subject,
        members: &'a Members,
        observers: &'a [Criterion],
        observations: &'a [Observation<'a>],
    ) -> Self {
        let methods = observers.iter().copied().chain([SetCell]);
        let mut depends_on: HashMap<_, _> =
            methods.map(|method| (method, subject.depends_on(method))).collect();
        // Even without a call, the two mostly share what one search for a line has found.
        if !subject.depends_on(GetWinner).contains(&IsFinished) {
            depends_on.entry(IsFinished).or_default().push(GetWinner);
        }
        let is_witness = |&observer: &Criterion| {
            observations[0].view(observer).is_some_and(|view| view.has_cells_of(Grid::default()))
        };
        Self {
            members,
            observers,
            observations,
            witnesses: observers.iter().copied().filter(is_witness).collect(),
            depends_on,
            tallies: HashMap::new(),
            is_reached: Vec::new(),
            judged: HashMap::new(),
            refuses_wrongly: false,
        }
    }

    pub fn findings(mut self) -> Findings {
        if let Some((reply, cause)) = self.fault_of_constructor() {
            self.fault(Constructor, &self.observations[0], reply, Some(cause));
            self.is_reached = vec![false; self.observations.len()];
            return self.conclude(Constructor);
        }
        self.tally(Constructor).right();
        let is_turn_stuck = self.is_turn_stuck();
        for observation in self.observations {
            let is_reached = self.judge_move(observation, is_turn_stuck);
            self.is_reached.push(is_reached);
            for &observer in self.observers {
                match observer {
                    _ if !is_reached => self.tally(observer).pass_over(),
                    GetCurrentTurn if is_turn_stuck => self.tally(observer).excuse(SetCell),
                    _ => self.judge_observer(observer, observation),
                }
            }
            if is_reached && !is_turn_stuck {
                self.judge_refusals(observation);
            }
        }
        for (&observer, judged) in &self.judged {
            self.tallies
                .entry(observer)
                .or_default()
                .explain(|| causes::of_observer(observer, judged));
        }
        let (observations, witnesses) = (self.observations, self.witnesses.clone());
        self.tally(SetCell).explain(|| causes::of_first_moves(observations, &witnesses));
        self.conclude(SetCell)
    }

    /// A new game that every method stumbles over, or that gives O the first move.
    fn fault_of_constructor(&self) -> Option<(&'a Reply, Cause)> {
        let start = &self.observations[0];
        let lacks_field = |(_, answer): &&Reply| {
            let null = answer.exception().and_then(|summary| summary.split_once("because \"this."));
            null.is_some_and(|(_, field)| !field.contains('['))
        };
        let mut stumbles = [GetCell, IsEmpty, ToString]
            .map(|observer| start.replies_of(observer).find(lacks_field))
            .into_iter();
        if stumbles.clone().all(|stumble| stumble.is_some()) {
            return Some((stumbles.next()??, Cause::BoardNeverMade));
        }
        let turn = start
            .replies_of(GetCurrentTurn)
            .find(|(_, answer)| answer.mark() == Some(Some(Player::O)))?;
        self.last_marks_are(1, Player::O).then_some((turn, Cause::OStarts))
    }

    fn is_turn_stuck(&self) -> bool {
        let mut first_moves =
            self.observations.iter().filter(|observation| observation.node.moves.len() == 1);
        first_moves.all(|observation| {
            observation.answer(Call::of(GetCurrentTurn)).mark() != Some(Some(Player::O))
        }) && self.last_marks_are(2, Player::X)
    }

    /// Whether the mark of move `number` is always that of `player`.
    fn last_marks_are(&self, number: usize, player: Player) -> bool {
        self.observations.iter().filter(|observation| observation.node.moves.len() == number).all(
            |observation| {
                let marks = self.views(observation).filter_map(|view| {
                    if let View::Marks(grid) = view { Some(grid) } else { None }
                });
                let marks: Vec<_> =
                    marks.map(|grid| grid.mark(observation.node.moves[number - 1].1)).collect();
                !marks.is_empty() && marks.iter().all(|&mark| mark == Some(player))
            },
        )
    }

    fn views(&self, observation: &Observation) -> impl Iterator<Item = View> {
        self.witnesses
            .iter()
            .filter_map(|&witness| observation.view(witness))
            .chain(observation.peek(&self.observations[0]))
    }

    /// The reply that shows a mark in the wrong place, unless any way of looking finds it in the right one.
    fn misplacement(&self, observation: &'a Observation<'a>) -> Option<&'a Reply> {
        let grid = observation.node.grid;
        let objects = |witness: &&Criterion| {
            observation.wrong.contains(witness) && observation.view(**witness).is_some()
        };
        let witness =
            *self.witnesses.iter().filter(objects).max_by_key(|&&witness| witness == GetCell)?;
        let with_right_cells: Vec<View> =
            self.views(observation).filter(|view| view.has_cells_of(grid)).collect();
        let is_placed = with_right_cells.contains(&View::Marks(grid))
            || !with_right_cells.is_empty()
                && with_right_cells.iter().all(|view| matches!(view, View::Taken(_)));
        observation.replies_of(witness).find(|reply| !is_placed && observation.is_wrong(reply))
    }

    /// Judges the move that led to `observation`, and returns whether that position is reached.
    fn judge_move(&mut self, observation: &'a Observation<'a>, is_turn_stuck: bool) -> bool {
        let Some(parent) = observation.node.parent else { return true };
        let (before, accepted) = (&self.observations[parent], &observation.accepted);
        if !self.is_reached[parent] || matches!(**accepted, Answer::Unasked | Answer::Absent) {
            self.tally(SetCell).pass_over();
            return false;
        }
        let has_failed = !accepted.frames().is_empty() || accepted.exception().is_some();
        let misplaced = self.misplacement(observation).filter(|_| !has_failed);
        let is_refused = accepted.truth() == Some(false);
        if !has_failed && !is_refused && misplaced.is_none() {
            self.tally(SetCell).right();
            return true;
        }
        // A game that wrongly seems to be over refuses moves, with or without a call to ask.
        let seems_over = [GetWinner, IsFinished]
            .into_iter()
            .find(|method| is_refused && before.wrong.contains(method));
        let within = accepted.frames().iter().find_map(|frame| {
            [GetWinner, IsFinished].into_iter().find(|method| frame.method == method.id())
        });
        let excuse = seems_over
            .or_else(|| self.wrong_dependency(SetCell, before))
            .filter(|_| !is_turn_stuck);
        let moves = || moves_to(observation.node).collect();
        match (excuse, within, misplaced) {
            (Some(culprit), ..) => self.tally(SetCell).excuse(culprit),
            (_, Some(culprit), _) => {
                self.tally(SetCell).excuse(culprit);
                self.tally(culprit).fault(moves(), Answer::value(true), accepted, None);
            }
            (.., Some(reply)) if !is_refused => self.fault(
                SetCell,
                observation,
                reply,
                is_turn_stuck.then_some(Cause::TurnNeverPasses),
            ),
            _ => self.tally(SetCell).fault(moves(), Answer::value(true), accepted, None),
        }
        // A move that is made, and only reported wrongly, still leads to its position.
        is_refused && misplaced.is_none() && !self.witnesses.is_empty()
    }

    fn judge_observer(&mut self, observer: Criterion, observation: &'a Observation<'a>) {
        let mut wrong = observation
            .replies_of(observer)
            .filter(|reply| observation.wrong.contains(&observer) && observation.is_wrong(reply))
            .peekable();
        let first = wrong.peek().copied();
        if first.is_some_and(|(_, answer)| **answer == Answer::Unasked) {
            return self.tally(observer).pass_over();
        }
        match (first, self.wrong_dependency(observer, observation)) {
            (None, _) => self.tally(observer).right(),
            (Some(reply), None) => self.fault(observer, observation, reply, None),
            (Some(_), Some(culprit)) => {
                match wrong.find(|reply| is_own_doing(reply, culprit, observation)) {
                    Some(reply) => self.fault(observer, observation, reply, None),
                    None => return self.tally(observer).excuse(culprit),
                }
            }
        }
        self.judged.entry(observer).or_default().push(observation);
    }

    /// A taken cell is refused, and every answer that was right stays so.
    fn judge_refusals(&mut self, observation: &'a Observation<'a>) {
        let mut calls: Vec<Call> = moves_to(observation.node).collect();
        for reply @ (call, answer) in &observation.after_refusals {
            let Some(method) = call.criterion().filter(|_| **answer != Answer::Unasked) else {
                return;
            };
            let is_wrong = match method {
                SetCell => {
                    **answer != Answer::value(false)
                        && **answer != Answer::value("void")
                        && **answer != Answer::Absent
                }
                _ => !observation.wrong.contains(&method) && observation.is_wrong(reply),
            };
            if is_wrong {
                self.refuses_wrongly = true;
                if let Some(culprit) = self.wrong_dependency(SetCell, observation) {
                    return self.tally(SetCell).excuse(culprit);
                }
                let expected =
                    calls::expected(&observation.game, *call).unwrap_or(Answer::value(false));
                let cause = refusal_cause(method, answer, calls::cell_of(*call), observation);
                calls.push(*call);
                return self.tally(SetCell).fault(calls, expected, answer, cause);
            }
            calls.extend((method == SetCell).then_some(call));
        }
    }

    fn wrong_dependency(&self, method: Criterion, observation: &Observation) -> Option<Criterion> {
        let is_wrong = |other: &Criterion| {
            observation.wrong.contains(other)
                || !self.members.is_usable(*other) && *other != GetWinner
        };
        self.depends_on.get(&method)?.iter().copied().find(is_wrong)
    }

    fn fault(
        &mut self,
        criterion: Criterion,
        observation: &Observation,
        (call, answer): &Reply,
        cause: Option<Cause>,
    ) {
        let expected = calls::expected(&observation.game, *call).unwrap_or(Answer::Unasked);
        self.tally(criterion).fault(
            moves_to(observation.node).chain([*call]).collect(),
            expected,
            answer,
            cause,
        );
    }

    fn tally(&mut self, criterion: Criterion) -> &mut Tally {
        self.tallies.entry(criterion).or_default()
    }

    /// `mover` is what an unreached position is put down to.
    fn conclude(mut self, mover: Criterion) -> Findings {
        let mut findings =
            Findings { refuses_wrongly: self.refuses_wrongly, ..Findings::default() };
        for criterion in calls::OBSERVERS.into_iter().chain([SetCell, Constructor]) {
            let tally = self.tallies.remove(&criterion).unwrap_or_default();
            let verdict: Verdict = self.members.verdict(criterion, || tally.verdict(mover));
            findings.verdicts.push((criterion, verdict));
        }
        for (observation, &is_reached) in self.observations.iter().zip(&self.is_reached) {
            let grid = observation.node.grid;
            let wrong = if is_reached { &observation.wrong[..] } else { &[mover] };
            findings.wrong_in.entry(grid).or_default().extend(wrong);
            let drawn =
                observation.answer(Call::of(ToString)).text().filter(|_| wrong.contains(&ToString));
            findings.drawn_wrongly.extend(drawn.map(|drawn| (grid, drawn.to_owned())));
        }
        findings
    }
}

/// Whether a wrong reply is more than `culprit` can account for.
fn is_own_doing((call, answer): &Reply, culprit: Criterion, observation: &Observation) -> bool {
    match (call.criterion(), calls::cell_of(*call)) {
        (Some(IsEmpty), Some(cell)) if culprit == GetCell => {
            let own_mark = observation.answer(calls::at(GetCell, cell)).mark();
            answer
                .truth()
                .is_some_and(|is_empty| own_mark.is_none_or(|mark| mark.is_none() != is_empty))
        }
        // No other method draws the frame.
        (Some(ToString), _) => {
            let frame = |text: &str| text.replace(['X', 'O'], " ");
            answer
                .text()
                .is_some_and(|text| culprit == GetCell && frame(text) != Grid::default().drawn())
        }
        _ => false,
    }
}

fn refusal_cause(
    method: Criterion,
    answer: &Answer,
    cell: Option<Cell>,
    observation: &Observation,
) -> Option<Cause> {
    let is_overwritten = || {
        let mut marks =
            observation.after_refusals.iter().filter(|(call, _)| call.criterion() == Some(GetCell));
        marks.any(|reply| observation.is_wrong(reply))
            || cell.and_then(|cell| observation.node.grid.mark(cell))
                == Some(observation.game.get_current_turn())
    };
    match method {
        _ if answer.exception().is_some() => None,
        SetCell if answer.truth().is_some() && is_overwritten() => {
            Some(Cause::Always(Symptom::TakenCellOverwritten))
        }
        GetCell => Some(Cause::Always(Symptom::TakenCellOverwritten)),
        GetCurrentTurn => Some(Cause::Always(Symptom::TakenCellCostsTurn)),
        IsFinished => Some(Cause::RefusedMovesCounted),
        _ => None,
    }
}
