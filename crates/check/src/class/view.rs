//! The board as one method or field of the class reports it.

use noughts_game::{Cell, Rules};

use crate::exercise::{Exercise, Role};
use crate::grid::Grid;
use crate::harness::{Answer, Call};
use crate::parse::guess_layout;

pub struct View {
    /// The cells that differ from a new game's, in reading order.
    pub taken: Vec<Cell>,
    /// The marks, if this method can tell them apart.
    pub marks: Option<Grid>,
}

type Answers<'a> = &'a dyn Fn(Call) -> &'a Answer;

impl View {
    /// `look` is `Call::Peek`, or the bare call of an observer that shows the board.
    pub fn of<'a>(
        exercise: &Exercise,
        look: Call,
        now: Answers<'a>,
        start: Answers<'a>,
    ) -> Option<Self> {
        let (now, start) = (cells(exercise, look, now)?, cells(exercise, look, start)?);
        let index = |cell: Cell| 3 * cell.row() + cell.column();
        let taken: Vec<Cell> =
            Rules::CLASSIC.cells().filter(|&cell| now[index(cell)] != start[index(cell)]).collect();
        let marks = Grid::from_fn(|cell| now[index(cell)].mark(&exercise.marks).flatten());
        Some(Self { marks: (taken_in(marks) == taken).then_some(marks), taken })
    }

    pub fn has_cells_of(&self, grid: Grid) -> bool {
        self.taken == taken_in(grid)
    }
}

fn taken_in(grid: Grid) -> Vec<Cell> {
    Rules::CLASSIC.cells().filter(|&cell| grid.mark(cell).is_some()).collect()
}

/// Returns what the class reports for each of the nine cells.
fn cells(exercise: &Exercise, look: Call, answer: Answers) -> Option<[Answer; 9]> {
    let marks = &exercise.marks;
    let cells: Vec<Answer> = match look.role() {
        None => {
            answer(look).text()?.split_terminator(',').map(|it| Answer::value(it.trim())).collect()
        }
        Some(role @ (Role::Drawing | Role::CellsField)) => {
            let text = answer(look).text()?;
            let grid = exercise
                .template(role)
                .read(text, marks)
                .or_else(|| guess_layout::first_board(text, marks))?;
            Rules::CLASSIC.cells().map(|cell| Answer::of_mark(grid.mark(cell), exercise)).collect()
        }
        Some(_) => {
            let answers = Rules::CLASSIC.cells().map(|cell| answer(look.at(cell)));
            answers.filter(|answer| answer.is_returned()).cloned().collect()
        }
    };
    cells.try_into().ok()
}
