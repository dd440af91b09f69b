//! The calls that an exercise allows, and the right answers to them.

use noughts_game::{Cell, Outcome, Player, Rules};

use super::sequences::Sequence;
use crate::cause::Cause;
use crate::exercise::Role::{self, *};
use crate::exercise::{Aspect, Exercise, MarkType};
use crate::harness::{Answer, Call, MarkArgument};

/// A call in a game, with the right answer.
pub type Step = (Call, Answer);

/// Some of these would land on the board if the row and the column were not each tested.
pub const OFF_THE_BOARD: [[i8; 2]; 8] =
    [[0, 3], [3, 0], [0, -1], [-1, 0], [1, -1], [1, 3], [3, 3], [-1, 3]];

/// Returns the observers that have a right answer in a game played with `mover`.
pub fn observers(exercise: &Exercise, mover: Role) -> Vec<Role> {
    let is_asked = |&role: &Role| exercise.has(role) && (mover == Move || role != Turn);
    Role::OBSERVERS.into_iter().filter(is_asked).collect()
}

/// Every way to call an observer.
pub fn questions(observer: Role) -> Vec<Call> {
    let call = Call::of(observer);
    if observer.takes_a_cell() {
        Rules::CLASSIC.cells().map(|cell| call.at(cell)).collect()
    } else if observer.takes_a_mark() {
        [Player::X, Player::O].map(|player| call.with(MarkArgument::Literal(player))).into()
    } else {
        vec![call]
    }
}

pub fn move_call(mover: Role, (player, cell): (Player, Cell)) -> Call {
    Call::of(mover).with(MarkArgument::Literal(player)).at(cell)
}

/// Returns the calls that make a new game and play the sequence.
pub(super) fn calls_to(sequence: &Sequence, mover: Role) -> Vec<Call> {
    let mut calls = vec![Call::New(0)];
    calls.extend(sequence.moves.iter().map(|&made| move_call(mover, made)));
    calls
}

pub(super) fn of_move(exercise: &Exercise, mover: Role, is_made: bool) -> Answer {
    if exercise.is_void(mover) { Answer::value("void") } else { Answer::truth_of(is_made) }
}

/// Returns the right answer to a call, or `None` if the exercise leaves it open, as with the turn
/// after the end.
pub(super) fn answer(exercise: &Exercise, after: &Sequence, call: Call) -> Option<Answer> {
    let (marks, winner) = (&exercise.marks, after.winner());
    let mark = || call.cell().and_then(|cell| after.grid.mark(cell));
    Some(match call.role()? {
        role @ (CellsField | Drawing) => {
            Answer::Text(exercise.template(role).draw(after.grid, marks))
        }
        MarkAt => Answer::of_mark(mark(), exercise),
        CellIsFree => Answer::truth_of(mark().is_none()),
        CellIsTaken => Answer::truth_of(mark().is_some()),
        Turn if after.outcome.is_none() => Answer::of_mark(Some(after.turn()), exercise),
        Winner
            if after.outcome == Some(Outcome::Draw) && !exercise.judges(Aspect::WinnerOfADraw) =>
        {
            return None;
        }
        Winner if winner.is_none() => Answer::no_winner(exercise),
        Winner => Answer::of_mark(winner, exercise),
        MarkHasLine => {
            Answer::truth_of(winner.is_some_and(|it| call == call.with(MarkArgument::Literal(it))))
        }
        AnyLine => Answer::truth_of(winner.is_some()),
        GameOver => Answer::truth_of(after.outcome.is_some()),
        _ => return None,
    })
}

/// A new game in which the players take turns, with the `observers` asked at the start and after
/// each of the `cells`.
pub fn steps(exercise: &Exercise, mover: Role, cells: &[Cell], observers: &[Role]) -> Vec<Step> {
    let questions: Vec<Call> = observers.iter().copied().flat_map(questions).collect();
    let (mut game, mut steps) = (Sequence::default(), vec![(Call::New(0), Answer::value("void"))]);
    for cell in [None].into_iter().chain(cells.iter().copied().map(Some)) {
        if let Some(cell) = cell {
            let next = game.after(game.turn(), cell);
            let call = move_call(mover, (game.turn(), cell));
            steps.push((call, of_move(exercise, mover, next.is_some())));
            game = next.unwrap_or(game);
        }
        steps.extend(questions.iter().filter_map(|&it| Some((it, answer(exercise, &game, it)?))));
    }
    steps
}

/// Returns the first moves that must be refused, each with the cause to report if it is accepted.
pub(super) fn illegal_first_moves(exercise: &Exercise, mover: Role) -> Vec<(Cause, Call)> {
    let (legal, mut moves) = (move_call(mover, (Player::X, Rules::CLASSIC.centre())), Vec::new());
    if exercise.judges(Aspect::CellsOffTheBoard) {
        moves.extend(OFF_THE_BOARD.map(|place| (Cause::OffBoardNotRefused, legal.at_place(place))));
    }
    if exercise.judges(Aspect::StrangeMarks) && mover == PutMark {
        let strange = MarkArgument::strange(&exercise.marks);
        moves.extend(strange.map(|mark| (Cause::OtherPlayerNotRefused, legal.with(mark))));
    }
    moves
}

/// Calls that each stand alone, on a new game. Of one method, those with a literal come first.
pub fn single_calls(exercise: &Exercise) -> Vec<Step> {
    let indices = Rules::CLASSIC.cells().enumerate();
    let mut steps: Vec<Step> =
        indices.map(|(index, cell)| (Call::of(CellIndex).at(cell), Answer::value(index))).collect();
    let ways = [MarkArgument::Literal, MarkArgument::Copy];
    for way in &ways[..1 + usize::from(exercise.marks.kind == MarkType::String)] {
        steps.extend([Player::X, Player::O].map(|player| {
            let other = Answer::of_mark(Some(player.other()), exercise);
            (Call::of(OtherMark).with(way(player)), other)
        }));
        let call = Call::of(PutMark).with(way(Player::X)).at(Rules::CLASSIC.centre());
        steps.push((call, of_move(exercise, PutMark, true)));
    }
    for mover in exercise.movers() {
        let illegal = illegal_first_moves(exercise, mover).into_iter();
        steps.extend(illegal.map(|(_, call)| (call, of_move(exercise, mover, false))));
    }
    steps.retain(|(call, _)| call.role().is_some_and(|role| exercise.has(role)));
    steps
}
