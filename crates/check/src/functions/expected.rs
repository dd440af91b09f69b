//! The calls that each function gets, and whether an answer to one is right.

use std::sync::Arc;

use noughts_game::{Cell, Outcome, Player, Rules};

use super::marks::MarkValues;
use super::positions::{Node, POSITIONS};
use crate::cause::Cause;
use crate::class::expected::OFF_THE_BOARD;
use crate::exercise::Role::{self, *};
use crate::exercise::{Aspect, Exercise};
use crate::games::position::{after, cell_at, reached};
use crate::harness::{Answer, Call, Value};

/// One call of a function.
#[derive(Clone, Copy)]
pub struct Case {
    pub role: Role,
    /// The index of the board among all positions.
    pub position: usize,
    /// The move, as a row and a column from 0.
    pub place: Option<[i8; 2]>,
}

pub type Reply = (Case, Arc<Answer>);

/// How an answer compares with the right one.
pub enum Judgement {
    Right,
    /// It means the right thing, but has another type than the exercise asks.
    OtherType {
        expected: Answer,
        cause: Cause,
    },
    /// An illegal move or a finished board is treated like any other.
    NotNoticed {
        expected: Answer,
        cause: Cause,
    },
    Wrong {
        expected: Answer,
        cause: Option<Cause>,
    },
}

/// Returns the calls for which the exercise prescribes an answer, with the fewest marks first.
/// Illegal moves come after all legal ones.
pub fn cases(exercise: &Exercise, role: Role) -> Vec<Case> {
    let is_prescribed = |&position: &usize| {
        let node = &POSITIONS[position];
        match role {
            EmptyBoard => position == 0,
            PlayerToMove | LegalMoves | NextBoard => node.is_open(),
            ValueOfBoard => !node.is_open(),
            WinnerOfBoard if node.sequence.outcome == Some(Outcome::Draw) => {
                exercise.judges(Aspect::WinnerOfADraw)
            }
            _ => true,
        }
    };
    let positions = (0..POSITIONS.len()).filter(is_prescribed);
    if role != NextBoard {
        return positions.map(|position| Case { role, position, place: None }).collect();
    }
    let on_the_board = Rules::CLASSIC.cells().map(|cell| [cell.row() as i8, cell.column() as i8]);
    let mut cases = Vec::new();
    for position in positions {
        cases.extend(on_the_board.clone().map(|it| Case { role, position, place: Some(it) }));
        if POSITIONS[position].sequence.moves.len() <= 1
            && exercise.judges(Aspect::CellsOffTheBoard)
        {
            cases.extend(OFF_THE_BOARD.map(|it| Case { role, position, place: Some(it) }));
        }
    }
    let (mut legal, mut illegal): (Vec<_>, Vec<_>) =
        cases.into_iter().partition(|it| it.is_legal());
    illegal.retain(|case| case.call().cell().is_none() || exercise.judges(Aspect::TakenCells));
    legal.append(&mut illegal);
    legal
}

/// Returns a call of each function with its right answer, to show students.
pub fn examples(exercise: &Exercise) -> Vec<(Call, Answer)> {
    // X can complete the top row, and then does.
    let [open, won] = [&[0, 3, 1, 4][..], &[0, 3, 1, 4, 2]].map(|game| {
        let grid = reached(&Vec::from_iter(game.iter().copied().map(cell_at)));
        POSITIONS.iter().position(|node| node.sequence.grid == grid).unwrap_or_default()
    });
    let mut cases = Vec::from_iter(exercise.roles().map(|role| match role {
        EmptyBoard => Case { role, position: 0, place: None },
        WinnerOfBoard | BoardIsOver | ValueOfBoard => Case { role, position: won, place: None },
        _ => Case { role, position: open, place: (role == NextBoard).then_some([0, 2]) },
    }));
    cases.sort_by_key(|case| case.position);
    let marks = MarkValues::as_set(exercise);
    let example = |case: Case| match case.judge(&Answer::NotCalled, &marks) {
        Judgement::Wrong { expected, .. } => Some((case.call(), expected)),
        _ => None,
    };
    cases.into_iter().filter_map(example).collect()
}

impl Case {
    pub fn node(self) -> &'static Node {
        &POSITIONS[self.position]
    }

    pub fn call(self) -> Call {
        Call::Function { role: self.role, board: self.node().sequence.grid, place: self.place }
    }

    /// Whether the call has no move, or one on a free cell.
    pub fn is_legal(self) -> bool {
        let is_free = |cell| self.node().sequence.grid.mark(cell).is_none();
        self.place.is_none() || self.call().cell().is_some_and(is_free)
    }

    /// Whether the call has an illegal move, or asks for a move in a game that is over.
    pub fn is_exceptional(self) -> bool {
        !self.is_legal() || self.role == BestMove && !self.node().is_open()
    }

    pub fn judge(self, answer: &Answer, marks: &MarkValues) -> Judgement {
        let (sequence, value) = (&self.node().sequence, answer.returned());
        let expected = match self.role {
            LegalMoves => return self.judge_legal_moves(value, &marks.exercise),
            BestMove => return self.judge_best_move(value, &marks.exercise),
            NextBoard if !self.is_legal() => return self.judge_illegal_move(answer),
            PlayerToMove => marks.value(Some(sequence.turn())).clone(),
            WinnerOfBoard => {
                sequence.winner().map_or(Value::None, |it| marks.value(Some(it)).clone())
            }
            BoardIsOver if value.and_then(Value::truth) == Some(!self.node().is_open()) => {
                return Judgement::Right;
            }
            BoardIsOver => Value::Bool(!self.node().is_open()),
            ValueOfBoard => Value::Number(match sequence.winner() {
                Some(Player::X) => 1,
                Some(Player::O) => -1,
                None => 0,
            }),
            _ => {
                marks.board(self.call().cell().map_or(sequence.grid, |it| after(sequence.grid, it)))
            }
        };
        if value == Some(&expected) {
            return Judgement::Right;
        }
        Judgement::Wrong { expected: Answer::of_function(expected), cause: None }
    }

    fn judge_illegal_move(self, answer: &Answer) -> Judgement {
        let expected = Answer::AnyException;
        let cause = match self.call().cell() {
            _ if answer.exception().is_some() => return Judgement::Right,
            _ if !answer.is_returned() => return Judgement::Wrong { expected, cause: None },
            Some(_) => Cause::NoExceptionForTakenCell,
            None => Cause::OffBoardNotRefused,
        };
        Judgement::NotNoticed { expected, cause }
    }

    fn judge_legal_moves(self, value: Option<&Value>, exercise: &Exercise) -> Judgement {
        let sorted = |mut moves: Vec<Value>| {
            moves.sort();
            moves.dedup();
            moves
        };
        let right =
            sorted(self.node().moves.iter().map(|&(cell, _)| tuple(cell, exercise)).collect());
        let given =
            value.and_then(Value::items).map(|it| sorted(it.iter().map(as_tuple).collect()));
        let is_meant = given.as_ref() == Some(&right);
        let expected = Answer::of_function(Value::Set(right));
        match value {
            Some(Value::Set(_)) if is_meant => Judgement::Right,
            _ if is_meant => Judgement::OtherType { expected, cause: Cause::NotASet },
            _ => Judgement::Wrong { expected, cause: None },
        }
    }

    fn judge_best_move(self, value: Option<&Value>, exercise: &Exercise) -> Judgement {
        let node = self.node();
        if !node.is_open() {
            if value == Some(&Value::None) {
                return Judgement::Right;
            }
            let expected = Answer::of_function(Value::None);
            return Judgement::NotNoticed { expected, cause: Cause::FinishedBoardNotNoticed };
        }
        let best = Vec::from_iter(node.best_moves().map(|cell| tuple(cell, exercise)));
        match value {
            Some(value) if best.contains(value) => Judgement::Right,
            Some(value) if best.contains(&as_tuple(value)) => {
                Judgement::OtherType { expected: Answer::AnyOf(best), cause: Cause::NotATuple }
            }
            _ => {
                let is_lost = node.value == Outcome::Win(node.sequence.turn().other());
                let gives_up = is_lost && value == Some(&Value::None);
                let cause = gives_up.then_some(Cause::NoMoveWhenLost);
                Judgement::Wrong { expected: Answer::AnyOf(best), cause }
            }
        }
    }
}

/// Returns the move as the exercise writes it.
fn tuple(cell: Cell, exercise: &Exercise) -> Value {
    let numbers = exercise.cells.numbers([cell.row() as i8, cell.column() as i8]);
    Value::Tuple(numbers.map(|number| Value::Number(number.into())).into())
}

/// Converts a list to a tuple, and leaves any other value as it is.
fn as_tuple(value: &Value) -> Value {
    if let Value::List(items) = value { Value::Tuple(items.clone()) } else { value.clone() }
}
