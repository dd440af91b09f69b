//! Compares the evaluator with a naive version of the network.

use rand::SeedableRng;
use rand::seq::IteratorRandom;

use super::super::network::LOGIT_SCALE;
use super::super::weights::{POOLING_SCALE, Weights, flat};
use super::*;
use crate::engine::features::FEATURES;
use crate::engine::layers::Layers;
use crate::{Position, Rules};

/// Evaluates the network from scratch, one number at a time. Returns the log-odds and each
/// cell's logit.
fn naive_evaluation(weights: &Weights, board: &ThreatBoard) -> (f32, Vec<f32>) {
    let cells = Vec::from_iter(board.relevant_cells().iter().map(Cell::from_index));
    let rows_of = |&cell: &Cell| {
        let mut neighbourhood = 0;
        for player in [Player::X, Player::O] {
            for mark in board.marks(player).iter() {
                ENCODER.for_each_neighbour(mark, player, |at, term| {
                    neighbourhood += term * u32::from(at == cell.index())
                });
            }
        }
        ENCODER.rows(board.shapes_at(cell), neighbourhood)
    };
    let rows = Vec::from_iter(cells.iter().map(rows_of));
    // The first half of the features is the mover's, and the second half the opponent's.
    let weight = |table: &[[f32; FEATURES]], row: usize, i: usize, steps: f32| {
        let is_of_x = (i < FEATURES) == (board.turn() == Player::X);
        let row = if is_of_x { row } else { input::swap_players(row) };
        (table[row][i % FEATURES] * steps).round() / steps
    };
    let clipped = |number: f32| number.clamp(0.0, 127.0 / 128.0);
    let rounded_down = |number: f32| (number * 128.0).floor() / 128.0;
    let cell_feature = |cell: usize, i: usize| {
        clipped(rows[cell].iter().map(|&row| weight(&weights.embeddings, row, i, 128.0)).sum())
    };
    let line_feature = |line: usize, i: usize| {
        let mut sum = (weights.line_bias[i % FEATURES] * 128.0).round() / 128.0;
        for (cell, rows) in rows.iter().enumerate() {
            let direction = input::lines_through(cells[cell]).iter().position(|&it| it == line);
            if let Some(row) = direction.map(|direction| rows[direction]) {
                sum += cell_feature(cell, i) * weight(&weights.line_gates, row, i, 8.0);
                if !input::is_dead(row) {
                    sum += weight(&weights.line_embeddings, row, i, 1024.0);
                }
            }
        }
        clipped(rounded_down(sum + 0.5 / 128.0))
    };
    let lines = Vec::from_iter(
        (0..LINES).map(|line| Vec::from_iter((0..2 * FEATURES).map(|i| line_feature(line, i)))),
    );
    let of_cells = |i| (0..cells.len()).map(|it| rounded_down(cell_feature(it, i).powi(2))).sum();
    let of_lines = |i: usize| lines.iter().map(|line| line[i]).sum();
    let sums: Vec<f32> =
        (0..2 * FEATURES).map(of_cells).chain((0..2 * FEATURES).map(of_lines)).collect();
    let dot = |numbers: &[f32], weight: &dyn Fn(usize) -> f32| -> f32 {
        numbers.iter().enumerate().map(|(i, number)| number * weight(i)).sum()
    };
    let first =
        |j| weights.hidden_bias[j] + POOLING_SCALE * dot(&sums, &|i| flat(&weights.hidden)[i][j]);
    let first = Vec::from_iter((0..weights.value.len()).map(|j: usize| f32::max(first(j), 0.0)));
    let second = |j: usize| {
        (first[j] + weights.residual_bias[j] + dot(&first, &|i| weights.residual[i][j])).max(0.0)
    };
    let hidden = Vec::from_iter((0..first.len()).map(second));
    let policy =
        |j: usize| flat(&weights.policy_bias)[j] + dot(&hidden, &|i| flat(&weights.policy[i])[j]);
    let policy = Vec::from_iter((0..4 * FEATURES).map(policy));
    let logit = |cell: usize| {
        let gated_lines = |i: usize| {
            let through = input::lines_through(cells[cell]).into_iter().zip(rows[cell]);
            through
                .map(|(line, row)| lines[line][i] * weight(&weights.policy_gates, row, i, 8.0))
                .sum()
        };
        let inputs = (0..2 * FEATURES).map(|i| cell_feature(cell, i));
        let inputs = Vec::from_iter(inputs.chain((0..2 * FEATURES).map(gated_lines)));
        dot(&inputs, &|j| policy[j])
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
