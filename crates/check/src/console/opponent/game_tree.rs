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
    // Every position comes after all those that lead to it.
    for index in (0..nodes.len()).rev() {
        if let Some(value) = nodes[index].moves.iter().map(|&(_, next)| -nodes[next].value).max() {
            nodes[index].value = value;
        }
        nodes[index].can_win_at_once =
            nodes[index].moves.iter().any(|&(_, next)| nodes[next].is_won());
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
    /// The result of best play for the player to move: 1 for a win, 0 for a draw and -1 for a loss.
    value: i8,
    can_win_at_once: bool,
}

/// How good a move is. Most computers make either all kinds, or no blunder, or only sound moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveQuality {
    /// It keeps the best result.
    Sound,
    /// It worsens the result, in a way that only shows some moves later.
    Mistake,
    /// It worsens the result, by missing a win in one move or by allowing one.
    Blunder,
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
        let value = if winner(grid).is_some() { -1 } else { 0 };
        Self { position, moves: Vec::new(), ending, last_pair, value, can_win_at_once: false }
    }

    fn is_won(&self) -> bool {
        matches!(self.ending, Some(GameEnding::Win { .. }))
    }

    /// Returns the quality of the move that leads to the position with the index `next`.
    pub fn quality(&self, next: usize) -> MoveQuality {
        let after = &GAME_TREE[next];
        if -after.value == self.value {
            MoveQuality::Sound
        } else if self.can_win_at_once || after.can_win_at_once {
            MoveQuality::Blunder
        } else {
            MoveQuality::Mistake
        }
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

#[test]
fn a_move_is_sound_a_mistake_or_a_blunder() {
    for (moves, expected) in [
        (&[0, 4][..], MoveQuality::Sound),
        (&[0, 1], MoveQuality::Mistake),
        (&[0, 4, 1, 8], MoveQuality::Blunder),
    ] {
        let moves = Vec::from_iter(moves.iter().copied().map(crate::games::position::cell_at));
        let [.., before, after] = path(&moves)[..] else { unreachable!() };
        assert_eq!(GAME_TREE[before].quality(after), expected, "{moves:?}");
    }
}
