//! Keeps the network up to date with a search, with the processor's widest vector instructions.
//!
//! A move changes few cells, and many positions need no judging. So the evaluator remembers the last
//! grid that it saw, and works out again only the cells that differ.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x16};

use super::features::Features;
use super::network::{self, Network, Summary};
use super::score::{self, Score};
use super::sight::{self, LINES, Near, SIGHT, Sight};
use crate::bits::{Bits, CellSet};
use crate::threats::{Crossing, Grid, PADDED_CELLS};
use crate::{Cell, Player};

pub(super) struct Evaluator<'a> {
    network: &'a Network,
    sight: &'static Sight,
    instructions: Level,
    marks: [CellSet; 2],
    near: [Near; PADDED_CELLS],
    /// What the features were worked out from.
    seen_crossings: [u32; PADDED_CELLS],
    seen_near: [Near; PADDED_CELLS],
    in_play: CellSet,
    cells: [Features; PADDED_CELLS],
    sum_of_cells: Features,
    /// Each line's sum, and the features that come of it.
    line_sums: [Features; LINES],
    lines: [Features; LINES],
    mover: Player,
    summary: Summary,
}

/// A move, and how far its appeal falls short of the most appealing one's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move {
    pub surprise: i32,
    pub cell: Cell,
}

impl Evaluator<'_> {
    /// A guess at the score for the player to move.
    pub fn estimate(&mut self, grid: &Grid) -> Score {
        self.follow_marks(grid);
        // Apart, each compiles to much better code.
        dispatch!(self.instructions, simd => self.look_at_cells(simd, grid));
        score::from_log_odds(dispatch!(self.instructions, simd => self.sum_up(simd, grid.turn())))
    }

    /// What `Grid::in_play` would say of the position last estimated, but at no cost.
    pub fn in_play(&self) -> CellSet {
        self.in_play
    }

    pub fn rate(&self, cells: CellSet, most_surprise: i32, moves: &mut Vec<Move>) {
        let policy = dispatch!(self.instructions, simd => self.network.policy(simd, &self.summary, self.mover));
        dispatch!(self.instructions, simd => self.rate_by(simd, &policy, cells, most_surprise, moves));
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            sight: &SIGHT,
            instructions: Level::new(),
            marks: [CellSet::EMPTY; _],
            near: [0; _],
            seen_crossings: [Crossing::TAKEN.0; _],
            seen_near: [0; _],
            in_play: CellSet::EMPTY,
            cells: [Features::NONE; _],
            sum_of_cells: Features::NONE,
            line_sums: [network.empty_line(); _],
            lines: [Features::NONE; _],
            mover: Player::X,
            summary: [0.0; _],
        }
    }

    fn follow_marks(&mut self, grid: &Grid) {
        for player in [Player::X, Player::O] {
            let now = grid.marks(player);
            let before = std::mem::replace(&mut self.marks[player as usize], now);
            for mark in (now - before).iter() {
                self.sight.spread(mark, player, |index, term| self.near[index] += term);
            }
            for mark in (before - now).iter() {
                self.sight.spread(mark, player, |index, term| self.near[index] -= term);
            }
        }
    }

    #[inline(always)]
    fn look_at_cells(&mut self, simd: impl Simd, grid: &Grid) {
        let changed = differences(simd, &self.seen_crossings, grid.crossings())
            | differences(simd, &self.seen_near, &self.near) & self.in_play;
        let mut sum = self.sum_of_cells;
        for index in changed.iter() {
            let (crossing, near) = (Crossing(grid.crossings()[index]), self.near[index]);
            (self.seen_crossings[index], self.seen_near[index]) = (crossing.0, near);
            let mut new = Features::NONE;
            self.in_play.remove(index);
            if crossing.is_in_play() {
                new = self.network.features(simd, self.sight.rows(crossing, near));
                self.in_play.insert(index);
            }
            let change = new.minus(simd, &self.cells[index]);
            self.cells[index] = new;
            sum = sum.plus(simd, &change);
            for line in sight::lines_through(Cell::from_index(index)) {
                self.line_sums[line] = self.line_sums[line].plus(simd, &change);
            }
        }
        self.sum_of_cells = sum;
    }

    #[inline(always)]
    fn sum_up(&mut self, simd: impl Simd, mover: Player) -> f32 {
        let mut sum_of_lines = Features::NONE;
        for (line, sum) in self.lines.iter_mut().zip(&self.line_sums) {
            *line = network::of_line(simd, sum);
            sum_of_lines = sum_of_lines.plus(simd, line);
        }
        self.mover = mover;
        self.summary = self.network.summary(simd, [self.sum_of_cells, sum_of_lines], mover);
        self.network.value(&self.summary)
    }

    #[inline(always)]
    fn rate_by(
        &self,
        simd: impl Simd,
        policy: &[Features; 2],
        cells: CellSet,
        most_surprise: i32,
        moves: &mut Vec<Move>,
    ) {
        let mut most = i32::MIN;
        moves.clear();
        for index in cells.iter() {
            let cell = Cell::from_index(index);
            let mut lines = Features::NONE;
            for line in sight::lines_through(cell) {
                lines = lines.plus(simd, &self.lines[line]);
            }
            let appeal = network::appeal(simd, &self.cells[index], &lines, policy);
            most = most.max(appeal);
            moves.push(Move { surprise: -appeal, cell });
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
    Bits(words)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::super::network::STEPS_OF_APPEAL;
    use super::super::weights::{FEATURES, POOLING, Weights, flat, in_steps};
    use super::*;
    use crate::{Position, Rules};

    /// The network as its description has it, from nothing and one number at a time: the
    /// logarithm of the odds, and each cell's appeal.
    fn plainly(weights: &Weights, grid: &Grid) -> (f32, Vec<f32>) {
        let cells = Vec::from_iter(grid.in_play().iter().map(Cell::from_index));
        let of_cell = |&cell: &Cell| {
            let mut near = 0;
            for player in [Player::X, Player::O] {
                for mark in grid.marks(player).iter() {
                    SIGHT.spread(mark, player, |at, term| {
                        near += term * u32::from(at == cell.index())
                    });
                }
            }
            let feature = |i: usize| {
                let is_of_x = (i < FEATURES) == (grid.turn() == Player::X);
                let rows = SIGHT.rows(grid.crossing(cell), near);
                let rows = if is_of_x { rows } else { rows.map(sight::swapped) };
                rows.map(|row| in_steps(weights.sights[row][i % FEATURES])).iter().sum::<i16>()
            };
            Vec::from_iter((0..2 * FEATURES).map(|i| feature(i).clamp(0, 127)))
        };
        let features = Vec::from_iter(cells.iter().map(of_cell));
        let of_line = |line: usize, i: usize| {
            let on_it = cells
                .iter()
                .zip(&features)
                .filter(|it| sight::lines_through(*it.0).contains(&line));
            let sum: i16 = on_it.map(|(_, features)| features[i]).sum();
            (sum / 2 + in_steps(weights.line_bias[i % FEATURES])).clamp(0, 127)
        };
        // The features of these cells together, and then those of these lines.
        let wide = |cells: &[Vec<i16>], lines: &[usize]| {
            let of_cells = |i: usize| cells.iter().map(|it| f32::from(it[i])).sum::<f32>();
            let of_lines = |i| lines.iter().map(|&it| f32::from(of_line(it, i))).sum::<f32>();
            let all = (0..2 * FEATURES).map(of_cells).chain((0..2 * FEATURES).map(of_lines));
            Vec::from_iter(all.map(|steps| steps / 128.0))
        };
        let dot = |numbers: &[f32], weight: &dyn Fn(usize) -> f32| -> f32 {
            numbers.iter().enumerate().map(|(i, number)| number * weight(i)).sum()
        };
        let sums = wide(&features, &Vec::from_iter(0..LINES));
        let first =
            |j| weights.summary_bias[j] + POOLING * dot(&sums, &|i| flat(&weights.summary)[i][j]);
        let first =
            Vec::from_iter((0..weights.value.len()).map(|j: usize| f32::max(first(j), 0.0)));
        let second = |j: usize| {
            (first[j] + weights.correction_bias[j] + dot(&first, &|i| weights.correction[i][j]))
                .max(0.0)
        };
        let summary = Vec::from_iter((0..first.len()).map(second));
        let policy = |j: usize| {
            flat(&weights.policy_bias)[j] + dot(&summary, &|i| flat(&weights.policy[i])[j])
        };
        let policy = Vec::from_iter((0..4 * FEATURES).map(policy));
        let appeal = |i: usize| {
            dot(&wide(&features[i..=i], &sight::lines_through(cells[i])), &|j| policy[j])
        };
        (dot(&summary, &|i| weights.value[i]), (0..cells.len()).map(appeal).collect())
    }

    fn judged(evaluator: &mut Evaluator, grid: &Grid) -> (Score, Vec<Move>) {
        let (estimate, mut moves) = (evaluator.estimate(grid), Vec::new());
        evaluator.rate(evaluator.in_play(), i32::MAX, &mut moves);
        (estimate, moves)
    }

    #[test]
    fn move_by_move_and_with_any_instructions_it_agrees_with_a_plain_version() {
        let (network, weights) = (Network::new(Weights::built_in()), Weights::built_in());
        let mut evaluators = [Level::new(), Level::baseline()]
            .map(|instructions| Evaluator { instructions, ..Evaluator::new(&network) });
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for (side, length) in [(15, 5), (20, 5), (9, 4), (12, 6)] {
            let mut position = Position::new(Rules::new(side, side, length).unwrap());
            for _ in 0..20 {
                let Some(cell) = position.legal_moves().choose(&mut rng) else { break };
                position = position.after(cell);
                let grid = Grid::new(&position);
                let [widest, baseline] = evaluators.each_mut().map(|it| judged(it, &grid));
                assert_eq!(widest, baseline);

                let ((estimate, moves), (log_odds, appeals)) = (widest, plainly(&weights, &grid));
                assert!(estimate.abs_diff(score::from_log_odds(log_odds)) <= 1, "{position}");
                assert_eq!(moves.len(), appeals.len());
                let most = appeals.iter().copied().fold(f32::MIN, f32::max);
                for (choice, appeal) in moves.iter().zip(appeals) {
                    let surprise = choice.surprise as f32 / STEPS_OF_APPEAL as f32;
                    assert!((surprise - (most - appeal)).abs() < 0.2, "{position}");
                }
            }
        }
    }

    #[test]
    fn a_mirror_image_is_judged_alike() {
        let (network, rules) = (Network::new(Weights::built_in()), Rules::sized(20, 20).unwrap());
        let mut rng = rand_pcg::Pcg64::seed_from_u64(2);
        let at_the_edge = rules.cells().filter(|cell| cell.row() < 6 && cell.column() > 13);
        let marks = at_the_edge.sample(&mut rng, 9);
        let images = [|r, c| (r, c), |r, c| (c, r), |r, c| (r, 19 - c), |r, c| (19 - c, r)];
        let estimates = images.map(|image| {
            let cells = marks.iter().map(|cell| image(cell.row(), cell.column()));
            let position = cells.fold(Position::new(rules), |it, (r, c)| it.after(Cell::at(r, c)));
            Evaluator::new(&network).estimate(&Grid::new(&position))
        });
        assert_eq!(estimates, [estimates[0]; 4]);
    }
}
