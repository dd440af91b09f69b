//! The values with which a module fills its boards.

use std::io;

use noughts_game::{Player, Rules};

use crate::exercise::{Exercise, MarkType, Marks, Role};
use crate::grid::Grid;
use crate::harness::{Answer, Call, Harness, Value};

const EMPTY_CONSTANT: &str = "EMPTY";
const MARKS: [Option<Player>; 3] = [None, Some(Player::X), Some(Player::O)];

/// What an empty cell and each player's cell hold.
pub struct MarkValues {
    /// The exercise with these marks, in which calls are written.
    pub exercise: Exercise,
    values: [Value; 3],
}

impl MarkValues {
    /// Takes the module's own constants, such as `X`, `O` and `EMPTY`, if it has all three.
    /// Otherwise it takes the exercise's marks.
    pub fn of(harness: &dyn Harness, exercise: &Exercise) -> io::Result<Self> {
        let names = exercise.marks.names.clone();
        let marks = Marks { kind: MarkType::Constants, names, empty: Some(EMPTY_CONSTANT.into()) };
        let with_constants = Exercise { marks, ..exercise.clone() };
        let answers = harness.ask("", &with_constants, &[MARKS.map(Call::Constant).into()])?;
        let values = answers[0].iter().filter_map(|answer| answer.returned().cloned());
        if let Ok(values @ [_, _, _]) = <[Value; 3]>::try_from(Vec::from_iter(values))
            && (0..3).all(|index| values[index] != values[(index + 1) % 3])
        {
            return Ok(Self { exercise: with_constants, values });
        }
        Ok(Self::as_set(exercise))
    }

    pub(super) fn as_set(exercise: &Exercise) -> Self {
        let text = |name: &String| Value::Text(name.clone());
        let [first, second] = exercise.marks.names.each_ref().map(text);
        let empty = exercise.marks.empty.as_ref().map_or(Value::None, text);
        Self { exercise: exercise.clone(), values: [empty, first, second] }
    }

    pub(super) fn value(&self, mark: Option<Player>) -> &Value {
        &self.values[mark.map_or(0, |player| 1 + player as usize)]
    }

    /// Reads a value as a winner or as `None`. Returns `None` if it is neither.
    pub(super) fn winner(&self, value: &Value) -> Option<Option<Player>> {
        let player = [Player::X, Player::O].into_iter().find(|&it| self.value(Some(it)) == value);
        (player.is_some() || *value == Value::None).then_some(player)
    }

    pub(super) fn board(&self, grid: Grid) -> Value {
        let cells = Rules::CLASSIC.cells().map(|cell| self.value(grid.mark(cell)).clone());
        let cells = Vec::from_iter(cells);
        Value::List(cells.chunks(3).map(|row| Value::List(row.into())).collect())
    }
}

/// Whether the module starts from another kind of board than the exercise's, such as a flat list.
/// Its functions then only happen to have the same names.
pub fn has_other_board(harness: &dyn Harness, marks: &MarkValues) -> io::Result<bool> {
    if !marks.exercise.has(Role::EmptyBoard) {
        return Ok(false);
    }
    let call = Call::Function { role: Role::EmptyBoard, board: Grid::default(), place: None };
    let answers = harness.ask("", &marks.exercise, &[vec![call]])?;
    let is_other = |board: &Value| *board != Value::None && *board != marks.board(Grid::default());
    Ok(Answer::returned(&answers[0][0]).is_some_and(is_other))
}
