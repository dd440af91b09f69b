//! Runs the network incrementally, with the processor's widest SIMD instructions.
//!
//! A move changes few cells, and many positions are never evaluated. So the evaluator remembers the
//! last board that it saw, and recomputes only the cells that differ.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u32x16};

use super::input::{self, ENCODER, InputEncoder, LINES, Neighbourhood};
use super::network::{self, Network};
use crate::bits::{BitSet, CellSet};
use crate::engine::dense::Hidden;
use crate::engine::features::Features;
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
    /// The features of each cell.
    cells: [Features; PADDED_CELLS],
    sum_of_cells: Features,
    /// For each line, the sum of its cells' features and the bias.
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
            let before = std::mem::replace(&mut self.marks[player as usize], now);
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
        let mut sum = self.sum_of_cells;
        for index in changed.iter() {
            let shapes = CellShapes(board.packed_shapes()[index]);
            let neighbourhood = self.neighbourhoods[index];
            self.last_shapes[index] = shapes.0;
            self.last_neighbourhoods[index] = neighbourhood;
            let mut new = Features::ZERO;
            self.relevant_cells.remove(index);
            if shapes.is_relevant() {
                new = self.network.features(simd, self.encoder.rows(shapes, neighbourhood));
                self.relevant_cells.insert(index);
            }
            let change = new.minus(simd, &self.cells[index]);
            self.cells[index] = new;
            sum = sum.plus(simd, &change);
            for line in input::lines_through(Cell::from_index(index)) {
                self.line_sums[line] = self.line_sums[line].plus(simd, &change);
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
            for line in input::lines_through(cell) {
                lines = lines.plus(simd, &self.lines[line]);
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
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use super::super::network::LOGIT_SCALE;
    use super::super::weights::{POOLING_SCALE, Weights, flat};
    use super::*;
    use crate::engine::features::{FEATURES, quantize};
    use crate::engine::layers::Layers;
    use crate::{Position, Rules};

    /// Evaluates the network from scratch, one number at a time. Returns the log-odds and each
    /// cell's logit.
    fn naive_evaluation(weights: &Weights, board: &ThreatBoard) -> (f32, Vec<f32>) {
        let cells = Vec::from_iter(board.relevant_cells().iter().map(Cell::from_index));
        let of_cell = |&cell: &Cell| {
            let mut neighbourhood = 0;
            for player in [Player::X, Player::O] {
                for mark in board.marks(player).iter() {
                    ENCODER.for_each_neighbour(mark, player, |at, term| {
                        neighbourhood += term * u32::from(at == cell.index())
                    });
                }
            }
            let feature = |i: usize| {
                let is_of_x = (i < FEATURES) == (board.turn() == Player::X);
                let rows = ENCODER.rows(board.shapes_at(cell), neighbourhood);
                let rows = if is_of_x { rows } else { rows.map(input::swap_players) };
                rows.map(|row| quantize(weights.embeddings[row][i % FEATURES])).iter().sum::<i16>()
            };
            Vec::from_iter((0..2 * FEATURES).map(|i| feature(i).clamp(0, 127)))
        };
        let features = Vec::from_iter(cells.iter().map(of_cell));
        let line_features = |line: usize, i: usize| {
            let on_it = cells
                .iter()
                .zip(&features)
                .filter(|it| input::lines_through(*it.0).contains(&line));
            let sum: i16 = on_it.map(|(_, features)| features[i]).sum();
            (sum / 2 + quantize(weights.line_bias[i % FEATURES])).clamp(0, 127)
        };
        // Sums the features of `cells`, and appends the sums of the features of `lines`.
        let pooled = |cells: &[Vec<i16>], lines: &[usize]| {
            let of_cells = |i: usize| cells.iter().map(|it| f32::from(it[i])).sum::<f32>();
            let of_lines = |i| lines.iter().map(|&it| f32::from(line_features(it, i))).sum::<f32>();
            let all = (0..2 * FEATURES).map(of_cells).chain((0..2 * FEATURES).map(of_lines));
            Vec::from_iter(all.map(|steps| steps / 128.0))
        };
        let dot = |numbers: &[f32], weight: &dyn Fn(usize) -> f32| -> f32 {
            numbers.iter().enumerate().map(|(i, number)| number * weight(i)).sum()
        };
        let sums = pooled(&features, &Vec::from_iter(0..LINES));
        let first = |j| {
            weights.hidden_bias[j] + POOLING_SCALE * dot(&sums, &|i| flat(&weights.hidden)[i][j])
        };
        let first =
            Vec::from_iter((0..weights.value.len()).map(|j: usize| f32::max(first(j), 0.0)));
        let second = |j: usize| {
            (first[j] + weights.residual_bias[j] + dot(&first, &|i| weights.residual[i][j]))
                .max(0.0)
        };
        let hidden = Vec::from_iter((0..first.len()).map(second));
        let policy = |j: usize| {
            flat(&weights.policy_bias)[j] + dot(&hidden, &|i| flat(&weights.policy[i])[j])
        };
        let policy = Vec::from_iter((0..4 * FEATURES).map(policy));
        let logit = |i: usize| {
            dot(&pooled(&features[i..=i], &input::lines_through(cells[i])), &|j| policy[j])
        };
        (dot(&hidden, &|i| weights.value[i]), (0..cells.len()).map(logit).collect())
    }

    fn evaluate_all(evaluator: &mut Evaluator, board: &ThreatBoard) -> (Score, Vec<RankedMove>) {
        let estimate = evaluator.estimate(board);
        let mut moves = Vec::new();
        evaluator.rank_moves(evaluator.relevant_cells(), i32::MAX, &mut moves);
        (estimate, moves)
    }

    #[test]
    fn move_by_move_and_with_any_instructions_it_agrees_with_a_naive_version() {
        let network = Network::new(Weights::built_in());
        let weights = Weights::built_in();
        let mut evaluators = [Level::new(), Level::baseline()]
            .map(|instructions| Evaluator { instructions, ..Evaluator::new(&network) });
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        for (side, length) in [(15, 5), (20, 5), (9, 4), (12, 6)] {
            let mut position = Position::new(Rules::new(side, side, length).unwrap());
            for _ in 0..20 {
                let Some(cell) = position.legal_moves().choose(&mut rng) else { break };
                position = position.after(cell);
                let board = ThreatBoard::new(&position);
                let [widest, baseline] = evaluators.each_mut().map(|it| evaluate_all(it, &board));
                assert_eq!(widest, baseline);

                let (estimate, moves) = widest;
                let (log_odds, logits) = naive_evaluation(&weights, &board);
                assert!(estimate.abs_diff(score::from_log_odds(log_odds)) <= 1, "{position}");
                assert_eq!(moves.len(), logits.len());
                let max_logit = logits.iter().copied().fold(f32::MIN, f32::max);
                for (ranked, logit) in moves.iter().zip(logits) {
                    let penalty = ranked.penalty as f32 / LOGIT_SCALE as f32;
                    assert!((penalty - (max_logit - logit)).abs() < 0.2, "{position}");
                }
            }
        }
    }

    #[test]
    fn a_mirror_image_gets_the_same_estimate() {
        let network = Network::new(Weights::built_in());
        let rules = Rules::sized(20, 20).unwrap();
        let mut rng = rand_pcg::Pcg64::seed_from_u64(2);
        let at_the_edge = rules.cells().filter(|cell| cell.row() < 6 && cell.column() > 13);
        let marks = at_the_edge.sample(&mut rng, 9);
        let images = [|r, c| (r, c), |r, c| (c, r), |r, c| (r, 19 - c), |r, c| (19 - c, r)];
        let estimates = images.map(|image| {
            let cells = marks.iter().map(|cell| image(cell.row(), cell.column()));
            let position = cells.fold(Position::new(rules), |it, (r, c)| it.after(Cell::at(r, c)));
            Evaluator::new(&network).estimate(&ThreatBoard::new(&position))
        });
        assert_eq!(estimates, [estimates[0]; 4]);
    }
}
