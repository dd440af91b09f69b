//! All legal positions with the moves between them, by index, so that planning a move is cheap.

use std::collections::HashMap;
use std::sync::LazyLock;

use noughts_game::{Cell, Player, Position, Rules};

use crate::games::position::{free_cells, is_certain_draw, winner, won_lines};
use crate::grid::{Grid, Line};

/// The positions, starting with the empty board.
pub static GAME_TREE: LazyLock<Vec<Node>> = LazyLock::new(|| {
    let mut nodes = vec![Node::new(Position::new(Rules::CLASSIC))];
    let mut indices = HashMap::new();
    let mut next = 0;
    while let Some(position) = nodes.get(next).map(|node| node.position.clone()) {
        for cell in position.legal_moves() {
            let mut after = position.clone();
            if after.play(cell).is_ok() {
                let index = *indices.entry(Grid::of(&after)).or_insert_with(|| {
                    nodes.push(Node::new(after));
                    nodes.len() - 1
                });
                nodes[next].moves.push((cell, index));
            }
        }
        next += 1;
    }
    nodes
});

pub struct Node {
    pub position: Position,
    /// Each legal move, with the index of the position after it.
    pub moves: Vec<(Cell, usize)>,
    pub ending: Option<GameEnding>,
    /// The free cells, if only two are left and a win is still open.
    pub last_pair: Option<[Cell; 2]>,
}

/// A way for a game to end, which a program may get wrong independently of the others.
#[derive(Clone, Copy, PartialEq)]
pub enum GameEnding {
    Win {
        winner: Player,
        line: Line,
        is_ninth_move: bool,
        /// Three empty cells are equal too, and may end a program's search for the winning line.
        empty_line: Option<Line>,
    },
    Draw,
}

impl Node {
    fn new(position: Position) -> Self {
        let grid = Grid::of(&position);
        let ending = position.outcome().map(|_| match winner(grid).zip(won_lines(grid).first()) {
            Some((winner, &line)) => {
                let empty_line =
                    Line::all().find(|it| it.cells().all(|cell| grid.mark(cell).is_none()));
                GameEnding::Win { winner, line, is_ninth_move: grid.is_full(), empty_line }
            }
            None => GameEnding::Draw,
        });
        let pair = Vec::from_iter(free_cells(grid)).try_into().ok();
        let last_pair = pair.filter(|_| ending.is_none() && !is_certain_draw(grid));
        Self { position, moves: Vec::new(), ending, last_pair }
    }

    pub fn after(&self, cell: Cell) -> Option<usize> {
        self.moves.iter().find(|(played, _)| *played == cell).map(|&(_, index)| index)
    }
}

/// Returns the index of the position before each of the `moves`, and after the last.
pub fn path(moves: &[Cell]) -> Vec<usize> {
    let mut path = vec![0];
    for &cell in moves {
        let Some(next) = GAME_TREE[path[path.len() - 1]].after(cell) else { break };
        path.push(next);
    }
    path
}

#[test]
fn a_win_under_an_empty_row_is_an_ending_of_its_own() {
    let ending =
        |moves: [usize; 5]| GAME_TREE[path(&moves.map(crate::games::position::cell_at))[5]].ending;
    assert!(ending([6, 3, 7, 4, 8]) == ending([6, 4, 7, 5, 8]));
    assert!(ending([6, 3, 7, 4, 8]) != ending([6, 0, 7, 4, 8]));
}
