//! The alpha-beta search, over the moves that the network thinks likely.

use super::evaluator::{Evaluator, RankedMove};
use super::history::History;
use super::network::Network;
use super::pruning::{self, MoveContext};
use crate::bits::CellSet;
use crate::cell::INDEX_COUNT;
use crate::engine::model::SearchContext;
use crate::engine::pvs;
use crate::engine::score::{LIKELY_WIN, MAX_ESTIMATE, Score, WIN, Window};
use crate::engine::table::{Bound, SearchEntry};
use crate::limit::LimitReached;
use crate::threats::{self, ThreatBoard, ThreatLevel};
use crate::{Cell, Player};

/// Penalties start at 0, so a move with this one is sorted before all others.
const SEARCH_FIRST: i32 = -1;

/// The state of one thread's alpha-beta search.
pub(super) struct AlphaBeta<'a> {
    context: SearchContext<'a>,
    evaluator: Evaluator<'a>,
    history: History,
    /// The mover and the network's estimate in the nearest evaluated ancestor of the current
    /// position.
    ancestor_estimate: Option<(Player, Score)>,
    /// Lists that are reused, so that the search does not allocate.
    move_list_pool: Vec<Vec<RankedMove>>,
}

/// What the search of a position's moves needs to know besides the board.
struct Node {
    last_move: Cell,
    /// The best move of an earlier search.
    table_move: Option<Cell>,
    depth: i32,
    /// The depth that is left after a move, before any reduction or extension of its own.
    child_depth: i32,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(network: &'a Network, context: SearchContext<'a>) -> Self {
        Self {
            context,
            evaluator: Evaluator::new(network),
            history: History::new(),
            ancestor_estimate: None,
            move_list_pool: Vec::new(),
        }
    }

    /// Returns the network's estimate of the root, and the moves on `cells` with the likeliest
    /// first.
    pub fn evaluate_root(
        &mut self,
        board: &mut ThreatBoard,
        cells: CellSet,
    ) -> (Score, Vec<RankedMove>) {
        let estimate = self.evaluator.estimate(board);
        let mut moves = Vec::new();
        self.evaluator.rank_moves(cells, i32::MAX, &mut moves);
        // The network was not trained on wins by fours or forks, which are found without it.
        let winning_four = threats::win_by_fours(board).map(|(four, _)| four);
        for ranked in &mut moves {
            let is_fork = board.threat(board.turn(), ranked.cell) == ThreatLevel::Fork;
            if is_fork || Some(ranked.cell) == winning_four {
                ranked.penalty = SEARCH_FIRST;
            }
        }
        moves.sort_unstable();
        (estimate, moves)
    }

    /// Returns the score of the move on `cell`, for the player who makes it.
    pub fn search_move(
        &mut self,
        board: &mut ThreatBoard,
        cell: Cell,
        depth: i32,
        reduced_depth: Option<i32>,
        window: Window,
    ) -> Result<Score, LimitReached> {
        pvs::search_move(depth, reduced_depth, window, |depth, window| {
            self.search_child(board, cell, depth, window)
        })
    }

    /// Returns the score of the position after the move on `cell`, for the player to move there.
    /// The table is probed before the move is made, since making it takes longer.
    fn search_child(
        &mut self,
        board: &mut ThreatBoard,
        cell: Cell,
        depth: i32,
        window: Window,
    ) -> Result<Score, LimitReached> {
        self.context.spend()?;
        // A position with a forced reply is never stored.
        let forces_reply = board.threat(board.turn(), cell) >= ThreatLevel::Four;
        let entry =
            if forces_reply { None } else { self.context.table.get(board.hash_after(cell)) };
        match entry {
            Some(entry) if entry.allows_cutoff(depth, window) => Ok(entry.score),
            _ => board
                .with_move(cell, |board| self.search_position(board, cell, entry, depth, window)),
        }
    }

    /// Returns the score for the player to move. Outside the window it is only a bound.
    /// `entry` is what the table holds for this position.
    fn search_position(
        &mut self,
        board: &mut ThreatBoard,
        last_move: Cell,
        entry: Option<SearchEntry>,
        depth: i32,
        window: Window,
    ) -> Result<Score, LimitReached> {
        // 1. Wins, blocks and forks leave no choice, and use up no depth.
        if let Some(score) = self.search_forced(board, depth, window)? {
            return Ok(score);
        }

        // 2. A position that is new to the table gets a quick search for a win by fours.
        if entry.is_none()
            && let Some((four, plies)) = threats::win_by_fours(board)
        {
            self.store(board, WIN - plies, Some(four), 0, Bound::Exact);
            return Ok(WIN - plies);
        }

        // 3. At a leaf, and far outside the window, the network's estimate is the score.
        let is_defending = must_defend(board);
        if !is_defending && let Some(score) = entry.and_then(|it| futile_score(it, depth, window)) {
            return Ok(score);
        }
        let raw_estimate = self.evaluator.estimate(board);
        let estimate = self.adjust_estimate(board.turn(), raw_estimate, entry);
        if pruning::is_leaf(depth, is_defending)
            || (!is_defending && pruning::FUTILITY.is_futile(estimate, depth, window))
        {
            if entry.is_none() {
                self.store(board, estimate, None, 0, Bound::Exact);
            }
            return Ok(estimate);
        }

        // 4. Otherwise the moves are searched, less deep if the position is unlikely to matter.
        let table_move = entry.and_then(|entry| entry.best);
        let child_depth = pruning::depth_after_move(depth, is_defending)
            - pruning::fail_low_reduction(estimate, window)
            - pruning::internal_iterative_reduction(depth, table_move.is_some());
        let mut moves =
            self.move_list_pool.pop().unwrap_or_else(|| Vec::with_capacity(INDEX_COUNT));
        let earlier_estimate = self.ancestor_estimate.replace((board.turn(), raw_estimate));
        let node = Node { last_move, table_move, depth, child_depth };
        let score = self.search_moves(board, &mut moves, node, window);
        self.ancestor_estimate = earlier_estimate;
        self.move_list_pool.push(moves);
        score
    }

    /// Returns the score if the mover can win, must block or can fork, or if the board is full.
    fn search_forced(
        &mut self,
        board: &mut ThreatBoard,
        depth: i32,
        window: Window,
    ) -> Result<Option<Score>, LimitReached> {
        let mover = board.turn();
        if !board.cells_with(mover, ThreatLevel::Win).is_empty() {
            return Ok(Some(WIN - 1));
        }
        let mut blocks =
            board.cells_with(mover.other(), ThreatLevel::Win).iter().map(Cell::from_index);
        Ok(match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => Some(-(WIN - 2)),
            (Some(block), None) => Some(self.search_move(board, block, depth, None, window)?),
            _ if board.empty().is_empty() => Some(0),
            _ if !board.cells_with(mover, ThreatLevel::Fork).is_empty() => Some(WIN - 3),
            _ => None,
        })
    }

    /// Moves the network's estimate a quarter of the way to that of the ancestor, which evens out
    /// errors. Then keeps it within the bound that a shallower search left in `entry`.
    fn adjust_estimate(
        &self,
        mover: Player,
        raw_estimate: Score,
        entry: Option<SearchEntry>,
    ) -> Score {
        let ancestor = match self.ancestor_estimate {
            Some((player, score)) if player == mover => score,
            Some((_, score)) => -score,
            None => raw_estimate,
        };
        let estimate = raw_estimate + (ancestor - raw_estimate) / 4;
        match entry {
            Some(entry) if entry.score.abs() <= MAX_ESTIMATE => match entry.bound {
                Bound::Lower => estimate.max(entry.score),
                Bound::Upper => estimate.min(entry.score),
                Bound::Exact => entry.score,
            },
            _ => estimate,
        }
    }

    /// Searches the `table_move` first and then the others by their penalty, and stores the result.
    /// `moves` is only a buffer.
    fn search_moves(
        &mut self,
        board: &mut ThreatBoard,
        moves: &mut Vec<RankedMove>,
        Node { last_move, table_move, depth, child_depth }: Node,
        window: Window,
    ) -> Result<Score, LimitReached> {
        let mover = board.turn();
        let is_defending = must_defend(board);
        let cells =
            if is_defending { board.fork_defences() } else { self.evaluator.relevant_cells() };
        if cells.is_empty() {
            return Ok(if is_defending { -(WIN - 4) } else { 0 });
        }
        let max_penalty = if is_defending { i32::MAX } else { pruning::MAX_PENALTY };
        self.evaluator.rank_moves(cells, max_penalty, moves);
        self.history.adjust(board, last_move, moves);
        if let Some(ranked) = moves.iter_mut().find(|ranked| Some(ranked.cell) == table_move) {
            ranked.penalty = SEARCH_FIRST;
        }
        moves.sort_unstable();

        let child_depth = child_depth - pruning::branching_reduction(moves);
        let depth_for = |board: &ThreatBoard, cell| {
            child_depth + pruning::threat_extension(board.threat(mover, cell))
        };
        let context = if is_defending { MoveContext::Defence } else { MoveContext::Normal };

        // The first move gets the whole window, and the others are reduced or pruned.
        let mut best_move = moves[0].cell;
        let first_depth =
            depth.min(depth_for(board, best_move) + pruning::singular_extension(moves));
        let mut best_score = self.search_move(board, best_move, first_depth, None, window)?;
        let mut tried = 1;
        while tried < moves.len() && best_score < window.beta {
            let RankedMove { penalty, cell } = moves[tried];
            let full_depth = depth_for(board, cell);
            let reduced_depth =
                full_depth - pruning::late_move_reduction(full_depth, tried, penalty, context);
            let all_lose = best_score < -MAX_ESTIMATE;
            let must_try_all = all_lose && is_defending;
            if !must_try_all && pruning::is_pruned(depth, reduced_depth, tried, all_lose) {
                break;
            }
            let window = Window { alpha: window.alpha.max(best_score), ..window };
            let score = self.search_move(board, cell, full_depth, Some(reduced_depth), window)?;
            if score > best_score {
                best_score = score;
                best_move = cell;
            }
            tried += 1;
        }

        if best_score >= window.beta {
            best_score = pruning::damped_cutoff_score(best_score, depth, window);
            if tried > 1 {
                self.history.update(board, last_move, &moves[..tried], best_move, depth);
            }
        }
        if best_score < window.beta.min(-LIKELY_WIN) && tried < cells.len() {
            // The loss is not certain, since a move that was pruned might save the game.
            best_score = -LIKELY_WIN;
        }
        let (bound, stored_move) = if best_score >= window.beta {
            (Bound::Lower, best_move)
        } else if best_score <= window.alpha {
            (Bound::Upper, table_move.unwrap_or(best_move))
        } else {
            (Bound::Exact, best_move)
        };
        self.store(board, best_score, Some(stored_move), depth, bound);
        Ok(best_score)
    }

    fn store(
        &self,
        board: &ThreatBoard,
        score: Score,
        best: Option<Cell>,
        depth: i32,
        bound: Bound,
    ) {
        self.context.table.insert(board.hash(), SearchEntry { score, best, depth, bound });
    }
}

/// The exact score of a shallower search, if that shows a deeper one to be futile. The network then
/// need not be run.
fn futile_score(entry: SearchEntry, depth: i32, window: Window) -> Option<Score> {
    let is_futile = entry.bound == Bound::Exact
        && entry.score.abs() <= MAX_ESTIMATE
        && pruning::FUTILITY.is_futile(entry.score, depth, window);
    is_futile.then_some(entry.score)
}

/// Whether the other player threatens to fork.
pub(super) fn must_defend(board: &ThreatBoard) -> bool {
    !board.cells_with(board.turn().other(), ThreatLevel::Fork).is_empty()
}

/// The moves that could be best, in a position where nobody can win at once.
pub(super) fn candidate_moves(board: &ThreatBoard) -> CellSet {
    if must_defend(board) { board.fork_defences() } else { board.relevant_cells() }
}
