//! The root of the search: which moves it starts with, and the principal variation of each.

use super::network::Network;
use super::pruning;
use super::search::AlphaBeta;
use crate::bits::CellSet;
use crate::engine::model::{LateMove, Model, RootMove, RootSearch, SearchContext};
use crate::engine::score::{PLY, Score, WIN, Window};
use crate::engine::table::SearchTable;
use crate::limit::LimitReached;
use crate::ultimate::{Move, Node};
use crate::{Cell, Position};

/// The log-odds of a score agree with how self-play ends, so they need no scaling.
const CALIBRATION: f64 = 1.0;

impl Model for Network {
    fn root_cells(&self, position: &Position) -> CellSet {
        let wins: CellSet = position.winning_moves().map(Cell::index).collect();
        if wins.is_empty() { position.legal_moves().map(Cell::index).collect() } else { wins }
    }

    fn new_search<'a>(
        &'a self,
        position: &Position,
        context: SearchContext<'a>,
    ) -> Option<Box<dyn RootSearch + 'a>> {
        let node = Node::new(position.ultimate()?, position.turn());
        Some(Box::new(Root { search: AlphaBeta::new(self, context), node }))
    }

    fn principal_variation(
        &self,
        table: &SearchTable,
        position: &Position,
        cell: Cell,
    ) -> Vec<Cell> {
        let mut line = vec![cell];
        let mut position = position.after(cell);
        while position.outcome().is_none()
            && let Some(next) = expected_move(table, &position)
            && position.play(next).is_ok()
        {
            line.push(next);
        }
        line
    }

    fn calibration(&self) -> f64 {
        CALIBRATION
    }
}

/// A move that wins at once, or else the best move in the table. That may be illegal, since another
/// position may have the same hash.
fn expected_move(table: &SearchTable, position: &Position) -> Option<Cell> {
    let node = Node::new(position.ultimate()?, position.turn());
    node.winning_move().map(Move::cell).or_else(|| table.get(node.hash())?.best)
}

struct Root<'a> {
    search: AlphaBeta<'a>,
    node: Node,
}

impl RootSearch for Root<'_> {
    fn root_moves(&mut self, cells: CellSet) -> Vec<RootMove> {
        let mut moves = Vec::new();
        for next in self.node.board.moves().filter(|next| cells.contains(next.cell().index())) {
            let score = self.search.estimate(&self.node, next).estimate;
            moves.push(RootMove { cell: next.cell(), penalty: 0, score });
        }
        moves.sort_by_cached_key(|root_move| -i64::from(root_move.score));
        let best_score = moves.first().map_or(0, |best| best.score);
        for root_move in &mut moves {
            root_move.penalty = best_score - root_move.score;
        }
        moves
    }

    fn search_root_move(
        &mut self,
        root_move: RootMove,
        depth: i32,
        late: Option<LateMove>,
    ) -> Result<Option<Score>, LimitReached> {
        let Some(next) = Move::on(root_move.cell) else { return Ok(None) };
        let estimated = self.search.estimate(&self.node, next);
        let depth = depth - PLY;
        let window = Window { alpha: late.map_or(-WIN, |late| late.alpha), beta: WIN };
        let reduced_depth = late
            .map(|late| depth - pruning::late_move_reduction(depth, late.rank, root_move.penalty));
        self.search.search_move(&self.node, estimated, depth, reduced_depth, window).map(Some)
    }
}
