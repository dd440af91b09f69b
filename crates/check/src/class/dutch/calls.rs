//! The calls of the Dutch exercise, and what our own class answers to them.

use noughts_game::exercise::dutch::TicTacToe;
use noughts_game::{Cell, Rules};

use crate::class::interference::Step;
use crate::criterion::Criterion::{self, *};
use crate::java::{Answer, Call};

/// The methods that only ask. `isFinished` is last, since some solutions keep the winner that it finds.
pub const OBSERVERS: [Criterion; 6] =
    [ToString, GetCell, IsEmpty, GetCurrentTurn, GetWinner, IsFinished];

pub fn at(method: Criterion, cell: Cell) -> Call {
    Call::at(method, [cell.row(), cell.column()].map(|place| place as i8 + 1))
}

pub fn cell_of(call: Call) -> Option<Cell> {
    let Call::Member { numbers: Some([row, column]), .. } = call else { return None };
    Rules::CLASSIC.cell(row as usize - 1, column as usize - 1)
}

/// Every way to call an observer.
pub fn of(observer: Criterion) -> impl Iterator<Item = Call> {
    let takes_a_cell = matches!(observer, GetCell | IsEmpty);
    let on_cells =
        Rules::CLASSIC.cells().filter(move |_| takes_a_cell).map(move |cell| at(observer, cell));
    on_cells.chain((!takes_a_cell).then_some(Call::of(observer)))
}

pub fn make(game: &mut TicTacToe, cell: Cell) -> bool {
    game.set_cell(cell.row() + 1, cell.column() + 1)
}

/// `None` where the exercise asks for nothing: it is nobody's turn once the game is over.
pub fn expected(game: &TicTacToe, call: Call) -> Option<Answer> {
    let place = cell_of(call).map(|cell| (cell.row() + 1, cell.column() + 1));
    match (call.criterion()?, place) {
        (GetCell, Some((row, column))) => Some(Answer::of_mark(game.get_cell(row, column))),
        (IsEmpty, Some((row, column))) => Some(Answer::value(game.is_empty(row, column))),
        (GetCurrentTurn, _) => {
            (!game.is_finished()).then(|| Answer::value(game.get_current_turn()))
        }
        (GetWinner, _) => Some(Answer::of_mark(game.get_winner())),
        (IsFinished, _) => Some(Answer::value(game.is_finished())),
        (ToString, _) => Some(Answer::Text(game.to_string())),
        _ => None,
    }
}

/// A new game and `moves`, with the `observers` asked at the start and after each.
pub fn steps(moves: &[Cell], observers: &[Criterion]) -> Vec<Step> {
    let mut game = TicTacToe::new();
    let mut steps = vec![(Call::New(0), Answer::value("void"))];
    for cell in [None].into_iter().chain(moves.iter().copied().map(Some)) {
        steps.extend(cell.map(|cell| (at(SetCell, cell), Answer::value(make(&mut game, cell)))));
        let calls = observers.iter().flat_map(|&observer| of(observer));
        steps.extend(calls.filter_map(|call| Some((call, expected(&game, call)?))));
    }
    steps
}
