//! Solving a position or its moves: which searches are tried, and for how long.

use super::choice::choose;
use super::guided;
use super::method::Method;
use super::value::{Solution, Value};
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position, order, threats};

/// With more empty cells than this, the full search may be slow to find a win, and others help.
const MOST_EMPTY_CELLS_WITHOUT_HELP: usize = 36;

/// With more empty cells than this, the full search seldom finishes.
const MOST_EMPTY_CELLS_IN_REACH: usize = 64;

/// What each of those others may spend: so many positions, and this share of what is left.
const POSITIONS_FOR_SHORT_TRY: u64 = 100_000;
const POSITIONS_FOR_LONGER_TRY: u64 = 1_000_000;
const POSITIONS_FOR_LONGEST_TRY: u64 = 30_000_000;
const SHARE_FOR_A_TRY: f64 = 0.5;

/// Where a slice takes long, the whole board would take far longer.
const SHARE_FOR_A_SLICE: f64 = 0.9;

/// Later rounds over the moves share out the time that the easy ones did not need.
const ROUNDS_OVER_MOVES: usize = 3;

/// On a larger board, the plies get this many positions, divided by the number of cells.
const WORK_FOR_PLIES: u64 = 1_000_000;

/// Solves a position, or returns `None` if the limit runs out first.
///
/// A board of up to 16 cells takes moments and is always solved, whatever the limit; its
/// move is the first of the best in reading order. A long proof uses a second thread.
pub fn solve(position: &Position, limit: &Limit) -> Option<Solution> {
    if position.rules().is_small() && position.outcome().is_none() {
        let (cell, value) = *best_moves(position, limit).first()?;
        return Some(Solution { value, best_move: Some(cell) });
    }
    solve_with(&*choose(position.rules(), limit), position, limit)
}

/// The value of every legal move, in reading order, with the plies counting that move.
/// The moves share the limit, and one that is not solved within it has `None`.
pub fn solve_each(position: &Position, limit: &Limit) -> Vec<(Cell, Option<Value>)> {
    let method = choose(position.rules(), limit);
    let mut values: Vec<_> = position.legal_moves().map(|cell| (cell, None)).collect();
    for _ in 0..ROUNDS_OVER_MOVES {
        let open: Vec<_> = values.iter_mut().filter(|(_, value)| value.is_none()).collect();
        for (sharers, (cell, value)) in (1..=open.len()).rev().zip(open) {
            if position.rules().is_small() || !limit.has_run_out() {
                let share = limit.part(1.0 / sharers as f64);
                let solution = solve_with(&*method, &position.after(*cell), &share);
                *value = solution.map(|solution| solution.value.one_ply_earlier());
            }
        }
    }
    values
}

/// Whether so many cells are empty that only threats are likely to prove anything.
pub(crate) fn is_wide_open(position: &Position) -> bool {
    position.legal_moves().count() > MOST_EMPTY_CELLS_IN_REACH
}

/// A win, or a block. Either is as good as any move, unless another could draw by repetition.
pub(crate) fn obvious_move(position: &Position, limit: &Limit) -> Option<Cell> {
    if limit.drawn_by_repetition().is_empty() {
        position.urgent_move()
    } else {
        position.winning_moves().next()
    }
}

/// On a small board, all the moves that are as good as any, in reading order.
pub(crate) fn best_moves(position: &Position, limit: &Limit) -> Vec<(Cell, Value)> {
    let values = solve_each(position, limit).into_iter();
    let mut moves: Vec<_> = values.filter_map(|(cell, value)| Some((cell, value?))).collect();
    order::sort_by(&mut moves, |(_, value)| -value.merit(position.turn()));
    moves.chunk_by(|a, b| a.1 == b.1).next().unwrap_or_default().to_vec()
}

/// First the outcome, which is proved or there is no answer; then the plies, if those are cheap.
pub(super) fn solve_with(
    method: &dyn Method,
    position: &Position,
    limit: &Limit,
) -> Option<Solution> {
    if let Some(outcome) = position.outcome() {
        return Some(Solution { value: Value::new(outcome, Some(0)), best_move: None });
    }
    let (limit, positions_for_plies) = if position.rules().is_small() {
        (&Limit::none(), u64::MAX)
    } else {
        (limit, WORK_FOR_PLIES / position.rules().cell_count() as u64)
    };
    let (outcome, cell) =
        with_help(method, position, limit).or_else(|| method.outcome(position, limit).ok())?;
    let measured = match outcome {
        Outcome::Win(winner) => {
            method.plies(position, winner, Budget::new(&limit.at_most(positions_for_plies))).ok()
        }
        Outcome::Draw => None,
    };
    let value = Value::new(outcome, measured.map(|(plies, _)| plies));
    Some(Solution { value, best_move: Some(measured.map_or(cell, |(_, cell)| cell)) })
}

/// The full search is slow to find even an easy win where the defender has many moves.
/// Quick tries come first, so that an easy answer does not wait for a long one.
fn with_help(method: &dyn Method, position: &Position, limit: &Limit) -> Option<(Outcome, Cell)> {
    if position.legal_moves().count() <= MOST_EMPTY_CELLS_WITHOUT_HELP {
        return None;
    }
    let a_try = |positions| limit.part(SHARE_FOR_A_TRY).at_most(positions);
    let by_threats = |positions| threats::decide(position, Budget::new(&a_try(positions)));
    let guided = |positions| guided::decide(position, &a_try(positions));
    let by_a_slice = || {
        guided::decide_by_a_slice(
            position,
            &limit.part(SHARE_FOR_A_SLICE).at_most(POSITIONS_FOR_LONGEST_TRY),
        )
    };
    by_threats(POSITIONS_FOR_SHORT_TRY).or_else(|| {
        if is_wide_open(position) {
            by_a_slice()
                .or_else(|| guided(POSITIONS_FOR_LONGEST_TRY))
                .or_else(|| by_threats(u64::MAX))
        } else {
            method
                .outcome(position, &a_try(POSITIONS_FOR_SHORT_TRY))
                .ok()
                .or_else(by_a_slice)
                .or_else(|| guided(POSITIONS_FOR_LONGER_TRY))
        }
    })
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::{Rule, Rules};

    /// Rows, columns and line length.
    type Boards = [(usize, usize, usize); 4];
    const SQUARE: Boards = [(5, 5, 4), (6, 6, 4), (6, 6, 4), (6, 6, 5)];
    const NARROW: Boards = [(4, 10, 4), (10, 4, 4), (5, 8, 4), (8, 5, 4)];

    /// The solver leans on these searches only where no other can check them, so here they are
    /// checked on boards where it does without.
    #[test]
    fn what_threats_prove_the_full_search_confirms() {
        confirm(3_000, SQUARE, Rule::Normal, by_threats);
    }

    #[test]
    fn what_the_engine_helps_to_prove_the_full_search_confirms() {
        confirm(1_500, SQUARE, Rule::Normal, with_the_engine);
    }

    #[test]
    fn what_a_slice_helps_to_prove_the_full_search_confirms() {
        confirm(600, NARROW, Rule::Normal, |position| {
            guided::decide_by_a_slice(position, &Limit::none().with_positions(20_000))
        });
    }

    #[test]
    fn under_exact_the_plain_search_confirms_both() {
        confirm(1_000, SQUARE, Rule::Exact, by_threats);
        confirm(500, SQUARE, Rule::Exact, with_the_engine);
    }

    fn by_threats(position: &Position) -> Option<(Outcome, Cell)> {
        threats::decide(position, Budget::new(&Limit::none().with_positions(5_000)))
    }

    fn with_the_engine(position: &Position) -> Option<(Outcome, Cell)> {
        guided::decide(position, &Limit::none().with_positions(3_000))
    }

    fn confirm(
        count: usize,
        boards: Boards,
        rule: Rule,
        decide: impl Fn(&Position) -> Option<(Outcome, Cell)>,
    ) {
        let mut rng = rand_pcg::Pcg64::seed_from_u64(1);
        let mut proved = [0, 0];
        for _ in 0..count {
            let (rows, columns, line_length) = boards[rng.random_range(0..4)];
            let (cells, side) = (rows * columns, (rows * columns).isqrt());
            let rules = Rules::new(rows, columns, line_length).unwrap().with_rule(rule).unwrap();
            let mut position = Position::new(rules);
            // Lines get too long only on a crowded board, and only there is the plain search quick.
            let is_crowded = rule == Rule::Exact;
            let marks = if is_crowded { cells - 16..cells - 6 } else { side..3 * side };
            for _ in 0..rng.random_range(marks) {
                let goes_on =
                    |&cell: &Cell| !is_crowded || position.after(cell).outcome().is_none();
                let cell = position.legal_moves().filter(goes_on).choose(&mut rng);
                position = cell.map(|cell| position.after(cell)).unwrap_or(position);
            }
            if position.outcome().is_none()
                && let Some((outcome, cell)) = decide(&position)
            {
                for position in [&position, &position.after(cell)] {
                    let solution = solve(position, &Limit::none()).unwrap();
                    assert_eq!(solution.value.outcome(), outcome, "{position}");
                }
                proved[usize::from(outcome == Outcome::Win(position.turn()))] += 1;
            }
        }
        assert!(proved.iter().all(|&proved| proved > count / 30), "{proved:?}");
    }
}
