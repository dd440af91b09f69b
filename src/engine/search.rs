//! Alpha-beta, ever deeper, over the most appealing moves.

use super::judge::{self, DECIDED, WIN};
use super::table::{Bound, Entry, Table};
use crate::Cell;
use crate::bits::CellSet;
use crate::limit::{Budget, Stopped};
use crate::threats::{Grid, Threat};

/// Depth is counted in quarters, since a reply with little choice costs less than a move.
const MOVE: i32 = 4;
const FORCED_BLOCK: i32 = 3;
const DEFENCE: i32 = 2;

// For each quarter of depth, how far an estimate is taken to be able to fall or rise.
// These, and the other sizes in this file, were tuned by self-play on 15×15.
const LIKELY_FALL: i32 = 8;
const LIKELY_RISE: i32 = 110;

pub(super) struct Search {
    budget: Budget,
    table: Table,
}

impl Search {
    pub fn new(budget: Budget) -> Self {
        Self { budget, table: Table::new() }
    }

    /// Brings the best of `moves` to the front, searching deeper until the budget is spent.
    pub fn sort_best_first(&mut self, grid: &mut Grid, moves: &mut [Cell], max_depth: i32) {
        for depth in 1..=max_depth {
            match self.round(grid, moves, depth * MOVE) {
                Ok(score) if score.abs() < DECIDED => {}
                _ => break,
            }
        }
    }

    fn round(&mut self, grid: &mut Grid, moves: &mut [Cell], depth: i32) -> Result<i32, Stopped> {
        let mut best = -WIN;
        for rank in 0..moves.len() {
            let reduction = if best > -DECIDED { reduction(depth, rank) / 2 } else { 0 };
            let score = grid.trying(moves[rank], |grid| {
                self.score_move(grid, depth - MOVE, reduction, (best, WIN), rank == 0)
            })?;
            if score > best {
                best = score;
                moves[..=rank].rotate_right(1);
            }
        }
        Ok(best)
    }

    /// Scores the move just made, for its maker. All but the first move get a cheap
    /// look first, which only asks whether they beat the best so far.
    fn score_move(
        &mut self,
        grid: &mut Grid,
        depth: i32,
        reduction: i32,
        (alpha, beta): (i32, i32),
        is_first: bool,
    ) -> Result<i32, Stopped> {
        let mut look =
            |depth, beta: i32| self.score(grid, depth, -beta, -alpha).map(|score| later(-score));
        if !is_first {
            let mut score = look(depth - reduction, alpha + 1)?;
            if score > alpha && reduction > 0 {
                score = look(depth, alpha + 1)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        look(depth, beta)
    }

    /// The score for the player to move.
    fn score(
        &mut self,
        grid: &mut Grid,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        self.budget.spend()?;
        let (mover, other) = (grid.turn(), grid.turn().other());
        if !grid.making(mover, Threat::Win).is_empty() {
            return Ok(WIN - 1);
        }
        let mut blocks = grid.making(other, Threat::Win).iter().map(Cell::from_index);
        if let Some(block) = blocks.next() {
            if blocks.next().is_some() {
                return Ok(2 - WIN);
            }
            return grid.trying(block, |grid| {
                self.score_move(grid, depth - FORCED_BLOCK, 0, (alpha, beta), true)
            });
        }
        if !grid.making(mover, Threat::Fork).is_empty() {
            return Ok(WIN - 3);
        }

        let known = self.table.get(grid.hash());
        if let Some(entry) = known {
            let score = i32::from(entry.score);
            let settles = match entry.bound {
                Bound::AtLeast => score >= beta,
                Bound::AtMost => score <= alpha,
                Bound::Exact => true,
            };
            if settles && (i32::from(entry.depth) >= depth || score.abs() > DECIDED) {
                return Ok(score);
            }
        } else if let Some(moves) = judge::win_by_fours(grid) {
            return Ok(WIN - moves);
        }

        let in_danger = !grid.making(other, Threat::Fork).is_empty();
        let estimate = judge::estimate(grid);
        let is_cheap_look = beta - alpha == 1 && beta.abs() < DECIDED;
        let is_far_off =
            estimate - LIKELY_FALL * depth >= beta || estimate + LIKELY_RISE * (depth + 1) <= alpha;
        if depth <= 0 || (is_cheap_look && is_far_off && !in_danger) {
            return Ok(estimate);
        }
        self.search_moves(grid, depth, (alpha, beta), known.map(|entry| entry.best), in_danger)
    }

    fn search_moves(
        &mut self,
        grid: &mut Grid,
        depth: i32,
        (alpha, beta): (i32, i32),
        favourite: Option<Cell>,
        in_danger: bool,
    ) -> Result<i32, Stopped> {
        let cells = if in_danger { defences(grid) } else { grid.in_line_with_marks() };
        let mut moves = grid.ranked(cells);
        if let Some(place) = moves.iter().position(|&cell| Some(cell) == favourite) {
            moves[..=place].rotate_right(1);
        }
        let Some(&first) = moves.first() else { return Ok(0) };

        let cost = if in_danger { DEFENCE } else { MOVE };
        let width = (7 + depth / 3) as usize;
        let (mut best, mut best_move) = (-WIN, first);
        for (rank, cell) in moves.into_iter().enumerate() {
            // While every move so far loses, look further afield for a way out.
            let is_safe = best > -DECIDED;
            if !in_danger && rank >= if is_safe { width } else { 3 * width } {
                break;
            }
            let reduction = if is_safe && !in_danger { reduction(depth, rank) } else { 0 };
            let window = (alpha.max(best), beta);
            let score = grid.trying(cell, |grid| {
                self.score_move(grid, depth - cost, reduction, window, rank == 0)
            })?;
            if score > best {
                (best, best_move) = (score, cell);
                if best >= beta {
                    break;
                }
            }
        }
        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let depth = depth.min(i8::MAX.into()) as i8;
        self.table.insert(Entry {
            hash: grid.hash(),
            score: best as i16,
            depth,
            bound,
            best: best_move,
        });
        Ok(best)
    }
}

/// The moves that may stop a fork: the cells it needs, or a four in return.
fn defences(grid: &Grid) -> CellSet {
    let (mover, other) = (grid.turn(), grid.turn().other());
    let forks = grid.making(other, Threat::Fork);
    let touches_all = |&index: &usize| {
        forks.iter().all(|fork| {
            judge::in_line(Cell::from_index(fork), Cell::from_index(index), grid.line_length())
        })
    };
    let blocks: CellSet =
        grid.making_at_least(other, Threat::Four).iter().filter(touches_all).collect();
    let blocks = if blocks.is_empty() { forks } else { blocks };
    blocks | grid.making_at_least(mover, Threat::Four)
}

/// How much less deeply to look at a move that comes late in the order.
fn reduction(depth: i32, rank: usize) -> i32 {
    if depth <= MOVE || rank < 2 { 0 } else { (depth.ilog2() * rank.ilog2()) as i32 }
}

/// A forced result, seen from one move earlier.
fn later(score: i32) -> i32 {
    if score.abs() > DECIDED { score - score.signum() } else { score }
}
