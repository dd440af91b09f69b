//! Where many cells are empty, the exact search takes turns with shortcuts: searches that can only
//! prove a win, but may do so far sooner.
//!
//! Nobody knows in advance which of them will answer. So each gets a small budget of positions, which
//! doubles in every round. An answer then costs a few times what the best search needs for it,
//! whatever the limit. Each search keeps its table, and so loses little by being interrupted.

use super::guided::{self, EngineProver};
use super::slice::Slice;
use super::value::ExactSearch;
use crate::limit::{Budget, LimitReached};
use crate::threats::{FailureCache, ThreatSearch};
use crate::{Cell, Limit, Outcome, Position, Rule};

/// With more empty cells than this, the proof search may be slow to find even an easy win.
const MAX_EMPTY_CELLS_WITHOUT_SHORTCUTS: usize = 36;

/// With more empty cells than this, the proof search seldom finishes.
const MAX_EMPTY_CELLS_FOR_PROOF_SEARCH: usize = 64;

/// The same for Ultimate tic-tac-toe, whose search tries every move. It counts only the cells of open
/// boards.
const MAX_EMPTY_CELLS_IN_ULTIMATE: usize = 26;

/// The budget of the first round, in positions.
const FIRST_BUDGET: u64 = 10_000;

// A shortcut is given up after the round whose budget reaches one of these.
const SHORT: u64 = 8 * FIRST_BUDGET;
const MEDIUM: u64 = 32 * FIRST_BUDGET;
const LONG: u64 = 1_024 * FIRST_BUDGET;

/// Where the exact search seldom finishes, it gets the budget divided by this. On 15×15 that is about a
/// seventh of the time.
const EXACT_BUDGET_DIVISOR: u64 = 16;

/// A slice gets this many times the budget: where it takes long, the whole board would take far longer.
const SLICE_BUDGET_FACTOR: u64 = 16;

/// No turn takes more than this share of what is left of the limit, so that a small limit reaches
/// every search.
const SHARE_FOR_A_TURN: f64 = 0.5;

/// The same for a slice, whose turn may include the whole proof.
const SHARE_FOR_A_SLICE: f64 = 0.9;

/// An outcome, and a move that keeps it.
type Answer = (Outcome, Cell);

/// The result of one turn of a search. `Ok(None)` means that a larger budget would not help.
type TurnResult = Result<Option<Answer>, LimitReached>;

/// A search that is given one turn in each round.
struct Attempt<'a> {
    /// Takes the budget of the round.
    turn: Box<dyn FnMut(u64) -> TurnResult + 'a>,
    max_budget: u64,
}

impl<'a> Attempt<'a> {
    fn up_to(max_budget: u64, turn: impl FnMut(u64) -> TurnResult + 'a) -> Self {
        Self { turn: Box::new(turn), max_budget }
    }
}

/// Whether so many cells are empty that only a short or forcing win is likely to be proved.
pub(crate) fn has_too_many_empty_cells(position: &Position) -> bool {
    let max = match position.rules().rule() {
        Rule::Ultimate => MAX_EMPTY_CELLS_IN_ULTIMATE,
        _ => MAX_EMPTY_CELLS_FOR_PROOF_SEARCH,
    };
    position.open_cell_count() > max
}

/// What the shortcuts keep from one turn to the next, and from one position to the next.
#[derive(Default)]
pub(super) struct Shortcuts {
    threat_failures: FailureCache,
    /// It is made when it is first needed, since its engine takes milliseconds to set up.
    engine_prover: Option<EngineProver>,
}

impl Shortcuts {
    /// Lets the searches take turns until one answers. Returns `None` if the limit runs out, or if only
    /// the exact search is left, which can then go on without interruption and on two threads.
    pub fn interleave(
        &mut self,
        exact: &dyn ExactSearch,
        position: &Position,
        limit: &Limit,
    ) -> Option<Answer> {
        let attempts = if position.rules().rule().is_won_by_adding_marks() {
            self.attempts_with_threats(exact, position, limit)
        } else {
            attempts_without_threats(exact, position, limit)
        };
        take_turns(attempts, limit)
    }

    pub fn engine_prover(&mut self, limit: &Limit) -> &mut EngineProver {
        self.engine_prover.get_or_insert_with(|| EngineProver::new(limit))
    }

    /// The searches for a game that is won by adding marks, the quickest first.
    fn attempts_with_threats<'a>(
        &'a mut self,
        exact: &'a dyn ExactSearch,
        position: &'a Position,
        limit: &'a Limit,
    ) -> Vec<Attempt<'a>> {
        if position.open_cell_count() <= MAX_EMPTY_CELLS_WITHOUT_SHORTCUTS {
            return Vec::new();
        }
        let is_open = has_too_many_empty_cells(position);
        let Self { threat_failures, engine_prover } = self;
        let by_threats = Attempt::up_to(if is_open { LONG } else { SHORT }, move |budget| {
            let budget = &mut Budget::new(&turn_limit(limit, budget));
            ThreatSearch::new(threat_failures, budget).prove_win(position)
        });
        let mut attempts = vec![by_threats, exact_attempt(exact, position, limit)];
        if let Some(slice) = Slice::around_marks(position, limit) {
            attempts.push(Attempt::up_to(LONG / SLICE_BUDGET_FACTOR, move |budget| {
                let limit = limit.fraction(SHARE_FOR_A_SLICE).capped_at(2 * LONG);
                guided::prove_with_slice(position, &slice, SLICE_BUDGET_FACTOR * budget, &limit)
            }));
        }
        attempts.push(Attempt::up_to(if is_open { LONG } else { MEDIUM }, move |budget| {
            let limit = limit.fraction(SHARE_FOR_A_TURN);
            let engine_prover = engine_prover.get_or_insert_with(|| EngineProver::new(&limit));
            engine_prover.prove_win(position, budget, &limit).map(Some).ok_or(LimitReached)
        }));
        attempts
    }
}

/// Runs rounds of `attempts`, until one answers or only one is left.
fn take_turns(mut attempts: Vec<Attempt>, limit: &Limit) -> Option<Answer> {
    let mut budget = FIRST_BUDGET;
    while attempts.len() > 1 {
        let mut unfinished = Vec::new();
        for mut attempt in attempts {
            match (attempt.turn)(budget) {
                Ok(Some(answer)) => return Some(answer),
                _ if limit.has_run_out() => return None,
                Err(LimitReached) if budget < attempt.max_budget => unfinished.push(attempt),
                _ => {}
            }
        }
        attempts = unfinished;
        budget *= 2;
    }
    None
}

/// The searches for any other game. A search to the end of the game could be slow to come upon a
/// win in few moves, so each player's is looked for.
fn attempts_without_threats<'a>(
    exact: &'a dyn ExactSearch,
    position: &'a Position,
    limit: &'a Limit,
) -> Vec<Attempt<'a>> {
    if !has_too_many_empty_cells(position) {
        return Vec::new();
    }
    let short_win = |winner| {
        Attempt::up_to(SHORT, move |budget| {
            let (_, cell) =
                exact.plies(position, winner, Budget::new(&turn_limit(limit, budget)))?;
            Ok(Some((Outcome::Win(winner), cell)))
        })
    };
    let mover = position.turn();
    vec![short_win(mover), short_win(mover.other()), exact_attempt(exact, position, limit)]
}

/// The exact search, which is never given up.
fn exact_attempt<'a>(
    exact: &'a dyn ExactSearch,
    position: &'a Position,
    limit: &'a Limit,
) -> Attempt<'a> {
    let divisor = if has_too_many_empty_cells(position) { EXACT_BUDGET_DIVISOR } else { 1 };
    Attempt::up_to(u64::MAX, move |budget| {
        exact.outcome(position, &turn_limit(limit, budget / divisor)).map(Some)
    })
}

fn turn_limit(limit: &Limit, positions: u64) -> Limit {
    limit.fraction(SHARE_FOR_A_TURN).capped_at(positions)
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::solver::solve;
    use crate::{Rules, threats};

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
            let limit = Limit::none().with_positions(20_000);
            let slice = Slice::around_marks(position, &limit)?;
            guided::prove_with_slice(position, &slice, u64::MAX, &limit).ok()?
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
        // The second attempt goes on from a proof that was cut short.
        let limit = Limit::none().with_positions(3_000);
        let mut engine_prover = EngineProver::new(&limit);
        engine_prover
            .prove_win(position, 20, &limit)
            .or_else(|| engine_prover.prove_win(position, 1_800, &limit))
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
