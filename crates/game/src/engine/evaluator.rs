//! Keeps the network up to date with a search, with the processor's widest vector instructions.
//!
//! A move changes few cells, and many positions need no judging. So the evaluator remembers the last
//! grid that it saw, and works out again only the cells that differ.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x16};

use super::network::{Features, Network, Summary, Sums};
use super::score::{self, Score};
use crate::bits::{Bits, CellSet};
use crate::threats::{Crossing, Grid, PADDED_CELLS};
use crate::{Cell, Player};

pub(super) struct Evaluator<'a> {
    network: &'a Network,
    instructions: Level,
    seen: [u32; PADDED_CELLS],
    in_play: CellSet,
    features: Vec<Features>,
    sums: Sums,
    mover: Player,
    summary: Summary,
}

/// A move, and how far its appeal falls short of the most appealing one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub surprise: i32,
    pub cell: Cell,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            instructions: Level::new(),
            seen: [Crossing::TAKEN.0; _],
            in_play: CellSet::EMPTY,
            features: vec![Features::NONE; PADDED_CELLS],
            sums: [0; _],
            mover: Player::X,
            summary: [0.0; _],
        }
    }

    /// A guess at the score for the player to move.
    pub fn estimate(&mut self, grid: &Grid) -> Score {
        score::from_log_odds(dispatch!(self.instructions, simd => self.look(simd, grid)))
    }

    /// What `Grid::in_play` would say of the position last estimated, but at no cost.
    pub fn in_play(&self) -> CellSet {
        self.in_play
    }

    /// Fills `moves` with `cells`, in no order, as they look in the position last estimated.
    /// Those that would be more of a surprise than `most_surprise` are left out.
    pub fn rate(&self, cells: CellSet, most_surprise: i32, moves: &mut Vec<Move>) {
        // Apart, each compiles to much better code.
        let policy =
            dispatch!(self.instructions, _ => self.network.policy(&self.summary, self.mover));
        dispatch!(self.instructions, _ => self.rate_by(&policy, cells, most_surprise, moves));
    }

    #[inline(always)]
    fn look(&mut self, simd: impl Simd, grid: &Grid) -> f32 {
        let mut sums = self.sums;
        for index in differences(simd, &self.seen, grid.crossings()).iter() {
            let crossing = Crossing(grid.crossings()[index]);
            self.seen[index] = crossing.0;
            let mut new = Features::NONE;
            self.in_play.remove(index);
            if crossing.is_in_play() {
                new = self.network.features(crossing);
                self.in_play.insert(index);
            }
            let old = &mut self.features[index];
            for (i, sum) in sums.iter_mut().enumerate() {
                *sum = sum.wrapping_add_signed(new.0[i].wrapping_sub(old.0[i]));
            }
            *old = new;
        }
        (self.sums, self.mover) = (sums, grid.turn());
        self.summary = self.network.summary(&sums, self.mover);
        self.network.value(&self.summary)
    }

    #[inline(always)]
    fn rate_by(
        &self,
        policy: &Features,
        cells: CellSet,
        most_surprise: i32,
        moves: &mut Vec<Move>,
    ) {
        let mut most = i32::MIN;
        moves.clear();
        for index in cells.iter() {
            let appeal = self.features[index].appeal(policy);
            most = most.max(appeal);
            moves.push(Move { surprise: -appeal, cell: Cell::from_index(index) });
        }
        // Copying every move and counting only those kept needs no unpredictable branch.
        let mut kept = 0;
        for place in 0..moves.len() {
            let surprise = moves[place].surprise + most;
            moves[kept] = Move { surprise, ..moves[place] };
            kept += usize::from(surprise <= most_surprise);
        }
        moves.truncate(kept);
    }
}

#[inline(always)]
fn differences<S: Simd>(simd: S, a: &[u32; PADDED_CELLS], b: &[u32; PADDED_CELLS]) -> CellSet {
    const LANES: usize = 16;
    let mut words = [u64::MAX; _];
    for start in (0..PADDED_CELLS).step_by(LANES) {
        let a = u32x16::from_slice(simd, &a[start..start + LANES]);
        let b = u32x16::from_slice(simd, &b[start..start + LANES]);
        words[start / 64] ^= a.simd_eq(b).to_bitmask() << (start % 64);
    }
    Bits(words)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::super::network::STEPS_OF_APPEAL;
    use super::super::weights::{FEATURES, POOLING, Weights, in_steps};
    use super::*;
    use crate::{Position, Rules};

    /// The network as its description has it, from nothing and one number at a time: the
    /// logarithm of the odds, and each cell's appeal.
    fn plainly(weights: &Weights, grid: &Grid) -> (f32, Vec<f32>) {
        let feature = |cell, i: usize| {
            let side = if i < FEATURES { grid.turn() } else { grid.turn().other() };
            let [own, other] =
                [side, side.other()].map(|player| grid.crossing(cell).shapes(player));
            let line =
                |way: usize| weights.lines[way / 2][own[way] as usize + 16 * other[way] as usize];
            f32::from(
                (0..4).map(|way| in_steps(line(way)[i % FEATURES])).sum::<i16>().clamp(0, 127),
            ) / 128.0
        };
        let cells = grid.in_play().iter().map(Cell::from_index);
        let sum = |i| POOLING * cells.clone().map(|cell| feature(cell, i)).sum::<f32>();
        let sums: Vec<f32> = (0..2 * FEATURES).map(sum).collect();
        let dot = |numbers: &[f32], weight: &dyn Fn(usize) -> f32| -> f32 {
            numbers.iter().enumerate().map(|(i, number)| number * weight(i)).sum()
        };
        let summary =
            |j: usize| (weights.summary_bias[j] + dot(&sums, &|i| weights.summary[i][j])).max(0.0);
        let summary: Vec<f32> = (0..weights.value.len()).map(summary).collect();
        let policy = |j: usize| weights.policy_bias[j] + dot(&summary, &|i| weights.policy[i][j]);
        let policy: Vec<f32> = (0..2 * FEATURES).map(policy).collect();
        let appeals = cells.map(|cell| dot(&policy, &|i| feature(cell, i))).collect();
        (dot(&summary, &|i| weights.value[i]), appeals)
    }

    #[test]
    fn move_by_move_and_with_any_instructions_it_agrees_with_a_plain_version() {
        let (network, weights) = (Network::built_in(), Weights::built_in());
        let mut evaluators = [Level::new(), Level::baseline()]
            .map(|instructions| Evaluator { instructions, ..Evaluator::new(&network) });
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for (side, length) in [(15, 5), (20, 5), (9, 4), (12, 6)] {
            let mut position = Position::new(Rules::new(side, side, length).unwrap());
            for _ in 0..30 {
                let Some(cell) = position.legal_moves().choose(&mut rng) else { break };
                position = position.after(cell);
                let grid = Grid::new(&position);
                let [widest, baseline] = evaluators.each_mut().map(|evaluator| {
                    let (estimate, mut moves) = (evaluator.estimate(&grid), Vec::new());
                    evaluator.rate(evaluator.in_play(), i32::MAX, &mut moves);
                    (estimate, moves)
                });
                assert_eq!(widest, baseline);

                let ((estimate, moves), (log_odds, appeals)) = (widest, plainly(&weights, &grid));
                assert!(estimate.abs_diff(score::from_log_odds(log_odds)) <= 1, "{position}");
                assert_eq!(moves.len(), appeals.len());
                let most = appeals.iter().copied().fold(f32::MIN, f32::max);
                for (choice, appeal) in moves.iter().zip(appeals) {
                    let surprise = choice.surprise as f32 / STEPS_OF_APPEAL as f32;
                    assert!((surprise - (most - appeal)).abs() < 0.1, "{position}");
                }
            }
        }
    }
}
