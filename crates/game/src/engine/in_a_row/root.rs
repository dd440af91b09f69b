//! The root of the search: which moves it starts with, and the principal variation of each.

use super::evaluator::RankedMove;
use super::network::Network;
use super::pruning::{self, MoveContext};
use super::search::{self, AlphaBeta};
use crate::bits::CellSet;
use crate::engine::model::{LateMove, Model, RootMove, RootSearch, SearchContext};
use crate::engine::score::{MAX_ESTIMATE, Score, WIN, Window};
use crate::engine::table::SearchTable;
use crate::limit::LimitReached;
use crate::threats::{self, ThreatBoard, ThreatLevel};
use crate::{Cell, Position};

/// The search is more confident than self-play bears out, so its log-odds are multiplied by this.
const CALIBRATION: f64 = 0.8;

impl Model for Network {
    fn root_cells(&self, position: &Position) -> CellSet {
        if !position.rules().rule().is_won_by_adding_marks() {
            return CellSet::EMPTY;
        }
        let board = &ThreatBoard::new(position);
        let mover = board.turn();
        // With nothing to build on or to block, a search has nothing to compare, so the centre will do.
        let most_central =
            position.legal_moves().min_by_key(|cell| cell.distance(position.rules().centre()));
        let by_priority = [
            board.cells_with(mover, ThreatLevel::Win),
            board.cells_with(mover.other(), ThreatLevel::Win),
            search::candidate_moves(board),
            board.cells_with(mover.other(), ThreatLevel::Fork),
            most_central.into_iter().map(Cell::index).collect(),
        ];
        by_priority.into_iter().find(|cells| !cells.is_empty()).unwrap_or(CellSet::EMPTY)
    }

    fn new_search<'a>(
        &'a self,
        position: &Position,
        context: SearchContext<'a>,
    ) -> Option<Box<dyn RootSearch + 'a>> {
        let search = AlphaBeta::new(self, context);
        Some(Box::new(Root { search, board: ThreatBoard::new(position) }))
    }

    fn principal_variation(
        &self,
        table: &SearchTable,
        position: &Position,
        cell: Cell,
    ) -> Vec<Cell> {
        line_from(table, &mut ThreatBoard::new(position), cell)
    }

    fn calibration(&self) -> f64 {
        CALIBRATION
    }
}

struct Root<'a> {
    search: AlphaBeta<'a>,
    board: ThreatBoard,
}

impl RootSearch for Root<'_> {
    fn root_moves(&mut self, cells: CellSet) -> Vec<RootMove> {
        let (score, moves) = self.search.evaluate_root(&mut self.board, cells);
        let root_move = |RankedMove { cell, penalty }| RootMove { cell, penalty, score };
        moves.into_iter().map(root_move).collect()
    }

    fn search_root_move(
        &mut self,
        RootMove { cell, penalty, .. }: RootMove,
        depth: i32,
        late: Option<LateMove>,
    ) -> Result<Option<Score>, LimitReached> {
        let child_depth = pruning::depth_after_move(depth, search::must_defend(&self.board));
        let mut window = Window { alpha: -WIN, beta: WIN };
        let mut reduced_depth = None;
        if let Some(LateMove { rank, alpha }) = late {
            let reduced = child_depth
                - pruning::late_move_reduction(child_depth, rank, penalty, MoveContext::Root);
            if alpha >= -MAX_ESTIMATE && pruning::is_pruned(depth, reduced, rank, false) {
                return Ok(None);
            }
            window.alpha = alpha;
            reduced_depth = Some(reduced);
        }
        self.search.search_move(&mut self.board, cell, child_depth, reduced_depth, window).map(Some)
    }
}

/// The move on `cell`, and the play that the search expects after it.
fn line_from(table: &SearchTable, board: &mut ThreatBoard, cell: Cell) -> Vec<Cell> {
    let mut line = vec![cell];
    if board.threat(board.turn(), cell) != ThreatLevel::Win {
        board.with_move(cell, |board| {
            if let Some(next) = expected_move(table, board) {
                line.extend(line_from(table, board, next));
            }
        });
    }
    line
}

/// The forced move, or else the best move in the table. Forced moves are never stored there.
fn expected_move(table: &SearchTable, board: &mut ThreatBoard) -> Option<Cell> {
    let mover = board.turn();
    let first = |board: &ThreatBoard, player, threat| {
        board.cells_with(player, threat).first().map(Cell::from_index)
    };
    let stored = table.get(board.hash()).and_then(|entry| entry.best);
    let expected = first(board, mover, ThreatLevel::Win)
        .or(first(board, mover.other(), ThreatLevel::Win))
        .or(first(board, mover, ThreatLevel::Fork))
        .or(stored.filter(|cell| board.empty().contains(cell.index())))
        .or_else(|| threats::win_by_fours(board).map(|(four, _)| four));
    if expected.is_none() && search::candidate_moves(board).is_empty() {
        // No move stops every fork, so the line shows one of them being blocked.
        return first(board, mover.other(), ThreatLevel::Fork);
    }
    expected
}
