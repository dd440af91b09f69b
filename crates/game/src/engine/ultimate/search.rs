//! The alpha-beta search. It orders and reduces moves by the network's estimates after them.

use super::correction::CorrectionHistory;
use super::evaluator::Evaluator;
use super::network::Network;
use super::pruning;
use crate::engine::model::SearchContext;
use crate::engine::pvs;
use crate::engine::score::{MAX_ESTIMATE, Score, WIN, Window};
use crate::engine::table::{Bound, SearchEntry};
use crate::limit::LimitReached;
use crate::ultimate::{Move, Node};

/// The score of a move after which the other player wins at once.
const LOSES_AT_ONCE: Score = -(WIN - 2);

/// The state of one thread's alpha-beta search.
pub(super) struct AlphaBeta<'a> {
    context: SearchContext<'a>,
    evaluator: Evaluator<'a>,
    corrections: CorrectionHistory,
    /// The moves of every position from the root to the current one, so that none needs a list of its
    /// own.
    moves: Vec<EstimatedMove>,
}

/// A move, and its score without a search, for the player who makes it.
#[derive(Clone, Copy)]
pub(super) struct EstimatedMove {
    pub next: Move,
    pub estimate: Score,
}

impl<'a> AlphaBeta<'a> {
    pub fn new(network: &'a Network, context: SearchContext<'a>) -> Self {
        Self {
            context,
            evaluator: Evaluator::new(network),
            corrections: CorrectionHistory::new(),
            moves: Vec::new(),
        }
    }

    /// Estimates a move in a position where the mover cannot win at once.
    #[inline]
    pub fn estimate(&mut self, node: &Node, next: Move) -> EstimatedMove {
        let child = node.after(next);
        if child.winning_move().is_some() {
            return EstimatedMove { next, estimate: LOSES_AT_ONCE };
        }
        // A player who has no room for a line can at best draw.
        let [best, worst] = [node.turn, child.turn]
            .map(|player| if child.has_room_for_a_line(player) { MAX_ESTIMATE } else { 0 });
        if best == 0 && worst == 0 {
            return EstimatedMove { next, estimate: 0 };
        }
        let estimate = -(self.evaluator.estimate(&child) + self.corrections.get(&child));
        EstimatedMove { next, estimate: estimate.clamp(-worst, best) }
    }

    /// Returns the score of a move, for the player who makes it.
    pub fn search_move(
        &mut self,
        node: &Node,
        EstimatedMove { next, estimate }: EstimatedMove,
        depth: i32,
        reduced_depth: Option<i32>,
        window: Window,
    ) -> Result<Score, LimitReached> {
        if estimate == LOSES_AT_ONCE {
            return Ok(estimate);
        }
        pvs::search_move(depth, reduced_depth, window, |depth, window| {
            // At a leaf, and far outside the window, the estimate is the score.
            if depth <= 0 || pruning::FUTILITY.is_futile(-estimate, depth, window) {
                return Ok(-estimate);
            }
            self.search_position(&node.after(next), -estimate, depth, window)
        })
    }

    /// Returns the score for the player to move, who cannot win at once. Outside the window it is only
    /// a bound. `estimate` is the score without a search.
    fn search_position(
        &mut self,
        node: &Node,
        estimate: Score,
        depth: i32,
        window: Window,
    ) -> Result<Score, LimitReached> {
        if !node.has_room_for_a_line(node.turn) && !node.has_room_for_a_line(node.turn.other()) {
            return Ok(0);
        }
        let hash = node.hash();
        let entry = self.context.table.get(hash);
        if let Some(entry) = entry
            && entry.allows_cutoff(depth, window)
        {
            return Ok(entry.score);
        }
        let table_move = entry.and_then(|entry| Move::on(entry.best?));
        let table_move = table_move.filter(|&next| node.board.check(next).is_ok());

        let first = self.moves.len();
        let result = self.search_moves(node, table_move, depth, window);
        self.moves.truncate(first);
        let (score, best_move) = result?;

        let (bound, stored_move) = if score >= window.beta {
            (Bound::Lower, best_move)
        } else if score <= window.alpha {
            (Bound::Upper, table_move.or(best_move))
        } else {
            (Bound::Exact, best_move)
        };
        // A bound shows that the estimate was off only if the estimate lies beyond it.
        let estimate_was_off = match bound {
            Bound::Lower => score > estimate,
            Bound::Upper => score < estimate,
            Bound::Exact => true,
        };
        if estimate_was_off {
            self.corrections.update(node, score - estimate);
        }
        let best = stored_move.map(Move::cell);
        self.context.table.insert(hash, SearchEntry { score, best, depth, bound });
        Ok(score)
    }

    /// Returns the best score and its move.
    fn search_moves(
        &mut self,
        node: &Node,
        table_move: Option<Move>,
        depth: i32,
        window: Window,
    ) -> Result<(Score, Option<Move>), LimitReached> {
        let move_count = node.board.count_empty(node.board.playable());
        let child_depth = pruning::depth_after_move(depth, move_count);
        let mut best = (-WIN, None);
        let mut best_estimate = -WIN;

        // 1. The table's move often causes a cutoff, so the others are not even estimated before it.
        if let Some(next) = table_move {
            self.context.spend()?;
            let estimated = self.estimate(node, next);
            best_estimate = estimated.estimate;
            best = (self.search_move(node, estimated, child_depth, None, window)?, table_move);
            if best.0 >= window.beta {
                return Ok(best);
            }
        }

        // 2. The other moves are estimated. Next to the leaves, an estimate is enough for a cutoff.
        let first = self.moves.len();
        for next in node.board.moves().filter(|&next| Some(next) != table_move) {
            self.context.spend()?;
            let estimated = self.estimate(node, next);
            if child_depth <= 0 && estimated.estimate >= window.beta {
                return Ok((estimated.estimate, Some(next)));
            }
            best_estimate = best_estimate.max(estimated.estimate);
            self.moves.push(estimated);
        }
        self.moves[first..].sort_unstable_by_key(|estimated| -estimated.estimate);

        // 3. They are searched from the best estimate down. All but the first move are reduced.
        for index in first..self.moves.len() {
            let estimated = self.moves[index];
            let rank = index - first + usize::from(table_move.is_some());
            let penalty = best_estimate - estimated.estimate;
            let reduced_depth = (rank > 0)
                .then(|| child_depth - pruning::late_move_reduction(child_depth, rank, penalty));
            let window = Window { alpha: window.alpha.max(best.0), ..window };
            let score = self.search_move(node, estimated, child_depth, reduced_depth, window)?;
            if score > best.0 {
                best = (score, Some(estimated.next));
            }
            if score >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}
