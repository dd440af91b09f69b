//! Solving a position or its moves: which searches are tried, and for how long.

use super::grid_tree::GridTree;
use super::guided;
use super::minimax::Minimax;
use super::proof_search::ProofSearch;
use super::retrograde::Retrograde;
use super::ultimate_tree::UltimateTree;
use super::value::ExactSearch;
use super::value::{Solution, Value};
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position, Rule, Rules, threats};

/// With more empty cells than this, the proof search may be slow to find a win, so shortcuts go
/// first.
const MAX_EMPTY_CELLS_WITHOUT_SHORTCUTS: usize = 36;

/// With more empty cells than this, the proof search seldom finishes.
const MAX_EMPTY_CELLS_FOR_PROOF_SEARCH: usize = 64;

/// The same for Ultimate tic-tac-toe, whose search tries every move. It counts only the cells of open
/// boards.
const MAX_EMPTY_CELLS_IN_ULTIMATE: usize = 26;

// Each attempt at a shortcut may search one of these numbers of positions.
const SHORT_ATTEMPT: u64 = 100_000;
const MEDIUM_ATTEMPT: u64 = 1_000_000;
const LONG_ATTEMPT: u64 = 30_000_000;

/// No attempt at a shortcut takes more than this share of what is left of the limit.
const SHARE_FOR_AN_ATTEMPT: f64 = 0.5;

/// Each player's short win is looked for with at most this share.
const SHARE_FOR_A_SHORT_WIN: f64 = 0.25;

/// A slice gets most of the limit: where it takes long, the whole board would take far longer.
const SHARE_FOR_A_SLICE: f64 = 0.9;

/// Unsolved moves are tried up to this often, with the time that the easy ones did not need.
const ROUNDS_OVER_MOVES: usize = 3;

/// On a large board, the search for the length of a win gets this many positions divided by the
/// number of cells.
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
    solve_with(&*search_for(position.rules(), limit), position, limit)
}

/// The value of every legal move, in reading order, with the plies counting that move.
/// The moves share the limit, and one that is not solved within it has `None`.
pub fn solve_each(position: &Position, limit: &Limit) -> Vec<(Cell, Option<Value>)> {
    let search = search_for(position.rules(), limit);
    let mut values: Vec<_> = position.legal_moves().map(|cell| (cell, None)).collect();
    for _ in 0..ROUNDS_OVER_MOVES {
        let open: Vec<_> = values.iter_mut().filter(|(_, value)| value.is_none()).collect();
        for (moves_left, (cell, value)) in (1..=open.len()).rev().zip(open) {
            if position.rules().is_small() || !limit.has_run_out() {
                let share = limit.fraction(1.0 / moves_left as f64);
                let solution = solve_with(&*search, &position.after(*cell), &share);
                *value = solution.map(|solution| solution.value.one_ply_earlier());
            }
        }
    }
    values
}

/// Whether so many cells are empty that only a short or forcing win is likely to be proved.
pub(crate) fn has_too_many_empty_cells(position: &Position) -> bool {
    let max = match position.rules().rule() {
        Rule::Ultimate => MAX_EMPTY_CELLS_IN_ULTIMATE,
        _ => MAX_EMPTY_CELLS_FOR_PROOF_SEARCH,
    };
    position.open_cell_count() > max
}

/// Returns a move that wins at once, or else a block. Either is as good as any move, unless another
/// could draw by repetition.
pub(crate) fn obvious_move(position: &Position, limit: &Limit) -> Option<Cell> {
    if limit.drawn_by_repetition().is_empty() {
        position.win_or_block()
    } else {
        position.winning_moves().next()
    }
}

/// On a small board, all the best moves with their value, in reading order.
pub(crate) fn best_moves(position: &Position, limit: &Limit) -> Vec<(Cell, Value)> {
    let values = solve_each(position, limit).into_iter();
    let mut moves: Vec<_> = values.filter_map(|(cell, value)| Some((cell, value?))).collect();
    moves.sort_by_cached_key(|(_, value)| -value.preference(position.turn()));
    moves.chunk_by(|a, b| a.1 == b.1).next().unwrap_or_default().to_vec()
}

/// Chooses a search that is sound under the rules.
///
/// The proof search assumes that an extra mark never hurts its owner. But in misère it may complete
/// a line, under `Exact` it may make one too long, with vanishing marks it removes another mark, and
/// under `Ultimate` it may close a board and so give a free move.
pub(super) fn search_for(rules: Rules, limit: &Limit) -> Box<dyn ExactSearch> {
    let no_line_can_be_longer = rules.line_length() == rules.rows().max(rules.columns());
    match rules.rule() {
        Rule::Normal => proof_search(rules, limit),
        Rule::Exact if no_line_can_be_longer => proof_search(rules, limit),
        Rule::Exact | Rule::Misere => Box::new(Minimax::new(GridTree::new(rules), limit)),
        Rule::Ultimate => Box::new(Minimax::new(UltimateTree::new(), limit)),
        Rule::Vanishing => Box::new(Retrograde::new(rules, limit.drawn_by_repetition())),
    }
}

/// Makes a proof search whose bit sets are just wide enough for the board, since narrow ones are
/// quicker.
fn proof_search(rules: Rules, limit: &Limit) -> Box<dyn ExactSearch> {
    match rules.cell_count().div_ceil(64) {
        1 => Box::new(ProofSearch::<1>::new(rules, limit)),
        // Each width compiles to a copy of the whole search, which would make the page too large.
        _ if cfg!(target_family = "wasm") => Box::new(ProofSearch::<7>::new(rules, limit)),
        2 => Box::new(ProofSearch::<2>::new(rules, limit)),
        3 | 4 => Box::new(ProofSearch::<4>::new(rules, limit)),
        _ => Box::new(ProofSearch::<7>::new(rules, limit)),
    }
}

/// Proves the outcome with `search`, and then also the number of plies if that is cheap.
pub(super) fn solve_with(
    search: &dyn ExactSearch,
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
        try_shortcuts(search, position, limit).or_else(|| search.outcome(position, limit).ok())?;
    let quickest = match outcome {
        Outcome::Win(winner) => {
            search.plies(position, winner, Budget::new(&limit.capped_at(positions_for_plies))).ok()
        }
        Outcome::Draw => None,
    };
    let value = Value::new(outcome, quickest.map(|(plies, _)| plies));
    Some(Solution { value, best_move: Some(quickest.map_or(cell, |(_, cell)| cell)) })
}

/// Tries the searches that can only prove a win, since the proof search is slow to find even an
/// easy one where the defender has many moves. The quickest attempts come first.
fn try_shortcuts(
    search: &dyn ExactSearch,
    position: &Position,
    limit: &Limit,
) -> Option<(Outcome, Cell)> {
    if !position.rules().rule().is_won_by_adding_marks() {
        return try_short_wins(search, position, limit);
    }
    if position.open_cell_count() <= MAX_EMPTY_CELLS_WITHOUT_SHORTCUTS {
        return None;
    }
    let attempt = |positions| limit.fraction(SHARE_FOR_AN_ATTEMPT).capped_at(positions);
    let by_threats = |positions| threats::prove_win(position, Budget::new(&attempt(positions)));
    let guided = |positions| guided::prove_with_engine(position, &attempt(positions));
    let by_a_slice = || {
        guided::prove_with_slice(
            position,
            &limit.fraction(SHARE_FOR_A_SLICE).capped_at(LONG_ATTEMPT),
        )
    };
    by_threats(SHORT_ATTEMPT).or_else(|| {
        if has_too_many_empty_cells(position) {
            by_a_slice().or_else(|| guided(LONG_ATTEMPT)).or_else(|| by_threats(u64::MAX))
        } else {
            search
                .outcome(position, &attempt(SHORT_ATTEMPT))
                .ok()
                .or_else(by_a_slice)
                .or_else(|| guided(MEDIUM_ATTEMPT))
        }
    })
}

/// Looks for a win by either player in few moves, which a search to the end of the game could be slow
/// to come upon.
fn try_short_wins(
    search: &dyn ExactSearch,
    position: &Position,
    limit: &Limit,
) -> Option<(Outcome, Cell)> {
    if !has_too_many_empty_cells(position) {
        return None;
    }
    [position.turn(), position.turn().other()].into_iter().find_map(|winner| {
        let attempt = limit.fraction(SHARE_FOR_A_SHORT_WIN).capped_at(SHORT_ATTEMPT);
        let (_, cell) = search.plies(position, winner, Budget::new(&attempt)).ok()?;
        Some((Outcome::Win(winner), cell))
    })
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Rows, columns and line length.
    type Boards = [(usize, usize, usize); 4];
    const SQUARE: Boards = [(5, 5, 4), (6, 6, 4), (6, 6, 4), (6, 6, 5)];
    const NARROW: Boards = [(4, 10, 4), (10, 4, 4), (5, 8, 4), (8, 5, 4)];

    /// The solver uses these shortcuts only where no other search could check them, so here they
    /// are checked on smaller boards.
    #[test]
    fn what_threats_prove_the_proof_search_confirms() {
        confirm(3_000, SQUARE, Rule::Normal, by_threats);
    }

    #[test]
    fn what_the_engine_helps_to_prove_the_proof_search_confirms() {
        confirm(1_500, SQUARE, Rule::Normal, with_the_engine);
    }

    #[test]
    fn what_a_slice_helps_to_prove_the_proof_search_confirms() {
        confirm(600, NARROW, Rule::Normal, |position| {
            guided::prove_with_slice(position, &Limit::none().with_positions(20_000))
        });
    }

    #[test]
    fn under_exact_minimax_confirms_both() {
        confirm(1_000, SQUARE, Rule::Exact, by_threats);
        confirm(500, SQUARE, Rule::Exact, with_the_engine);
    }

    fn by_threats(position: &Position) -> Option<(Outcome, Cell)> {
        threats::prove_win(position, Budget::new(&Limit::none().with_positions(5_000)))
    }

    fn with_the_engine(position: &Position) -> Option<(Outcome, Cell)> {
        guided::prove_with_engine(position, &Limit::none().with_positions(3_000))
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
            let cells = rows * columns;
            let side = (rows * columns).isqrt();
            let rules = Rules::new(rows, columns, line_length).unwrap().with_rule(rule).unwrap();
            let mut position = Position::new(rules);
            // Lines get too long only on a crowded board, and only there is minimax quick.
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
