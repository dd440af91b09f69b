//! Runs the network incrementally, with the processor's widest SIMD instructions.
//!
//! A move changes few cells, and many positions are never evaluated. So the evaluator remembers the
//! last board that it saw, and recomputes only the cells that differ.

use std::mem::replace;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x16};

use super::input::{self, ENCODER, InputEncoder, LINES, Neighbourhood};
use super::network::{self, Network};
use crate::bits::{BitSet, CellSet};
use crate::engine::dense::Hidden;
use crate::engine::features::{FEATURE_SCALE, Features};
use crate::engine::score::{self, Score};
use crate::threats::{CellShapes, PADDED_CELLS, ThreatBoard};
use crate::{Cell, Player};

/// Evaluates positions with the network, and holds the intermediate results for the last one.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    encoder: &'static InputEncoder,
    /// The set of SIMD instructions to use.
    instructions: Level,
    marks: [CellSet; 2],
    neighbourhoods: [Neighbourhood; PADDED_CELLS],
    /// The shapes from which each cell's features were last computed.
    last_shapes: [u32; PADDED_CELLS],
    /// The neighbourhood from which each cell's features were last computed.
    last_neighbourhoods: [Neighbourhood; PADDED_CELLS],
    /// The cells that have features. All others are taken, or too far from the marks to matter.
    relevant_cells: CellSet,
    /// The shapes of those cells. The others count as taken.
    relevant_shapes: [CellShapes; PADDED_CELLS],
    /// The features of each cell.
    cells: [Features; PADDED_CELLS],
    /// The sum of the squares of those features.
    sum_of_cells: Features,
    /// For each line, the sum of its cells' terms and the bias.
    line_sums: [Features; LINES],
    /// The features of each line.
    lines: [Features; LINES],
    mover: Player,
    hidden: Hidden,
}

/// A move, and how unlikely the network thinks it is to be best. Moves sort with the likeliest
/// first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RankedMove {
    /// How far the move's logit is below that of the likeliest move, in units of `LOGIT_SCALE`.
    pub penalty: i32,
    pub cell: Cell,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            encoder: &ENCODER,
            instructions: Level::new(),
            marks: [CellSet::EMPTY; _],
            neighbourhoods: [0; _],
            last_shapes: [CellShapes::TAKEN.0; _],
            last_neighbourhoods: [0; _],
            relevant_cells: CellSet::EMPTY,
            relevant_shapes: [CellShapes::TAKEN; _],
            cells: [Features::ZERO; _],
            sum_of_cells: Features::ZERO,
            line_sums: [network.empty_line(); _],
            lines: [Features::ZERO; _],
            mover: Player::X,
            hidden: [0.0; _],
        }
    }

    /// Estimates the score for the player to move.
    pub fn estimate(&mut self, board: &ThreatBoard) -> Score {
        self.update_neighbourhoods(board);
        // Two separate dispatches compile to much quicker code than one.
        dispatch!(self.instructions, simd => self.update_features(simd, board));
        let mover = board.turn();
        let log_odds = dispatch!(self.instructions, simd => self.evaluate(simd, mover));
        score::from_log_odds(log_odds)
    }

    /// The same as `ThreatBoard::relevant_cells` for the position last estimated, but already
    /// computed.
    pub fn relevant_cells(&self) -> CellSet {
        self.relevant_cells
    }

    /// Fills `moves` with the moves on `cells` in the position last estimated, in no order.
    /// Those with a penalty above `max_penalty` are left out.
    pub fn rank_moves(&self, cells: CellSet, max_penalty: i32, moves: &mut Vec<RankedMove>) {
        let policy = dispatch!(self.instructions, simd => self.network.policy(simd, &self.hidden, self.mover));
        dispatch!(self.instructions, simd => self.rank_by_policy(simd, &policy, cells, max_penalty, moves));
    }

    fn update_neighbourhoods(&mut self, board: &ThreatBoard) {
        for player in [Player::X, Player::O] {
            let now = board.marks(player);
            let before = replace(&mut self.marks[player as usize], now);
            for mark in (now - before).iter() {
                self.encoder.for_each_neighbour(mark, player, |index, term| {
                    self.neighbourhoods[index] += term
                });
            }
            for mark in (before - now).iter() {
                self.encoder.for_each_neighbour(mark, player, |index, term| {
                    self.neighbourhoods[index] -= term
                });
            }
        }
    }

    /// Recomputes the features of the cells whose surroundings have changed, and updates their
    /// sums.
    #[inline(always)]
    fn update_features(&mut self, simd: impl Simd, board: &ThreatBoard) {
        let changed = differences(simd, &self.last_shapes, board.packed_shapes())
            | differences(simd, &self.last_neighbourhoods, &self.neighbourhoods)
                & self.relevant_cells;
        let network = self.network;
        let mut sum = self.sum_of_cells;
        for index in changed.iter() {
            let shapes = CellShapes(board.packed_shapes()[index]);
            let neighbourhood = self.neighbourhoods[index];
            self.last_shapes[index] = shapes.0;
            self.last_neighbourhoods[index] = neighbourhood;
            let (mut new, mut new_shapes) = (Features::ZERO, CellShapes::TAKEN);
            self.relevant_cells.remove(index);
            if shapes.is_relevant() {
                new = network.features(simd, self.encoder.rows(shapes, neighbourhood));
                new_shapes = shapes;
                self.relevant_cells.insert(index);
            }
            let old = replace(&mut self.cells[index], new);
            let old_shapes = replace(&mut self.relevant_shapes[index], new_shapes);
            sum = sum.plus(simd, &new.squared(simd, FEATURE_SCALE));
            sum = sum.minus(simd, &old.squared(simd, FEATURE_SCALE));
            let [old_rows, new_rows] = [old_shapes, new_shapes].map(input::shape_rows);
            let lines = input::lines_through(Cell::from_index(index));
            for (direction, line) in lines.into_iter().enumerate() {
                self.line_sums[line] = self.line_sums[line]
                    .plus(simd, &network.term_in_line(simd, &new, new_rows[direction]))
                    .minus(simd, &network.term_in_line(simd, &old, old_rows[direction]));
            }
        }
        self.sum_of_cells = sum;
    }

    /// Runs the rest of the network on the features, and returns the log-odds that `mover` wins.
    #[inline(always)]
    fn evaluate(&mut self, simd: impl Simd, mover: Player) -> f32 {
        let mut sum_of_lines = Features::ZERO;
        for (line, sum) in self.lines.iter_mut().zip(&self.line_sums) {
            *line = network::line_features(simd, sum);
            sum_of_lines = sum_of_lines.plus(simd, line);
        }
        self.mover = mover;
        self.hidden = self.network.hidden(simd, [self.sum_of_cells, sum_of_lines], mover);
        self.network.value(&self.hidden)
    }

    #[inline(always)]
    fn rank_by_policy(
        &self,
        simd: impl Simd,
        policy: &[Features; 2],
        cells: CellSet,
        max_penalty: i32,
        moves: &mut Vec<RankedMove>,
    ) {
        let mut max_logit = i32::MIN;
        moves.clear();
        for index in cells.iter() {
            let cell = Cell::from_index(index);
            let mut lines = Features::ZERO;
            let rows = input::shape_rows(self.relevant_shapes[index]);
            for (line, row) in input::lines_through(cell).into_iter().zip(rows) {
                let term = self.network.term_in_policy(simd, &self.lines[line], row);
                lines = lines.plus(simd, &term);
            }
            let logit = network::logit(simd, &self.cells[index], &lines, policy);
            max_logit = max_logit.max(logit);
            moves.push(RankedMove { penalty: -logit, cell });
        }
        // This is `retain` without a branch, which the processor could not predict here.
        let mut kept = 0;
        for index in 0..moves.len() {
            let penalty = moves[index].penalty + max_logit;
            moves[kept] = RankedMove { penalty, ..moves[index] };
            kept += usize::from(penalty <= max_penalty);
        }
        moves.truncate(kept);
    }
}

/// The indices at which `a` and `b` differ.
#[inline(always)]
fn differences<S: Simd>(simd: S, a: &[u32; PADDED_CELLS], b: &[u32; PADDED_CELLS]) -> CellSet {
    const LANES: usize = 16;
    let mut words = [0; _];
    for ((word, a), b) in words.iter_mut().zip(a.as_chunks::<64>().0).zip(b.as_chunks::<64>().0) {
        let mut same = 0;
        for part in 0..64 / LANES {
            let a = u32x16::from_slice(simd, &a[part * LANES..][..LANES]);
            let b = u32x16::from_slice(simd, &b[part * LANES..][..LANES]);
            same |= a.simd_eq(b).to_bitmask() << (part * LANES);
        }
        *word = !same;
    }
    BitSet(words)
}

#[cfg(test)]
mod tests;
