//! The positions to try, each with moves that lead to it.

use std::collections::HashSet;

use noughts_game::exercise::norwegian::TicTacToe;
use noughts_game::{Cell, Outcome, Player, Rules};

use crate::grid::Grid;

/// Where each probe needs freshly loaded classes, about this many whole games are tried.
const GAMES_IN_SAMPLE: usize = 150;

/// One in this many of the moves to a position that has been reached already is tried too, for a
/// solution that looks only at the last move. A prime, so that no cell is always left out.
const SPREAD: usize = 13;

pub struct Node {
    pub moves: Vec<(Player, Cell)>,
    /// The index of the node one move earlier, which comes before this one. The first has none.
    pub parent: Option<usize>,
    pub grid: Grid,
    pub outcome: Option<Outcome>,
    /// Other nodes have the same grid, by another last move.
    pub is_first_with_grid: bool,
    /// X began, and the players took turns.
    pub is_ordinary: bool,
}

impl Node {
    pub fn winner(&self) -> Option<Player> {
        if let Some(Outcome::Win(winner)) = self.outcome { Some(winner) } else { None }
    }

    pub fn taken_cells(&self) -> impl Iterator<Item = Cell> {
        self.moves.iter().map(|&(_, cell)| cell)
    }

    fn is_turn_of(&self, player: Player) -> bool {
        self.is_ordinary && self.moves.last().map_or(Player::X, |(last, _)| last.other()) == player
    }

    fn after(&self, index: usize, player: Player, cell: Cell) -> Option<Self> {
        let moves = [&self.moves[..], &[(player, cell)]].concat();
        // Of our two classes, this is the one that lets either player move.
        let mut game = TicTacToe::new();
        moves
            .iter()
            .all(|&(player, cell)| game.make_placement(player, cell.column(), cell.row()))
            .then(|| Self {
                moves,
                parent: Some(index),
                grid: self.grid.with(cell, Some(player)),
                outcome: game.has_won(),
                is_first_with_grid: false,
                is_ordinary: self.is_turn_of(player),
            })
    }
}

/// Every legal position, every move that ends a game, and a spread of the other moves. With
/// `any_order`, also every grid that needs a player to move out of turn.
pub fn all(any_order: bool) -> Vec<Node> {
    let grid = Grid::default();
    let mut nodes = vec![Node {
        moves: vec![],
        parent: None,
        grid,
        outcome: None,
        is_first_with_grid: true,
        is_ordinary: true,
    }];
    let (mut seen, mut repeats) = (HashSet::from([grid]), 0);
    for is_in_turn in [true, false].into_iter().take(1 + usize::from(any_order)) {
        let mut index = 0;
        while index < nodes.len() {
            for (player, cell) in [Player::X, Player::O]
                .into_iter()
                .flat_map(|p| Rules::CLASSIC.cells().map(move |c| (p, c)))
            {
                let node = &nodes[index];
                let is_wanted = if is_in_turn {
                    node.is_turn_of(player)
                } else {
                    !seen.contains(&node.grid.with(cell, Some(player)))
                };
                if node.is_first_with_grid
                    && is_wanted
                    && let Some(child) = node.after(index, player, cell)
                {
                    let is_first_with_grid = seen.insert(child.grid);
                    repeats += usize::from(!is_first_with_grid);
                    if is_first_with_grid || child.outcome.is_some() || repeats % SPREAD == 0 {
                        nodes.push(Node { is_first_with_grid, ..child });
                    }
                }
            }
            index += 1;
        }
    }
    nodes
}

/// The first two moves, and an even spread of whole games.
pub fn sample(nodes: Vec<Node>) -> Vec<Node> {
    let mut is_kept: Vec<bool> = nodes.iter().map(|node| node.moves.len() <= 2).collect();
    let ends: Vec<usize> =
        (0..nodes.len()).filter(|&index| nodes[index].outcome.is_some()).collect();
    for &end in ends.iter().step_by(ends.len() / GAMES_IN_SAMPLE) {
        std::iter::successors(Some(end), |&index| nodes[index].parent)
            .for_each(|index| is_kept[index] = true);
    }
    let new_index = |index: usize| is_kept[..index].iter().filter(|&&is_kept| is_kept).count();
    let kept = nodes.into_iter().zip(&is_kept).filter(|(_, is_kept)| **is_kept);
    kept.map(|(node, _)| Node { parent: node.parent.map(new_index), ..node }).collect()
}
