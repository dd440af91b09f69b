//! Solving a position or its moves, with the search that fits the rules.

use super::grid_tree::GridTree;
use super::minimax::Minimax;
use super::proof_search::ProofSearch;
use super::retrograde::Retrograde;
use super::shortcuts::Shortcuts;
use super::ultimate_tree::UltimateTree;
use super::value::ExactSearch;
use super::value::{Solution, Value};
use crate::limit::Budget;
use crate::{Cell, Limit, Outcome, Position, Rule, Rules};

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
    Solver::default().solve(position, limit)
}

/// The value of every legal move, in reading order, with the plies counting that move.
/// The moves share the limit, and one that is not solved within it has `None`.
pub fn solve_each(position: &Position, limit: &Limit) -> Vec<(Cell, Option<Value>)> {
    Solver::default().solve_each(position, limit)
}

/// On a small board, all the best moves with their value, in reading order.
pub(crate) fn best_moves(position: &Position, limit: &Limit) -> Vec<(Cell, Value)> {
    Solver::default().best_moves(position, limit)
}

/// Solves one position after another, and keeps what it has proved for as long as the rules stay
/// the same.
#[derive(Default)]
pub struct Solver {
    tables: Option<Tables>,
}

/// The searches for one game, with what they have proved.
pub(super) struct Tables {
    rules: Rules,
    /// The positions that count as a draw by repetition. Other ones would give other values.
    drawn: Vec<Position>,
    pub exact: Box<dyn ExactSearch>,
    shortcuts: Shortcuts,
}

impl Solver {
    /// Does what [`solve`] does.
    pub fn solve(&mut self, position: &Position, limit: &Limit) -> Option<Solution> {
        if position.rules().is_small() && position.outcome().is_none() {
            let (cell, value) = match self.tables(position, limit).first_move_of_a_draw(position) {
                Some(cell) => (cell, Value::DRAW),
                None => *self.best_moves(position, limit).first()?,
            };
            return Some(Solution { value, best_move: Some(cell) });
        }
        self.tables(position, limit).solve(position, limit)
    }

    /// Does what [`solve_each`] does.
    pub fn solve_each(&mut self, position: &Position, limit: &Limit) -> Vec<(Cell, Option<Value>)> {
        self.solve_moves(position, position.legal_moves().collect(), limit)
    }

    /// Like [`solve_each`], for only these legal moves.
    pub(crate) fn solve_moves(
        &mut self,
        position: &Position,
        cells: Vec<Cell>,
        limit: &Limit,
    ) -> Vec<(Cell, Option<Value>)> {
        let tables = self.tables(position, limit);
        let mut values: Vec<_> = cells.into_iter().map(|cell| (cell, None)).collect();
        for _ in 0..ROUNDS_OVER_MOVES {
            let open: Vec<_> = values.iter_mut().filter(|(_, value)| value.is_none()).collect();
            for (moves_left, (cell, value)) in (1..=open.len()).rev().zip(open) {
                if position.rules().is_small() || !limit.has_run_out() {
                    let share = limit.fraction(1.0 / moves_left as f64);
                    let solution = tables.solve(&position.after(*cell), &share);
                    *value = solution.map(|solution| solution.value.one_ply_earlier());
                }
            }
        }
        values
    }

    /// Does what [`best_moves`] does.
    pub(crate) fn best_moves(&mut self, position: &Position, limit: &Limit) -> Vec<(Cell, Value)> {
        let values = self.solve_each(position, limit).into_iter();
        let mut moves: Vec<_> = values.filter_map(|(cell, value)| Some((cell, value?))).collect();
        moves.sort_by_cached_key(|(_, value)| -value.preference(position.turn()));
        moves.chunk_by(|a, b| a.1 == b.1).next().unwrap_or_default().to_vec()
    }

    /// Proves that every other move loses too, where the one on `refuted` is known to.
    /// In a real game that move is often the hardest defence, which a search could not refute by
    /// itself.
    pub(crate) fn all_others_lose(
        &mut self,
        position: &Position,
        refuted: Cell,
        limit: &Limit,
    ) -> bool {
        if !position.rules().rule().is_won_by_adding_marks() {
            return false;
        }
        self.tables(position, limit)
            .shortcuts
            .engine_prover(limit)
            .all_others_lose(position, refuted, limit)
    }

    /// The tables for the game of `position`. Those of another game are dropped, so that the memory
    /// stays within the limit's.
    pub(super) fn tables(&mut self, position: &Position, limit: &Limit) -> &mut Tables {
        let (rules, drawn) = (position.rules(), limit.drawn_by_repetition());
        self.tables.take_if(|tables| tables.rules != rules || tables.drawn != drawn);
        self.tables.get_or_insert_with(|| Tables {
            rules,
            drawn: drawn.to_vec(),
            exact: search_for(rules, limit),
            shortcuts: Shortcuts::default(),
        })
    }
}

impl Tables {
    /// If an unfinished position on a small board is a draw, the first move that keeps that. This is
    /// much less work than the value of every move.
    fn first_move_of_a_draw(&self, position: &Position) -> Option<Cell> {
        // A position that has arisen twice counts as a draw, whatever its moves lead to.
        if self.drawn.contains(position) {
            return None;
        }
        let is_drawn = |position: &Position| {
            let searched = || Some(self.exact.outcome(position, &Limit::none()).ok()?.0);
            position.outcome().or_else(searched) == Some(Outcome::Draw)
        };
        if !is_drawn(position) {
            return None;
        }
        position.legal_moves().find(|&cell| is_drawn(&position.after(cell)))
    }

    /// Proves the outcome, and then also the number of plies if that is cheap.
    pub fn solve(&mut self, position: &Position, limit: &Limit) -> Option<Solution> {
        if let Some(outcome) = position.outcome() {
            return Some(Solution { value: Value::new(outcome, Some(0)), best_move: None });
        }
        let (limit, positions_for_plies) = if position.rules().is_small() {
            (&Limit::none(), u64::MAX)
        } else {
            (limit, WORK_FOR_PLIES / position.rules().cell_count() as u64)
        };
        let (outcome, cell) = self
            .shortcuts
            .interleave(&*self.exact, position, limit)
            .or_else(|| self.exact.outcome(position, limit).ok())?;
        let quickest = match outcome {
            Outcome::Win(winner) => {
                let budget = Budget::new(&limit.capped_at(positions_for_plies));
                self.exact.plies(position, winner, budget).ok()
            }
            Outcome::Draw => None,
        };
        let value = Value::new(outcome, quickest.map(|(plies, _)| plies));
        Some(Solution { value, best_move: Some(quickest.map_or(cell, |(_, cell)| cell)) })
    }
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

/// Chooses a search that is sound under the rules.
///
/// The proof search assumes that an extra mark never hurts its owner. But in misère it may complete
/// a line, under `Exact` it may make one too long, with vanishing marks it removes another mark, and
/// under `Ultimate` it may close a board and so give a free move.
fn search_for(rules: Rules, limit: &Limit) -> Box<dyn ExactSearch> {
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
