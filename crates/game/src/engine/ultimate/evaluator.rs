//! Runs the network incrementally, with the processor's widest SIMD instructions.
//!
//! For each player to move, the evaluator remembers the last position that it saw, and updates only the
//! slots that differ.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16};

use super::input::{self, ALL_BLANK, BoardPatterns, PATTERN_TABLE, PatternTable, SLOTS};
use super::network::{Accumulator, BUILT_IN, Network};
use crate::bits::BitSet;
use crate::engine::features::Features;
use crate::engine::score::{self, Score};
use crate::ultimate::Node;

/// Estimates positions of Ultimate tic-tac-toe without searching.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    pattern_table: &'static PatternTable,
    /// The set of SIMD instructions to use.
    instructions: Level,
    /// The last position with X to move, and the last with O to move.
    last: [LastPosition; 2],
}

#[derive(Clone, Copy)]
struct LastPosition {
    patterns: [BoardPatterns; 9],
    /// The sum of the embeddings of the small boards' slots.
    sums: Accumulator,
}

impl Evaluator<'static> {
    /// An evaluator with the committed weights.
    pub fn built_in() -> Self {
        Self::new(&BUILT_IN)
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let blank = LastPosition { patterns: [ALL_BLANK; 9], sums: [Features::ZERO; _] };
        Self {
            network,
            pattern_table: &PATTERN_TABLE,
            instructions: Level::new(),
            last: [blank; 2],
        }
    }

    /// Estimates the score for the player to move.
    pub fn estimate(&mut self, node: &Node) -> Score {
        score::from_log_odds(dispatch!(self.instructions, simd => self.log_odds(simd, node)))
    }

    #[inline(always)]
    fn log_odds(&mut self, simd: impl Simd, node: &Node) -> f32 {
        let patterns = self.pattern_table.patterns(simd, node);
        let last = &mut self.last[node.turn as usize];
        let mut sums = last.sums;
        for (board, slot) in differences(simd, &last.patterns, &patterns) {
            let removed =
                self.network.embedding(input::row(board, slot, last.patterns[board][slot]));
            let added = self.network.embedding(input::row(board, slot, patterns[board][slot]));
            for ((sum, added), removed) in sums.iter_mut().zip(added).zip(removed) {
                *sum = sum.plus(simd, added).minus(simd, removed);
            }
        }
        *last = LastPosition { patterns, sums };
        self.network.log_odds(simd, &sums, self.pattern_table.due_row(node))
    }
}

/// The small boards and slots in which `a` and `b` differ. They are gathered as bits first, since the
/// processor could not predict a branch for each.
#[inline(always)]
fn differences<S: Simd>(
    simd: S,
    a: &[BoardPatterns; 9],
    b: &[BoardPatterns; 9],
) -> impl Iterator<Item = (usize, usize)> + use<S> {
    let mut bits = 0_u128;
    for board in 0..9 {
        let same = u8x16::from_slice(simd, &a[board]).simd_eq(u8x16::from_slice(simd, &b[board]));
        bits |= u128::from((!same).to_bitmask()) << (board * SLOTS);
    }
    let indices = BitSet([bits as u64, (bits >> u64::BITS) as u64]).iter();
    indices.map(|index| (index / SLOTS, index % SLOTS))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::super::network::{WIDTH, Weights};
    use super::*;
    use crate::engine::features::{FEATURE_SCALE, quantize};
    use crate::engine::layers::Layers;
    use crate::{Cell, Position, Rules};

    fn node(position: &Position) -> Node {
        Node::new(position.ultimate().unwrap(), position.turn())
    }

    /// Evaluates the network from scratch, one number at a time.
    fn naive_log_odds(weights: &Weights, node: &Node) -> f32 {
        let (rows, images) = (input::rows(node), input::symmetric_rows());
        let feature = |image: usize, i: usize| {
            let of_row = |&row: &usize| weights.embeddings[usize::from(images[row][image])][i];
            let sum: i16 = rows.iter().map(|row| quantize(of_row(row), FEATURE_SCALE)).sum();
            (f32::from(sum.clamp(0, 127)) / 128.0).powi(2)
        };
        let inputs =
            Vec::from_iter((0..WIDTH).map(|i| (0..8).map(|it| feature(it, i)).sum::<f32>()));
        let hidden = |j: usize| {
            let sum: f32 = (0..WIDTH).map(|i| inputs[i] * weights.hidden[i][j]).sum();
            (sum + weights.hidden_bias[j]).max(0.0)
        };
        (0..weights.value.len()).map(|j| hidden(j) * weights.value[j]).sum()
    }

    #[test]
    fn move_by_move_it_agrees_with_a_naive_version_and_with_a_mirror_image() {
        let weights = Weights::built_in();
        let mut widest = Evaluator::built_in();
        let mut baseline = Evaluator { instructions: Level::baseline(), ..Evaluator::built_in() };
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for _ in 0..4 {
            let mut position = Position::new(Rules::ULTIMATE);
            let mut turned = position.clone();
            while let Some(cell) = position.legal_moves().choose(&mut rng) {
                let estimate = widest.estimate(&node(&position));
                assert_eq!(estimate, baseline.estimate(&node(&turned)), "{position}");
                let naive = score::from_log_odds(naive_log_odds(&weights, &node(&position)));
                assert!(estimate.abs_diff(naive) <= 2, "{position}: {estimate} and {naive}");
                position = position.after(cell);
                turned = turned.after(Cell::at(cell.column(), 8 - cell.row()));
            }
        }
    }
}
