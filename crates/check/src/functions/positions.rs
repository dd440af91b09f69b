//! All legal positions, with the best moves in each.

use std::collections::HashMap;
use std::sync::LazyLock;

use noughts_game::{Cell, Limit, Outcome, Position, Rules, solver};

use crate::class::sequences::{self, Sequence};
use crate::games::position::{after, free_cells};
use crate::grid::Grid;

/// The positions by their number of marks, starting with the empty board.
pub static POSITIONS: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let mut all = sequences::all(false);
    all.retain(|sequence| !sequence.is_repeat);
    let indices: HashMap<Grid, usize> = all.iter().map(|it| it.grid).zip(0..).collect();
    let node = |sequence: Sequence| {
        let cells = free_cells(sequence.grid).filter(|_| sequence.outcome.is_none());
        let moves = cells.map(|cell| (cell, indices[&after(sequence.grid, cell)])).collect();
        Node { moves, value: value(&sequence), sequence }
    };
    all.into_iter().map(node).collect()
});

pub struct Node {
    pub sequence: Sequence,
    /// Each legal move, with the index of the position after it.
    pub moves: Vec<(Cell, usize)>,
    /// How the game ends if both play perfectly.
    pub value: Outcome,
}

impl Node {
    pub fn is_open(&self) -> bool {
        self.sequence.outcome.is_none()
    }

    /// The moves that keep the value, however long a win takes after them.
    pub fn best_moves(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().filter(|(_, after)| POSITIONS[*after].value == self.value).map(|it| it.0)
    }
}

fn value(sequence: &Sequence) -> Outcome {
    let mut position = Position::new(Rules::CLASSIC);
    for &(_, cell) in &sequence.moves {
        position.play(cell).expect("a sequence has only legal moves");
    }
    let solution = solver::solve(&position, &Limit::none());
    solution.expect("the solver has no limit").value.outcome()
}
