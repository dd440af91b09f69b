//! The root of the search: which moves it starts with, iterative deepening over them, and the
//! principal variation of each.

use super::evaluator::RankedMove;
use super::pruning::{self, MoveContext};
use super::score::{self, MAX_ESTIMATE, PLY, Score, WIN, Window};
use super::search::{self, AlphaBeta};
use super::table::{MAX_DEPTH, SearchTable};
use crate::bits::CellSet;
use crate::limit::LimitReached;
use crate::threats::{self, ThreatBoard, ThreatLevel};
use crate::{Cell, Position};

/// Once the result is forced, this many more iterations look for a quicker win or a longer defence.
const ITERATIONS_AFTER_FORCED_RESULT: usize = 3;

/// A move at the root of the search.
#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub cell: Cell,
    /// How far the network's logit for the move is below that of the likeliest move.
    pub penalty: i32,
    /// The score from the last iteration in which the move was among the best.
    pub score: Score,
}

/// The moves that could be best. There is at least one, unless the game is over or has a rule that
/// the engine cannot play.
pub(super) fn root_cells(board: &ThreatBoard, position: &Position) -> CellSet {
    if !position.rules().rule().is_won_by_adding_marks() {
        return CellSet::EMPTY;
    }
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

/// Searches the moves on `cells` ever deeper, until the budget is spent or the result is forced.
/// Returns them with the best `count` in front.
pub(super) fn iterative_deepening(
    search: &mut AlphaBeta,
    board: &mut ThreatBoard,
    cells: CellSet,
    count: usize,
    first_depth: i32,
) -> Vec<RootMove> {
    let (score, moves) = search.evaluate_root(board, cells);
    let mut moves: Vec<RootMove> = moves
        .into_iter()
        .map(|RankedMove { cell, penalty }| RootMove { cell, penalty, score })
        .collect();
    let mut forced_iterations = 0;
    for depth in (first_depth..MAX_DEPTH).step_by(PLY as usize) {
        if search_to_depth(search, board, &mut moves, count, depth).is_err() {
            break;
        }
        if moves.iter().take(count).all(|root_move| score::is_forced(root_move.score)) {
            forced_iterations += 1;
        }
        if forced_iterations > ITERATIONS_AFTER_FORCED_RESULT {
            break;
        }
    }
    moves
}

/// Runs one iteration. The first `count` moves get exact scores, and the others only have to show
/// whether they beat the last of those.
fn search_to_depth(
    search: &mut AlphaBeta,
    board: &mut ThreatBoard,
    moves: &mut [RootMove],
    count: usize,
    depth: i32,
) -> Result<(), LimitReached> {
    let child_depth = pruning::depth_after_move(depth, search::must_defend(board));
    for index in 0..moves.len() {
        let RootMove { cell, penalty, .. } = moves[index];
        let mut alpha = -WIN;
        let mut reduced_depth = None;
        if index >= count {
            alpha = moves[count - 1].score;
            let rank = index + 1 - count;
            let reduced = child_depth
                - pruning::late_move_reduction(child_depth, rank, penalty, MoveContext::Root);
            if alpha >= -MAX_ESTIMATE && pruning::is_pruned(depth, reduced, rank, false) {
                continue;
            }
            reduced_depth = Some(reduced);
        }
        let window = Window { alpha, beta: WIN };
        let score = search.search_move(board, cell, child_depth, reduced_depth, window)?;
        if score > alpha {
            moves[index].score = score;
            let new_index =
                moves[..index.min(count)].partition_point(|better| better.score >= score);
            moves[new_index..=index].rotate_right(1);
        }
    }
    Ok(())
}

/// The move on `cell`, and the play that the search expects after it.
pub(super) fn principal_variation(
    table: &SearchTable,
    board: &mut ThreatBoard,
    cell: Cell,
) -> Vec<Cell> {
    let mut line = vec![cell];
    if board.threat(board.turn(), cell) != ThreatLevel::Win {
        board.with_move(cell, |board| {
            if let Some(next) = expected_move(table, board) {
                line.extend(principal_variation(table, board, next));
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
