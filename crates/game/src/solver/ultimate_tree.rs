//! Ultimate tic-tac-toe, as minimax sees it.

use std::cell::RefCell;

use super::minimax::GameTree;
use crate::engine::UltimateEvaluator;
use crate::ultimate::{Move, Node};
use crate::{Cell, Player, Position};

/// The network only chooses the order of the moves, so no result depends on it.
pub(super) struct UltimateTree(RefCell<UltimateEvaluator<'static>>);

impl UltimateTree {
    pub fn new() -> Self {
        Self(UltimateEvaluator::built_in().into())
    }
}

impl GameTree for UltimateTree {
    type Node = Node;
    type Key = [u64; 3];

    fn root(&self, position: &Position) -> Option<Node> {
        Some(Node::new(position.ultimate()?, position.turn()))
    }

    fn turn(&self, node: &Node) -> Player {
        node.turn
    }

    fn max_plies(&self, node: &Node) -> usize {
        node.board.count_empty(node.board.open())
    }

    fn could_win(&self, node: &Node, player: Player) -> bool {
        node.has_room_for_a_line(player)
    }

    fn winning_move(&self, node: &Node) -> Option<Cell> {
        node.winning_move().map(Move::cell)
    }

    fn candidates(&self, node: &Node) -> Vec<Cell> {
        let mut evaluator = self.0.borrow_mut();
        let mut moves = Vec::with_capacity(node.board.count_empty(node.board.playable()));
        for next in node.board.moves() {
            let child = node.after(next);
            let loses = child.winning_move().is_some();
            let score_for_other = if loses { i32::MAX } else { evaluator.estimate(&child) };
            moves.push((score_for_other, next.cell()));
        }
        moves.sort_unstable();
        moves.into_iter().map(|(_, cell)| cell).collect()
    }

    fn key(&self, node: &Node) -> Option<Self::Key> {
        Some(node.key())
    }

    fn with_move<T>(&self, node: &mut Node, cell: Cell, visit: impl FnOnce(&mut Node) -> T) -> T {
        let next = Move::on(cell).expect("every candidate is on the board");
        visit(&mut node.after(next))
    }
}
