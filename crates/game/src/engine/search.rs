//! Alpha-beta over the moves that the network finds appealing.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::evaluator::{Evaluator, Move};
use super::history::History;
use super::network::Network;
use super::score::{self, LIKELY_WIN, MOST_ESTIMATED, Score, WIN, Window};
use super::table::{Bound, Entry, Table};
use super::tuning::{Tuning, WHOLE};
use crate::bits::CellSet;
use crate::cell::INDEX_COUNT;
use crate::limit::{Budget, Stopped};
use crate::threats::{self, Grid, Threat};
use crate::{Cell, Player};

/// One thread's search.
pub(super) struct Search<'a> {
    pub tuning: &'static Tuning,
    table: &'a Table,
    evaluator: Evaluator<'a>,
    history: History,
    /// The last position on the way here that the network judged: whose turn it was, and the estimate.
    last_estimate: Option<(Player, Score)>,
    budget: Budget,
    /// Set by the first thread when it is done.
    is_over: &'a AtomicBool,
    /// Kept between uses, so that the search does not allocate.
    spare_moves: Vec<Vec<Move>>,
}

impl<'a> Search<'a> {
    pub fn new(
        network: &'a Network,
        table: &'a Table,
        budget: Budget,
        is_over: &'a AtomicBool,
    ) -> Self {
        Self {
            tuning: &super::tuning::BUILT_IN,
            table,
            evaluator: Evaluator::new(network),
            history: History::new(),
            last_estimate: None,
            budget,
            is_over,
            spare_moves: Vec::new(),
        }
    }

    /// The estimate, and the moves that could be best, the most appealing first.
    pub fn first_look(&mut self, grid: &mut Grid, cells: CellSet) -> (Score, Vec<Move>) {
        let (estimate, mut moves) = (self.evaluator.estimate(grid), Vec::new());
        self.evaluator.rate(cells, i32::MAX, &mut moves);
        // The network never learnt these wins, since elsewhere the search finds them without it.
        let four = threats::win_by_fours(grid).map(|(four, _)| four);
        for choice in &mut moves {
            if Some(choice.cell) == four || grid.threat(grid.turn(), choice.cell) == Threat::Fork {
                choice.surprise = -1;
            }
        }
        moves.sort_unstable();
        (estimate, moves)
    }

    /// Principal variation search: a move that is not expected to be best gets a cheap look
    /// first, at the `reduced` depth, which only asks whether it beats `alpha`.
    pub fn score_move(
        &mut self,
        grid: &mut Grid,
        cell: Cell,
        depth: i32,
        reduced: Option<i32>,
        Window { alpha, beta }: Window,
    ) -> Result<Score, Stopped> {
        let mut look = |depth, beta| {
            let window = Window { alpha: score::after_move(beta), beta: score::after_move(alpha) };
            self.score_after(grid, cell, depth, window).map(score::before_move)
        };
        if let Some(reduced) = reduced {
            let mut score = look(reduced, alpha + 1)?;
            if score > alpha && reduced < depth {
                score = look(depth, alpha + 1)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        look(depth, beta)
    }

    /// The table is asked first, since to make a move takes longer.
    fn score_after(
        &mut self,
        grid: &mut Grid,
        cell: Cell,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        self.budget.spend()?;
        if self.is_over.load(Relaxed) {
            return Err(Stopped);
        }
        // Where play is forced, nothing is stored.
        let is_forced = grid.threat(grid.turn(), cell) >= Threat::Four;
        match if is_forced { None } else { self.table.get(grid.hash_after(cell)) } {
            Some(entry) if settles(entry, depth, window) => Ok(entry.score),
            known => grid.trying(cell, |grid| self.score(grid, known, depth, window)),
        }
    }

    /// The score for the player to move. Outside the window it is only a bound.
    fn score(
        &mut self,
        grid: &mut Grid,
        known: Option<Entry>,
        depth: i32,
        window: Window,
    ) -> Result<Score, Stopped> {
        if let Some(score) = self.forced_play(grid, depth, window) {
            return score;
        }
        if known.is_none()
            && let Some((four, plies)) = threats::win_by_fours(grid)
        {
            return Ok(self.remember(grid, WIN - plies, Some(four), 0, Bound::Exact));
        }

        let (tuning, in_danger) = (self.tuning, is_in_danger(grid));
        let judged = (grid.turn(), self.evaluator.estimate(grid));
        let estimate = self.refined(judged, known);
        if tuning.is_a_leaf(depth, in_danger)
            || (!in_danger && tuning.is_futile(estimate, depth, window))
        {
            if known.is_none() {
                self.remember(grid, estimate, None, 0, Bound::Exact);
            }
            return Ok(estimate);
        }

        let favourite = known.and_then(|entry| entry.best);
        let next_depth = tuning.depth_after(depth, in_danger)
            - tuning.cost_of_doubt(estimate, favourite.is_some(), depth, window);
        let mut moves = self.spare_moves.pop().unwrap_or_else(|| Vec::with_capacity(INDEX_COUNT));
        let earlier = self.last_estimate.replace(judged);
        let score = self.try_moves(grid, &mut moves, favourite, [depth, next_depth], window);
        self.last_estimate = earlier;
        self.spare_moves.push(moves);
        score
    }

    /// The network's estimate, drawn towards the last one, and kept within what is `known`.
    fn refined(&self, (mover, own): (Player, Score), known: Option<Entry>) -> Score {
        let last =
            self.last_estimate.map_or(own, |(of, last)| if of == mover { last } else { -last });
        let estimate = own + (last - own) * self.tuning.share_of_last_estimate / WHOLE;
        let is_of_use = |entry: &Entry| entry.score.abs() <= MOST_ESTIMATED;
        known.filter(is_of_use).map_or(estimate, |entry| match entry.bound {
            Bound::AtLeast => estimate.max(entry.score),
            Bound::AtMost => estimate.min(entry.score),
            Bound::Exact => entry.score,
        })
    }

    /// Wins, blocks and forks leave no choice, and use up no depth.
    fn forced_play(
        &mut self,
        grid: &mut Grid,
        depth: i32,
        window: Window,
    ) -> Option<Result<Score, Stopped>> {
        let (mover, other) = (grid.turn(), grid.turn().other());
        if !grid.making(mover, Threat::Win).is_empty() {
            return Some(Ok(WIN - 1));
        }
        let mut blocks = grid.making(other, Threat::Win).iter().map(Cell::from_index);
        match (blocks.next(), blocks.next()) {
            (Some(_), Some(_)) => Some(Ok(2 - WIN)),
            (Some(block), None) => Some(self.score_move(grid, block, depth, None, window)),
            _ if grid.empty().is_empty() => Some(Ok(0)),
            _ => (!grid.making(mover, Threat::Fork).is_empty()).then_some(Ok(WIN - 3)),
        }
    }

    /// Tries the `favourite` from the table first, and then the others by their appeal.
    fn try_moves(
        &mut self,
        grid: &mut Grid,
        moves: &mut Vec<Move>,
        favourite: Option<Cell>,
        [depth, next_depth]: [i32; 2],
        window: Window,
    ) -> Result<Score, Stopped> {
        let (tuning, mover, in_danger) = (self.tuning, grid.turn(), is_in_danger(grid));
        let cells = if in_danger { grid.answers_to_forks() } else { self.evaluator.in_play() };
        if cells.is_empty() {
            return Ok(if in_danger { 4 - WIN } else { 0 });
        }
        self.evaluator.rate(cells, if in_danger { i32::MAX } else { tuning.most_surprise }, moves);
        self.history.adjust(mover, moves, tuning.weight_of_history);
        if let Some(choice) = moves.iter_mut().find(|choice| Some(choice.cell) == favourite) {
            choice.surprise = -1;
        }
        moves.sort_unstable();

        let next_depth = next_depth - tuning.cost_of_choosing(moves);
        let depth_for = |grid: &Grid, cell| next_depth + tuning.gain_of(grid.threat(mover, cell));
        let share = if in_danger { tuning.reduction_of_a_defence } else { WHOLE };
        let extended = depth.min(depth_for(grid, moves[0].cell) + tuning.gain_of_the_first(moves));
        let mut best =
            (self.score_move(grid, moves[0].cell, extended, None, window)?, moves[0].cell);
        let mut tried = 1;
        while let Some(choice) = moves.get(tried).filter(|_| best.0 < window.beta) {
            let next_depth = depth_for(grid, choice.cell);
            let reduced = tuning.reduced(next_depth, tried, choice.surprise, share);
            let is_lost = best.0 < -MOST_ESTIMATED;
            if !(is_lost && in_danger) && tuning.is_too_late(depth, reduced, tried, is_lost) {
                break;
            }
            let window = Window { alpha: window.alpha.max(best.0), ..window };
            let score = self.score_move(grid, choice.cell, next_depth, Some(reduced), window)?;
            if score > best.0 {
                best = (score, choice.cell);
            }
            tried += 1;
        }

        let (mut score, cell) = best;
        if score >= window.beta && tried > 1 {
            self.history.learn(mover, &moves[..tried], cell, depth);
        }
        if score < window.beta.min(-LIKELY_WIN) && tried < cells.len() {
            // A move that was not tried might hold.
            score = -LIKELY_WIN;
        }
        let (bound, cell) = match score {
            _ if score >= window.beta => (Bound::AtLeast, cell),
            _ if score <= window.alpha => (Bound::AtMost, favourite.unwrap_or(cell)),
            _ => (Bound::Exact, cell),
        };
        Ok(self.remember(grid, score, Some(cell), depth, bound))
    }

    fn remember(
        &self,
        grid: &Grid,
        score: Score,
        best: Option<Cell>,
        depth: i32,
        bound: Bound,
    ) -> Score {
        self.table.insert(grid.hash(), Entry { score, best, depth, bound });
        score
    }
}

/// Whether the other player has a fork ready.
pub(super) fn is_in_danger(grid: &Grid) -> bool {
    !grid.making(grid.turn().other(), Threat::Fork).is_empty()
}

/// The moves that could be best, where nobody is about to win.
pub(super) fn choices(grid: &Grid) -> CellSet {
    if is_in_danger(grid) { grid.answers_to_forks() } else { grid.in_play() }
}

fn settles(entry: Entry, depth: i32, Window { alpha, beta }: Window) -> bool {
    let is_sure = entry.depth >= depth || score::is_forced(entry.score);
    is_sure
        && match entry.bound {
            Bound::AtLeast => entry.score >= beta,
            Bound::AtMost => entry.score <= alpha,
            Bound::Exact => true,
        }
}
