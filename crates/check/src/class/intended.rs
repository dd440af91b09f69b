//! Finds the exercise that a student has really solved, with other cell numbers or other marks. The
//! answers after each first move show such mistakes, which affect a whole class.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io;
use std::sync::Arc;

use noughts_game::{Cell, Player, Rules};

use super::expected;
use super::under_test::ClassUnderTest;
use super::view::View;
use crate::cause::Cause;
use crate::exercise::Role::{self, *};
use crate::exercise::{CellNumbering, CodeLanguage, Exercise, Marks, Order};
use crate::fault::Fault;
use crate::harness::{Answer, Call, MarkArgument};
use crate::verdict::MinorMistake;

/// The exercise as a student understood it, and the minor mistakes that separate it from the real one.
pub struct IntendedExercise {
    pub exercise: Exercise,
    pub mistakes: Vec<MinorMistake>,
    /// The methods that count otherwise than the moves do, and so mislead whatever calls them.
    pub unreliable: Vec<Role>,
}

type Replies = HashMap<Call, Arc<Answer>>;

/// What is answered in a new game, and after a first move with each pair of numbers from 0 to 3.
struct FirstMoves<'a> {
    exercise: &'a Exercise,
    start: Replies,
    after: HashMap<Call, Replies>,
}

/// Returns the exercise that the student has really solved, or `None` if no minor mistake is seen.
pub fn find(class: &ClassUnderTest) -> io::Result<Option<IntendedExercise>> {
    let (asked, first) = (class.exercise, FirstMoves::of(class)?);
    let Some((mover, moves)) =
        asked.movers().filter_map(|it| Some((it, first.of_mover(it)?))).last()
    else {
        return Ok(None);
    };
    let mut meant = Exercise { cells: moves, ..asked.clone() };
    let mut seen = Vec::new();
    for criterion in &mut meant.criteria {
        let role = criterion.role;
        let counting = match role {
            Move | PutMark => first.of_mover(role),
            CellIndex => first.countings().find(|&counting| first.gives_indices(counting)),
            _ => first.countings().find(|&it| first.shows(mover, moves, Call::of(role), it)),
        };
        seen.extend(counting.map(|counting| (role, counting)));
        criterion.cells = counting.unwrap_or(moves);
    }
    let sharing = |has_mistake: &dyn Fn(CellNumbering) -> bool| {
        let mut roles: Vec<Role> =
            seen.iter().filter(|it| has_mistake(it.1)).map(|it| it.0).collect();
        let all = roles.clone();
        roles.retain(|&role| !class.depends_on(role).iter().any(|other| all.contains(other)));
        roles.sort_by_key(|&role| Reverse(asked.criterion(role).map(|it| it.weight)));
        roles
    };
    let mut mistakes = vec![
        (Cause::counted_from(1 - asked.cells.from), sharing(&|it| it.from != asked.cells.from)),
        (Cause::Fault(Fault::RowAndColumnSwapped), sharing(&|it| it.order != asked.cells.order)),
    ];
    let counting_of = |role| seen.iter().find(|it| it.0 == role).map(|it| it.1);
    if let Some(marks) = first.marks(mover, moves, counting_of(MarkAt)) {
        let is_swapped = marks.player(&asked.marks.names[0]) == Some(Player::O);
        let is_respelt =
            marks.empty != asked.marks.empty || !asked.marks.names.contains(&marks.names[0]);
        mistakes.push((
            Cause::OStarts,
            [asked.starter(), Turn].into_iter().filter(|_| is_swapped).collect(),
        ));
        mistakes.push((
            Cause::OtherMarks,
            [MarkAt, mover].into_iter().filter(|_| is_respelt).collect(),
        ));
        meant.marks = marks;
    }
    // A drawing takes no numbers, so if it is transposed, all else is turned to match it.
    if counting_of(Drawing).is_some_and(|drawn| drawn.order != asked.cells.order) {
        meant.cells = meant.cells.transposed();
        meant.criteria.iter_mut().for_each(|it| it.cells = it.cells.transposed());
    }
    let is_out_of_step = |&&(role, it): &&(Role, CellNumbering)| {
        role.takes_a_cell() && it != moves && it != asked.cells
    };
    let unreliable = seen.iter().filter(is_out_of_step).map(|it| it.0).collect();
    mistakes.retain(|(_, roles)| !roles.is_empty());
    let mistakes: Vec<MinorMistake> =
        mistakes.into_iter().map(|(cause, roles)| MinorMistake::new(cause, roles)).collect();
    Ok((!mistakes.is_empty()).then_some(IntendedExercise { exercise: meant, mistakes, unreliable }))
}

fn first_move(mover: Role) -> Call {
    Call::of(mover).with(MarkArgument::Literal(Player::X))
}

/// The call with the numbers that `counting` gives its cell.
fn counted(call: Call, counting: CellNumbering) -> Call {
    let place = |cell: Cell| counting.numbers([cell.row() as i8, cell.column() as i8]);
    call.cell().map_or(call, |cell| call.at_place(place(cell)))
}

fn answer(replies: &Replies, call: Call) -> &Answer {
    replies.get(&call).map_or(&Answer::NotCalled, |answer| answer)
}

impl<'a> FirstMoves<'a> {
    fn of(class: &ClassUnderTest<'a>) -> io::Result<Self> {
        let mut raw = class.exercise.clone();
        raw.criteria
            .iter_mut()
            .for_each(|it| it.cells = CellNumbering { order: Order::RowFirst, from: 0 });
        let everywhere =
            |call: Call| (0..16).map(move |place| call.at_place([place / 4, place % 4]));
        let mut questions = vec![Call::Peek];
        for role in expected::observers(&raw, raw.mover())
            .into_iter()
            .chain(raw.has(CellIndex).then_some(CellIndex))
        {
            match role {
                _ if role.takes_a_cell() => questions.extend(everywhere(Call::of(role))),
                CellsField | Drawing | Turn => questions.push(Call::of(role)),
                _ => {}
            }
        }
        let moves: Vec<Call> = raw.movers().map(first_move).flat_map(everywhere).collect();
        let probe = |first: Call| [&[Call::Reload, Call::New(0), first], &questions[..]].concat();
        let probes: Vec<_> = [Call::Use(0)].iter().chain(&moves).copied().map(probe).collect();
        let answers = ClassUnderTest { exercise: &raw, ..*class }.ask(&probes)?;
        let mut replies =
            probes.into_iter().zip(answers).map(|(p, a)| p.into_iter().zip(a).collect());
        let start = replies.next().unwrap_or_default();
        Ok(Self {
            exercise: class.exercise,
            start,
            after: moves.into_iter().zip(replies).collect(),
        })
    }

    /// Returns the four ways to number cells, with the exercise's own first.
    fn countings(&self) -> impl Iterator<Item = CellNumbering> {
        let own = self.exercise.cells;
        [own, own.transposed(), own.shifted(), own.shifted().transposed()].into_iter()
    }

    fn view(&self, made: Call, look: Call, counting: CellNumbering) -> Option<View> {
        let (now, start) = (self.after.get(&made)?, &self.start);
        let [now, start] =
            [now, start].map(|replies| move |call| answer(replies, counted(call, counting)));
        View::of(self.exercise, look, &now, &start)
    }

    /// Whether each first move changes just its own cell, if `mover` and `look` count as given.
    fn shows(
        &self,
        mover: Role,
        moves: CellNumbering,
        look: Call,
        counting: CellNumbering,
    ) -> bool {
        let is_turned = look.role() == Some(Drawing) && counting.order != self.exercise.cells.order;
        let place = |cell: &Cell| {
            if is_turned { (cell.column(), cell.row()) } else { (cell.row(), cell.column()) }
        };
        look.role().is_none_or(Role::shows_the_board)
            && Rules::CLASSIC.cells().all(|cell| {
                let view = self.view(counted(first_move(mover).at(cell), moves), look, counting);
                view.is_some_and(|view| {
                    view.taken.iter().map(place).eq([(cell.row(), cell.column())])
                })
            })
    }

    /// Finds how a move method numbers cells. The class's array may be in either order, so it can
    /// only confirm the right numbering.
    fn of_mover(&self, mover: Role) -> Option<CellNumbering> {
        let own = self.exercise.cells;
        let is_shown = |moves, counting| {
            let observers = self.exercise.roles().filter(|it| counting == own || it.takes_a_cell());
            observers.map(Call::of).any(|look| self.shows(mover, moves, look, counting))
        };
        let is_cleared = !self.exercise.has(CellsField) && self.shows(mover, own, Call::Peek, own);
        // In Python an index of -1 wraps round, so methods that all subtract 1 agree with each other.
        let wraps = self.exercise.language == CodeLanguage::Python
            && self.shows(mover, own.shifted(), Call::Peek, own);
        (is_cleared.then_some(own))
            .or(wraps.then_some(own.shifted()))
            .or_else(|| self.countings().find(|&moves| is_shown(moves, own)))
            .or_else(|| is_shown(own.shifted(), own.shifted()).then_some(own.shifted()))
    }

    fn gives_indices(&self, counting: CellNumbering) -> bool {
        Rules::CLASSIC.cells().enumerate().all(|(index, cell)| {
            *answer(&self.start, counted(Call::of(CellIndex).at(cell), counting))
                == Answer::value(index)
        })
    }

    /// The marks that the class uses, given how its method that reads a cell counts, if that works.
    fn marks(
        &self,
        mover: Role,
        moves: CellNumbering,
        reads: Option<CellNumbering>,
    ) -> Option<Marks> {
        let (mut marks, centre) = (self.exercise.marks.clone(), Rules::CLASSIC.centre());
        let made = counted(first_move(mover).at(centre), moves);
        let looks = [(MarkAt, reads), (Drawing, Some(moves)), (CellsField, Some(moves))];
        let shown: Vec<Player> = (looks.into_iter())
            .filter_map(|(role, counting)| {
                self.view(made, Call::of(role), counting?)?.marks?.mark(centre)
            })
            .collect();
        let is_turn_of_first =
            answer(&self.start, Call::of(Turn)).mark(&marks) == Some(Some(Player::X));
        if mover == Move && !is_turn_of_first && !shown.is_empty() && !shown.contains(&Player::X) {
            marks.names.reverse();
        }
        let read = |replies| Some(answer(replies, counted(Call::of(MarkAt).at(centre), reads?)));
        let (empty, first) = match (read(&self.start), read(self.after.get(&made)?)) {
            (Some(Answer::Char(empty)), Some(Answer::Char(first))) => (Some(empty), Some(first)),
            // Python may write an empty cell in any way.
            (Some(Answer::Mark(_)), Some(Answer::Text(first))) => (None, Some(first)),
            _ => (None, None),
        };
        if let Some(first) = first.filter(|first| marks.player(first) == Some(Player::X)) {
            let is_capital = *first == first.to_uppercase();
            if *first != marks.names[0] {
                marks.names = marks
                    .names
                    .map(|it| if is_capital { it.to_uppercase() } else { it.to_lowercase() });
            }
            marks.empty = empty.cloned().or(marks.empty);
        }
        (marks != self.exercise.marks).then_some(marks)
    }
}
